use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::{PartId, PuzzleId};
use kare_common::solving::answers::Answer;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::draft::{self, MAX_ANSWERS, NewPuzzle};
use crate::rejudge::{self, Rejudged};
use crate::store::puzzles::{self, AuthoredPuzzle, AuthoredSummary};
use crate::writing::{self, PuzzleEdit};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuthoredList {
    puzzles: Vec<AuthoredSummary>,
    next_cursor: Option<String>,
}

/// All puzzles, newest first.
#[utoipa::path(get, path = "/admin/puzzles", tag = "authoring", params(Page), responses((status = 200, body = AuthoredList)))]
pub async fn list_authored_puzzles(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<AuthoredList>> {
    let window = page.window(puzzles::NEWEST_FIRST)?;
    let page = database.reading(admin, async |tx| puzzles::list(&tx, &window).await).await?;
    Ok(Json(AuthoredList { puzzles: page.rows, next_cursor: page.next_cursor }))
}

/// Writes a puzzle, or makes a team crossword from a level.
#[utoipa::path(post, path = "/admin/puzzles", tag = "authoring", request_body = NewPuzzle, responses((status = 201, body = AuthoredPuzzle)))]
pub async fn create_puzzle(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<NewPuzzle>,
) -> ApiResult<(StatusCode, Json<AuthoredPuzzle>)> {
    let puzzle = database.writing(admin, async |tx| writing::create(&tx, &new).await).await?;
    Ok((StatusCode::CREATED, Json(puzzle)))
}

/// A puzzle, with its answers.
#[utoipa::path(get, path = "/admin/puzzles/{id}", tag = "authoring", params(("id" = Uuid, Path)), responses((status = 200, body = AuthoredPuzzle)))]
pub async fn get_authored_puzzle(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PuzzleId>,
) -> ApiResult<Json<AuthoredPuzzle>> {
    database.reading(admin, async |tx| puzzles::find(&tx, id).await).await.map(Json)
}

/// Changes a puzzle.
#[utoipa::path(patch, path = "/admin/puzzles/{id}", tag = "authoring", params(("id" = Uuid, Path)), request_body = PuzzleEdit,
    responses((status = 200, body = AuthoredPuzzle), (status = 409)))]
pub async fn edit_puzzle(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PuzzleId>,
    Body(edit): Body<PuzzleEdit>,
) -> ApiResult<Json<AuthoredPuzzle>> {
    database.writing(admin, async |tx| writing::edit(&tx, id, &edit).await).await.map(Json)
}

/// Deletes a puzzle that nobody has begun.
#[utoipa::path(delete, path = "/admin/puzzles/{id}", tag = "authoring", params(("id" = Uuid, Path)), responses((status = 204), (status = 409)))]
pub async fn delete_puzzle(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PuzzleId>,
) -> ApiResult<StatusCode> {
    let delete = async |tx: AdminTx| {
        if puzzles::hold(&tx, id).await?.is_some_and(|puzzle| puzzle.summary.begun) {
            return Err(Problem::PuzzleBegun.into());
        }
        if puzzles::is_prerequisite(&tx, id).await? {
            return Err(Problem::IsPrerequisite.into());
        }
        puzzles::delete(&tx, id).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(admin, delete).await
}

#[derive(Deserialize, ToSchema)]
pub struct AnswerToAccept {
    answer: Answer,
    /// Judges earlier guesses again, and pays those that it makes right.
    #[serde(default)]
    rejudge: bool,
}

#[derive(Serialize, ToSchema)]
pub struct AnswerAccepted {
    #[serde(flatten)]
    puzzle: AuthoredPuzzle,
    #[serde(flatten)]
    guesses: Rejudged,
}

/// Accepts one more answer to a part, even after players have begun.
#[utoipa::path(post, path = "/admin/puzzles/{id}/parts/{partId}/answers", tag = "authoring", params(("id" = Uuid, Path), ("partId" = Uuid, Path)),
    request_body = AnswerToAccept, responses((status = 201, body = AnswerAccepted), (status = 409)))]
pub async fn accept_answer(
    State(database): State<Database>,
    admin: Admin,
    Path((id, part_id)): Path<(PuzzleId, PartId)>,
    Body(AnswerToAccept { answer, rejudge }): Body<AnswerToAccept>,
) -> ApiResult<(StatusCode, Json<AnswerAccepted>)> {
    let accept = async |tx: AdminTx| {
        let puzzle = puzzles::hold(&tx, id).await?.ok_or(Problem::NotFound)?;
        let part =
            puzzle.parts.iter().find(|part| PartId::from(part.id) == part_id).ok_or(Problem::NotFound)?;
        draft::check_answer("answer", &answer, puzzle.summary.language)?;
        if rejudge && puzzle.summary.begun && !puzzle.summary.published {
            return Err(Problem::RejudgeUnpublished.at("rejudge"));
        }
        if part.answers.contains(&answer) {
            return Ok(puzzle);
        }
        if puzzle.summary.level_id.is_some() || part.answers.len() >= MAX_ANSWERS {
            return Err(Problem::NoRoomForAnswer { limit: MAX_ANSWERS }.into());
        }
        puzzles::add_answer(&tx, part_id, &answer).await?;
        puzzles::find(&tx, id).await
    };
    let puzzle = database.writing(admin, accept).await?;
    let guesses = match rejudge {
        true => rejudge::rejudge(&database, admin, &puzzle.summary, part_id, &answer).await?,
        false => Rejudged::default(),
    };
    Ok((StatusCode::CREATED, Json(AnswerAccepted { puzzle, guesses })))
}
