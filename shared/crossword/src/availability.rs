use kare_contracts::Profile;

use crate::{History, Lexicon, WordId};

/// Whether the next level may use a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Free,
    /// In cooldown, and rested enough to be released.
    Cooling,
    /// Used too few levels ago.
    Resting,
    Locked,
    Unclued,
}

impl Availability {
    pub fn of(word: WordId, lexicon: &Lexicon, history: &History, profile: &Profile, now: i64) -> Self {
        let lacks_clue = lexicon.first_clue(word).is_none() && !history.usage(word).locked;
        if lacks_clue { Self::Unclued } else { Self::by_usage(word, lexicon, history, profile, now) }
    }

    pub(crate) fn by_usage(
        word: WordId,
        lexicon: &Lexicon,
        history: &History,
        profile: &Profile,
        now: i64,
    ) -> Self {
        let usage = history.usage(word);
        let rest = u64::from(profile.rest(lexicon.letters(word).len()));
        if usage.locked {
            Self::Locked
        } else if history.levels_rested(word).is_some_and(|levels| levels < rest) {
            Self::Resting
        } else if usage.cooldown_until > now {
            Self::Cooling
        } else {
            Self::Free
        }
    }
}
