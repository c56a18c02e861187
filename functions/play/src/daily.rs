//! The daily level: one for everybody, for the day in Istanbul.

use axum::extract::State;
use axum::response::Response;
use jiff::civil::Date;
use kare_common::db::{Database, DbError, Guest, Lock, Referee, RefereeTx, Tx};
use kare_common::http::{ApiResult, Conditional, Problem, Sharing};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::daily;
use crate::store::levels::{self, PlayerLevel};

#[derive(Serialize, ToSchema)]
struct DailyLevel {
    #[schema(value_type = String, format = Date)]
    day: Date,
    level: PlayerLevel,
}

/// Today's level.
#[utoipa::path(get, path = "/api/levels/daily", tag = "levels", security(()), responses((status = 200, body = DailyLevel), (status = 304)))]
pub async fn daily_level(State(database): State<Database>, cache: Conditional) -> ApiResult<Response> {
    let daily = match database.reading(Guest, async |tx| todays(&tx).await).await? {
        None => database.writing(Referee(None), async |tx| pick(&tx).await).await?,
        daily => daily,
    };
    cache.json(Sharing::Public, &daily.ok_or(Problem::NoDailyLevel)?)
}

async fn todays(tx: &Tx) -> Result<Option<DailyLevel>, DbError> {
    let Some((day, id)) = daily::today(tx).await? else { return Ok(None) };
    Ok(levels::get(tx, id).await?.map(|level| DailyLevel { day, level }))
}

/// For a day that has no level, or whose level was withdrawn.
async fn pick(tx: &RefereeTx) -> Result<Option<DailyLevel>, DbError> {
    tx.hold(Lock::Daily).await?;
    if daily::today(tx).await?.is_none() {
        daily::pick(tx).await?;
    }
    todays(tx).await
}
