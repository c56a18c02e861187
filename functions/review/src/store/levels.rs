//! Levels with their answers, decisions and history.

use jiff::Timestamp;
use jiff::civil::Date;
use kare_common::db::{AdminTx, DbError, Json, Param};
use kare_common::http::{ApiError, ApiResult, Order, Paged, Window};
use kare_common::ids::{LevelId, PuzzleId};
use kare_contracts::{Audience, Difficulty, EntryKey, Level, ReviewStatus};
use kare_levels::levels::select;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    #[param(inline)]
    review_status: Option<ReviewStatus>,
    #[param(inline)]
    difficulty: Option<Difficulty>,
    #[param(inline)]
    audience: Option<Audience>,
    /// Only levels that have no day, and never had one.
    #[serde(default)]
    never_daily: bool,
}

pub const OLDEST_FIRST: Order<Level, (Timestamp, LevelId)> =
    Order::rising(&["created_at", "id"], |level| (level.created_at, level.id.into()));

/// With the count of all pages.
pub async fn list(
    tx: &AdminTx,
    filter: &Filter,
    window: &Window<Level, (Timestamp, LevelId)>,
) -> Result<(Paged<Level>, i64), DbError> {
    const MATCHING: &str =
        "where ($1 is null or review_status = $1) and ($2 is null or target_difficulty = $2)
        and ($3 is null or audience = $3) and (not $4 or id not in (select daily_level_ids()))";
    let (status, difficulty) =
        (filter.review_status.map(ReviewStatus::as_str), filter.difficulty.map(Difficulty::as_str));
    let filters: [&dyn Param; 4] =
        [&status, &difficulty, &filter.audience.map(Audience::as_str), &filter.never_daily];
    let (page, params) = window.clause(&filters);
    let levels = window.cut(select(tx, &format!("{MATCHING} and {page}"), &params).await?);
    Ok((levels, tx.value(&format!("select count(*) from levels {MATCHING}"), &filters).await?))
}

pub async fn find(tx: &AdminTx, id: LevelId) -> ApiResult<Level> {
    select(tx, "where id = $1", &[&id]).await?.pop().ok_or_else(ApiError::not_found)
}

/// The level, held against other reviewers until the transaction ends.
pub async fn hold(tx: &AdminTx, id: LevelId) -> ApiResult<Level> {
    select(tx, "where id = $1 for no key update", &[&id]).await?.pop().ok_or_else(ApiError::not_found)
}

/// Nothing if there is no such level.
pub async fn is_playable(tx: &AdminTx, id: LevelId) -> Result<Option<bool>, DbError> {
    Ok(tx
        .column("select is_playable(review_status, audience) from levels where id = $1", &[&id])
        .await?
        .pop())
}

pub async fn decide(
    tx: &AdminTx,
    id: LevelId,
    status: ReviewStatus,
    notes: Option<&str>,
    audience: Option<Audience>,
) -> Result<(), DbError> {
    let sql = "update levels set review_status = $2, review_notes = $3, audience = coalesce(audience, $4),
                   reviewed_by = case when $2 <> 'pending' then caller_id() end, reviewed_at = case when $2 <> 'pending' then now() end
               where id = $1";
    tx.execute(sql, &[&id, &status.as_str(), &notes, &audience.map(Audience::as_str)]).await.map(drop)
}

/// For a level that is held.
pub async fn set_question(tx: &AdminTx, level: Level, key: EntryKey, question: &str) -> Result<(), DbError> {
    let mut clues = level.content.clues_json.without_answers();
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
    tx.optional(sql, &[&id]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct StockRow {
    difficulty: Difficulty,
    pending: u32,
    approved_solo: u32,
    approved_team: u32,
    rejected: u32,
}

/// From easy to expert.
pub async fn stock(tx: &AdminTx) -> Result<Vec<StockRow>, DbError> {
    let sql = "select name as difficulty,
                      count(*) filter (where review_status = 'pending') as pending,
                      count(*) filter (where is_playable(review_status, audience)) as approved_solo,
                      count(*) filter (where review_status = 'approved' and audience = 'team') as approved_team,
                      count(*) filter (where review_status = 'rejected') as rejected
               from difficulty_profiles left join levels on target_difficulty = name group by name";
    let mut stock: Vec<StockRow> = tx.all(sql, &[]).await?;
    stock.sort_by_key(|row| row.difficulty);
    Ok(stock)
}
