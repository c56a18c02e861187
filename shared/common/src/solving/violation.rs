//! The ways to break a team rule.

use crate::Sentence;
use crate::http::{ApiError, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    SingleStep,
    NotTeamPuzzle,
    TooManyAssignees { parts: usize, assignees: usize },
    AssigneeNotMember,
    TeamTooLarge { members: usize, parts: usize },
    TeamTooSmall { members: usize, least: usize },
    NeedsMembers { least: usize },
    NeedsPuzzles { count: usize },
    NotEntered,
    UnknownPart,
    PartTwice { order: u32 },
    PartUnassigned { order: u32 },
    MemberIdle { name: String },
    RoleMissing { role: String },
    RoleMismatch { order: u32, role: String },
    NotAssigned,
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Violation {
    pub fn code(&self) -> &'static str {
        Problem::from(self.clone()).code()
    }

    pub fn sentence(&self) -> Sentence {
        Problem::from(self.clone()).sentence()
    }
}

impl From<Violation> for Problem {
    fn from(violation: Violation) -> Self {
        match violation {
            Violation::SingleStep => Self::SingleStep,
            Violation::NotTeamPuzzle => Self::NotTeamPuzzle,
            Violation::TooManyAssignees { parts, assignees } => Self::TooManyAssignees { parts, assignees },
            Violation::AssigneeNotMember => Self::AssigneeNotMember,
            Violation::TeamTooLarge { members, parts } => {
                let surplus = members.saturating_sub(parts);
                Self::TeamTooLarge { members, parts, surplus, to_remove: counted(surplus, "member") }
            }
            Violation::TeamTooSmall { members, least } => {
                let (lacking, required) = (least.saturating_sub(members), counted(least, "team member"));
                Self::TeamTooSmall {
                    members,
                    least,
                    lacking,
                    required,
                    to_add: counted(lacking, "more member"),
                }
            }
            Violation::NeedsMembers { least } => Self::NeedsMembers { least },
            Violation::NeedsPuzzles { count } => {
                Self::NeedsPuzzles { count, puzzles: counted(count, "earlier puzzle") }
            }
            Violation::NotEntered => Self::NotEntered,
            Violation::UnknownPart => Self::UnknownPart,
            Violation::PartTwice { order } => Self::PartTwice { order },
            Violation::PartUnassigned { order } => Self::PartUnassigned { order },
            Violation::MemberIdle { name } => Self::MemberIdle { name },
            Violation::RoleMissing { role } => Self::RoleMissing { role },
            Violation::RoleMismatch { order, role } => Self::RoleMismatch { order, role },
            Violation::NotAssigned => Self::NotAssigned,
        }
    }
}

impl From<Violation> for ApiError {
    fn from(violation: Violation) -> Self {
        Problem::from(violation).into()
    }
}
