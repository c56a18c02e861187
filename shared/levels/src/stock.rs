//! How much is left in the pool.

use std::collections::BTreeMap;

use kare_contracts::{Difficulty, Profile};
use kare_crossword::{Availability, levels_before_reuse};
use serde::Serialize;
use utoipa::ToSchema;

use crate::pool::Pool;

#[derive(Debug, Serialize, ToSchema)]
pub struct PoolReport {
    pub total: WordCounts,
    /// By tier, then by length.
    pub groups: Vec<WordGroup>,
    /// An estimate of how many more levels ticks make before they release a cooling word.
    pub levels_before_reuse: u32,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct WordGroup {
    pub difficulty: Difficulty,
    pub length: usize,
    #[serde(flatten)]
    pub counts: WordCounts,
}

#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct WordCounts {
    pub free: u32,
    pub cooling: u32,
    /// Those of the cooling words that were used too few levels ago to be released.
    pub resting: u32,
    pub locked: u32,
    pub without_clue: u32,
}

impl WordCounts {
    fn add(&mut self, availability: Availability) {
        self.resting += u32::from(availability == Availability::Resting);
        *match availability {
            Availability::Free => &mut self.free,
            Availability::Cooling | Availability::Resting => &mut self.cooling,
            Availability::Locked => &mut self.locked,
            Availability::Unclued => &mut self.without_clue,
        } += 1;
    }
}

/// A word rests by the profile of its own tier here.
pub fn report(pool: &Pool, profiles: &[Profile]) -> PoolReport {
    let (lexicon, now) = (&*pool.lexicon, pool.now.as_second());
    let mut total = WordCounts::default();
    let mut groups: BTreeMap<(Difficulty, usize), WordCounts> = BTreeMap::new();
    for profile in profiles {
        for word in lexicon.ids().filter(|&word| lexicon.tier(word) == profile.name) {
            let availability = Availability::of(word, lexicon, &pool.history, profile, now);
            total.add(availability);
            groups.entry((profile.name, lexicon.letters(word).len())).or_default().add(availability);
        }
    }
    let groups =
        groups.into_iter().map(|((difficulty, length), counts)| WordGroup { difficulty, length, counts });
    PoolReport {
        total,
        groups: groups.collect(),
        levels_before_reuse: levels_before_reuse(lexicon, &pool.history, profiles, now),
    }
}
