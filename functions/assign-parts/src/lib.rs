//! Shares a puzzle's parts among a team. It needs no referee: policies let a team's admin assign.

mod store;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Body, Player, Problem, Query};
use kare_common::ids::{Named, PartId, PuzzleId, TeamId, UserId};
use kare_common::solving::assignment::{self, Assignment};
use kare_common::solving::attempt::{Attempt, TeamAndPuzzle};
use kare_common::solving::membership::Membership;
use kare_common::solving::views::{self, PartAssignment};
use kare_common::{Sentence, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

kare_common::route_table! { Database; [assign_parts, list_assignments] }

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Proposal {
    #[schema(value_type = TeamId)]
    team_id: Named<TeamId>,
    #[schema(value_type = PuzzleId)]
    puzzle_id: Named<PuzzleId>,
    assignments: Option<Vec<ProposedAssignment>>,
    /// In place of `assignments`: find a fair one.
    #[serde(default)]
    auto: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProposedAssignment {
    #[schema(value_type = PartId)]
    part_id: Named<PartId>,
    #[schema(value_type = UserId)]
    assigned_to_user_id: Named<UserId>,
}

#[derive(Serialize, ToSchema)]
struct Assigned {
    success: bool,
    assignments: Vec<PartAssignment>,
    message: Sentence,
}

/// Replaces who holds the open parts. For the team's admins.
#[utoipa::path(post, path = "/api/team/puzzles/assign-parts", tag = "team puzzles", request_body = Proposal, responses((status = 201, body = Assigned)))]
async fn assign_parts(
    State(database): State<Database>,
    player: Player,
    Body(proposal): Body<Proposal>,
) -> ApiResult<(StatusCode, Json<Assigned>)> {
    if proposal.auto == proposal.assignments.is_some() {
        return Err(Problem::AssignmentsOrAuto.into());
    }
    let target = TeamAndPuzzle { team_id: proposal.team_id, puzzle_id: proposal.puzzle_id };
    let proposed: Option<Vec<Assignment>> = proposal.assignments.map(|all| {
        all.iter().map(|one| Assignment { part: one.part_id.0, user: one.assigned_to_user_id.0 }).collect()
    });
    let assign = async |tx: PlayerTx| {
        let member = Membership::require(&tx, target.lock(&tx).await?.id()).await?;
        let admin = member.require_admin()?;
        let Attempt { team, puzzle, situation, .. } = Attempt::of(&tx, member, target.puzzle_id.0).await?;
        let open = match &proposed {
            Some(proposed) => assignment::check(&situation, proposed)?,
            None => assignment::automatic(&situation)?,
        };
        if situation.starting_size.is_none() {
            store::start(&tx, admin, puzzle).await?;
        }
        store::replace_open(&tx, admin, puzzle, &open).await?;
        Ok(views::assignments(&tx, team, puzzle).await?)
    };
    let assignments = player.writing(&database, assign).await?;
    let message = say!("The parts are assigned.", "Bölümler atandı.");
    Ok((StatusCode::CREATED, Json(Assigned { success: true, assignments, message })))
}

#[derive(Serialize, ToSchema)]
struct Assignments {
    assignments: Vec<PartAssignment>,
}

/// Who holds which part, in the parts' order.
#[utoipa::path(get, path = "/api/team/puzzles/assign-parts", tag = "team puzzles", params(TeamAndPuzzle), responses((status = 200, body = Assignments)))]
async fn list_assignments(
    State(database): State<Database>,
    player: Player,
    Query(target): Query<TeamAndPuzzle>,
) -> ApiResult<Json<Assignments>> {
    let list = async |tx: PlayerTx| {
        let attempt = target.open(&tx).await?;
        attempt.situation.require_team_puzzle()?;
        Ok(Json(Assignments { assignments: views::assignments(&tx, attempt.team, attempt.puzzle).await? }))
    };
    player.reading(&database, list).await
}
