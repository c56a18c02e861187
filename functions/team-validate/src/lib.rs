//! Says whether a team may attempt a puzzle.

use axum::Json;
use axum::extract::State;
use kare_common::Sentence;
use kare_common::db::Database;
use kare_common::http::{ApiResult, Player, Query};
use kare_common::solving::attempt::TeamAndPuzzle;
use kare_common::solving::{Violation, assignment};
use serde::Serialize;
use utoipa::ToSchema;

kare_common::route_table! { Database; [validate] }

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Eligibility {
    is_solo_puzzle: bool,
    is_team_puzzle: bool,
    part_count: usize,
    team_size: usize,
    min_team_size: usize,
    can_attempt: bool,
    errors: Vec<Sentence>,
}

/// Whether a team may attempt a puzzle, with every reason why not.
#[utoipa::path(get, path = "/api/team/puzzles/validate", tag = "team puzzles", params(TeamAndPuzzle), responses((status = 200, body = Eligibility)))]
async fn validate(
    State(database): State<Database>,
    player: Player,
    Query(target): Query<TeamAndPuzzle>,
) -> ApiResult<Json<Eligibility>> {
    let situation = player.reading(&database, async |tx| target.open(&tx).await).await?.situation;
    let errors: Vec<Sentence> = assignment::obstacles(&situation).iter().map(Violation::sentence).collect();
    Ok(Json(Eligibility {
        is_solo_puzzle: situation.parts.len() == 1,
        is_team_puzzle: situation.is_team_puzzle,
        part_count: situation.parts.len(),
        team_size: situation.members.len(),
        min_team_size: situation.min_team_size,
        can_attempt: errors.is_empty(),
        errors,
    }))
}
