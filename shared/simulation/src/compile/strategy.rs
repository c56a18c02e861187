//! The four strategies: in which order a team works tiles, and in which order drops fill them.
//!
//! The top row is the highest open one. A tile's estimate is the time that its best rule should take one
//! player without multipliers, whatever its progress. Its neighbours share an activity with it. The unlock
//! set is up to eight tiles of the top row, finished or not, that meet the threshold at the lowest estimate.
//!
//! - `RowRush` works and fills the lowest row, then the fewest points.
//! - `Greedy` works and fills the most points, then the lowest estimate.
//! - `RowUnlocking` works the unlock set, the rest of the top row, then the others; within each, the most
//!   points, then the higher row. It fills the top row, then the others; the most points, then the lower row.
//! - `ComboUnlocking` does the same while a row is locked, but works the lower row first on equal points, and
//!   for the unlock set multiplies an estimate by 1 + the locked neighbours. With all rows open it works the
//!   highest sum of points and unfinished neighbours, then the lowest estimate, and fills as `Greedy`.
//!
//! Any remaining tie goes to the lower key.
//!
//! All but one of the orders depend only on the highest open row, so they are sorted here, once.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Event;
use super::unlock_set::unlock_set;
use crate::snapshot::Strategy;

/// Larger estimates are all alike, and eight of them still add up without overflow.
const MAX_ESTIMATE: f64 = 1e30;

/// The open tiles, finished or not.
pub(crate) struct Order {
    pub work: Vec<usize>,
    pub fill: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Orders {
    /// For each strategy in use, by the highest open row.
    by_row: HashMap<Strategy, Vec<Order>>,
    /// For each tile, the others that share an activity with it. Only `ComboUnlocking` needs them.
    pub neighbours: Vec<Vec<u16>>,
    /// Each tile's place by estimate, then key.
    pub by_estimate: Vec<usize>,
}

impl Orders {
    pub fn new(event: &Event) -> Self {
        // A hosted team follows the default.
        let strategies: Vec<Strategy> =
            event.snapshot.teams.iter().map(|team| team.strategy).chain([Strategy::RowRush]).collect();
        let neighbours =
            if strategies.contains(&Strategy::ComboUnlocking) { neighbours(event) } else { Vec::new() };
        let mut by_key: Vec<usize> = (0..event.tiles.len()).collect();
        by_key.sort_by_key(|&tile| &event.written_tile(tile).key);
        let sorter = Sorter {
            event,
            by_key,
            estimates: (0..event.tiles.len()).map(|tile| estimate(event, tile)).collect(),
            neighbours,
        };

        let mut by_row = HashMap::new();
        for strategy in strategies {
            by_row.entry(strategy).or_insert_with(|| {
                (0..event.snapshot.rows.len()).map(|row| sorter.order(strategy, row)).collect()
            });
        }
        let mut by_estimate = vec![0; event.tiles.len()];
        sorter
            .sorted(usize::MAX, |tile| sorter.estimate(tile))
            .into_iter()
            .enumerate()
            .for_each(|(place, tile)| by_estimate[tile] = place);
        Self { by_row, neighbours: sorter.neighbours, by_estimate }
    }

    pub fn of(&self, strategy: Strategy) -> &[Order] {
        &self.by_row[&strategy]
    }
}

struct Sorter<'a> {
    event: &'a Event,
    by_key: Vec<usize>,
    estimates: Vec<Option<u128>>,
    neighbours: Vec<Vec<u16>>,
}

