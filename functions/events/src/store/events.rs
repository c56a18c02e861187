use jiff::Timestamp;
use kare_common::db::{DbError, HostTx, Json, Tx};
use kare_common::http::{ApiError, ApiResult, Order, Paged, Problem, Window};
use kare_common::ids::{BatchId, EventId, TeamId};
use kare_contracts::named_enum;
use kare_simulation::hosting::{Outline, seed_hash};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::bindings::Bindings;

const EVENTS: &str = "select id, name, starts_at, ends_at, max_team_size, bindings, seed_hash, forecast_id, now,
    case when now >= ends_at then 'finished' when now < starts_at then 'upcoming' else 'running' end as status,
    (select seed from event_seeds where event_id = events.id and now >= ends_at) as seed,
    (select team_id from event_rosters where (user_id, event_id) = (caller_id(), events.id)) as my_team_id
    from events, clock_timestamp() now";

named_enum! {
    EventStatus { Upcoming = "upcoming", Running = "running", Finished = "finished" }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct HostedEvent {
    pub id: EventId,
    name: String,
    pub status: EventStatus,
    #[schema(value_type = String, format = DateTime)]
    pub starts_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub ends_at: Timestamp,
    pub max_team_size: usize,
    pub bindings: Bindings,
    /// The seed's SHA-256.
    pub seed_hash: String,
    /// Null until the end.
    pub seed: Option<String>,
    /// The team on whose roster the caller is.
    pub my_team_id: Option<TeamId>,
    #[serde(skip_serializing)]
    pub forecast_id: Option<BatchId>,
    /// By the database's clock.
    #[serde(skip_serializing)]
    pub now: Timestamp,
}

impl HostedEvent {
    pub fn require_upcoming(&self) -> Result<(), Problem> {
        if self.status == EventStatus::Upcoming { Ok(()) } else { Err(Problem::EventStarted) }
    }

    pub fn require_started(&self) -> Result<(), Problem> {
        if self.status == EventStatus::Upcoming { Err(Problem::EventNotStarted) } else { Ok(()) }
    }

    pub fn require_unfinished(&self) -> Result<(), Problem> {
        if self.status == EventStatus::Finished { Err(Problem::EventOver) } else { Ok(()) }
    }
}

pub const LATEST_FIRST: Order<HostedEvent, (Timestamp, EventId)> =
    Order::falling(&["starts_at", "id"], |event| (event.starts_at, event.id));

pub async fn list(
    tx: &Tx,
    window: &Window<HostedEvent, (Timestamp, EventId)>,
) -> Result<Paged<HostedEvent>, DbError> {
    window.read(tx, |page| format!("{EVENTS} where {page}"), &[]).await
}

pub async fn get(tx: &Tx, id: EventId) -> Result<Option<HostedEvent>, DbError> {
    tx.optional(&format!("{EVENTS} where id = $1"), &[&id]).await
}

pub async fn find(tx: &Tx, id: EventId) -> ApiResult<HostedEvent> {
    get(tx, id).await?.ok_or_else(ApiError::not_found)
}

pub async fn outline(tx: &Tx, id: EventId) -> ApiResult<Outline> {
    tx.column("select outline from events where id = $1", &[&id]).await?.pop().ok_or_else(ApiError::not_found)
}

pub async fn snapshot(tx: &Tx, id: EventId) -> Result<String, DbError> {
    tx.value("select snapshot from events where id = $1", &[&id]).await
}

/// All that settling needs, none of which ever changes.
#[derive(Deserialize)]
pub struct Rules {
    pub snapshot: String,
    pub bindings: Bindings,
    pub max_team_size: usize,
    pub seed: String,
}

pub async fn rules(tx: &HostTx, id: EventId) -> Result<Rules, DbError> {
    tx.one("select snapshot, bindings, max_team_size, seed from events join event_seeds on event_id = id where id = $1", &[&id]).await
}

pub struct NewEvent<'a> {
    pub id: EventId,
    pub name: &'a str,
    pub snapshot: &'a str,
    pub outline: &'a Outline,
    pub bindings: &'a Bindings,
    pub max_team_size: usize,
    pub starts_at: Timestamp,
    pub seed: &'a str,
}

/// Unless an event has this id. A start that is past becomes now.
pub async fn insert(tx: &HostTx, new: &NewEvent<'_>) -> Result<(), DbError> {
    let sql = "with event as (
                   insert into events (id, name, snapshot, outline, bindings, max_team_size, starts_at, ends_at, seed_hash)
                   select $1, left($2, 200), $3, $4, $5, $6, start, start + make_interval(secs => $8), $9 from greatest($7, now()) start
                   on conflict do nothing returning id
               ) insert into event_seeds select id, $10 from event";
    let NewEvent { id, name, snapshot, outline, bindings, max_team_size, starts_at, seed } = new;
    let (size, seconds) = (*max_team_size as i32, f64::from(outline.duration_seconds));
    tx.execute(
        sql,
        &[
            id,
            name,
            snapshot,
            &Json(outline),
            &Json(bindings),
            &size,
            starts_at,
            &seconds,
            &seed_hash(seed),
            seed,
        ],
    )
    .await
    .map(drop)
}

pub async fn end(tx: &HostTx, id: EventId) -> Result<(), DbError> {
    tx.execute("update events set ends_at = least(ends_at, clock_timestamp()) where id = $1", &[&id])
        .await
        .map(drop)
}

pub async fn delete(tx: &HostTx, id: EventId) -> Result<(), DbError> {
    tx.execute("delete from events where id = $1", &[&id]).await.map(drop)
}

/// The function that runs batches sends its chunks at its next sweep.
pub async fn queue_forecast(
    tx: &HostTx,
    event: EventId,
    batch: BatchId,
    stored: &str,
    runs: u64,
    runs_a_chunk: u64,
) -> Result<(), DbError> {
    let (runs, a_chunk) = (runs as i64, runs_a_chunk as i64);
    tx.execute("select queue_forecast($1, $2, $3, '1', $4, $5)", &[&event, &batch, &stored, &runs, &a_chunk])
        .await
        .map(drop)
}
