use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Conditional, Player, Query, Sharing};
use kare_common::solving::allowance::Allowance;
use kare_common::solving::attempt::TeamAndPuzzle;
use kare_common::solving::guesses::Submission;
use kare_common::solving::views::{self, PartAssignment, TeamCrossword};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamState {
    /// Every right answer and the last 100 wrong ones, oldest first.
    submissions: Vec<Submission>,
    assignments: Vec<PartAssignment>,
    completed: bool,
    /// The points of the solved parts. They are paid when all parts are solved.
    total_points: i64,
    allowance: Allowance,
    crossword: Option<TeamCrossword>,
}

/// A team's work on a puzzle. Poll it with `If-None-Match`.
#[utoipa::path(get, path = "/api/team/puzzles/submit-part", tag = "team puzzles", params(TeamAndPuzzle),
    responses((status = 200, body = TeamState), (status = 304)))]
pub async fn team_state(
    State(database): State<Database>,
    player: Player,
    cache: Conditional,
    Query(target): Query<TeamAndPuzzle>,
) -> ApiResult<Response> {
    cache.json(Sharing::Private, &player.reading(&database, async |tx| read(tx, target).await).await?)
}

async fn read(tx: PlayerTx, target: TeamAndPuzzle) -> ApiResult<TeamState> {
    let attempt = target.open(&tx).await?;
    attempt.situation.require_team_puzzle()?;
    let mut state = TeamState {
        submissions: Vec::new(),
        assignments: Vec::new(),
        completed: attempt.situation.parts.iter().all(|part| part.is_solved),
        total_points: 0,
        allowance: attempt.situation.allowance(),
        crossword: None,
    };
    if store::is_unlocked(&tx, &attempt).await? {
        state.assignments = views::assignments(&tx, attempt.team, attempt.puzzle).await?;
        let tx = tx.into_referee().await?;
        state.submissions = store::submissions(&tx, &attempt).await?;
        state.total_points = store::points_of_solved_parts(&tx, &attempt).await?;
        state.crossword = views::crossword(&tx, Some(attempt.team), attempt.puzzle).await?;
    }
    Ok(state)
}
