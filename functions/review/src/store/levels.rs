//! Levels with their answers, decisions and history.

use jiff::civil::Date;
use kare_common::db::{AdminTx, DbError, Json};
use kare_common::http::{ApiError, ApiResult};
use kare_common::ids::{LevelId, PuzzleId};
use kare_contracts::{AnyAudience, Difficulty, EntryKey, Level, LevelDocument, ReviewStatus};
use kare_levels::levels::documents;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::packs::{self, PackPosition};

pub async fn find(tx: &AdminTx, id: LevelId) -> ApiResult<LevelDocument> {
    documents(tx, "where id = $1", &[&id]).await?.pop().ok_or_else(ApiError::not_found)
}

/// The level, held against other reviewers until the transaction ends.
pub async fn hold(tx: &AdminTx, id: LevelId) -> ApiResult<LevelDocument> {
    documents(tx, "where id = $1 for no key update", &[&id]).await?.pop().ok_or_else(ApiError::not_found)
}

/// Nothing if there is no such level.
pub async fn may_be_daily(tx: &AdminTx, id: LevelId) -> Result<Option<bool>, DbError> {
    Ok(tx
        .column(
            "select may_be_daily(review_status, audience, exact_audience) from levels where id = $1",
            &[&id],
        )
        .await?
        .pop())
}

pub async fn decide(
    tx: &AdminTx,
    id: LevelId,
    status: ReviewStatus,
    notes: Option<&str>,
    audience: Option<AnyAudience>,
) -> Result<(), DbError> {
    let sql = "update levels set review_status = $2, review_notes = $3, audience = coalesce(audience, $4),
                   exact_audience = $4,
                   reviewed_by = case when $2 <> 'pending' then caller_id() end, reviewed_at = case when $2 <> 'pending' then now() end
               where id = $1";
    tx.execute(sql, &[&id, &status.as_str(), &notes, &audience.map(AnyAudience::as_str)]).await.map(drop)
}

/// For a level that is held.
pub async fn set_question(tx: &AdminTx, level: &Level, key: EntryKey, question: &str) -> Result<(), DbError> {
    let mut clues = level.content.clues_json.clone().without_answers();
    clues.set_question(key, question);
    tx.execute("update levels set clues_json = $2 where id = $1", &[&level.id, &Json(clues)]).await.map(drop)
}

pub async fn repairs(tx: &AdminTx, id: LevelId) -> Result<Vec<LevelId>, DbError> {
    tx.column("select id from levels where repaired_from = $1 order by created_at", &[&id]).await
}

/// What a withdrawal would take away.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Dependents {
    #[schema(value_type = String, format = Date)]
    today: Date,
    /// Today and later.
    #[schema(value_type = Vec<String>)]
    daily_days: Vec<Date>,
    /// Published team crosswords.
    puzzles: Vec<DependentPuzzle>,
    /// How many have begun it.
    players: u64,
    #[serde(default)]
    packs: Vec<PackPosition>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct DependentPuzzle {
    id: PuzzleId,
    title: String,
    /// Its name.
    tournament: Option<String>,
}

pub async fn dependents(tx: &AdminTx, id: LevelId) -> Result<Option<Dependents>, DbError> {
    let sql = "select today, level_player_count(id) as players,
                      array(select day from daily_levels where level_id = $1 and day >= today order by day) as daily_days,
                      (select coalesce(jsonb_agg(puzzle), '[]') from (
                           select puzzles.id, title, name as tournament from puzzles left join tournaments on tournaments.id = tournament_id
                           where level_id = $1 and published order by puzzles.created_at) puzzle) as puzzles
               from levels, istanbul_day(now()) today where id = $1";
    let packs = packs::holding(tx, id).await?;
    Ok(tx.optional(sql, &[&id]).await?.map(|dependents| Dependents { packs, ..dependents }))
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct StockRow {
    difficulty: Difficulty,
    pending: u32,
    approved_solo: u32,
    approved_team: u32,
    approved_pack: u32,
    approved_daily: u32,
    rejected: u32,
}

/// From easy to expert.
pub async fn stock(tx: &AdminTx) -> Result<Vec<StockRow>, DbError> {
    let sql = "select name as difficulty,
                      coalesce(sum(levels) filter (where state = 'pending'), 0)::bigint as pending,
                      coalesce(sum(levels) filter (where state = 'solo'), 0)::bigint as approved_solo,
                      coalesce(sum(levels) filter (where state = 'team'), 0)::bigint as approved_team,
                      coalesce(sum(levels) filter (where state = 'pack'), 0)::bigint as approved_pack,
                      coalesce(sum(levels) filter (where state = 'daily'), 0)::bigint as approved_daily,
                      coalesce(sum(levels) filter (where state = 'rejected'), 0)::bigint as rejected
               from difficulty_profiles left join level_counts on difficulty = name group by name";
    let mut stock: Vec<StockRow> = tx.all(sql, &[]).await?;
    stock.sort_by_key(|row| row.difficulty);
    Ok(stock)
}
