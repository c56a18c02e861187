//! Answering a solo puzzle.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use kare_common::db::{Database, Lock, PlayerTx};
use kare_common::http::{self, ApiResult, Body, Path, Player, Problem};
use kare_common::ids::{Named, PartId, PuzzleId};
use kare_common::solving::answering::{self, Verdict};
use kare_common::solving::guesses::{self, Guess, GuessRefusal, Submission};
use kare_common::{Sentence, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::puzzles;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SoloAnswer {
    /// Needed if the puzzle has several parts.
    #[schema(value_type = Option<PartId>)]
    part_id: Option<Named<PartId>>,
    #[serde(default)]
    #[schema(required)]
    answer: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SoloAccepted {
    success: bool,
    submission: Submission,
    puzzle_complete: bool,
    message: Sentence,
}

/// Answers a part alone. The last one pays the sum of all parts, once.
#[utoipa::path(post, path = "/api/puzzles/{id}/answers", tag = "puzzles", params(("id" = Uuid, Path)), request_body = SoloAnswer,
    responses((status = 201, body = SoloAccepted), (status = 400, body = GuessRefusal), (status = 409), (status = 429)))]
pub async fn answer_puzzle(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<PuzzleId>,
    Body(given): Body<SoloAnswer>,
) -> ApiResult<Response> {
    player.writing(&database, async |tx| answer(tx, player, id, &given).await).await
}

async fn answer(tx: PlayerTx, player: Player, id: PuzzleId, given: &SoloAnswer) -> ApiResult<Response> {
    tx.share(Lock::Puzzle(id)).await?;
    let puzzle = puzzles::summary(&tx, None, id).await?.ok_or(Problem::NotFound)?;
    if puzzle.is_team_puzzle {
        return Err(Problem::TeamOnly.into());
    }
    puzzle.require_unlocked()?;
    if given.part_id.is_none() && puzzle.part_count > 1 {
        return Err(Problem::PartRequired.into());
    }
    let guess = Guess {
        puzzle: id,
        part: puzzles::part(&tx, id, given.part_id.map(|Named(part)| part))
            .await?
            .ok_or(Problem::NotFound)?,
        team: None,
        user: player.id(),
        entry: None,
        answer: http::answer(&given.answer)?,
        limit: puzzle.allowance().guesses,
    };

    let Verdict { submission, is_puzzle_complete: puzzle_complete, .. } =
        answering::alone(&tx.into_referee().await?, &guess).await?;
    let message = match puzzle_complete {
        _ if !submission.is_correct => return Ok(guesses::wrong_answer(submission)),
        true => say!("Correct! You have completed the puzzle.", "Doğru! Bulmacayı tamamladınız."),
        false => say!("Correct! This part is solved.", "Doğru! Bu bölüm çözüldü."),
    };
    Ok((StatusCode::CREATED, Json(SoloAccepted { success: true, submission, puzzle_complete, message }))
        .into_response())
}
