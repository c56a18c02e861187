use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use crate::run::{Observer, TeamRun};
use crate::{Event, Sums};

/// Plays runs of one event with one seed, on one thread.
pub struct Simulator<'a> {
    pub(crate) event: &'a Event,
    pub(crate) teams: Vec<TeamRun<'a>>,
    keys: Vec<[u8; 32]>,
}

impl<'a> Simulator<'a> {
    pub fn new(event: &'a Event, seed: &str) -> Self {
        let keys = event.snapshot.teams.iter().map(|team| key(seed, &team.id)).collect();
        Self { event, teams: (0..event.teams.len()).map(|team| TeamRun::new(event, team)).collect(), keys }
    }

    /// Plays the runs with these indices, and adds them to `sums`.
    pub fn add_runs(&mut self, runs: Range<u64>, sums: &mut Sums) {
        for run in runs {
            self.play(run);
            sums.add(&self.teams);
        }
    }

    /// The same, unless `stop` is set, even in mid-run. Says whether all runs were added.
    pub fn add_runs_until(&mut self, runs: Range<u64>, sums: &mut Sums, mut stop: &AtomicBool) -> bool {
        for run in runs {
            (0..self.teams.len()).for_each(|team| self.play_team(team, run, &mut stop));
            if stop.load(Ordering::Relaxed) {
                return false;
            }
            sums.add(&self.teams);
        }
        true
    }

    pub(crate) fn play(&mut self, run: u64) {
        (0..self.teams.len()).for_each(|team| self.play_team(team, run, &mut ()));
    }

    pub(crate) fn play_team(&mut self, team: usize, run: u64, observer: &mut impl Observer) {
        self.teams[team].play(&mut dice(self.keys[team], run), observer);
    }
}

/// Each team has a key of its own, so editing one leaves the others' luck alone.
pub(crate) fn key(seed: &str, id: &str) -> [u8; 32] {
    Sha256::new().chain_update(Sha256::digest(seed)).chain_update(id.to_lowercase()).finalize().into()
}

pub(crate) fn dice(key: [u8; 32], run: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(key);
    rng.set_stream(run);
    rng
}
