//! The schedule of daily levels. Days are Istanbul's.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::civil::Date;
use kare_common::db::{AdminTx, Database, Lock};
use kare_common::http::{Admin, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::{LevelId, Named};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::daily::{self, ScheduledDay};
use crate::store::levels;

#[derive(Serialize, ToSchema)]
pub struct Schedule {
    #[schema(value_type = String, format = Date)]
    today: Date,
    #[schema(value_type = String, format = Date)]
    next_free_day: Date,
    /// What a day with nothing scheduled would take.
    unused_level_id: Option<LevelId>,
    days: Vec<ScheduledDay>,
    next_cursor: Option<String>,
}

/// Scheduled and past daily levels, latest first.
#[utoipa::path(get, path = "/admin/daily", tag = "review", params(Page), responses((status = 200, body = Schedule)))]
pub async fn list_daily(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<Schedule>> {
    let window = page.window(daily::LATEST_FIRST)?;
    let list = async |tx: AdminTx| {
        let page = daily::list(&tx, &window).await?;
        let (next_free_day, unused_level_id) = daily::next_free(&tx).await?;
        Ok(Json(Schedule {
            next_free_day,
            unused_level_id,
            today: daily::today(&tx).await?,
            days: page.rows,
            next_cursor: page.next_cursor,
        }))
    };
    database.reading(admin, list).await
}

#[derive(Deserialize, ToSchema)]
pub struct DailyChoice {
    #[schema(value_type = LevelId)]
    level_id: Named<LevelId>,
    /// Refuses a day that has another level, and a level that has or had another day.
    #[serde(default)]
    strict: bool,
}

/// Schedules an approved `daily` or `solo` level for a day.
#[utoipa::path(put, path = "/admin/daily/{day}", tag = "review", params(("day" = String, Path, format = Date)), request_body = DailyChoice,
    responses((status = 200, body = ScheduledDay), (status = 409)))]
pub async fn schedule_daily(
    State(database): State<Database>,
    admin: Admin,
    Path(day): Path<Date>,
    Body(choice): Body<DailyChoice>,
) -> ApiResult<Json<ScheduledDay>> {
    let Named(level) = choice.level_id;
    let schedule = async |tx: AdminTx| {
        if !levels::may_be_daily(&tx, level).await?.ok_or(Problem::NotFound)? {
            return Err(Problem::NotPlayable.into());
        }
        require_unfixed(&tx, day, Some(level)).await?;
        if choice.strict {
            require_unused(&tx, day, level).await?;
        }
        Ok(Json(daily::schedule(&tx, day, level).await?))
    };
    database.writing(admin, schedule).await
}

/// Leaves a coming day to Kare's own pick.
#[utoipa::path(delete, path = "/admin/daily/{day}", tag = "review", params(("day" = String, Path, format = Date)), responses((status = 204), (status = 409)))]
pub async fn unschedule_daily(
    State(database): State<Database>,
    admin: Admin,
    Path(day): Path<Date>,
) -> ApiResult<StatusCode> {
    let unschedule = async |tx: AdminTx| {
        require_unfixed(&tx, day, None).await?;
        daily::unschedule(&tx, day).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(admin, unschedule).await
}

/// Past days cannot change, and neither can today once players may be solving its level.
async fn require_unfixed(tx: &AdminTx, day: Date, wanted: Option<LevelId>) -> ApiResult<()> {
    tx.hold(Lock::Daily).await?;
    let today = daily::today(tx).await?;
    let current = daily::playable_on(tx, today).await?;
    if day < today || day == today && current.is_some() && current != wanted {
        return Err(Problem::DayFixed { day }.into());
    }
    Ok(())
}

async fn require_unused(tx: &AdminTx, day: Date, level: LevelId) -> ApiResult<()> {
    match (daily::playable_on(tx, day).await?, daily::other_use(tx, level, day).await?) {
        (Some(current), _) if current == level => Ok(()),
        (Some(_), _) => Err(Problem::DayTaken { day }.into()),
        (None, (Some(day), _)) => Err(Problem::LevelScheduled { day }.into()),
        (None, (None, true)) => Err(Problem::LevelWasDaily.into()),
        (None, (None, false)) => Ok(()),
    }
}
