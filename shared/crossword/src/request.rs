//! What one level is to be made from.

use kare_contracts::Profile;

use crate::{Availability, Crossword, History, Lexicon, WordId};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub lexicon: &'a Lexicon,
    pub history: &'a History,
    /// Must be valid.
    pub profile: &'a Profile,
    /// In Unix seconds.
    pub now: i64,
    pub seed: u64,
    /// How often this level has failed before. Each failure grows the grid and widens the search.
    pub failures: u32,
    /// Whether words without a clue may be used, for the caller to find their clues afterwards.
    pub allow_unclued: bool,
    /// Words to leave out of this level, in order.
    pub excluded: &'a [WordId],
    /// A level to stay as close to as the rules allow.
    pub draft: Option<&'a Crossword>,
    /// Asked now and then. It can end the search, and never changes what is found.
    pub should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        history: &'a History,
        profile: &'a Profile,
        now: i64,
        seed: u64,
    ) -> Self {
        Self {
            lexicon,
            history,
            profile,
            now,
            seed,
            failures: 0,
            allow_unclued: false,
            excluded: &[],
            draft: None,
            should_stop: &|| false,
        }
    }

    pub(crate) fn availability(&self, word: WordId) -> Availability {
        match Availability::of(word, self.lexicon, self.history, self.profile, self.now) {
            _ if self.excluded.binary_search(&word).is_ok() => Availability::Locked,
            Availability::Unclued if self.allow_unclued => {
                Availability::by_usage(word, self.lexicon, self.history, self.profile, self.now)
            }
            other => other,
        }
    }
}
