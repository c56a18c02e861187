use jiff::civil::Date;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{LevelId, UserId};
use kare_contracts::{Difficulty, ReviewStatus};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const DAYS: &str = "select day, level_id, scheduled_by, target_difficulty as difficulty, review_status
    from daily_levels join levels on id = level_id";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ScheduledDay {
    #[schema(value_type = String, format = Date)]
    day: Date,
    level_id: LevelId,
    difficulty: Difficulty,
    /// A level that is no longer approved is replaced on its day.
    review_status: ReviewStatus,
    /// Null if Kare picked it.
    scheduled_by: Option<UserId>,
}

pub const LATEST_FIRST: Order<ScheduledDay, Date> = Order::falling(&["day"], |scheduled| scheduled.day);

pub async fn list(tx: &AdminTx, window: &Window<ScheduledDay, Date>) -> Result<Paged<ScheduledDay>, DbError> {
    window.read(tx, |page| format!("{DAYS} where {page}"), &[]).await
}

pub async fn today(tx: &AdminTx) -> Result<Date, DbError> {
    tx.value("select istanbul_day(now())", &[]).await
}

/// The day's level, unless it was withdrawn.
pub async fn playable_on(tx: &AdminTx, day: Date) -> Result<Option<LevelId>, DbError> {
    let sql = "select id from daily_levels join levels on id = level_id where day = $1 and may_be_daily(review_status, audience, exact_audience)";
    Ok(tx.column(sql, &[&day]).await?.pop())
}

/// The first day from today on that has no playable level, and the oldest level that never had a day.
pub async fn next_free(tx: &AdminTx) -> Result<(Date, Option<LevelId>), DbError> {
    let sql = "with taken as (
                   select day from daily_levels join levels on id = level_id
                   where day >= istanbul_day(now()) and may_be_daily(review_status, audience, exact_audience)
               ) select (select min(day) from (select istanbul_day(now()) union select day + 1 from taken except select day from taken) free (day)),
                        spare_daily()";
    tx.one(sql, &[]).await
}

/// The level's latest day but `except`, and whether it was ever taken off one.
pub async fn other_use(tx: &AdminTx, level: LevelId, except: Date) -> Result<(Option<Date>, bool), DbError> {
    let sql = "select (select max(day) from daily_levels where level_id = $1 and day <> $2),
                      exists (select from former_dailies where level_id = $1) or exists (select from daily_levels where $1 = any (replaced))";
    tx.one(sql, &[&level, &except]).await
}

pub async fn schedule(tx: &AdminTx, day: Date, level: LevelId) -> Result<ScheduledDay, DbError> {
    let sql = "insert into daily_levels (day, level_id, scheduled_by) values ($1, $2, caller_id())
               on conflict (day) do update set level_id = $2, scheduled_by = caller_id()";
    tx.execute(sql, &[&day, &level]).await?;
    tx.one(&format!("{DAYS} where day = $1"), &[&day]).await
}

pub async fn unschedule(tx: &AdminTx, day: Date) -> Result<(), DbError> {
    tx.execute("delete from daily_levels where day = $1", &[&day]).await.map(drop)
}

/// How many days in a row, from today, have a level or would take a waiting `daily` one.
pub async fn days_covered(tx: &AdminTx) -> Result<u32, DbError> {
    let sql = "with taken as (
                   select day - istanbul_day(now()) as ahead from daily_levels join levels on id = level_id
                   where day >= istanbul_day(now()) and review_status = 'approved'
               ), waiting as (
                   select count(*) from levels
                   where review_status = 'approved' and exact_audience = 'daily' and id not in (select daily_level_ids())
               ) select ahead from generate_series(0, (select count(*) from taken) + (table waiting)) ahead
               where ahead not in (table taken) order by ahead offset (table waiting) limit 1";
    tx.value(sql, &[]).await
}
