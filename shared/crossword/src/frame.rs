//! The grid that a level is to fill, and the profile's limits as they apply to it.

use std::ops::RangeInclusive;

use kare_contracts::{Layout, Profile, Shape};

use crate::Brief;

/// An arrow-word's first row and column cross nothing, so it may have this much less checked.
const ARROW_ALLOWANCE: f64 = 0.08;

/// With fewer cells a side, those two lines leave too few checked.
pub const MIN_ARROW_SIDE: u8 = 6;

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub shape: Shape,
    pub has_arrows: bool,
    pub words: RangeInclusive<u32>,
    pub min_checked: f64,
    pub min_letters: f64,
}

impl Frame {
    pub fn square(profile: &Profile, side: u8) -> Self {
        Self {
            shape: Shape::square(side),
            has_arrows: false,
            words: profile.word_range(side),
            min_checked: profile.min_checked,
            min_letters: profile.min_letters,
        }
    }

    /// `growth` steps through the sides that hold the profile's words, unless the size is given.
    pub fn new(brief: &Brief<'_>, growth: u32) -> Self {
        let profile = brief.request.profile;
        let side = brief.request.draft.map(|draft| draft.size).unwrap_or_else(|| {
            let holds_words = |&side: &u8| !profile.word_range(side).is_empty();
            let mut sides: Vec<u8> = (profile.grid_min..=profile.grid_max).filter(holds_words).collect();
            let longest = brief.chosen.iter().map(|&word| brief.request.lexicon.letters(word).len()).max();
            let too_small = sides.partition_point(|&side| Some(usize::from(side)) < longest);
            sides.drain(..too_small.min(sides.len() - 1));
            sides[growth as usize % sides.len()]
        });
        let mut frame = Self::square(profile, side);
        if let Some(shape) = brief.settings.size {
            // The margin keeps a product such as 0.29 × 100 from rounding down to 28.
            let most = (profile.max_word_density * f64::from(shape.area()) + 1e-9) as u32;
            (frame.shape, frame.words) = (shape, shape.area().div_ceil(4)..=most);
        }
        if brief.has_arrows() {
            frame.has_arrows = true;
            frame.words = frame.words.start() * 4 / 5..=*frame.words.end();
            frame.min_checked = (frame.min_checked - ARROW_ALLOWANCE).max(0.0);
        }
        frame
    }

    pub fn layout(&self) -> Layout {
        if self.has_arrows { Layout::Cengel } else { Layout::Kare }
    }

    /// An anchor spans two thirds of the shorter side or more.
    pub fn anchor_length(&self) -> u8 {
        (2 * self.shape.shorter()).div_ceil(3)
    }

    /// How many of an arrow-word's cells may hold neither a letter nor a clue.
    pub fn most_empty_cells(&self) -> u32 {
        self.shape.area().div_ceil(100)
    }
}
