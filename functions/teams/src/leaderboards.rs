use axum::Json;
use axum::extract::State;
use kare_common::boards::{Around, Board, Leaderboard, Period};
use kare_common::db::{Database, PlayerTx, Referee};
use kare_common::http::{ApiResult, Page, Path, Player, Query};
use kare_common::ids::{Named, TeamId, TournamentId};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::store::{boards, tournaments};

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
#[utoipa::path(get, path = "/api/leaderboards/solo", tag = "leaderboards", params(When, Around, Page), responses((status = 200, body = Leaderboard)))]
pub async fn solo_leaderboard(
    State(database): State<Database>,
    player: Player,
    Query(when): Query<When>,
    Query(around): Query<Around>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, view) = (Board::solo(when.period), around.view(page)?);
    let read = async |tx: PlayerTx| Ok(Json(board.read(&*tx.into_referee().await?, view).await?));
    player.reading(&database, read).await
}

/// Teams, by their completions.
#[utoipa::path(get, path = "/api/leaderboards/teams", tag = "leaderboards", params(When, Whose, Around, Page), responses((status = 200, body = Leaderboard)))]
pub async fn team_leaderboard(
    State(database): State<Database>,
    player: Player,
    Query(when): Query<When>,
    Query(whose): Query<Whose>,
    Query(around): Query<Around>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, view) =
        (Board::teams(when.period, whose.team_id.map(|Named(team)| team)), around.view(page)?);
    // A freeze may have ended since the last look.
    if database.reading(Referee(None), async |tx| boards::team_points_are_due(&tx).await).await? {
        database.writing(Referee(None), async |tx| boards::publish_team_points(&tx).await).await?;
    }
    let read = async |tx: PlayerTx| Ok(Json(board.read(&*tx.into_referee().await?, view).await?));
    player.reading(&database, read).await
}

/// A tournament's teams. From its freeze to its end, the board stands still.
#[utoipa::path(get, path = "/api/tournaments/{id}/leaderboard", tag = "tournaments", params(("id" = Uuid, Path), Around, Page), responses((status = 200, body = Leaderboard)))]
pub async fn tournament_leaderboard(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TournamentId>,
    Query(around): Query<Around>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (board, view) = (Board::tournament(id), around.view(page)?);
    let read = async |tx: PlayerTx| {
        tournaments::find(&tx, id).await?;
        Ok(Json(board.read(&*tx.into_referee().await?, view).await?))
    };
    player.reading(&database, read).await
}
