//! What one solver meets in order: the levels of a difficulty, or of a pack.

use crate::{ClueId, WordId};

/// Further than any place in a pack is from another.
const PACK_HORIZON: u64 = 1 << 20;

/// The lists grow in steps of this, since doubling would leave up to half of each unused.
const GROWTH: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Track {
    levels: u64,
    /// The number of the last level that held each, from 1; 0 or absent for none. At a level a
    /// minute, 32 bits last for 8,000 years.
    words: Vec<u32>,
    clues: Vec<u32>,
    is_pack: bool,
}

impl Track {
    pub(crate) const EMPTY: &'static Self =
        &Self { levels: 0, words: Vec::new(), clues: Vec::new(), is_pack: false };

    /// A pack as one of its places sees it. Each use comes with how many places away it is, to either side.
    pub fn around_place(uses: impl IntoIterator<Item = (u32, WordId, Option<ClueId>)>) -> Self {
        let mut track = Self { levels: PACK_HORIZON, is_pack: true, ..Self::default() };
        for (distance, word, clue) in uses {
            track.note(PACK_HORIZON + 1 - u64::from(distance).clamp(1, PACK_HORIZON), word, clue);
        }
        track
    }

    /// The number of the latest level.
    pub fn levels(&self) -> u64 {
        self.levels
    }

    /// Notes that the level with this number, from 1, held the word.
    pub fn note(&mut self, level: u64, word: WordId, clue: Option<ClueId>) {
        let raise = |lasts: &mut Vec<u32>, index: usize| {
            let missing = (index + 1).next_multiple_of(GROWTH).saturating_sub(lasts.len());
            lasts.reserve_exact(missing);
            lasts.resize(lasts.len() + missing, 0);
            lasts[index] = lasts[index].max(level as u32);
        };
        self.levels = self.levels.max(level);
        raise(&mut self.words, word.index());
        clue.into_iter().for_each(|clue| raise(&mut self.clues, clue.index()));
    }

    /// Notes the next level.
    pub fn record(&mut self, entries: impl IntoIterator<Item = (WordId, Option<ClueId>)>) {
        let level = self.levels + 1;
        entries.into_iter().for_each(|(word, clue)| self.note(level, word, clue));
    }

    pub(crate) fn forget(&mut self, word: WordId) {
        self.words.get_mut(word.index()).into_iter().for_each(|last| *last = 0);
    }

    pub(crate) fn is_pack(&self) -> bool {
        self.is_pack
    }

    /// How many levels lie between its last use and the next level.
    pub(crate) fn word_rested(&self, word: WordId) -> Option<u64> {
        self.since(self.words.get(word.index()))
    }

    pub(crate) fn clue_rested(&self, clue: ClueId) -> Option<u64> {
        self.since(self.clues.get(clue.index()))
    }

    fn since(&self, last: Option<&u32>) -> Option<u64> {
        last.filter(|&&last| last > 0).map(|&last| self.levels - u64::from(last))
    }
}
