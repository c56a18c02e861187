//! A team's board, and the standings.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use kare_common::boards::{Around, Board, Leaderboard};
use kare_common::db::{Database, PlayerTx, Tx};
use kare_common::http::{Admin, ApiResult, Conditional, Page, Path, Player, Problem, Query, Sharing};
use kare_common::ids::{EventId, Named, TeamId};
use kare_common::solving::membership::Membership;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::hosting::host;
use crate::settle;
use crate::store::attempts::{self, Attempt};
use crate::store::entries::{self, Entry};
use crate::store::events::{self, EventStatus, HostedEvent};

const FEED_LENGTH: i64 = 20;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WhichTeam {
    /// Unless given, the team on whose roster the caller is.
    #[param(value_type = Option<uuid::Uuid>)]
    pub team_id: Option<Named<TeamId>>,
}

impl WhichTeam {
    pub fn given(&self) -> Option<TeamId> {
        self.team_id.map(|Named(team)| team)
    }

    /// Until the end, only a member sees a team's board.
    pub async fn visible(&self, tx: &PlayerTx, id: EventId) -> ApiResult<(HostedEvent, TeamId)> {
        let event = events::find(tx, id).await?;
        let team = self.given().or(event.my_team_id).ok_or(Problem::NotFound)?;
        if event.status != EventStatus::Finished {
            Membership::require(tx, team).await?;
        }
        Ok((event, team))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventBoard {
    #[serde(flatten)]
    entry: Entry,
    /// What the finished tiles of a row must be worth for the next to open.
    unlock_points: u32,
    /// By row.
    tiles: Vec<BoardTile>,
    /// The latest attempts, newest first.
    feed: Vec<Attempt>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BoardTile {
    key: String,
    name: String,
    row: usize,
    points: u32,
    progress: u32,
    required_count: u32,
    completed: bool,
    /// In lower case: the activities that work it. The event's `bindings` say what play those are.
    activities: Vec<String>,
}

async fn board(tx: &Tx, event: EventId, team: TeamId) -> ApiResult<EventBoard> {
    let (entry, outline) =
        (entries::get(tx, event, team).await?.ok_or(Problem::NotFound)?, events::outline(tx, event).await?);
    let tiles = outline.tiles.into_iter().enumerate().map(|(index, tile)| {
        let progress = entry.progress.get(index).copied().unwrap_or(0);
        BoardTile {
            key: tile.key,
            name: tile.name,
            row: tile.row,
            points: tile.points,
            progress,
            required_count: tile.required_count,
            completed: progress == tile.required_count,
            activities: tile.activities.into_iter().collect(),
        }
    });
    let (tiles, feed) = (tiles.collect(), attempts::latest(tx, event, team, FEED_LENGTH).await?);
    Ok(EventBoard { entry, unlock_points: outline.unlock_points, tiles, feed })
}

/// A team's board. For its members, and after the end for everybody.
#[utoipa::path(get, path = "/api/events/{id}/board", tag = "events", params(("id" = Uuid, Path), WhichTeam),
    responses((status = 200, body = EventBoard), (status = 304)))]
pub async fn get_board(
    State(database): State<Database>,
    player: Player,
    cache: Conditional,
    Path(id): Path<EventId>,
    Query(which): Query<WhichTeam>,
) -> ApiResult<Response> {
    let (_, team) = player.reading(&database, async |tx| which.visible(&tx, id).await).await?;
    settle::before_showing(&database, id, Some(team)).await?;
    cache.json(Sharing::Private, &player.reading(&database, async |tx| board(&tx, id, team).await).await?)
}

/// Any team's board.
#[utoipa::path(get, path = "/admin/events/{id}/entries/{teamId}", tag = "hosting", params(("id" = Uuid, Path), ("teamId" = Uuid, Path)),
    responses((status = 200, body = EventBoard)))]
pub async fn get_any_board(
    State(database): State<Database>,
    admin: Admin,
    Path((id, team)): Path<(EventId, TeamId)>,
) -> ApiResult<Json<EventBoard>> {
    settle::before_showing(&database, id, Some(team)).await?;
    database.reading(host(admin), async |tx| board(&tx, id, team).await).await.map(Json)
}

/// An event's teams. A tie goes to the one that reached its points first.
#[utoipa::path(get, path = "/api/events/{id}/leaderboard", tag = "events", params(("id" = Uuid, Path), WhichTeam, Around, Page),
    responses((status = 200, body = Leaderboard)))]
pub async fn event_leaderboard(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<EventId>,
    Query(which): Query<WhichTeam>,
    Query(around): Query<Around>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let view = around.view(page)?;
    settle::before_standings(&database, id).await?;
    let read = async |tx: PlayerTx| {
        let own = which.given().or(events::find(&tx, id).await?.my_team_id);
        Ok(Json(Board::event(id, own).read(&*tx.into_host().await?, view).await?))
    };
    player.reading(&database, read).await
}
