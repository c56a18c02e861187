use axum::Json;
use axum::extract::State;
use kare_common::db::{Database, PlayerTx, Referee};
use kare_common::http::{ApiResult, Page, Path, Player, Query};
use kare_common::ids::{Named, TeamId, TournamentId};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::store::boards::{self, Board, Leaderboard, Period};
use crate::store::tournaments;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct When {
    #[serde(default)]
    #[param(inline)]
    period: Period,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// Which of the caller's teams `me` is; by default the best placed.
    #[param(value_type = Option<uuid::Uuid>)]
    team_id: Option<Named<TeamId>>,
}

/// Players, by their points from solo puzzles and levels.
#[utoipa::path(get, path = "/api/leaderboards/solo", tag = "leaderboards", params(When, Page), responses((status = 200, body = Leaderboard)))]
pub async fn solo_leaderboard(
    State(database): State<Database>,
    player: Player,
    Query(when): Query<When>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, window) = (Board::solo(when.period), page.window(boards::BEST_FIRST)?);
    let read = async |tx: PlayerTx| Ok(Json(board.read(&tx.into_referee().await?, None, &window).await?));
    player.reading(&database, read).await
}

/// Teams, by their completions.
#[utoipa::path(get, path = "/api/leaderboards/teams", tag = "leaderboards", params(When, Whose, Page), responses((status = 200, body = Leaderboard)))]
pub async fn team_leaderboard(
    State(database): State<Database>,
    player: Player,
    Query(when): Query<When>,
    Query(whose): Query<Whose>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, window) = (Board::teams(when.period), page.window(boards::BEST_FIRST)?);
    let team = whose.team_id.map(|Named(team)| team);
    // A freeze may have ended since the last look.
    if database.reading(Referee(None), async |tx| boards::team_points_are_due(&tx).await).await? {
        database.writing(Referee(None), async |tx| boards::publish_team_points(&tx).await).await?;
    }
    let read = async |tx: PlayerTx| Ok(Json(board.read(&tx.into_referee().await?, team, &window).await?));
    player.reading(&database, read).await
}

/// A tournament's teams. From its freeze to its end, the board stands still.
#[utoipa::path(get, path = "/api/tournaments/{id}/leaderboard", tag = "tournaments", params(("id" = Uuid, Path), Page), responses((status = 200, body = Leaderboard)))]
pub async fn tournament_leaderboard(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TournamentId>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, window) = (Board::tournament(id), page.window(boards::BEST_FIRST)?);
    let read = async |tx: PlayerTx| {
        tournaments::find(&tx, id).await?;
        Ok(Json(board.read(&tx.into_referee().await?, None, &window).await?))
    };
    player.reading(&database, read).await
}
