use jiff::civil::Date;
use kare_common::db::{DbError, RefereeTx, Tx};
use kare_common::ids::LevelId;

/// Today, and its level unless that was withdrawn.
pub async fn today(tx: &Tx) -> Result<Option<(Date, LevelId)>, DbError> {
    let sql = "select day, id from daily_levels join levels on id = level_id
               where day = istanbul_day(now()) and is_playable(review_status, audience)";
    tx.optional(sql, &[]).await
}

/// Gives today the oldest level that was never daily, if there is one.
pub async fn pick(tx: &RefereeTx) -> Result<(), DbError> {
    let sql = "insert into daily_levels (day, level_id)
               select istanbul_day(now()), id from levels
               where is_playable(review_status, audience) and id not in (select daily_level_ids())
               order by sort_order limit 1
               on conflict (day) do update
               set level_id = excluded.level_id, scheduled_by = null, replaced = daily_levels.replaced || daily_levels.level_id";
    tx.execute(sql, &[]).await.map(drop)
}
