//! The daily level: one for everybody, for the day in Istanbul. And the archive of past days.

use axum::extract::State;
use axum::response::Response;
use jiff::civil::Date;
use kare_common::db::{Database, DbError, Guest, Lock, Referee, RefereeTx, Tx};
use kare_common::http::{ApiResult, Conditional, Player, Problem, Query, Sharing, Visitor};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::store::daily::{self, ArchivedDay};
use crate::store::levels::{self, PlayerLevel};

/// Postgres knows no years as early as the earliest that parse.
const EARLIEST: Date = Date::constant(1970, 1, 1);

#[derive(Serialize, ToSchema)]
struct DailyLevel {
    #[schema(value_type = String, format = Date)]
    day: Date,
    level: PlayerLevel,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichDay {
    /// Today unless given.
    #[param(value_type = Option<String>, format = Date)]
    day: Option<Date>,
}

/// Today's level, or a past day's.
#[utoipa::path(get, path = "/api/levels/daily", tag = "levels", security(()), params(WhichDay),
    responses((status = 200, body = DailyLevel), (status = 304)))]
pub async fn daily_level(
    State(database): State<Database>,
    cache: Conditional,
    Query(which): Query<WhichDay>,
) -> ApiResult<Response> {
    let day = which.day.map(|day| day.max(EARLIEST));
    let read = async || database.reading(Guest, async |tx| level_on(&tx, day).await).await;
    let mut daily = read().await?;
    if daily.is_none() {
        let (today, _) = database.reading(Guest, async |tx| daily::today(&tx).await).await?;
        if day.is_none_or(|day| day == today) {
            fill_today(&database).await?;
            daily = read().await?;
        }
    }
    cache.json(Sharing::Public, &daily.ok_or(Problem::NoDailyLevel)?)
}

async fn level_on(tx: &Tx, day: Option<Date>) -> Result<Option<DailyLevel>, DbError> {
    let Some((day, id)) = daily::on(tx, day).await? else { return Ok(None) };
    Ok(levels::get(tx, id).await?.map(|level| DailyLevel { day, level }))
}

/// A day that has no level, or whose level was withdrawn, gets one when somebody first asks.
async fn fill_today(database: &Database) -> Result<(), DbError> {
    let pick = async |tx: RefereeTx| {
        tx.hold(Lock::Daily).await?;
        daily::pick(&tx).await
    };
    database.writing(Referee(None), pick).await
}

/// Its first day.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Month(Date);

impl TryFrom<String> for Month {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let first: Option<Date> = format!("{text}-01").parse().ok().filter(|_| text.len() == "2027-01".len());
        first.map(Self).ok_or("expected a month such as 2027-01")
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichMonth {
    /// This month unless given.
    #[param(value_type = Option<String>, example = "2027-01")]
    month: Option<Month>,
}

#[derive(Serialize, ToSchema)]
struct DailyMonth {
    month: String,
    #[schema(value_type = String, format = Date)]
    today: Date,
    /// Those that have a level, up to today.
    days: Vec<ArchivedDay>,
}

/// A month of daily levels. With a token, it is the same as `/api/me/daily`.
#[utoipa::path(get, path = "/api/daily", tag = "levels", security(()), params(WhichMonth),
    responses((status = 200, body = DailyMonth), (status = 304), (status = 307), (status = 401), (status = 403)))]
pub async fn daily_month(
    State(database): State<Database>,
    visitor: Visitor,
    cache: Conditional,
    Query(which): Query<WhichMonth>,
) -> ApiResult<Response> {
    let read = async |tx: Tx| {
        let (today, has_level) = daily::today(&tx).await?;
        let first = which.month.map_or(today.first_of_month(), |Month(first)| first);
        let days = daily::month(&tx, visitor, first).await?;
        let is_whole = has_level || first != today.first_of_month();
        Ok((DailyMonth { month: first.strftime("%Y-%m").to_string(), today, days }, is_whole))
    };
    let (mut month, is_whole) = visitor.reading(&database, read).await?;
    if !is_whole {
        fill_today(&database).await?;
        month = visitor.reading(&database, read).await?.0;
    }
    cache.json(visitor.sharing(), &month)
}

/// A month of daily levels, with what the caller finished.
#[utoipa::path(get, path = "/api/me/daily", tag = "levels", params(WhichMonth), responses((status = 200, body = DailyMonth), (status = 304)))]
pub async fn my_daily_month(
    database: State<Database>,
    player: Player,
    cache: Conditional,
    which: Query<WhichMonth>,
) -> ApiResult<Response> {
    daily_month(database, Visitor(Some(player)), cache, which).await
}
