//! What the steps of the pipeline share while they work on one grid.

use std::ops::Deref;

use kare_contracts::Difficulty;

use crate::frame::Frame;
use crate::menu::Menu;
use crate::{Entry, Request, WordId};

/// The most proper nouns, in percent of a level's entries.
pub(crate) const MAX_PROPER_PERCENT: u32 = 15;

/// Few grids have fewer, so a search that counts on this seldom ends with too many proper nouns.
const LEAST_WORDS_A_CELL: f32 = 0.32;

/// Below this share, in percent, expert words are few enough never to cross, unless the level has failed before.
const FEW_EXPERTS: u32 = 20;

pub(crate) struct Task<'a> {
    pub request: &'a Request<'a>,
    pub menu: &'a Menu<'a>,
    pub chosen: &'a [WordId],
    pub frame: Frame,
}

impl<'a> Deref for Task<'a> {
    type Target = Request<'a>;

    fn deref(&self) -> &Request<'a> {
        self.request
    }
}

impl Task<'_> {
    /// Whether an entry may join those of a grid that is being written.
    #[inline]
    pub fn admits(&self, entry: Entry, earlier: impl Iterator<Item = Entry> + Clone) -> bool {
        if earlier.clone().any(|other| self.menu.clash(other.word, entry.word)) {
            return false;
        }
        let is_expert = |entry: &Entry| self.lexicon.tier(entry.word) == Difficulty::Expert;
        if is_expert(&entry)
            && self.profile.ratios.expert < FEW_EXPERTS
            && self.failures == 0
            && self.draft.is_none()
            && earlier.clone().filter(is_expert).any(|other| other.slot.crosses(entry.slot))
        {
            return false;
        }
        if !self.lexicon.is_proper(entry.word) {
            return true;
        }
        let words = (LEAST_WORDS_A_CELL * self.frame.shape.area() as f32) as u32;
        let mut names = earlier.filter(|other| self.lexicon.is_proper(other.word));
        100 * (names.clone().count() as u32 + 1) <= MAX_PROPER_PERCENT * words
            && !names.any(|other| self.cross_unfairly(entry, other))
    }

    pub fn treats_names_fairly(&self, entries: &[Entry]) -> bool {
        let names: Vec<Entry> =
            entries.iter().copied().filter(|entry| self.lexicon.is_proper(entry.word)).collect();
        100 * names.len() <= MAX_PROPER_PERCENT as usize * entries.len()
            && !names.iter().any(|&one| names.iter().any(|&other| self.cross_unfairly(one, other)))
    }

    /// Nobody can work out the letter that two unknown names share.
    fn cross_unfairly(&self, one: Entry, other: Entry) -> bool {
        [one, other].iter().all(|name| self.lexicon.tier(name.word) != Difficulty::Easy)
            && one.slot.crosses(other.slot)
    }
}
