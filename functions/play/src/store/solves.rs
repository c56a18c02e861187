//! What a finished level leaves beside its award: a time or a flag, and a day of the streak.

use jiff::civil::Date;
use kare_common::db::{DbError, PlayerTx, RefereeTx};
use kare_common::ids::LevelId;
use kare_contracts::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub async fn flag(tx: &RefereeTx, level: LevelId, seconds: f64, letters: usize) -> Result<(), DbError> {
    let sql =
        "insert into flagged_solves (user_id, level_id, seconds, letters) values (caller_id(), $1, $2, $3)";
    tx.execute(sql, &[&level, &seconds, &(letters as i32)]).await.map(drop)
}

/// Unless the award is unranked, or the level's day is over. The award holds the user's row against a ban.
pub async fn rank(tx: &RefereeTx, level: LevelId, seconds: i64) -> Result<(), DbError> {
    let sql = "insert into level_times (user_id, level_id, seconds, points, reached_at, is_hidden)
               select user_id, level_id, $2, points, awarded_at, banned from awards join users on id = user_id
               where user_id = caller_id() and puzzle_id is null and level_id = $1 and is_ranked and coalesce(
                   (select max(day) = istanbul_day(now()) from daily_levels where level_id = $1 and day <= istanbul_day(now())), true)";
    tx.execute(sql, &[&level, &seconds]).await.map(drop)
}

/// Counts today for the streak if this is its level, even one finished before. Gives what the level paid.
pub async fn note_day(tx: &RefereeTx, level: LevelId) -> Result<i32, DbError> {
    let sql = "with noted as (
                   insert into daily_finishes select caller_id(), day from daily_levels
                   where day = istanbul_day(now()) and level_id = $1 on conflict do nothing
               ) select points from awards where user_id = caller_id() and puzzle_id is null and level_id = $1";
    tx.value(sql, &[&level]).await
}

#[derive(Deserialize)]
pub struct Days {
    pub today: Date,
    /// These two are in order.
    pub finished: Vec<Date>,
    /// Since the first finish: those whose level was withdrawn and not replaced, or that had none to give.
    pub withdrawn: Vec<Date>,
}

pub async fn days(tx: &PlayerTx) -> Result<Days, DbError> {
    let sql = "select istanbul_day(now()) as today, finished, array(
                   select day from daily_levels where day > finished[1] and not exists (select from levels where id = level_id offset 0)
                   union select day from empty_days where day > finished[1] and day not in (select day from daily_levels)
                   order by day) as withdrawn
               from (select array(select day from daily_finishes where user_id = caller_id() order by day) as finished offset 0) own";
    tx.one(sql, &[]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct DifficultyStats {
    pub difficulty: Difficulty,
    pub finished: u32,
    hints_used: u32,
    /// By the server's clock where it ran, and else by `time_spent`. A flagged solve has no time.
    best_seconds: Option<u32>,
    median_seconds: Option<u32>,
}

/// From easy to expert.
pub async fn by_difficulty(tx: &PlayerTx) -> Result<Vec<DifficultyStats>, DbError> {
    let sql = "select difficulty, count(hints) as finished, coalesce(sum(hints), 0) as hints_used, min(seconds) as best_seconds,
                      percentile_disc(0.5) within group (order by seconds) as median_seconds
               from unnest($1::text[]) with ordinality as tiers (difficulty, place) left join my_solves() using (difficulty)
               group by difficulty, place order by place";
    tx.all(sql, &[&Difficulty::ALL.map(Difficulty::as_str).to_vec()]).await
}
