use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use kare_common::db::Database;
use kare_common::http::{ApiResult, Body, Player};
use kare_common::ids::{Named, PartId, PuzzleId, TeamId};
use kare_common::solving::answering::{self, TeamGuess, Verdict};
use kare_common::solving::attempt::TeamAndPuzzle;
use kare_common::solving::guesses::{self, GuessRefusal, Submission};
use kare_common::{Sentence, say};
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    let target = TeamAndPuzzle { team_id: given.team_id, puzzle_id: given.puzzle_id };
    let guess = TeamGuess {
        target,
        part: given.part_id.0,
        entry: given.entry,
        answer: &given.answer,
        is_replay: false,
    };
    let Verdict {
        submission, is_part_complete: part_complete, is_puzzle_complete: team_puzzle_complete, ..
    } = player.writing(&database, async |tx| answering::in_team(tx, player, &guess).await).await?;
    let message = match (team_puzzle_complete, part_complete) {
        _ if !submission.is_correct => return Ok(guesses::wrong_answer(submission)),
        (true, _) => {
            say!("Correct! Your team has completed the puzzle.", "Doğru! Takımınız bulmacayı tamamladı.")
        }
        (_, true) => say!("Correct! This part is solved.", "Doğru! Bu bölüm çözüldü."),
        _ => say!("Correct!", "Doğru!"),
    };
    let accepted = PartAccepted { success: true, submission, part_complete, team_puzzle_complete, message };
    Ok((StatusCode::CREATED, Json(accepted)).into_response())
}
