//! What a player may know of a puzzle, locked or not.

use jiff::Timestamp;
use kare_common::http::Problem;
use kare_common::ids::{PuzzleId, TournamentId};
use kare_common::solving::allowance::Allowance;
use kare_common::solving::{Violation, situation};
use kare_common::{Language, Sentence};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct PuzzleSummary {
    pub id: PuzzleId,
    title: String,
    pub is_team_puzzle: bool,
    is_crossword: bool,
    pub part_count: usize,
    min_team_size: usize,
    total_points: i32,
    tournament_id: Option<TournamentId>,
    /// By the team that was asked about, or else by the caller.
    completed: bool,
    locked: bool,
    /// Why it is locked.
    #[serde(skip_deserializing)]
    reason: Option<Sentence>,
    /// How many more members would unlock it.
    #[serde(skip_deserializing)]
    members_needed: usize,
    #[serde(skip_serializing)]
    pub created_at: Timestamp,
    #[serde(skip_serializing)]
    standing: Standing,
}

/// Where the team, or the caller alone, stands with a puzzle.
#[derive(Deserialize)]
struct Standing {
    is_entered: bool,
    members: usize,
    missing_prerequisites: usize,
    dynamic_scaling: bool,
    starting_size: Option<usize>,
}

impl PuzzleSummary {
    pub fn explain_lock(&mut self) {
        let Standing { is_entered, members, missing_prerequisites, .. } = self.standing;
        let lock = situation::lock(is_entered, members, self.min_team_size, missing_prerequisites)
            .filter(|_| self.locked);
        if let Some(Violation::NeedsMembers { least }) = lock {
            self.members_needed = least - members;
        }
        self.reason = lock.as_ref().map(Violation::sentence);
    }

    pub fn require_unlocked(&self) -> Result<(), Problem> {
        if !self.locked {
            return Ok(());
        }
        let why = self.reason.clone().unwrap_or_else(|| Violation::NotEntered.sentence());
        Err(Problem::PuzzleWithheld { neden: why.text(Language::Turkish).to_owned(), reason: why.english })
    }

    /// A team puzzle is scaled by the team's start; solo play is a team of one.
    pub fn allowance(&self) -> Allowance {
        let starting_size = if self.is_team_puzzle { self.standing.starting_size } else { Some(1) };
        if self.standing.dynamic_scaling {
            Allowance::scaled(starting_size, self.part_count)
        } else {
            Allowance::STANDARD
        }
    }
}
