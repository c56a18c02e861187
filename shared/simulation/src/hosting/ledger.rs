//! A team's record of an event, from which anybody can work out its board again.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, HostedBoard, Outcome, seed_hash};
use crate::{Event, Finding};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ledger {
    pub seed: String,
    pub seed_hash: String,
    pub snapshot: String,
    pub max_team_size: usize,
    pub roster: Vec<RosterLine>,
    pub attempts: Vec<LedgerLine>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RosterLine {
    pub user_id: String,
    pub capabilities: HashSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LedgerLine {
    pub position: u64,
    pub key: String,
    pub players: Vec<String>,
    pub first_tile: Option<String>,
    pub is_void: bool,
    pub outcome: Outcome,
}

#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Discrepancy {
    Seed,
    Snapshot(Finding),
    /// At this position.
    Missing(u64),
    Repeated(u64),
    Outcome(u64),
}

impl std::fmt::Display for Discrepancy {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Seed => write!(out, "the seed is not the one whose hash was published"),
            Self::Snapshot(fault) => write!(out, "the snapshot cannot be run: {fault}"),
            Self::Missing(position) => {
                write!(out, "attempt {position} is missing; give every page, in order")
            }
            Self::Repeated(position) => write!(out, "attempt {position} repeats an earlier one"),
            Self::Outcome(position) => write!(out, "attempt {position} did not drop what the seed gives"),
        }
    }
}

impl std::error::Error for Discrepancy {}

impl Ledger {
    /// Rolls every attempt again. Gives the board's points, and its progress by tile.
    pub fn replay(&self) -> Result<(u32, Vec<u32>), Discrepancy> {
        if seed_hash(&self.seed) != self.seed_hash {
            return Err(Discrepancy::Seed);
        }
        let event = Event::from_json(&self.snapshot)
            .map_err(|mut faults| Discrepancy::Snapshot(faults.swap_remove(0)))?;
        let (mut board, mut keys) = (HostedBoard::new(&event, self.max_team_size, &[]), HashSet::new());
        let capabilities = |player: &String| {
            self.roster
                .iter()
                .find(|seat| seat.user_id == *player)
                .map(|seat| seat.capabilities.clone())
                .unwrap_or_default()
        };
        for (position, line) in (1..).zip(&self.attempts) {
            if line.position != position {
                return Err(Discrepancy::Missing(position));
            }
            if !keys.insert(&line.key) {
                return Err(Discrepancy::Repeated(position));
            }
            let crew: Vec<_> = line.players.iter().map(capabilities).collect();
            let activity = line.outcome.activity.as_deref().filter(|_| !line.is_void);
            if board.settle(
                &self.seed,
                &Attempt { key: &line.key, activity, crew: &crew, first_tile: line.first_tile.as_deref() },
            ) != line.outcome
            {
                return Err(Discrepancy::Outcome(position));
            }
        }
        Ok((board.points(), board.progress()))
    }
}
