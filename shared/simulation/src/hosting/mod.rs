//! The simulator's rules, applied to attempts that really happened.
//!
//! A run decides who works what, and when. Here players decide that, and the board, the odds and the
//! grants are the run's own code.

mod ledger;
mod outline;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::ledger::{Discrepancy, Ledger, LedgerLine, RosterLine};
pub use self::outline::{ActivityOutline, Outline, TileOutline};
use crate::Event;
use crate::run::{Board, Member, Observer, Plan};
use crate::simulator::{dice, key};
use crate::snapshot::Strategy;

/// What is published at the start, so that the seed cannot be chosen afterwards.
pub fn seed_hash(seed: &str) -> String {
    hex::encode(Sha256::digest(seed))
}

pub struct Attempt<'a> {
    /// Who finished what. With the seed, it decides the rolls.
    pub key: &'a str,
    /// Its id in `activitiesById`, if the play is bound to one.
    pub activity: Option<&'a str>,
    /// Each player's capabilities.
    pub crew: &'a [HashSet<String>],
    /// The tile that the team had put first.
    pub first_tile: Option<&'a str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outcome {
    pub activity: Option<String>,
    /// The tile whose rule was worked. With none, nothing is rolled.
    pub tile: Option<String>,
    pub drops: Vec<Drop>,
    pub finished_tiles: Vec<String>,
    pub opened_row: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drop {
    pub key: String,
    pub units: u32,
    /// With none, the units were lost.
    pub tile: Option<String>,
}

pub struct HostedBoard<'a> {
    board: Board<'a>,
    max_team_size: usize,
}

impl<'a> HostedBoard<'a> {
    /// `progress` is empty, or what [`Self::progress`] gave.
    pub fn new(event: &'a Event, max_team_size: usize, progress: &[u32]) -> Self {
        let mut board = Board::new(event, Strategy::RowRush);
        board.reset(progress);
        Self { board, max_team_size }
    }

    /// By tile, in the outline's order.
    pub fn progress(&self) -> Vec<u32> {
        self.board.progress()
    }

    pub fn points(&self) -> u32 {
        self.board.points
    }

    pub fn row_reached(&self) -> usize {
        self.board.top_row()
    }

    pub fn settle(&mut self, seed: &str, attempt: &Attempt<'_>) -> Outcome {
        self.settle_with(attempt, |plan| {
            let mut rng = dice(key(seed, attempt.key), 0);
            let draw = rng.next_u64() >> 1;
            (!plan.is_blank(1, draw)).then(|| (plan.lucky_roll(1, draw), rng))
        })
    }

    /// `roll` gives the first roll that drops something, and the dice for it and for the rest.
    fn settle_with(
        &mut self,
        attempt: &Attempt<'_>,
        roll: impl FnOnce(&Plan) -> Option<(usize, ChaCha8Rng)>,
    ) -> Outcome {
        let event = self.board.event;
        let mut scribe = Scribe {
            event,
            outcome: Outcome { activity: attempt.activity.map(str::to_owned), ..Outcome::default() },
        };
        self.board.put_first(
            attempt
                .first_tile
                .and_then(|key| (0..event.tiles.len()).find(|&tile| event.written_tile(tile).key == key)),
        );
        if let Some(rule) = self.rule_for(attempt) {
            scribe.outcome.tile = Some(scribe.key(event.rules[rule].tile));
            let member = |place: usize| Member { skill: 1.0, capabilities: &attempt.crew[place] };
            let plan = Plan::new(event, rule, (0..attempt.crew.len()).collect(), member, 1);
            if let Some((lucky_roll, mut rng)) = roll(&plan) {
                plan.give(lucky_roll, &mut self.board, 0, &mut rng, &mut scribe);
            }
        }
        scribe.outcome
    }

    /// The first for its activity, in the task order, whose requirements and group size the crew meets.
    fn rule_for(&self, attempt: &Attempt<'_>) -> Option<usize> {
        let event = self.board.event;
        let activity = event.activity_named(attempt.activity?)?;
        event.snapshot.activities[activity].takes(attempt.crew.len(), self.max_team_size).then_some(())?;
        let is_met =
            |requirement: &String| attempt.crew.iter().all(|capabilities| capabilities.contains(requirement));
        let mut rules = self.board.work_order().iter().flat_map(|&tile| event.tiles[tile].rules.clone());
        rules.find(|&rule| {
            event.rules[rule].activity == activity && event.written_rule(rule).requirements.iter().all(is_met)
        })
    }
}

struct Scribe<'a> {
    event: &'a Event,
    outcome: Outcome,
}

impl Scribe<'_> {
    fn key(&self, tile: usize) -> String {
        self.event.written_tile(tile).key.clone()
    }
}

impl Observer for Scribe<'_> {
    fn dropped(&mut self, _: u32, key: usize, units: u32, tile: Option<usize>) {
        let drop =
            Drop { key: self.event.drop_keys[key].clone(), units, tile: tile.map(|tile| self.key(tile)) };
        self.outcome.drops.push(drop);
    }

    fn finished(&mut self, _: u32, tile: usize) {
        self.outcome.finished_tiles.push(self.key(tile));
    }

    fn opened(&mut self, _: u32, row: usize) {
        self.outcome.opened_row = Some(row);
    }
}
