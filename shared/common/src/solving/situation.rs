//! Who may attempt a puzzle, and who may answer which part.

use serde::Deserialize;

use super::Violation;
use super::allowance::Allowance;
use crate::ids::{PartId, UserId};

#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Member {
    pub id: UserId,
    pub name: String,
    pub play_role: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// Unknown while the puzzle is locked.
    pub id: Option<PartId>,
    /// From 1.
    pub order: u32,
    pub required_role: Option<String>,
    pub assignee: Option<UserId>,
    pub is_solved: bool,
}

impl Part {
    pub fn suits(&self, member: &Member) -> bool {
        let folded = |role: &Option<String>| role.as_deref().map(kare_turkish::fold);
        self.required_role.is_none() || folded(&self.required_role) == folded(&member.play_role)
    }
}

/// All that the rules need to know about one team and one puzzle.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Situation {
    pub is_team_puzzle: bool,
    pub min_team_size: usize,
    pub dynamic_scaling: bool,
    pub parts: Vec<Part>,
    /// Earliest first. In a tournament, those on the roster.
    pub members: Vec<Member>,
    /// False in a tournament whose roster lacks the caller.
    pub is_entered: bool,
    pub missing_prerequisites: usize,
    /// The team's size at its first assignment.
    pub starting_size: Option<usize>,
}

/// Why a puzzle's content is withheld from `members` players who have not begun it.
pub fn lock(
    is_entered: bool,
    members: usize,
    min_team_size: usize,
    missing_prerequisites: usize,
) -> Option<Violation> {
    match missing_prerequisites {
        _ if !is_entered => Some(Violation::NotEntered),
        _ if members < min_team_size => Some(Violation::NeedsMembers { least: min_team_size }),
        0 => None,
        count => Some(Violation::NeedsPuzzles { count }),
    }
}

impl Situation {
    pub fn require_team_puzzle(&self) -> Result<(), Violation> {
        match self.parts.len() {
            1 => Err(Violation::SingleStep),
            _ if !self.is_team_puzzle => Err(Violation::NotTeamPuzzle),
            _ => Ok(()),
        }
    }

    pub(super) fn size(&self) -> Option<Violation> {
        let (members, parts, least) = (self.members.len(), self.parts.len(), self.min_team_size);
        (members > parts)
            .then_some(Violation::TeamTooLarge { members, parts })
            .or((members < least).then_some(Violation::TeamTooSmall { members, least }))
    }

    /// What a team has begun is never locked again.
    pub(super) fn prerequisites(&self) -> Option<Violation> {
        let count = self.missing_prerequisites;
        (count > 0 && self.starting_size.is_none()).then_some(Violation::NeedsPuzzles { count })
    }

    /// Whether `user` may answer the part now. A solved part may always be answered again by its
    /// solver, so that a retry gets the first result.
    pub fn check_submission(&self, user: UserId, part: PartId) -> Result<&Part, Violation> {
        self.require_team_puzzle()?;
        let is_hidden = !self.is_entered || self.parts.iter().any(|part| part.id.is_none());
        let found = self.parts.iter().find(|known| known.id == Some(part));
        let part = match found {
            _ if is_hidden => return Err(Violation::NotAssigned),
            None => return Err(Violation::UnknownPart),
            Some(part) if part.assignee != Some(user) => return Err(Violation::NotAssigned),
            Some(part) => part,
        };
        let unassigned = self.parts.iter().find(|part| !part.is_solved && part.assignee.is_none());
        match self.size().or(unassigned.map(|part| Violation::PartUnassigned { order: part.order })) {
            Some(violation) if !part.is_solved => Err(violation),
            _ => Ok(part),
        }
    }

    pub fn allowance(&self) -> Allowance {
        if self.dynamic_scaling {
            Allowance::scaled(self.starting_size, self.parts.len())
        } else {
            Allowance::STANDARD
        }
    }
}
