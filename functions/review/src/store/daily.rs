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
    let sql = "select id from daily_levels join levels on id = level_id where day = $1 and is_playable(review_status, audience)";
    Ok(tx.column(sql, &[&day]).await?.pop())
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
