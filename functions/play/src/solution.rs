//! A level's answers, and what they are worth.

use std::collections::BTreeMap;

use kare_common::http::Problem;
use kare_contracts::{Difficulty, Direction, EntryKey, Position};
use serde::Deserialize;

/// What each cell that the player did not have revealed is worth, from easy to expert.
const POINTS_A_CELL: [usize; 4] = [2, 3, 4, 5];

#[derive(Deserialize)]
pub struct Answer {
    target_difficulty: Difficulty,
    number: u16,
    direction: Direction,
    start_x: u8,
    start_y: u8,
    length: u8,
    answer: String,
}

pub struct Solution(Vec<Answer>);

impl Solution {
    pub fn new(answers: Vec<Answer>) -> Option<Self> {
        (!answers.is_empty()).then_some(Self(answers))
    }

    pub fn entry_count(&self) -> usize {
        self.0.len()
    }

    pub fn accepts(&self, key: EntryKey, word: &str) -> Result<bool, Problem> {
        let entry =
            self.0.iter().find(|entry| (entry.number, entry.direction) == (key.number, key.direction));
        let entry = entry.ok_or_else(|| Problem::EntryNotInLevel { key: key.to_string() })?;
        Ok(kare_turkish::spell(word).is_ok_and(|word| word == entry.answer))
    }

    pub fn letters(&self) -> BTreeMap<Position, char> {
        let cells = |entry: &Answer| {
            Position { row: entry.start_y, col: entry.start_x }.line(entry.direction, entry.length)
        };
        self.0.iter().flat_map(|entry| cells(entry).zip(entry.answer.chars())).collect()
    }

    pub fn score(&self, revealed_cells: usize) -> i32 {
        (POINTS_A_CELL[self.0[0].target_difficulty as usize]
            * self.letters().len().saturating_sub(revealed_cells)) as i32
    }
}
