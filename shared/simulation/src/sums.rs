//! Whole-number sums and histograms over runs. They merge exactly in any order, and their size
//! does not depend on the number of runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Event;
use crate::run::TeamRun;
use crate::run::winners;

/// How many runs had each value.
pub(crate) type Histogram = BTreeMap<u32, u64>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sums {
    pub runs: u64,
    pub(crate) teams: Vec<TeamSums>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TeamSums {
    pub points: Histogram,
    pub tiles_completed: Histogram,
    pub row_reached: Histogram,
    /// By how many teams shared the win.
    pub wins: Histogram,
    pub solo_attempts: u64,
    pub group_attempts: u64,
    pub tiles: Vec<Reached>,
    pub player_seconds: Vec<u64>,
    pub rows: Vec<Reached>,
}

/// How many runs finished a tile or opened a row, and the sum of when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reached(pub u64, pub u64);

impl Reached {
    fn merge(&mut self, Self(runs, seconds): Self) {
        *self = Self(self.0 + runs, self.1 + seconds);
    }
}

impl Sums {
    pub fn new(event: &Event) -> Self {
        let [tiles, rows] =
            [event.tiles.len(), event.snapshot.rows.len()].map(|count| vec![Reached::default(); count]);
        let team = TeamSums { player_seconds: vec![0; tiles.len()], tiles, rows, ..TeamSums::default() };
        Self { runs: 0, teams: vec![team; event.teams.len()] }
    }

    pub(crate) fn add(&mut self, teams: &[TeamRun<'_>]) {
        let (best, sharers) = winners(teams);
        let count = |histogram: &mut Histogram, value| *histogram.entry(value).or_default() += 1;
        self.runs += 1;
        for (sums, run) in self.teams.iter_mut().zip(teams) {
            let board = &run.board;
            count(&mut sums.points, board.points);
            count(&mut sums.tiles_completed, board.finished_count);
            count(&mut sums.row_reached, board.top_row() as u32);
            if run.finish() == best {
                count(&mut sums.wins, sharers);
            }
            sums.solo_attempts += run.solo_attempts;
            sums.group_attempts += run.group_attempts;
            let reached = |second: u32| Reached(1, second.into());
            sums.tiles
                .iter_mut()
                .zip(&board.finished_at)
                .for_each(|(sum, second)| sum.merge(second.map(reached).unwrap_or_default()));
            sums.rows.iter_mut().zip(&board.opened_at).for_each(|(sum, &second)| sum.merge(reached(second)));
            sums.player_seconds
                .iter_mut()
                .zip(&run.player_seconds)
                .for_each(|(sum, seconds)| *sum += seconds);
        }
    }

    /// Adds other runs of the same event.
    pub fn merge(&mut self, other: &Self) {
        let merge = |own: &mut Histogram, other: &Histogram| {
            other.iter().for_each(|(&value, runs)| *own.entry(value).or_default() += runs)
        };
        self.runs += other.runs;
        for (own, other) in self.teams.iter_mut().zip(&other.teams) {
            merge(&mut own.points, &other.points);
            merge(&mut own.tiles_completed, &other.tiles_completed);
            merge(&mut own.row_reached, &other.row_reached);
            merge(&mut own.wins, &other.wins);
            own.solo_attempts += other.solo_attempts;
            own.group_attempts += other.group_attempts;
            own.tiles
                .iter_mut()
                .zip(&other.tiles)
                .chain(own.rows.iter_mut().zip(&other.rows))
                .for_each(|(own, other)| own.merge(*other));
            own.player_seconds.iter_mut().zip(&other.player_seconds).for_each(|(own, other)| *own += other);
        }
    }
}
