//! Judging and recording a guess, as the referee. Solo and team play share this.

use axum::Json;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::allowance::GUESS_WINDOW_SECONDS;
use super::answers::{Answer, AnswerLanguage};
use super::matching::Matching;
use crate::Sentence;
use crate::db::{DbError, Lock, RefereeTx};
use crate::http::{ApiError, ApiResult, Problem};
use crate::ids::{PartId, PuzzleId, TeamId, UserId};

pub const SUBMISSION_COLUMNS: &str =
    "id, part_id, team_id, user_id, nullif(entry, '') as entry, answer, is_correct, submitted_at";

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Submission {
    pub id: Uuid,
    pub part_id: Uuid,
    pub team_id: Option<Uuid>,
    /// Null once the account is deleted.
    pub user_id: Option<Uuid>,
    /// In a team crossword.
    pub entry: Option<String>,
    pub answer: String,
    pub is_correct: bool,
    #[schema(value_type = String, format = DateTime)]
    pub submitted_at: Timestamp,
}

pub struct Guess<'a> {
    pub puzzle: PuzzleId,
    pub part: PartId,
    pub team: Option<TeamId>,
    pub user: UserId,
    pub entry: Option<EntryKey>,
    pub answer: &'a str,
    /// Wrong guesses allowed in the window.
    pub limit: usize,
}

#[derive(Deserialize)]
struct Key {
    language: AnswerLanguage,
    matching: Matching,
    answers: Vec<Answer>,
    entries: Vec<EntryKey>,
    entry_answer: Option<String>,
}

/// Records a guess, or finds that it repeats one. The caller holds the team's lock, if any.
pub async fn judge(tx: &RefereeTx, guess: &Guess<'_>) -> ApiResult<Submission> {
    tx.hold(Lock::Guesses(guess.user, guess.puzzle)).await?;
    let key = answer_key(tx, guess).await?.ok_or(Problem::NotFound)?;
    let folded = key.fold(guess)?;
    let earlier = earlier(tx, guess, &folded).await?;
    // A new guess meets the limit before any pattern, which costs far more.
    if earlier.is_none() {
        hold_to_limit(tx, guess).await?;
    }
    let is_correct = key.accepts(guess, &folded);
    match earlier {
        Some(earlier) if earlier.is_correct == is_correct => return Ok(earlier),
        Some(earlier) if earlier.is_correct => return Err(Problem::AlreadySolved.into()),
        // An author has accepted the earlier guess since.
        Some(_) => hold_to_limit(tx, guess).await?,
        None => {}
    }
    Ok(record(tx, guess, &folded, is_correct).await?)
}

impl Key {
    /// The guess as it is compared.
    fn fold(&self, guess: &Guess<'_>) -> Result<String, Problem> {
        let folded = self.language.fold(guess.answer);
        match guess.entry {
            None if self.entries.is_empty() => Ok(folded),
            Some(entry) if self.entries.contains(&entry) => Ok(folded.replace(' ', "")),
            _ => Err(Problem::EntryNotInPart),
        }
    }

    fn accepts(&self, guess: &Guess<'_>, folded: &str) -> bool {
        match guess.entry {
            None => self.answers.iter().any(|answer| self.matching.accepts(answer, folded, self.language)),
            Some(_) => kare_turkish::spell(guess.answer).is_ok_and(|word| Some(word) == self.entry_answer),
        }
    }
}

async fn hold_to_limit(tx: &RefereeTx, guess: &Guess<'_>) -> ApiResult<()> {
    let Some(seconds) = seconds_to_wait(tx, guess).await? else { return Ok(()) };
    let unit = if seconds == 1 { "second" } else { "seconds" };
    Err(ApiError::from(Problem::TooManyGuesses { seconds, unit }).retry_after(seconds))
}

async fn answer_key(tx: &RefereeTx, guess: &Guess<'_>) -> Result<Option<Key>, DbError> {
    let sql = "select language, matching, answers, entries, entry_answer from answer_key($1, $2, $3)";
    let (number, direction) =
        guess.entry.map(|entry| (i32::from(entry.number), entry.direction.as_str())).unzip();
    tx.optional(sql, &[&guess.part, &number, &direction]).await
}

/// The right answer that was given, or else the same guess.
async fn earlier(tx: &RefereeTx, guess: &Guess<'_>, folded: &str) -> Result<Option<Submission>, DbError> {
    let sql = format!("select {SUBMISSION_COLUMNS} from earlier_guess($1, $2, $3, $4, coalesce($5, ''), $6)");
    let Guess { team, user, puzzle, part, entry, .. } = guess;
    tx.optional(&sql, &[team, user, puzzle, part, &entry.map(String::from), &folded]).await
}

/// The wait ends when the oldest of the last `limit` wrong guesses leaves the window.
async fn seconds_to_wait(tx: &RefereeTx, guess: &Guess<'_>) -> Result<Option<u32>, DbError> {
    let sql = "select wrong_guess_time($1, $2, $3, $4, $5), clock_timestamp()";
    let Guess { team, user, puzzle, part, limit, .. } = guess;
    let (oldest, now): (Option<Timestamp>, Timestamp) =
        tx.one(sql, &[team, user, puzzle, part, &(*limit as i32)]).await?;
    let wait =
        oldest.map(|oldest| f64::from(GUESS_WINDOW_SECONDS) - now.duration_since(oldest).as_secs_f64());
    Ok(wait.filter(|&wait| wait > 0.0).map(|wait| wait.ceil() as u32))
}

async fn record(
    tx: &RefereeTx,
    guess: &Guess<'_>,
    folded: &str,
    is_correct: bool,
) -> Result<Submission, DbError> {
    let sql = format!(
        "select {SUBMISSION_COLUMNS} from record_guess($1, $2, $3, $4, coalesce($5, ''), $6, $7, $8)"
    );
    let Guess { team, user, puzzle, part, entry, answer, .. } = guess;
    tx.one(&sql, &[team, user, puzzle, part, &entry.map(String::from), answer, &folded, &is_correct]).await
}

/// A 400 that is a result and not a refusal: the guess is stored.
#[derive(Serialize, ToSchema)]
pub struct WrongAnswer {
    success: bool,
    submission: Submission,
    message: Sentence,
    error: Sentence,
    code: &'static str,
}

/// What a 400 from a route that takes guesses holds.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum GuessRefusal {
    Wrong(Box<WrongAnswer>),
    Other(Refusal),
}

/// An error other than `wrong_answer`.
#[derive(Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Refusal {
    error: String,
    code: String,
    field: Option<String>,
    detail: Option<String>,
}

pub fn wrong_answer(submission: Submission) -> Response {
    let (problem, message) = (Problem::WrongAnswer, Problem::WrongAnswer.sentence());
    let body =
        WrongAnswer { success: false, submission, error: message.clone(), message, code: problem.code() };
    (problem.status(), Json(body)).into_response()
}
