//! Fills a block pattern: a constraint search over slots.
//!
//! `word_index` indexes the words as bitsets, `propagate` keeps every slot arc consistent with its
//! crossings, `rules` adds what concerns the whole grid, and `search` decides and backtracks.

mod problem;
mod propagate;
mod rules;
mod search;
mod word_index;

use kare_contracts::Difficulty;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::problem::{Problem, Rules};
use crate::pool::Candidate;
use crate::task::Task;
use crate::{Crossword, Entry, Lexicon, Pattern, Slot};

/// A level's pattern comes with words that are nearly right, so a long search seldom pays.
const LEVEL_STEPS: u64 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FillError {
    #[error("no word in the list fits {0}")]
    NoWordFits(Slot),
    #[error("this pattern has no fill from this word list")]
    Impossible,
    #[error("no fill was found in {0} steps; try another seed, more blocks or more words")]
    OutOfSteps(u64),
    #[error("the search was stopped")]
    Stopped,
}

/// Fills a pattern with distinct words of any tier. A step is one word tried.
pub fn fill_pattern(
    pattern: &Pattern,
    lexicon: &Lexicon,
    seed: u64,
    steps: u64,
    should_stop: &dyn Fn() -> bool,
) -> Result<Pattern, FillError> {
    let candidates: Vec<Candidate> = lexicon.ids().map(|word| Candidate { word, appeal: 1.0 }).collect();
    let problem = Problem::new(pattern, lexicon, &candidates, Rules::Distinct, &[]);
    let entries = search::solve(&problem, steps, &mut ChaCha8Rng::seed_from_u64(seed), should_stop)?;
    let mut filled = pattern.clone();
    for Entry { slot, word } in entries {
        filled.write(slot, lexicon.letters(word));
    }
    Ok(filled)
}

/// Fills a proposal's pattern under a level's rules, trying the proposal's own words first.
pub(crate) fn fill_level(
    task: &Task<'_>,
    candidates: &[Candidate],
    proposal: &Crossword,
    rng: &mut impl Rng,
) -> Option<Crossword> {
    let quotas = Difficulty::ALL.map(|tier| task.profile.quota(tier, proposal.entries.len() as u32));
    let mut pattern = proposal.pattern(task.frame.shape);
    for entry in proposal.entries.iter().filter(|entry| task.chosen.contains(&entry.word)) {
        pattern.write(entry.slot, task.lexicon.letters(entry.word));
    }
    let rules = Rules::Level { quotas, menu: task.menu };
    let problem = Problem::new(&pattern, task.lexicon, candidates, rules, &proposal.entries);
    let entries = search::solve(&problem, LEVEL_STEPS, rng, task.should_stop).ok()?;
    Some(Crossword::new(proposal.size, entries))
}
