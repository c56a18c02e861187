use serde::Deserialize;
use uuid::Uuid;

pub use crate::solving::allowance::{Allowance, GUESS_WINDOW_SECONDS};
pub use crate::solving::situation::lock;
use crate::solving::{Violation, assignment, situation as typed};

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Member {
    pub id: Uuid,
    pub name: String,
    pub play_role: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Part {
    /// Nil while the puzzle is locked.
    #[serde(default)]
    pub id: Uuid,
    /// From 1.
    pub order: u32,
    pub required_role: Option<String>,
    pub assignee: Option<Uuid>,
    pub is_solved: bool,
}

/// All that the rules need to know about one team and one puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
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

impl Member {
    fn typed(&self) -> typed::Member {
        typed::Member { id: self.id.into(), name: self.name.clone(), play_role: self.play_role.clone() }
    }
}

impl Part {
    pub fn suits(&self, member: &Member) -> bool {
        self.typed().suits(&member.typed())
    }

    fn typed(&self) -> typed::Part {
        let Self { id, order, required_role, assignee, is_solved } = self.clone();
        let id = (!id.is_nil()).then(|| id.into());
        typed::Part { id, order, required_role, assignee: assignee.map(Into::into), is_solved }
    }
}

impl Situation {
    /// Every reason why the team cannot attempt the puzzle.
    pub fn obstacles(&self) -> Vec<Violation> {
        assignment::obstacles(&self.typed())
    }

    pub fn require_team_puzzle(&self) -> Result<(), Violation> {
        self.typed().require_team_puzzle()
    }

    pub fn check_submission(&self, user: Uuid, part: Uuid) -> Result<&Part, Violation> {
        self.typed().check_submission(user.into(), part.into())?;
        self.parts.iter().find(|known| known.id == part).ok_or(Violation::UnknownPart)
    }

    pub fn allowance(&self) -> Allowance {
        self.typed().allowance()
    }

    pub(super) fn typed(&self) -> typed::Situation {
        typed::Situation {
            is_team_puzzle: self.is_team_puzzle,
            min_team_size: self.min_team_size,
            dynamic_scaling: self.dynamic_scaling,
            parts: self.parts.iter().map(Part::typed).collect(),
            members: self.members.iter().map(Member::typed).collect(),
            is_entered: self.is_entered,
            missing_prerequisites: self.missing_prerequisites,
            starting_size: self.starting_size,
        }
    }

    pub(super) fn plain(situation: typed::Situation) -> Self {
        let part = |typed::Part { id, order, required_role, assignee, is_solved }| {
            let id = id.map(Uuid::from).unwrap_or_default();
            Part { id, order, required_role, assignee: assignee.map(Uuid::from), is_solved }
        };
        let member = |typed::Member { id, name, play_role }| Member { id: id.into(), name, play_role };
        Self {
            is_team_puzzle: situation.is_team_puzzle,
            min_team_size: situation.min_team_size,
            dynamic_scaling: situation.dynamic_scaling,
            parts: situation.parts.into_iter().map(part).collect(),
            members: situation.members.into_iter().map(member).collect(),
            is_entered: situation.is_entered,
            missing_prerequisites: situation.missing_prerequisites,
            starting_size: situation.starting_size,
        }
    }
}
