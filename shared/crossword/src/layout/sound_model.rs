//! Foresees whether the rows below can be words at all.
//!
//! Columns that each promise many words may still be about to put three consonants side by side.
//! Turkish alternates vowels and consonants so regularly that a model of just vowel, consonant
//! and block, three cells wide, sees most such dead ends two rows early.

use kare_turkish::Letter;

/// The chances of a vowel, a consonant and a block in one cell.
pub(super) type Chances = [f32; 3];

pub(super) const BLOCK: usize = 2;

/// What is left of a letter's fit beside another on the edge, since the chances are only estimates.
const EDGE_DOUBT: f32 = 0.05;

#[inline]
pub(super) fn sound(letter: usize) -> usize {
    usize::from(Letter::VOWELS >> letter & 1 == 0)
}

/// Weighted counts of three cells in a row.
#[derive(Default)]
pub(super) struct Triples([[Chances; 3]; 3]);

impl Triples {
    /// Counts a run of letters and the block that ends it.
    pub fn count(&mut self, sounds: impl Iterator<Item = usize>, weight: f32) {
        let (mut before, mut last) = (BLOCK, BLOCK);
        for sound in sounds.chain([BLOCK]) {
            self.0[before][last][sound] += weight;
            (before, last) = (last, sound);
        }
    }
}

/// How much likelier than usual each kind of cell is after two others.
pub(super) struct SoundModel([[Chances; 3]; 3]);

impl SoundModel {
    pub fn new(Triples(mut counts): Triples) -> Self {
        // Nothing is ruled out: one odd word can make any triple.
        counts.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|count| *count += 1e-4);
        let normalised = |counts: Chances| counts.map(|count| count / counts.iter().sum::<f32>());
        let usual = normalised(std::array::from_fn(|sound| {
            counts.as_flattened().iter().map(|next| next[sound]).sum()
        }));
        // What came before a block does not matter.
        let after_block = counts[BLOCK][BLOCK];
        counts.iter_mut().for_each(|after| after[BLOCK] = after_block);
        Self(counts.map(|after| {
            after.map(|next| std::array::from_fn(|sound| normalised(next)[sound] / usual[sound]))
        }))
    }

    /// For an arrow-word's edge, where no letter follows another.
    pub fn along_edge(last: Chances) -> Chances {
        let letter = last[BLOCK] + EDGE_DOUBT * (1.0 - last[BLOCK]);
        [letter, letter, 1.0]
    }

    /// How well each kind of cell would follow two uncertain ones.
    #[inline]
    pub fn after(&self, before: Chances, last: Chances) -> Chances {
        let mut fit = [0.0; 3];
        for (ratios, before) in self.0.iter().zip(before) {
            for (ratios, last) in ratios.iter().zip(last) {
                fit = std::array::from_fn(|sound| fit[sound] + before * last * ratios[sound]);
            }
        }
        fit
    }
}
