//! Which words have rested enough for a level, and which rests give way when too few have.

use crate::menu::Menu;
use crate::{Availability, Brief, WordId};

/// A rung of the ladder that a level climbs before it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rests {
    All,
    /// A word may return early in its difficulty if it has a clue that was not seen lately.
    AllButWithFreshClues,
    /// Only the rests that count every level.
    Overall,
    /// Only the pack's own.
    InTrack,
    None,
}

impl Rests {
    pub fn ladder(brief: &Brief<'_>) -> &'static [Self] {
        let ladder: &[Self] = match (brief.track.is_pack(), brief.settings.checked_clues_only) {
            (true, _) => &[Self::All, Self::InTrack],
            (false, false) => &[Self::All, Self::AllButWithFreshClues, Self::Overall],
            // A young bank has too few checked clues for any word to sit out a hundred levels.
            (false, true) => &[Self::All, Self::Overall, Self::None],
        };
        if brief.request.failures > 0 { &ladder[ladder.len() - 1..] } else { ladder }
    }

    /// For every word of the lexicon.
    pub fn availability(self, brief: &Brief<'_>, menu: &Menu<'_>) -> Vec<Availability> {
        brief.request.lexicon.ids().map(|word| self.of(word, brief, menu)).collect()
    }

    fn of(self, word: WordId, brief: &Brief<'_>, menu: &Menu<'_>) -> Availability {
        let (offer, overall) = (menu.offer(word), brief.request.availability(word));
        let rest = brief.settings.rest(brief.request.lexicon.letters(word).len());
        let rests_in_track = brief.track.word_rested(word).is_some_and(|levels| levels < rest.into())
            && match self {
                Self::All | Self::InTrack => true,
                Self::AllButWithFreshClues => offer.is_stale,
                Self::Overall | Self::None => false,
            };
        match overall {
            _ if brief.chosen.contains(&word) => Availability::Free,
            Availability::Locked => Availability::Locked,
            _ if offer.is_barred => Availability::Unclued,
            Availability::Unclued => Availability::Unclued,
            _ if offer.is_of_theme => Availability::Free,
            _ if rests_in_track => Availability::Resting,
            Availability::Resting if matches!(self, Self::InTrack | Self::None) => Availability::Cooling,
            other => other,
        }
    }
}
