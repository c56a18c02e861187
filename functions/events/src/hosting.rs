//! Making, watching and ending events, for admins.

use std::collections::BTreeSet;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use jiff::{SignedDuration, Timestamp};
use kare_common::db::{Database, Host, HostTx, Lock};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::{BatchId, EventId, Fresh, UserId};
use kare_common::solving::MAX_MEMBERS;
use kare_simulation::{Event, Finding, MAX_SNAPSHOT_BYTES};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::bindings::Bindings;
use crate::entries::EventList;
use crate::store::entries::{self, Entry, Seat};
use crate::store::events::{self, HostedEvent, NewEvent};
use crate::{measure, settle};

const LATEST_START: SignedDuration = SignedDuration::from_hours(10 * 366 * 24);

pub fn host(admin: Admin) -> Host {
    Host(Some(admin.id()))
}

pub fn refuse_snapshot(faults: Vec<Finding>) -> ApiError {
    Problem::InvalidSnapshot { count: faults.len(), first: faults[0].to_string() }.at("snapshot")
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EventOrder {
    #[serde(default)]
    #[schema(value_type = EventId)]
    id: Fresh<EventId>,
    /// It gives the name, length, board and activities. Its teams are not kept.
    #[schema(value_type = Object)]
    snapshot: Box<RawValue>,
    bindings: Bindings,
    /// One that is past becomes now.
    #[schema(value_type = String, format = DateTime)]
    starts_at: Timestamp,
    max_team_size: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventDetail {
    #[serde(flatten)]
    event: HostedEvent,
    entries: u32,
    /// Those that a rule asks for or rewards.
    capabilities: BTreeSet<String>,
    /// The batch of the latest forecast.
    forecast_id: Option<BatchId>,
}

async fn detail(tx: &HostTx, id: EventId) -> ApiResult<Json<EventDetail>> {
    let (event, capabilities) = (events::find(tx, id).await?, events::outline(tx, id).await?.capabilities);
    Ok(Json(EventDetail {
        entries: entries::count(tx, id).await?,
        capabilities,
        forecast_id: event.forecast_id,
        event,
    }))
}

/// Announces an event.
#[utoipa::path(post, path = "/admin/events", tag = "hosting", request_body = EventOrder, responses((status = 201, body = EventDetail)))]
pub async fn create_event(
    State(database): State<Database>,
    admin: Admin,
    request: Request,
) -> ApiResult<(StatusCode, Json<EventDetail>)> {
    let Body(order) = Body::<EventOrder>::parse(&http::read_body(request, MAX_SNAPSHOT_BYTES).await?)?;
    let EventOrder { id: Fresh(id), snapshot, bindings, starts_at, max_team_size } = order;
    if !(1..=MAX_MEMBERS).contains(&max_team_size) {
        return Err(Problem::MaxTeamSizeOutOfRange { limit: MAX_MEMBERS }.into());
    }
    if starts_at > Timestamp::now() + LATEST_START {
        return Err(Problem::StartTooFar.into());
    }
    let event = Event::from_json(snapshot.get()).map_err(refuse_snapshot)?;
    bindings.check(&event, max_team_size)?;
    let new = NewEvent {
        id,
        name: event.name(),
        snapshot: &measure::without_teams(snapshot.get()).map_err(|error| ApiError::internal(&error))?,
        outline: &event.outline(),
        bindings: &bindings,
        max_team_size,
        starts_at: starts_at.max(Timestamp::UNIX_EPOCH),
        seed: &format!("{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple()),
    };
    let create = async |tx: HostTx| {
        events::insert(&tx, &new).await?;
        detail(&tx, id).await
    };
    Ok((StatusCode::CREATED, database.writing(host(admin), create).await?))
}

/// Events, latest start first.
#[utoipa::path(get, path = "/admin/events", tag = "hosting", params(Page), responses((status = 200, body = EventList)))]
pub async fn list_hosted_events(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<EventList>> {
    let window = page.window(events::LATEST_FIRST)?;
    let page = database.reading(host(admin), async |tx| events::list(&tx, &window).await).await?;
    Ok(Json(EventList { events: page.rows, next_cursor: page.next_cursor }))
}

/// An event. Admins do not see its seed before the end either.
#[utoipa::path(get, path = "/admin/events/{id}", tag = "hosting", params(("id" = Uuid, Path)), responses((status = 200, body = EventDetail)))]
pub async fn get_hosted_event(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
) -> ApiResult<Json<EventDetail>> {
    database.reading(host(admin), async |tx| detail(&tx, id).await).await
}

/// Calls off an event that has not started.
#[utoipa::path(delete, path = "/admin/events/{id}", tag = "hosting", params(("id" = Uuid, Path)), responses((status = 204), (status = 409)))]
pub async fn delete_event(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
) -> ApiResult<StatusCode> {
    let delete = async |tx: HostTx| {
        tx.hold(Lock::Event(id)).await?;
        events::get(&tx, id).await?.iter().try_for_each(HostedEvent::require_upcoming)?;
        events::delete(&tx, id).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(host(admin), delete).await
}

/// Ends a running event now, and publishes its seed.
#[utoipa::path(post, path = "/admin/events/{id}/end", tag = "hosting", params(("id" = Uuid, Path)),
    responses((status = 200, body = EventDetail), (status = 409)))]
pub async fn end_event(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
) -> ApiResult<Json<EventDetail>> {
    let end = async |tx: HostTx| {
        tx.hold(Lock::Event(id)).await?;
        events::find(&tx, id).await?.require_started()?;
        events::end(&tx, id).await?;
        detail(&tx, id).await
    };
    database.writing(host(admin), end).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventEntries {
    entries: Vec<Entry>,
    next_cursor: Option<String>,
}

/// The teams with their rosters, best first.
#[utoipa::path(get, path = "/admin/events/{id}/entries", tag = "hosting", params(("id" = Uuid, Path), Page), responses((status = 200, body = EventEntries)))]
pub async fn list_entries(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<EventId>,
    Query(page): Query<Page>,
) -> ApiResult<Json<EventEntries>> {
    let window = page.window(entries::BEST_FIRST)?;
    settle::before_showing(&database, id, None).await?;
    let list = async |tx: HostTx| {
        events::find(&tx, id).await?;
        let page = entries::list(&tx, id, &window).await?;
        Ok(Json(EventEntries { entries: page.rows, next_cursor: page.next_cursor }))
    };
    database.reading(host(admin), list).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Capabilities {
    capabilities: BTreeSet<String>,
}

/// Before the start, sets the capabilities of a player on a roster.
#[utoipa::path(put, path = "/admin/events/{id}/players/{userId}", tag = "hosting", params(("id" = Uuid, Path), ("userId" = Uuid, Path)),
    request_body = Capabilities, responses((status = 200, body = Seat), (status = 409)))]
pub async fn grant_capabilities(
    State(database): State<Database>,
    admin: Admin,
    Path((id, user)): Path<(EventId, UserId)>,
    Body(Capabilities { capabilities }): Body<Capabilities>,
) -> ApiResult<Json<Seat>> {
    let grant = async |tx: HostTx| {
        // No settler reads the roster between the look at the clock and this change.
        tx.hold(Lock::Event(id)).await?;
        events::find(&tx, id).await?.require_upcoming()?;
        if let Some(capability) =
            capabilities.difference(&events::outline(&tx, id).await?.capabilities).next()
        {
            return Err(Problem::UnknownCapability { capability: capability.clone() }.into());
        }
        Ok(Json(
            entries::grant(&tx, id, user, &Vec::from_iter(&capabilities)).await?.ok_or(Problem::NotFound)?,
        ))
    };
    database.writing(host(admin), grant).await
}
