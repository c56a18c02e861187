//! An admin's clue: its rules, and its way from the bank to the levels that show it.

use kare_common::db::{AdminTx, Lock};
use kare_common::http::{ApiResult, Problem};
use kare_common::ids::{ClueId, LevelId, WordId};
use kare_contracts::{EntryKey, named_enum};
use kare_crossword::clue::{self, ClueError};
use kare_levels::clues::{ClueStatus, MAX_CLUES_A_WORD};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::clues::{self, BankedClue};
use crate::store::{entries, words};

/// A common word is in a thousand pending levels. This bounds memory, and each statement's time.
const LEVELS_A_STATEMENT: usize = 500;

named_enum! {
    /// Which of the levels that show a clue follow its change.
    Reach { Pending = "pending", Everywhere = "everywhere" }
}

#[derive(Default, Serialize, ToSchema)]
pub struct Spread {
    /// How many levels were changed.
    mended: usize,
    /// The levels that keep the old clue, since the new one would clash there or not fit its cell.
    clashes: Vec<Clash>,
}

#[derive(Serialize, ToSchema)]
struct Clash {
    id: LevelId,
    #[schema(value_type = String)]
    entry: EntryKey,
}

/// Tidied and held to the rules.
pub fn read(field: &str, answer: &str, text: &str) -> ApiResult<String> {
    let text = kare_turkish::tidy(text);
    let problem = match clue::check(answer, &text) {
        Ok(()) => return Ok(text),
        Err(ClueError::Empty) => Problem::EmptyClue,
        Err(ClueError::GivesAnswerAway) => Problem::ClueGivesAnswerAway,
        Err(ClueError::TooLong) => Problem::ClueTooLong { limit: clue::MAX_LENGTH },
    };
    Err(problem.at(field))
}

/// Taken before any row, by whoever may go on to change the bank.
pub async fn lock(tx: &AdminTx) -> ApiResult<()> {
    tx.hold(Lock::Words).await?;
    Ok(tx.hold(Lock::Clues).await?)
}

/// Sets the word's first clue, or retires them all. Pending levels follow.
pub async fn set(tx: &AdminTx, word: WordId, question: Option<&str>) -> ApiResult<()> {
    words::set_clue(tx, word, question).await?;
    if let Some(first) = clues::of_words(tx, &vec![word]).await?.iter().find(|clue| clue.is_first) {
        // A definition also takes over from those that were retired to make way for it.
        replace(tx, first, &clues::outdated_texts(tx, first, true).await?, Reach::Pending).await?;
    }
    Ok(())
}

/// Adds a clue that the word does not have yet.
pub async fn add(tx: &AdminTx, field: &str, id: ClueId, word: WordId, text: &str) -> ApiResult<()> {
    refuse_repeat(field, &clues::of_words(tx, &vec![word]).await?, text)?;
    if !clues::insert(tx, id, word, text).await? {
        return Err(Problem::IdTaken.into());
    }
    require_within_limit(tx, field, word).await?;
    clues::set_status(tx, id, ClueStatus::Checked).await?;
    Ok(clues::settle_first(tx, word, id).await?)
}

/// After a clue is added, or brought back from retirement.
pub async fn require_within_limit(tx: &AdminTx, field: &str, word: WordId) -> ApiResult<()> {
    let clues = clues::of_words(tx, &vec![word]).await?;
    if clues.iter().filter(|clue| clue.status != ClueStatus::Retired).count() > MAX_CLUES_A_WORD {
        return Err(Problem::TooManyClues { limit: MAX_CLUES_A_WORD }.at(field));
    }
    Ok(())
}

/// Whoever writes a clue has read it, so it is checked.
pub async fn reword(tx: &AdminTx, field: &str, clue: &BankedClue, text: &str) -> ApiResult<()> {
    if clue.text != text {
        refuse_repeat(field, &clues::of_words(tx, &vec![clue.word_id]).await?, text)?;
        clues::reword(tx, clue.id, text).await?;
        clues::set_status(tx, clue.id, ClueStatus::Checked).await?;
        clues::settle_first(tx, clue.word_id, clue.id).await?;
    }
    Ok(())
}

fn refuse_repeat(field: &str, clues: &[BankedClue], text: &str) -> ApiResult<()> {
    match clues.iter().find(|clue| clue.text == text).map(|clue| clue.status) {
        None => Ok(()),
        Some(ClueStatus::Retired) => Err(Problem::ClueRetired.at(field)),
        Some(_) => Err(Problem::ClueExists.at(field)),
    }
}

/// Brings the levels that show an earlier text of the clue up to date. For a retired clue they take
/// another of the word's. An entry that a reviewer has rewritten is left alone.
pub async fn spread(tx: &AdminTx, clue: &BankedClue, reach: Reach) -> ApiResult<Spread> {
    replace(tx, clue, &clues::outdated_texts(tx, clue, false).await?, reach).await
}

async fn replace(tx: &AdminTx, clue: &BankedClue, outdated: &Vec<String>, reach: Reach) -> ApiResult<Spread> {
    let mut successors = vec![clue.clone()];
    if clue.status == ClueStatus::Retired {
        successors = clues::of_words(tx, &vec![clue.word_id]).await?;
        successors.retain(|other| other.status != ClueStatus::Retired);
        successors.sort_by_key(|other| other.status != ClueStatus::Checked);
    }
    let holding = entries::hold_taking(tx, clue.word_id, outdated, reach == Reach::Everywhere).await?;
    let mut spread = Spread::default();
    for batch in holding.chunks(LEVELS_A_STATEMENT) {
        let mut left = entries::showing_taken_clue(tx, clue.word_id, batch).await?;
        for successor in &successors {
            let suits = |entry: &entries::EntryInLevel| {
                clue::suits(&entry.clues(), entry.key, &successor.text, entry.has_arrows)
                    && (successor.id == clue.id || !successor.has_any_of(&entry.exclude_tags))
            };
            let suited: Vec<_>;
            (suited, left) = left.into_iter().partition(suits);
            entries::pass_clue(tx, &suited, successor).await?;
            spread.mended += suited.len();
        }
        spread.clashes.extend(left.iter().map(|entry| Clash { id: entry.level_id, entry: entry.key }));
    }
    Ok(spread)
}
