//! An admin's clue: its rules, and its way from a word to the pending levels.

use kare_common::db::{AdminTx, Lock};
use kare_common::http::{ApiResult, Problem};
use kare_common::ids::WordId;
use kare_crossword::clue::{self, ClueError};

use crate::store::entries::{self, OutdatedEntry};
use crate::store::{levels, words};

/// Tidied and held to the rules.
pub fn read(answer: &str, text: &str) -> Result<String, Problem> {
    let text = kare_turkish::tidy(text);
    match clue::check(answer, &text) {
        Ok(()) => Ok(text),
        Err(ClueError::Empty) => Err(Problem::EmptyClue),
        Err(ClueError::GivesAnswerAway) => Err(Problem::ClueGivesAnswerAway),
        Err(ClueError::TooLong) => Err(Problem::ClueTooLong { limit: clue::MAX_LENGTH }),
    }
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
    for OutdatedEntry { level_id, key, taken_clue } in entries::hold_outdated(tx, word, question).await? {
        let level = levels::find(tx, level_id).await?;
        let clues = &level.content.clues_json;
        if clues.get(key).map(|clue| &clue.question) == taken_clue.as_ref()
            && clue::clashing_entry(clues, key, question).is_none()
        {
            levels::set_question(tx, level, key, question).await?;
            entries::note_taken_clue(tx, level_id, key, question).await?;
        }
    }
    Ok(())
}
