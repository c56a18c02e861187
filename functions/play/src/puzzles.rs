//! Listing puzzles with their locks, and opening one.

use axum::Json;
use axum::extract::State;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Page, Path, Player, Problem, Query};
use kare_common::ids::{Named, PuzzleId, TeamId};
use kare_common::solving::allowance::Allowance;
use kare_common::solving::membership::Membership;
use kare_common::solving::views::{self, TeamCrossword};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::puzzle_summary::PuzzleSummary;
use crate::store::levels::Layouts;
use crate::store::puzzles::{self, OpenPart};

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Viewpoint {
    /// One of the caller's teams, for its locks, progress and hints.
    #[param(value_type = Option<uuid::Uuid>)]
    team_id: Option<Named<TeamId>>,
}

impl Viewpoint {
    async fn team(self, tx: &PlayerTx) -> ApiResult<Option<TeamId>> {
        let Some(Named(team)) = self.team_id else { return Ok(None) };
        Ok(Some(Membership::require(tx, team).await?.team()))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleList {
    puzzles: Vec<PuzzleSummary>,
    next_cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Drawable {
    /// Unless given, a team crossword is listed only if it is a square of 8 to 15 with black cells.
    #[param(inline)]
    layout: Option<Layouts>,
}

/// Puzzles, oldest first, without their content.
#[utoipa::path(get, path = "/api/puzzles", tag = "puzzles", params(Viewpoint, Drawable, Page), responses((status = 200, body = PuzzleList)))]
pub async fn list_puzzles(
    State(database): State<Database>,
    player: Player,
    Query(viewpoint): Query<Viewpoint>,
    Query(Drawable { layout }): Query<Drawable>,
    Query(page): Query<Page>,
) -> ApiResult<Json<PuzzleList>> {
    let window = page.window(puzzles::OLDEST_FIRST)?;
    let list =
        async |tx: PlayerTx| Ok(puzzles::list(&tx, viewpoint.team(&tx).await?, layout, &window).await?);
    let page = player.reading(&database, list).await?;
    Ok(Json(PuzzleList { puzzles: page.rows, next_cursor: page.next_cursor }))
}

#[derive(Serialize, ToSchema)]
pub struct OpenPuzzle {
    #[serde(flatten)]
    summary: PuzzleSummary,
    parts: Vec<OpenPart>,
    allowance: Allowance,
    crossword: Option<TeamCrossword>,
}

/// A puzzle's content. A locked one is a 403 that says why.
#[utoipa::path(get, path = "/api/puzzles/{id}", tag = "puzzles", params(("id" = Uuid, Path), Viewpoint), responses((status = 200, body = OpenPuzzle)))]
pub async fn get_puzzle(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<PuzzleId>,
    Query(viewpoint): Query<Viewpoint>,
) -> ApiResult<Json<OpenPuzzle>> {
    let open = async |tx: PlayerTx| {
        let team = viewpoint.team(&tx).await?;
        let summary = puzzles::summary(&tx, team, id).await?.ok_or(Problem::NotFound)?;
        summary.require_unlocked()?;
        let (allowance, tx) = (summary.allowance(), tx.into_referee().await?);
        let parts = puzzles::parts(&tx, team, id, allowance).await?;
        Ok(Json(OpenPuzzle { summary, parts, allowance, crossword: views::crossword(&tx, team, id).await? }))
    };
    player.reading(&database, open).await
}
