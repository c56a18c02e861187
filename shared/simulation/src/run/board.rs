//! One team's copy of the board: where drops go, which tiles are finished and which rows are open.

use std::cmp::Reverse;

use super::Observer;
use crate::Event;
use crate::compile::Order;
use crate::snapshot::Strategy;

pub(crate) struct Board<'a> {
    pub event: &'a Event,
    orders: &'a [Order],
    is_combo: bool,
    pub points: u32,
    pub finished_count: u32,
    /// By tile.
    pub finished_at: Vec<Option<u32>>,
    /// By row, for the open rows.
    pub opened_at: Vec<u32>,
    /// By tile: the units that it still needs.
    needed: Vec<u32>,
    top_row_points: u32,
    /// The last second at which the points rose.
    pub scored_at: Option<u32>,
    /// A tile that goes before the strategy's order.
    first: Option<usize>,
    /// By drop key: the tile that it fills.
    targets: Vec<Option<u16>>,
    work_order: Vec<usize>,
    /// By tile, for a combo team: how many unfinished tiles share an activity with it.
    unfinished_neighbours: Vec<u32>,
}

impl<'a> Board<'a> {
    pub fn new(event: &'a Event, strategy: Strategy) -> Self {
        let tiles = event.tiles.len();
        Self {
            event,
            orders: event.orders.of(strategy),
            is_combo: strategy == Strategy::ComboUnlocking,
            points: 0,
            finished_count: 0,
            finished_at: vec![None; tiles],
            opened_at: Vec::with_capacity(event.snapshot.rows.len()),
            needed: vec![0; tiles],
            top_row_points: 0,
            scored_at: None,
            first: None,
            targets: vec![None; event.drop_keys.len()],
            work_order: Vec::with_capacity(tiles),
            unfinished_neighbours: vec![0; tiles],
        }
    }

    /// `progress` gives the first tiles their units, as far as their rows open.
    pub fn reset(&mut self, progress: &[u32]) {
        (self.points, self.finished_count, self.top_row_points) = (0, 0, 0);
        self.finished_at.fill(None);
        self.opened_at.clear();
        self.opened_at.push(0);
        self.needed.iter_mut().zip(&self.event.tiles).for_each(|(needed, tile)| *needed = tile.required);
        self.unfinished_neighbours
            .iter_mut()
            .zip(&self.event.orders.neighbours)
            .for_each(|(count, all)| *count = all.len() as u32);
        for (tile, &units) in progress.iter().enumerate().take(self.needed.len()) {
            if self.event.tiles[tile].row <= self.top_row() {
                self.needed[tile] = self.needed[tile].saturating_sub(units);
                if self.needed[tile] == 0 {
                    self.score(tile, 0, &mut ());
                }
            }
        }
        self.scored_at = None;
        self.reorder();
    }

    /// By tile: the units that it has.
    pub fn progress(&self) -> Vec<u32> {
        self.needed.iter().zip(&self.event.tiles).map(|(needed, tile)| tile.required - needed).collect()
    }

    pub fn put_first(&mut self, tile: Option<usize>) {
        if std::mem::replace(&mut self.first, tile) != tile {
            self.reorder();
        }
    }

    pub fn top_row(&self) -> usize {
        self.opened_at.len() - 1
    }

    /// The open, unfinished tiles.
    #[inline]
    pub fn work_order(&self) -> &[usize] {
        &self.work_order
    }

    pub fn is_exhausted(&self) -> bool {
        self.work_order.is_empty()
    }

    /// The units go whole to one tile, and a surplus is lost.
    #[inline]
    pub fn grant(&mut self, key: usize, units: u32, now: u32, observer: &mut impl Observer) {
        let target = self.targets[key].map(usize::from);
        observer.dropped(now, key, units, target);
        if let Some(tile) = target {
            self.needed[tile] = self.needed[tile].saturating_sub(units);
            if self.needed[tile] == 0 {
                self.finish(tile, now, observer);
            }
        }
    }

    #[inline(never)]
    fn finish(&mut self, tile: usize, now: u32, observer: &mut impl Observer) {
        self.score(tile, now, observer);
        self.reorder();
    }

    fn score(&mut self, tile: usize, now: u32, observer: &mut impl Observer) {
        let (row, points) = (self.event.tiles[tile].row, self.event.tiles[tile].points);
        self.finished_at[tile] = Some(now);
        self.finished_count += 1;
        self.points += points;
        if points > 0 {
            self.scored_at = Some(now);
        }
        observer.finished(now, tile);
        if row == self.top_row() {
            self.top_row_points += points;
            if self.top_row_points >= self.event.snapshot.unlock_points && row + 1 < self.orders.len() {
                self.top_row_points = 0;
                self.opened_at.push(now);
                observer.opened(now, row + 1);
            }
        }
        if self.is_combo {
            self.event.orders.neighbours[tile]
                .iter()
                .for_each(|&other| self.unfinished_neighbours[usize::from(other)] -= 1);
        }
    }

    fn reorder(&mut self) {
        let (event, order) = (self.event, &self.orders[self.top_row()]);
        let is_unfinished = |&&tile: &&usize| self.finished_at[tile].is_none();
        self.work_order.clear();
        self.work_order.extend(order.work.iter().filter(is_unfinished));
        if self.is_combo && self.opened_at.len() == self.orders.len() {
            let worth = |tile: usize| event.tiles[tile].points + self.unfinished_neighbours[tile];
            self.work_order
                .sort_unstable_by_key(|&tile| (Reverse(worth(tile)), event.orders.by_estimate[tile]));
        }
        let first = self.first.and_then(|first| self.work_order.iter().position(|&tile| tile == first));
        first.into_iter().for_each(|place| self.work_order[..=place].rotate_right(1));
        self.targets.fill(None);
        for &tile in order.fill.iter().rev().filter(is_unfinished).chain(first.and(self.first.as_ref())) {
            event.tiles[tile].accepted.iter().for_each(|&key| self.targets[key] = Some(tile as u16));
        }
    }
}
