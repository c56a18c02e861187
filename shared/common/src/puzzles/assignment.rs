use uuid::Uuid;

use super::rules::Situation;
use crate::solving::{Violation, assignment as typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub part: Uuid,
    pub user: Uuid,
}

/// Gives the assignments of the open parts. Solved parts keep their solver, whatever is proposed.
pub fn check(situation: &Situation, proposed: &[Assignment]) -> Result<Vec<Assignment>, Violation> {
    let proposed: Vec<_> = proposed
        .iter()
        .map(|one| typed::Assignment { part: one.part.into(), user: one.user.into() })
        .collect();
    typed::check(&situation.typed(), &proposed).map(plain)
}

/// A valid assignment in which loads are as even as roles allow.
pub fn automatic(situation: &Situation) -> Result<Vec<Assignment>, Violation> {
    typed::automatic(&situation.typed()).map(plain)
}

fn plain(assignments: Vec<typed::Assignment>) -> Vec<Assignment> {
    assignments.into_iter().map(|one| Assignment { part: one.part.into(), user: one.user.into() }).collect()
}
