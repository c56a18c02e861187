//! An admin's clue: its rules, and its way from a word to the pending levels.

use kare_common::db::{AdminTx, Lock};
use kare_common::http::{ApiError, ApiResult, Problem};
use kare_common::ids::WordId;
use kare_crossword::clue::{self, ClueError};

use crate::store::{entries, words};

/// A common word is in a thousand pending levels. This bounds memory, and each statement's time.
const LEVELS_A_STATEMENT: usize = 500;

/// Tidied and held to the rules.
pub fn read(field: &str, answer: &str, text: &str) -> ApiResult<String> {
    let text = kare_turkish::tidy(text);
    let problem = match clue::check(answer, &text) {
        Ok(()) => return Ok(text),
        Err(ClueError::Empty) => Problem::EmptyClue,
        Err(ClueError::GivesAnswerAway) => Problem::ClueGivesAnswerAway,
        Err(ClueError::TooLong) => Problem::ClueTooLong { limit: clue::MAX_LENGTH },
    };
    let detail = problem.sentence();
    Err(ApiError::from(problem).at(field, detail))
}

/// Taken before any row, by whoever may go on to [`set`].
pub async fn lock(tx: &AdminTx) -> ApiResult<()> {
    tx.hold(Lock::Words).await?;
    Ok(tx.hold(Lock::Clues).await?)
}

/// Gives the clue to the word, and to the pending levels that show its old one. Where it would clash,
/// or a reviewer has written another, the level keeps its clue and its inspection says so.
pub async fn set(tx: &AdminTx, word: WordId, question: Option<&str>) -> ApiResult<()> {
    words::set_clue(tx, word, question).await?;
    let Some(question) = question else { return Ok(()) };
    let holding = entries::hold_outdated(tx, word, question).await?;
    for batch in holding.chunks(LEVELS_A_STATEMENT) {
        let mut entries = entries::showing_taken_clue(tx, word, batch).await?;
        entries.retain(|entry| clue::clashing_entry(&entry.clues(), entry.key, question).is_none());
        entries::pass_clue(tx, word, &entries, question).await?;
    }
    Ok(())
}
