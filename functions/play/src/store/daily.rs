//! The policies hide the days to come, and the levels that were withdrawn.

use jiff::civil::Date;
use kare_common::db::{DbError, RefereeTx, Tx};
use kare_common::http::Visitor;
use kare_common::ids::LevelId;
use kare_contracts::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::levels::IS_OPEN;

/// The day, which is today unless given, and its level.
pub async fn on(tx: &Tx, day: Option<Date>) -> Result<Option<(Date, LevelId)>, DbError> {
    let sql = format!(
        "select day, id from daily_levels join levels on id = level_id
         where day = coalesce($1, istanbul_day(now())) and day <= istanbul_day(now()) and {IS_OPEN}"
    );
    tx.optional(&sql, &[&day]).await
}

/// Today, and whether it has a level.
pub async fn today(tx: &Tx) -> Result<(Date, bool), DbError> {
    let sql = "select today, exists (select from daily_levels join levels on id = level_id where day = today)
               from istanbul_day(now()) today";
    tx.one(sql, &[]).await
}

/// Gives today a level, if it needs one and there is one.
pub async fn pick(tx: &RefereeTx) -> Result<(), DbError> {
    tx.execute("select pick_daily()", &[]).await.map(drop)
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ArchivedDay {
    #[schema(value_type = String, format = Date)]
    day: Date,
    level_id: LevelId,
    difficulty: Difficulty,
    /// These three are the caller's, and false for a guest.
    begun: bool,
    finished: bool,
    /// So it counts for the streak.
    finished_on_the_day: bool,
}

pub async fn month(tx: &Tx, visitor: Visitor, first: Date) -> Result<Vec<ArchivedDay>, DbError> {
    let own = match visitor.0 {
        Some(_) => {
            "select count(*) > 0, count(completed_at) > 0, exists (select from daily_finishes where (user_id, day) = (caller_id(), daily.day))
             from level_progress where (user_id, level_id) = (caller_id(), levels.id)"
        }
        None => "select false, false, false",
    };
    let sql = format!(
        "select day, id as level_id, target_difficulty as difficulty, begun, finished, finished_on_the_day
         from daily_levels daily join levels on id = level_id, lateral ({own}) own (begun, finished, finished_on_the_day)
         where day between $1 and least($2, istanbul_day(now())) order by day"
    );
    tx.all(&sql, &[&first, &first.last_of_month()]).await
}
