//! A filled grid, and the documents that describe it.

use std::collections::BTreeMap;

use kare_contracts::{Cell, CellKind, Clue, Clues, Direction, Grid, Position, Shape};
use sha2::{Digest, Sha256};

use crate::{ClueId, Lexicon, Pattern, Slot, Square, WordId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub slot: Slot,
    pub word: WordId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossword {
    /// The longer side.
    pub size: u8,
    /// In reading order, across before down.
    pub entries: Vec<Entry>,
}

impl Crossword {
    pub fn new(size: u8, mut entries: Vec<Entry>) -> Self {
        entries.sort();
        Self { size, entries }
    }

    /// The crossword of a stored level, if the lexicon has all of its answers.
    pub fn from_clues(size: u8, clues: &Clues, lexicon: &Lexicon) -> Option<Self> {
        let entries = clues.iter().map(|(key, clue)| {
            let slot = Slot { start: clue.start, direction: key.direction, length: clue.answer_length };
            Some(Entry { slot, word: lexicon.find(clue.answer.as_deref()?)? })
        });
        Some(Self::new(size, entries.collect::<Option<_>>()?))
    }

    pub fn words(&self) -> impl Iterator<Item = WordId> + Clone {
        self.entries.iter().map(|entry| entry.word)
    }

    pub fn solution(&self, lexicon: &Lexicon) -> Pattern {
        self.solution_in(lexicon, Shape::square(self.size))
    }

    pub(crate) fn solution_in(&self, lexicon: &Lexicon, shape: Shape) -> Pattern {
        let mut pattern = Pattern::all_blocks(shape);
        for entry in &self.entries {
            pattern.write(entry.slot, lexicon.letters(entry.word));
        }
        pattern
    }

    /// The same blocks, with every letter rubbed out.
    pub(crate) fn pattern(&self, shape: Shape) -> Pattern {
        let mut pattern = Pattern::all_blocks(shape);
        for cell in self.entries.iter().flat_map(|entry| entry.slot.cells()) {
            pattern.set(cell, Square::Open);
        }
        pattern
    }

    /// Mirrored on the diagonal, so that across and down change places.
    pub(crate) fn transposed(&self) -> Self {
        let mirrored = self.entries.iter().map(|&Entry { slot, word }| {
            let start = Position { row: slot.start.col, col: slot.start.row };
            let direction = match slot.direction {
                Direction::Across => Direction::Down,
                Direction::Down => Direction::Across,
            };
            Entry { slot: Slot { start, direction, ..slot }, word }
        });
        Self::new(self.size, mirrored.collect())
    }

    /// The words through each letter cell.
    pub(crate) fn words_by_cell(&self) -> BTreeMap<Position, Vec<WordId>> {
        let mut cells: BTreeMap<Position, Vec<WordId>> = BTreeMap::new();
        for entry in &self.entries {
            entry.slot.cells().for_each(|cell| cells.entry(cell).or_default().push(entry.word));
        }
        cells
    }

    /// The share of letter cells that are in two entries.
    pub fn checked_share(&self) -> f64 {
        let cells = self.words_by_cell();
        cells.values().filter(|words| words.len() == 2).count() as f64 / cells.len().max(1) as f64
    }

    /// The share of cells that are letters.
    pub fn letter_share(&self) -> f64 {
        self.letter_share_of(Shape::square(self.size))
    }

    pub(crate) fn letter_share_of(&self, shape: Shape) -> f64 {
        self.words_by_cell().len() as f64 / f64::from(shape.area())
    }

    pub fn mean_word_length(&self) -> f64 {
        let letters: u32 = self.entries.iter().map(|entry| u32::from(entry.slot.length)).sum();
        f64::from(letters) / self.entries.len().max(1) as f64
    }

    pub(crate) fn solution_hash(&self, lexicon: &Lexicon, shape: Shape) -> String {
        hex::encode(Sha256::digest(self.solution_in(lexicon, shape).to_string()))
    }

    fn numbers(&self) -> BTreeMap<Position, u16> {
        let mut starts: Vec<Position> = self.entries.iter().map(|entry| entry.slot.start).collect();
        starts.dedup();
        starts.into_iter().zip(1..).collect()
    }

    pub(crate) fn grid(&self, shape: Shape) -> Grid {
        let (pattern, numbers) = (self.pattern(shape), self.numbers());
        let cells = pattern.cells().map(|cell| Cell {
            row: cell.row,
            col: cell.col,
            kind: if pattern.get(cell) == Square::Block { CellKind::Black } else { CellKind::Letter },
            number: numbers.get(&cell).copied(),
        });
        Grid { rows: shape.rows(), cols: shape.cols(), cells: cells.collect() }
    }

    pub(crate) fn clues(&self, lexicon: &Lexicon, taken: &[Option<ClueId>]) -> Clues {
        let numbers = self.numbers();
        let in_direction = |direction| {
            let entries =
                self.entries.iter().zip(taken).filter(|(entry, _)| entry.slot.direction == direction);
            entries
                .map(|(&Entry { slot, word }, clue)| Clue {
                    number: numbers[&slot.start],
                    question: clue.map(|clue| lexicon.question(word, clue)).unwrap_or_default(),
                    answer_length: slot.length,
                    start: slot.start,
                    answer: Some(lexicon.text(word)),
                })
                .collect()
        };
        Clues { across: in_direction(Direction::Across), down: in_direction(Direction::Down) }
    }
}
