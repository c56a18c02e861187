use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{self, ApiResult, Body, Player, Problem};
use kare_common::ids::{Named, PartId, PuzzleId, TeamId};
use kare_common::solving::Violation;
use kare_common::solving::attempt::{Attempt, TeamAndPuzzle};
use kare_common::solving::guesses::{self, Guess, GuessRefusal, Submission};
use kare_common::{Sentence, say};
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartAnswer {
    #[schema(value_type = TeamId)]
    team_id: Named<TeamId>,
    #[schema(value_type = PuzzleId)]
    puzzle_id: Named<PuzzleId>,
    #[schema(value_type = PartId)]
    part_id: Named<PartId>,
    /// In a team crossword: one of the part's entries, such as `12D`.
    #[schema(value_type = Option<String>)]
    entry: Option<EntryKey>,
    #[serde(default)]
    #[schema(required)]
    answer: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PartAccepted {
    success: bool,
    submission: Submission,
    /// False while a crossword part has entries left.
    part_complete: bool,
    team_puzzle_complete: bool,
    message: Sentence,
}

/// Answers a part that the caller holds.
#[utoipa::path(post, path = "/api/team/puzzles/submit-part", tag = "team puzzles", request_body = PartAnswer,
    responses((status = 201, body = PartAccepted), (status = 400, body = GuessRefusal), (status = 409), (status = 429)))]
pub async fn submit_part(
    State(database): State<Database>,
    player: Player,
    Body(given): Body<PartAnswer>,
) -> ApiResult<Response> {
    player.writing(&database, async |tx| submit(tx, player, &given).await).await
}

async fn submit(tx: PlayerTx, player: Player, given: &PartAnswer) -> ApiResult<Response> {
    let (target, Named(part)) =
        (TeamAndPuzzle { team_id: given.team_id, puzzle_id: given.puzzle_id }, given.part_id);
    let team = target.lock(&tx).await?;
    let Attempt { puzzle, situation, .. } = target.open(&tx).await?;
    let was_solved = match situation.check_submission(player.id(), part) {
        Err(Violation::UnknownPart) => return Err(Problem::NotFound.into()),
        checked => checked?.is_solved,
    };
    let guess = Guess {
        puzzle,
        part,
        team: Some(team.id()),
        user: player.id(),
        entry: given.entry,
        answer: http::answer(&given.answer)?,
        limit: situation.allowance().guesses,
    };

    let tx = tx.into_referee().await?;
    let submission = guesses::judge(&tx, &guess).await?;
    if !submission.is_correct {
        return Ok(guesses::wrong_answer(submission));
    }
    let part_complete = was_solved || store::solve_part(&tx, team, part).await?;
    let team_puzzle_complete =
        part_complete && situation.parts.iter().all(|other| other.is_solved || other.id == Some(part));
    if team_puzzle_complete && !was_solved {
        let solvers = store::solvers(&tx, team, puzzle).await?;
        store::complete(&tx, team, puzzle, &solvers, guesses::points_at_stake(&tx, puzzle).await?).await?;
    } else if !part_complete {
        // A withdrawal hides the guess from `solve_part`, which must not pass for entries left.
        guesses::points_at_stake(&tx, puzzle).await?;
    }
    let message = match (team_puzzle_complete, part_complete) {
        (true, _) => {
            say!("Correct! Your team has completed the puzzle.", "Doğru! Takımınız bulmacayı tamamladı.")
        }
        (_, true) => say!("Correct! This part is solved.", "Doğru! Bu bölüm çözüldü."),
        _ => say!("Correct!", "Doğru!"),
    };
    let accepted = PartAccepted { success: true, submission, part_complete, team_puzzle_complete, message };
    Ok((StatusCode::CREATED, Json(accepted)).into_response())
}
