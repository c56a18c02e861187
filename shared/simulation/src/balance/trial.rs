use super::seats::Seats;
use crate::run::{Finish, TeamRun};
use crate::simulator::{dice, key};
use crate::{Event, snapshot};

// Costs, in attempts of a team without groups.
const A_GROUP_TEAMS_ATTEMPT: u64 = 6;
const A_TILE_IN_A_RUN: u64 = 8;
const A_PLAYERS_SETUP: u64 = 1500;

/// Some players in one team's place, and how their runs have ended so far.
pub struct Trial<'a> {
    pub(super) event: &'a Event,
    pub(super) seats: &'a Seats,
    pub(super) seed: &'a str,
    pub(super) team: usize,
    pub(super) players: Vec<usize>,
    pub(super) runs: u64,
    /// In rising order.
    pub(super) finishes: Vec<Finish>,
    pub(super) cost: u64,
}

impl Trial<'_> {
    /// Plays the runs that are missing.
    pub fn play(&mut self) {
        let place = &self.event.snapshot.teams[self.team];
        let players = self.players.iter().map(|&player| self.seats.players[player].0.clone()).collect();
        let written = snapshot::Team { players, ..place.clone() };
        let compiled = self.event.compile_team(&written);
        let (mut run, key) = (TeamRun::of(self.event, &written, &compiled), key(self.seed, &place.id));
        let an_attempt = if compiled.forms_groups { A_GROUP_TEAMS_ATTEMPT } else { 1 };
        self.cost += A_PLAYERS_SETUP * self.players.len() as u64;
        for index in self.finishes.len() as u64..self.runs {
            run.play(&mut dice(key, index), &mut ());
            self.finishes.push(run.finish());
            self.cost += (run.solo_attempts + run.group_attempts) * an_attempt
                + A_TILE_IN_A_RUN * (1 + self.event.tiles.len() as u64);
        }
        self.finishes.sort_unstable();
    }
}
