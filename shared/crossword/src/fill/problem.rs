//! A pattern and its candidates, as the search reads them.

use std::ops::RangeInclusive;

use kare_turkish::{Letter, MAX_WORD_LENGTH};

use super::word_index::WordIndex;
use crate::menu::Menu;
use crate::pool::Candidate;
use crate::{Entry, Lexicon, Pattern, Slot, Square};

pub(super) const ANY_LETTER: u32 = (1 << Letter::COUNT) - 1;

pub(super) enum Rules<'a> {
    /// No word twice.
    Distinct,
    /// No two words that clash, and each tier's count within its quota.
    Level { quotas: [RangeInclusive<u32>; 4], menu: &'a Menu<'a> },
}

pub(super) struct Problem<'a> {
    pub lexicon: &'a Lexicon,
    pub variables: Vec<Variable>,
    /// The letters that the pattern allows in each cell.
    pub cells: Vec<u32>,
    pub rules: Rules<'a>,
    word_indexes: Vec<WordIndex>,
}

pub(super) struct Variable {
    pub slot: Slot,
    /// By position.
    pub cells: Vec<usize>,
    pub crossings: Vec<Crossing>,
    /// The word in the slot's index to try first.
    pub hint: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub position: usize,
    pub cell: usize,
    pub other: usize,
    pub other_position: usize,
}

impl<'a> Problem<'a> {
    pub fn new(
        pattern: &Pattern,
        lexicon: &'a Lexicon,
        candidates: &[Candidate],
        rules: Rules<'a>,
        hints: &[Entry],
    ) -> Self {
        let slots = pattern.slots();
        let lengths = slots.iter().fold(0u32, |lengths, slot| lengths | 1 << slot.length);
        let mut word_indexes: Vec<WordIndex> = (0..=MAX_WORD_LENGTH).map(|_| WordIndex::default()).collect();
        for &candidate in candidates {
            let length = lexicon.letters(candidate.word).len();
            if lengths >> length & 1 == 1 {
                word_indexes[length].push(candidate, lexicon);
            }
        }

        let mut variables: Vec<Variable> = Vec::new();
        let mut first_through: Vec<Option<(usize, usize)>> = vec![None; pattern.area()];
        for (index, slot) in slots.into_iter().enumerate() {
            let cells: Vec<usize> = slot.cells().map(|cell| pattern.index(cell)).collect();
            let mut crossings = Vec::new();
            for (position, &cell) in cells.iter().enumerate() {
                if let Some((other, other_position)) = first_through[cell].replace((index, position)) {
                    crossings.push(Crossing { position, cell, other, other_position });
                    let mirrored =
                        Crossing { position: other_position, cell, other: index, other_position: position };
                    variables[other].crossings.push(mirrored);
                }
            }
            let hinted = hints.iter().find(|entry| entry.slot == slot);
            let hint =
                hinted.and_then(|entry| word_indexes[cells.len()].words.binary_search(&entry.word).ok());
            variables.push(Variable { slot, cells, crossings, hint });
        }

        let allowed = |cell| match pattern.get(cell) {
            Square::Given(letter) => 1 << letter.index(),
            _ => ANY_LETTER,
        };
        Self { lexicon, variables, cells: pattern.cells().map(allowed).collect(), rules, word_indexes }
    }

    #[inline]
    pub fn word_index(&self, variable: usize) -> &WordIndex {
        &self.word_indexes[self.variables[variable].cells.len()]
    }
}