impl Sorter<'_> {
    fn estimate(&self, tile: usize) -> u128 {
        self.estimates[tile].unwrap_or(u128::MAX)
    }

    /// The sort is stable, so last ties go by key.
    fn sorted<K: Ord>(&self, top_row: usize, key: impl Fn(usize) -> K) -> Vec<usize> {
        let mut open: Vec<usize> =
            self.by_key.iter().copied().filter(|&tile| self.event.tiles[tile].row <= top_row).collect();
        open.sort_by_key(|&tile| key(tile));
        open
    }

    fn order(&self, strategy: Strategy, top: usize) -> Order {
        let tiles = &self.event.tiles;
        let (row, points) = (|tile: usize| tiles[tile].row, |tile: usize| tiles[tile].points);
        let same = |order: Vec<usize>| Order { work: order.clone(), fill: order };
        let unlocking = |cost: &dyn Fn(usize) -> Option<u128>, row_order: &dyn Fn(usize) -> usize| {
            let set = self.unlock_set(top, cost);
            Order {
                work: self.sorted(top, |tile| {
                    (!set.contains(&tile), row(tile) != top, Reverse(points(tile)), row_order(tile))
                }),
                fill: self.sorted(top, |tile| (row(tile) != top, Reverse(points(tile)), row(tile))),
            }
        };
        match strategy {
            Strategy::RowRush => same(self.sorted(top, |tile| (row(tile), points(tile)))),
            Strategy::RowUnlocking => unlocking(&|tile| self.estimates[tile], &|tile| top - row(tile)),
            Strategy::ComboUnlocking if top + 1 < self.event.snapshot.rows.len() => {
                let locked = |tile: usize| {
                    self.neighbours[tile].iter().filter(|&&other| row(other.into()) > top).count() as u128
                };
                unlocking(&|tile| Some(self.estimates[tile]? * (1 + locked(tile))), &row)
            }
            // With every row open, a combo team sorts its work again as tiles are finished.
            Strategy::Greedy | Strategy::ComboUnlocking => {
                same(self.sorted(top, |tile| (Reverse(points(tile)), self.estimate(tile))))
            }
        }
    }

    fn unlock_set(&self, row: usize, cost: &dyn Fn(usize) -> Option<u128>) -> Vec<usize> {
        let in_row: Vec<usize> =
            self.by_key.iter().copied().filter(|&tile| self.event.tiles[tile].row == row).collect();
        let costs: Vec<_> = in_row.iter().map(|&tile| (self.event.tiles[tile].points, cost(tile))).collect();
        let set = unlock_set(&costs, self.event.snapshot.unlock_points);
        in_row
            .into_iter()
            .enumerate()
            .filter(|(index, _)| set >> index & 1 == 1)
            .map(|(_, tile)| tile)
            .collect()
    }
}

/// The seconds that a tile is expected to take by its best rule, with no multiplier.
fn estimate(event: &Event, tile: usize) -> Option<u128> {
    let tile = event.written_tile(tile);
    let by_rule = tile.rules.iter().filter_map(|rule| {
        let lines = &event.snapshot.activities[rule.activity].lines;
        let mut expected = 0.0;
        for line in lines {
            let total =
                line.weight_of_nothing() + line.outcomes.iter().map(|outcome| outcome.weight).sum::<f64>();
            for outcome in &line.outcomes {
                let accepted = outcome.grants.iter().filter(|grant| rule.accepted.contains(&grant.key));
                expected += outcome.weight / total
                    * accepted
                        .map(|grant| f64::from(grant.units.start() + grant.units.end()) / 2.0)
                        .sum::<f64>();
            }
        }
        // The margin keeps a whole quotient, such as 3 ÷ (1/10 + 2/10), from being rounded up.
        let attempts = (f64::from(tile.required) / expected * (1.0 - 1e-12)).ceil();
        (expected > 0.0).then(|| (attempts * f64::from(lines[0].baseline)).min(MAX_ESTIMATE) as u128)
    });
    by_rule.min()
}

fn neighbours(event: &Event) -> Vec<Vec<u16>> {
    let mut users = vec![BTreeSet::new(); event.snapshot.activities.len()];
    event.rules.iter().for_each(|rule| _ = users[rule.activity].insert(rule.tile));
    let of_tile = |(own, tile): (usize, &super::Tile)| {
        let mut shares = vec![false; event.tiles.len()];
        let activities: BTreeSet<usize> = tile.rules.clone().map(|rule| event.rules[rule].activity).collect();
        activities
            .into_iter()
            .flat_map(|activity| &users[activity])
            .for_each(|&other| shares[other] = other != own);
        (0..).zip(shares).filter(|(_, shares)| *shares).map(|(other, _)| other).collect()
    };
    event.tiles.iter().enumerate().map(of_tile).collect()
}
