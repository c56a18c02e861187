//! A team's whole record, for `kare audit` or any other program that checks the rolls.

use axum::Json;
use axum::extract::State;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Page, Path, Player, Problem, Query};
use kare_common::ids::EventId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::boards::WhichTeam;
use crate::settle;
use crate::store::attempts::{self, Attempt};
use crate::store::entries::{self, Seat};
use crate::store::events;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LedgerPage {
    /// Null until the end.
    seed: Option<String>,
    seed_hash: String,
    /// Its text, on the first page only.
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<String>,
    max_team_size: usize,
    roster: Vec<Seat>,
    attempts: Vec<Attempt>,
    next_cursor: Option<String>,
}

/// A team's attempts in order, with all that decided their rolls. For its members, and after the end for everybody.
#[utoipa::path(get, path = "/api/events/{id}/ledger", tag = "events", params(("id" = Uuid, Path), WhichTeam, Page),
    responses((status = 200, body = LedgerPage)))]
pub async fn get_ledger(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<EventId>,
    Query(which): Query<WhichTeam>,
    Query(page): Query<Page>,
) -> ApiResult<Json<LedgerPage>> {
    let window = page.window(attempts::IN_ORDER)?;
    let (event, team) = player.reading(&database, async |tx| which.visible(&tx, id).await).await?;
    settle::before_showing(&database, id, Some(team)).await?;
    let read = async |tx: PlayerTx| {
        let roster = entries::get(&tx, id, team).await?.ok_or(Problem::NotFound)?.roster;
        let snapshot = if window.is_first() { Some(events::snapshot(&tx, id).await?) } else { None };
        Ok((roster, snapshot, attempts::list(&tx, id, team, &window).await?))
    };
    let (roster, snapshot, page) = player.reading(&database, read).await?;
    Ok(Json(LedgerPage {
        seed: event.seed,
        seed_hash: event.seed_hash,
        snapshot,
        max_team_size: event.max_team_size,
        roster,
        attempts: page.rows,
        next_cursor: page.next_cursor,
    }))
}
