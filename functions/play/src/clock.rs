//! The server's clock, and the board of those who raced it.

use axum::Json;
use axum::extract::State;
use kare_common::boards::{Around, Board, Leaderboard};
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Page, Path, Player, Problem, Query};
use kare_common::ids::{LevelId, Named, TeamId};
use kare_common::solving::membership::Membership;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::store::levels;
use crate::store::progress::{self, Clock};

const SECONDS_A_HINT: i64 = 20;

/// Nobody reads clues and types faster.
const LEAST_SECONDS_A_LETTER: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    TooFast(f64),
    /// With the time that hints add.
    Ranked(i64),
}

impl Timing {
    pub fn of(seconds: f64, letters: usize, hints: usize) -> Self {
        if seconds < LEAST_SECONDS_A_LETTER * letters as f64 {
            Self::TooFast(seconds)
        } else {
            Self::Ranked(seconds as i64 + SECONDS_A_HINT * hints as i64)
        }
    }
}

/// Starts the server's clock, once. Only a solve that it timed is on the level's board.
#[utoipa::path(post, path = "/api/levels/{id}/start", tag = "levels", params(("id" = Uuid, Path)), responses((status = 200, body = Clock)))]
pub async fn start_level(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Clock>> {
    let start = async |tx: PlayerTx| {
        Ok(Json(progress::start(&tx.into_referee().await?, id).await?.ok_or(Problem::NotFound)?))
    };
    player.writing(&database, start).await
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Among {
    /// Ranks only the members of this team of the caller's.
    #[param(value_type = Option<uuid::Uuid>)]
    team_id: Option<Named<TeamId>>,
}

/// A level's solvers, fastest first. A daily level's board closes with its day.
#[utoipa::path(get, path = "/api/levels/{id}/leaderboard", tag = "leaderboards", params(("id" = Uuid, Path), Among, Around, Page),
    responses((status = 200, body = Leaderboard)))]
pub async fn level_leaderboard(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
    Query(among): Query<Among>,
    Query(around): Query<Around>,
    Query(page): Query<Page>,
) -> ApiResult<Json<Leaderboard>> {
    let (team, view) = (among.team_id.map(|Named(team)| team), around.view(page)?);
    let read = async |tx: PlayerTx| {
        levels::require_open(&tx, id).await?;
        if let Some(team) = team {
            Membership::require(&tx, team).await?;
        }
        Ok(Json(Board::level(id, team).read(&*tx.into_referee().await?, view).await?))
    };
    player.reading(&database, read).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_second_a_letter_is_ranked_and_less_is_not() {
        assert_eq!(Timing::of(14.9, 60, 0), Timing::TooFast(14.9));
        assert_eq!(Timing::of(15.0, 60, 2), Timing::Ranked(55));
    }
}
