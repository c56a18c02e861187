//! Finding events, and entering them.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, HostTx, Lock, PlayerTx};
use kare_common::http::{ApiResult, Body, Page, Path, Player, Problem, Query};
use kare_common::ids::{EventId, Named, TeamId};
use kare_common::solving::membership::{LockedTeam, Membership, TeamAdmin};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::entries;
use crate::store::events::{self, HostedEvent};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventList {
    pub events: Vec<HostedEvent>,
    pub next_cursor: Option<String>,
}

/// Events, latest start first.
#[utoipa::path(get, path = "/api/events", tag = "events", params(Page), responses((status = 200, body = EventList)))]
pub async fn list_events(
    State(database): State<Database>,
    player: Player,
    Query(page): Query<Page>,
) -> ApiResult<Json<EventList>> {
    let window = page.window(events::LATEST_FIRST)?;
    let page = player.reading(&database, async |tx| Ok(events::list(&tx, &window).await?)).await?;
    Ok(Json(EventList { events: page.rows, next_cursor: page.next_cursor }))
}

/// An event.
#[utoipa::path(get, path = "/api/events/{id}", tag = "events", params(("id" = Uuid, Path)), responses((status = 200, body = HostedEvent)))]
pub async fn get_event(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<EventId>,
) -> ApiResult<Json<HostedEvent>> {
    player.reading(&database, async |tx| events::find(&tx, id).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventEntrant {
    #[schema(value_type = TeamId)]
    team_id: Named<TeamId>,
}

/// Enters a team. Its roster follows it until the start, and is then fixed. For the team's admins.
#[utoipa::path(post, path = "/api/events/{id}/entries", tag = "events", params(("id" = Uuid, Path)), request_body = EventEntrant,
    responses((status = 201, body = HostedEvent), (status = 409)))]
pub async fn enter_event(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<EventId>,
    Body(entrant): Body<EventEntrant>,
) -> ApiResult<(StatusCode, Json<HostedEvent>)> {
    let enter = async |tx: PlayerTx| {
        let (tx, admin, event) = hold_entry(tx, id, entrant.team_id.0).await?;
        if entries::enter(&tx, id, admin).await? {
            event.require_unfinished()?;
            match entries::unseated(&tx, id, admin).await? {
                (members, _) if members > event.max_team_size => {
                    return Err(Problem::RosterTooLarge { members, limit: event.max_team_size }.into());
                }
                (_, Some(name)) => return Err(Problem::OnAnotherRoster { name }.into()),
                _ => {}
            }
        }
        events::find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(player.writing(&database, enter).await?)))
}

/// Before the start, withdraws a team. For its admins.
#[utoipa::path(delete, path = "/api/events/{id}/entries/{teamId}", tag = "events", params(("id" = Uuid, Path), ("teamId" = Uuid, Path)),
    responses((status = 204), (status = 409)))]
pub async fn withdraw_from_event(
    State(database): State<Database>,
    player: Player,
    Path((id, team)): Path<(EventId, TeamId)>,
) -> ApiResult<StatusCode> {
    let withdraw = async |tx: PlayerTx| {
        let (tx, admin, event) = hold_entry(tx, id, team).await?;
        if entries::withdraw(&tx, id, admin).await? {
            event.require_upcoming()?;
        }
        Ok(StatusCode::NO_CONTENT)
    };
    player.writing(&database, withdraw).await
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FirstTile {
    /// A tile's key, or null for the default order.
    first_tile: Option<String>,
}

/// Puts one tile first, for the attempts that come after. For the team's admins.
#[utoipa::path(patch, path = "/api/events/{id}/entries/{teamId}", tag = "events", params(("id" = Uuid, Path), ("teamId" = Uuid, Path)),
    request_body = FirstTile, responses((status = 200, body = FirstTile), (status = 409)))]
pub async fn put_tile_first(
    State(database): State<Database>,
    player: Player,
    Path((id, team)): Path<(EventId, TeamId)>,
    Body(choice): Body<FirstTile>,
) -> ApiResult<Json<FirstTile>> {
    let choose = async |tx: PlayerTx| {
        let (tx, admin, event) = hold_entry(tx, id, team).await?;
        event.require_unfinished()?;
        let tiles = events::outline(&tx, id).await?.tiles;
        if let Some(tile) = choice.first_tile.clone().filter(|key| tiles.iter().all(|tile| tile.key != *key))
        {
            return Err(Problem::UnknownTile { tile }.into());
        }
        if entries::put_first(&tx, id, admin, choice.first_tile.as_deref()).await? {
            Ok(())
        } else {
            Err(Problem::NotFound.into())
        }
    };
    player.writing(&database, choose).await.map(|()| Json(choice))
}

async fn hold_entry(tx: PlayerTx, id: EventId, team: TeamId) -> ApiResult<(HostTx, TeamAdmin, HostedEvent)> {
    let team = LockedTeam::hold(&tx, team).await?;
    tx.share(Lock::Event(id)).await?;
    let admin = Membership::require(&tx, team.id()).await?.require_admin()?;
    let event = events::find(&tx, id).await?;
    Ok((tx.into_host().await?, admin, event))
}
