//! Backtracking with restarts.
//!
//! The anchors are placed first. After them comes the slot with the fewest words left (MRV),
//! measured against how often its open crossings have failed, so that each restart begins where
//! the last one had trouble. The word tried is the one that leaves its crossings the most words.

use std::cmp::Reverse;

use kare_turkish::MAX_WORD_LENGTH;
use rand::Rng;

use super::FillError;
use super::problem::Problem;
use super::propagate::{Checkpoint, Grid, Wipeout};
use super::rules::enforce;
use super::word_index::ByLetter;
use crate::Entry;
use crate::arithmetic::{BIT, log2};
use crate::check::MIN_ANCHORS;

/// Dead ends allowed before the first restart. Each restart allows a fifth more.
const FIRST_PATIENCE: u64 = 40;

/// Seeded noise in a word's rank, so that restarts and seeds differ.
const NOISE: u32 = 2 * BIT as u32;

/// Steps between two looks at `should_stop`.
const STOP_INTERVAL: u64 = 256;

pub(super) fn solve(
    problem: &Problem<'_>,
    steps: u64,
    rng: &mut impl Rng,
    should_stop: &dyn Fn() -> bool,
) -> Result<Vec<Entry>, FillError> {
    let mut grid = Grid::new(problem);
    reject_hopeless(&mut grid)?;
    let mut anchors: Vec<usize> = (0..problem.variables.len()).collect();
    anchors.sort_by_key(|&slot| Reverse(problem.variables[slot].slot.length));
    anchors.truncate(MIN_ANCHORS);

    // The grid before each decision, and the slot and word decided.
    let mut checkpoints: Vec<Checkpoint> = problem.variables.iter().map(|_| Checkpoint::default()).collect();
    let mut decisions: Vec<(usize, usize)> = Vec::new();
    let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
    for step in 1..=steps {
        let open_anchor = anchors.iter().copied().find(|&slot| grid.domains[slot].size > 1);
        let Some(slot) = open_anchor.or_else(|| most_constrained(&grid)) else {
            let entry = |(slot, variable): (usize, &super::problem::Variable)| Entry {
                slot: variable.slot,
                word: grid.first_word(slot).1,
            };
            return Ok(problem.variables.iter().enumerate().map(entry).collect());
        };
        if step % STOP_INTERVAL == 0 && should_stop() {
            return Err(FillError::Stopped);
        }
        let word = best_word(&grid, slot, rng);
        grid.save(&mut checkpoints[decisions.len()]);
        decisions.push((slot, word));
        let mut outcome = grid.assign(slot, word).and_then(|()| enforce(&mut grid));
        while outcome.is_err() {
            dead_ends += 1;
            let (slot, word) = decisions.pop().ok_or(FillError::Impossible)?;
            grid.restore(&checkpoints[decisions.len()]);
            outcome = grid.exclude(slot, word).and_then(|()| enforce(&mut grid));
        }
        if dead_ends >= patience {
            (dead_ends, patience) = (0, patience + patience / 5);
            anchors.clear();
            if !std::mem::take(&mut decisions).is_empty() {
                grid.restore(&checkpoints[0]);
            }
        }
    }
    Err(FillError::OutOfSteps(steps))
}

/// Fails at once where no decision is needed to see it, naming the slot if it alone is the cause.
fn reject_hopeless(grid: &mut Grid<'_>) -> Result<(), FillError> {
    let problem = grid.problem;
    for (slot, variable) in problem.variables.iter().enumerate() {
        let fits = |word| {
            let letters = problem.word_index(slot).spelling(word);
            letters.iter().zip(&variable.cells).all(|(letter, &cell)| letter & problem.cells[cell] != 0)
        };
        if !grid.words(slot).any(fits) {
            return Err(FillError::NoWordFits(variable.slot));
        }
    }
    enforce(grid).map_err(|Wipeout| FillError::Impossible)
}

fn most_constrained(grid: &Grid<'_>) -> Option<usize> {
    let is_open = |slot: usize| grid.domains[slot].size > 1;
    let ranked = (0..grid.domains.len()).filter(|&slot| is_open(slot)).map(|slot| {
        let crossings = grid.problem.variables[slot].crossings.iter();
        let blame: u32 = crossings
            .filter(|crossing| is_open(crossing.other))
            .map(|crossing| grid.blame[crossing.cell])
            .sum();
        (grid.domains[slot].size as f32 / blame as f32, slot)
    });
    ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, slot)| slot)
}

fn best_word(grid: &Grid<'_>, slot: usize, rng: &mut impl Rng) -> usize {
    let (variable, word_index) = (&grid.problem.variables[slot], grid.problem.word_index(slot));
    if let Some(hint) = variable.hint.filter(|&hint| grid.words(slot).any(|word| word == hint)) {
        return hint;
    }
    let mut room: [ByLetter<i32>; MAX_WORD_LENGTH] = [[0; 32]; MAX_WORD_LENGTH];
    for crossing in variable.crossings.iter().filter(|crossing| grid.domains[crossing.other].size > 1) {
        let other_word_index = grid.problem.word_index(crossing.other);
        let mut counts: ByLetter<u32> = [0; 32];
        for word in grid.words(crossing.other) {
            counts
                [other_word_index.spelling(word)[crossing.other_position].trailing_zeros() as usize & 31] +=
                1;
        }
        room[crossing.position] = counts.map(|count| log2(count.max(1) as f32));
    }
    let ranked = grid.words(slot).map(|word| {
        let letters = word_index.spelling(word).iter().zip(&room);
        let room: i32 = letters.map(|(letter, room)| room[letter.trailing_zeros() as usize & 31]).sum();
        (room + word_index.appeal[word] + (rng.next_u32() % NOISE) as i32, word)
    });
    ranked.max().map_or(0, |(_, word)| word)
}
