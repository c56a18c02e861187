use kare_contracts::EntryKey;
use uuid::Uuid;

use crate::db::{RefereeTx, Tx};
use crate::http::ApiResult;
use crate::solving::guesses as typed;
pub use crate::solving::guesses::{
    GuessRefusal, Refusal, SUBMISSION_COLUMNS, Submission, WrongAnswer, wrong_answer,
};

pub struct Guess<'a> {
    pub puzzle: Uuid,
    pub part: Uuid,
    pub team: Option<Uuid>,
    pub user: Uuid,
    pub entry: Option<EntryKey>,
    pub answer: &'a str,
    /// Wrong guesses allowed in the window.
    pub limit: usize,
}

/// Records a guess, or finds that it repeats one. The caller holds the team's lock, if any.
pub async fn judge(tx: &Tx, guess: &Guess<'_>) -> ApiResult<Submission> {
    let Guess { puzzle, part, team, user, entry, answer, limit } = *guess;
    let (puzzle, part, team, user) = (puzzle.into(), part.into(), team.map(Into::into), user.into());
    typed::judge(&RefereeTx::assume(tx), &typed::Guess { puzzle, part, team, user, entry, answer, limit })
        .await
}
