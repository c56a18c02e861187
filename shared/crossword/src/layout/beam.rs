//! A beam search over the cells in reading order.
//!
//! With `B(k)` the grids that have `k` cells written, `B(0)` holds the empty grid, and `B(k + 1)` the
//! `width` best of all ways to write one more cell in a grid of `B(k)`. Every row and column of a
//! grid in the beam is a sequence of words, and ends in the start of one that still fits.
//!
//! A rank is in sixty-fourths of a bit: the logarithm of the weighted ways to finish the grid's lines,
//! plus the fit of its sounds, less its penalties and its kinship cost. Left alone, a beam fills up
//! with near copies of one grid and dies with it. So grids with the same future are merged, as in
//! dynamic programming, and a grid ranks lower the more of its kin there are.

use std::cmp::Reverse;
use std::num::NonZeroU32;

use kare_contracts::Position;

use super::arrow_rules::turned_entry;
use super::starts::Starts;
use super::state::{State, scramble};
use super::step::{Choice, Step};
use super::{Layout, penalties};
use crate::arithmetic::log2;
use crate::{Crossword, Entry};

/// How many whole grids are handed on. The best may have a fault that the beam cannot see, and each
/// spare one costs only a check.
const FINALISTS: usize = 20;

/// In sixteenths of a bit, for each doubling of the grids that share an ancestor one row back, two rows
/// back, or the next three columns. The last weighs most: those grids meet the same next cells, and
/// so die together.
const KINSHIP_COSTS: [i32; 3] = [5, 6, 14];

/// Seeded noise of up to two bits on each column's first letter sets searches apart.
const NOISE_BITS: u32 = 7;

#[derive(Clone, Copy)]
struct Move {
    rank: i32,
    parent: u32,
    choice: Choice,
}

/// The entries of all grids. Each points to the one before it, so grids share their past.
#[derive(Default)]
struct EntryLog(Vec<(Entry, Option<NonZeroU32>)>);

impl EntryLog {
    fn entries(&self, last: Option<NonZeroU32>) -> impl Iterator<Item = Entry> + Clone {
        let at = |link: Option<NonZeroU32>| link.map(|link| self.0[link.get() as usize - 1]);
        std::iter::successors(at(last), move |&(_, earlier)| at(earlier)).map(|(entry, _)| entry)
    }

    fn push(&mut self, entry: Entry, earlier: Option<NonZeroU32>) -> Option<NonZeroU32> {
        self.0.push((entry, earlier));
        NonZeroU32::new(self.0.len() as u32)
    }
}

struct Beam<'a> {
    layout: &'a Layout<'a>,
    width: usize,
    states: Vec<State>,
    log: EntryLog,
    moves: Vec<Move>,
    // Scratch space, kept between cells.
    next: Vec<State>,
    ranks: Vec<i32>,
    kin: Vec<[u16; 3]>,
    /// By hash: a future, the best rank that has it, and where that state is in `next`.
    futures: Vec<Option<(u64, i32, u32)>>,
}

pub(super) fn search(layout: &Layout<'_>, starts: Starts, width: usize, salt: u32) -> Vec<Crossword> {
    let (shape, slots) = (layout.shape, (4 * width).next_power_of_two());
    let mut beam = Beam {
        layout,
        width,
        states: vec![State::empty(starts)],
        log: EntryLog::default(),
        moves: Vec::new(),
        next: Vec::new(),
        ranks: Vec::new(),
        kin: vec![[0; 3]; slots],
        futures: vec![None; slots],
    };
    for row in 0..=shape.rows() {
        if beam.states.is_empty() || (layout.task.should_stop)() {
            return Vec::new();
        }
        for (index, state) in beam.states.iter_mut().enumerate() {
            state.ancestors = [index as u16, state.ancestors[0]];
        }
        for col in 0..=shape.cols() {
            let step = Step::new(layout, Position { row, col });
            beam.gather_moves(&step, col.into());
            beam.keep_best_moves();
            beam.play_moves(&step);
            if row == 0 {
                beam.add_noise(col.into(), salt);
            }
        }
    }
    let Beam { mut states, log, .. } = beam;
    states.retain(|state| penalties::is_sound(&state.tally, &layout.task.frame));
    states.sort_by_key(|state| (penalties::off_quota(&state.tally), Reverse(state.tally.score)));
    let upright = |entry| if layout.task.frame.has_arrows { turned_entry(entry, shape) } else { entry };
    states
        .iter()
        .take(FINALISTS)
        .map(|state| Crossword::new(shape.longer(), log.entries(state.last_entry).map(upright).collect()))
        .collect()
}

