//! What a hosted event tells its designer: who is likely to win, and the facts for the next one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, HostTx};
use kare_common::http::{Admin, ApiError, ApiResult, Body, Path, Problem};
use kare_common::ids::{BatchId, EventId, Fresh};
use kare_simulation::{MAX_RUNS, Question, Study};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::hosting::{host, refuse_snapshot};
use crate::measure::Record;
use crate::settle;
use crate::store::events::{self, HostedEvent};
use crate::store::{attempts, entries};

/// As many as a snapshot can hold. The leading ones are taken.
const MAX_TEAMS: i64 = 64;

const DEFAULT_RUNS: u64 = 2000;

async fn record(database: &Database, admin: Admin, id: EventId) -> ApiResult<(HostedEvent, Record)> {
    settle::before_showing(database, id, None).await?;
    let read = async |tx: HostTx| {
        let (event, teams) = (events::find(&tx, id).await?, entries::leaders(&tx, id, MAX_TEAMS).await?);
        event.require_started()?;
        if teams.is_empty() {
            return Err(Problem::NoEntries.into());
        }
        let record = Record {
            design: serde_json::from_str(&events::snapshot(&tx, id).await?)
                .map_err(|error| ApiError::internal(&error))?,
            outline: events::outline(&tx, id).await?,
            work: attempts::work_of(&tx, id, &teams.iter().map(|team| team.team_id).collect::<Vec<_>>())
                .await?,
            teams,
            start: event.starts_at,
            until: event.now.min(event.ends_at),
        };
        Ok((event, record))
    };
    database.reading(host(admin), read).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForecastOrder {
    /// The batch's.
    #[serde(default)]
    #[schema(value_type = BatchId)]
    id: Fresh<BatchId>,
    /// 2,000 unless given.
    #[schema(minimum = 1, maximum = 10_000_000)]
    runs: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct StartedForecast {
    /// Follow it at `/admin/simulations/{id}`. Each team's `winRate` is its chance.
    id: BatchId,
}

/// Simulates the time that is left, from the real boards and each player's pace so far.
#[utoipa::path(post, path = "/admin/events/{id}/forecast", tag = "hosting", params(("id" = Uuid, Path)), request_body = ForecastOrder,
    responses((status = 202, body = StartedForecast), (status = 409)))]
pub async fn start_forecast(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
    Body(order): Body<ForecastOrder>,
) -> ApiResult<(StatusCode, Json<StartedForecast>)> {
    let (Fresh(batch), runs) = (order.id, order.runs.unwrap_or(DEFAULT_RUNS));
    if !(1..=MAX_RUNS).contains(&runs) {
        return Err(Problem::InvalidRuns.into());
    }
    let (event, record) = record(&database, admin, id).await?;
    event.require_unfinished()?;
    let question = Question::Forecast { snapshot: record.rest_until(event.ends_at).to_string() };
    let runs_a_chunk = Study::new(&question).map_err(refuse_snapshot)?.runs_a_part(runs);
    database
        .writing(host(admin), async |tx| {
            events::queue_forecast(&tx, id, batch, &question.to_stored(), runs, runs_a_chunk).await
        })
        .await?;
    Ok((StatusCode::ACCEPTED, Json(StartedForecast { id: batch })))
}

/// The event's snapshot with the real teams, and their measured times, skills and weekly sessions.
#[utoipa::path(get, path = "/admin/events/{id}/snapshot", tag = "hosting", params(("id" = Uuid, Path)),
    responses((status = 200, body = Object), (status = 409)))]
pub async fn measured_snapshot(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
) -> ApiResult<Json<Value>> {
    Ok(Json(record(&database, admin, id).await?.1.measured()))
}