impl Beam<'_> {
    fn gather_moves(&mut self, step: &Step<'_>, col: usize) {
        let (size, mask) = (usize::from(self.layout.shape.cols()), self.kin.len() - 1);
        let ahead = [1, 2, 3].map(|steps| (col + steps) % size);
        let families = |state: &State| {
            let columns = ahead.iter().fold(0, |hash, &col| hash << 21 ^ u64::from(state.columns[col].0));
            [state.ancestors[0].into(), state.ancestors[1].into(), (scramble(columns) >> 40) as usize]
                .map(|key: usize| key & mask)
        };
        self.kin.fill([0; 3]);
        for state in &self.states {
            families(state).into_iter().enumerate().for_each(|(kind, family)| self.kin[family][kind] += 1);
        }
        self.moves.clear();
        for (parent, state) in (0..).zip(&self.states) {
            let crowds = families(state).into_iter().enumerate();
            let cost = crowds
                .map(|(kind, family)| KINSHIP_COSTS[kind] * log2(self.kin[family][kind].into()))
                .sum::<i32>()
                / 16;
            step.offer(state, |choice, rank| self.moves.push(Move { rank: rank - cost, parent, choice }));
        }
    }

    /// Keeps the moves' order, so that the result does not depend on the selection algorithm.
    fn keep_best_moves(&mut self) {
        let Some(surplus) = self.moves.len().checked_sub(self.width) else { return };
        self.ranks.clear();
        self.ranks.extend(self.moves.iter().map(|candidate| candidate.rank));
        let (_, &mut cutoff, better) = self.ranks.select_nth_unstable(surplus);
        let mut ties = self.width - better.iter().filter(|&&rank| rank > cutoff).count();
        self.moves.retain(|candidate| {
            let takes_tie = candidate.rank == cutoff && ties > 0;
            ties -= usize::from(takes_tie);
            candidate.rank > cutoff || takes_tie
        });
    }

    fn play_moves(&mut self, step: &Step<'_>) {
        let (task, mask) = (self.layout.task, self.futures.len() - 1);
        self.next.clear();
        self.futures.fill(None);
        'moves: for &Move { rank, parent, choice } in &self.moves {
            let mut state = self.states[parent as usize];
            let Some(entries) = step.write(&mut state, choice) else { continue };
            for entry in entries.into_iter().flatten() {
                if !task.admits(entry, self.log.entries(state.last_entry)) {
                    continue 'moves;
                }
                state.last_entry = self.log.push(entry, state.last_entry);
            }
            let future = state.future();
            match &mut self.futures[(future >> 32) as usize & mask] {
                Some((known, best, index)) if *known == future => {
                    if rank > *best {
                        (*best, self.next[*index as usize]) = (rank, state);
                    }
                }
                place => {
                    *place = Some((future, rank, self.next.len() as u32));
                    self.next.push(state);
                }
            }
        }
        std::mem::swap(&mut self.states, &mut self.next);
    }

    fn add_noise(&mut self, col: usize, salt: u32) {
        for state in &mut self.states {
            let key = u64::from(salt) << 32 | u64::from(state.columns[col].0) << 4 | col as u64;
            state.tally.score += (scramble(key) >> (u64::BITS - NOISE_BITS)) as i32;
        }
    }
}
