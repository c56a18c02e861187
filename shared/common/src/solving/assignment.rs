//! Checking a proposed assignment, and finding a fair one.

use std::collections::BTreeSet;

use super::Violation;
use super::situation::{Member, Part, Situation};
use crate::ids::{PartId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub part: PartId,
    pub user: UserId,
}

/// Gives the assignments of the open parts. Solved parts keep their solver, whatever is proposed.
pub fn check(situation: &Situation, proposed: &[Assignment]) -> Result<Vec<Assignment>, Violation> {
    situation.require_team_puzzle()?;
    if !situation.is_entered {
        return Err(Violation::NotEntered);
    }
    let (parts, assignees) =
        (situation.parts.len(), proposed.iter().map(|one| one.user).collect::<BTreeSet<_>>().len());
    if assignees > parts {
        return Err(Violation::TooManyAssignees { parts, assignees });
    }
    let part_of = |one: &Assignment| situation.parts.iter().find(|part| part.id == Some(one.part));
    let member_of = |one: &Assignment| situation.members.iter().find(|member| member.id == one.user);
    let open: Vec<Assignment> =
        proposed.iter().copied().filter(|one| !part_of(one).is_some_and(|part| part.is_solved)).collect();
    if open.iter().any(|one| member_of(one).is_none()) {
        return Err(Violation::AssigneeNotMember);
    }
    if let Some(violation) = situation.size().or(situation.prerequisites()) {
        return Err(violation);
    }
    if proposed.iter().any(|one| part_of(one).is_none()) {
        return Err(Violation::UnknownPart);
    }
    let times = |part: &Part| proposed.iter().filter(|one| Some(one.part) == part.id).count();
    if let Some(part) = situation.parts.iter().find(|part| times(part) > 1) {
        return Err(Violation::PartTwice { order: part.order });
    }
    if let Some(part) = situation.parts.iter().find(|part| times(part) == 0 && !part.is_solved) {
        return Err(Violation::PartUnassigned { order: part.order });
    }
    if let Some(violation) = idle_member(situation, open.iter().map(|one| one.user).collect()) {
        return Err(violation);
    }
    for (part, member) in open.iter().filter_map(|one| part_of(one).zip(member_of(one))) {
        if let Some(role) = part.required_role.clone().filter(|_| !part.suits(member)) {
            return Err(Violation::RoleMismatch { order: part.order, role });
        }
    }
    Ok(open)
}

/// A valid assignment in which loads are as even as roles allow.
pub fn automatic(situation: &Situation) -> Result<Vec<Assignment>, Violation> {
    situation.require_team_puzzle()?;
    if let Some(violation) = obstacles(situation).into_iter().next() {
        return Err(violation);
    }
    let assign = |(part, member): (&Part, &Member)| {
        Ok(Assignment { part: part.id.ok_or(Violation::UnknownPart)?, user: member.id })
    };
    spread(situation).into_iter().map(assign).collect()
}

/// Every reason why the team cannot attempt the puzzle.
pub fn obstacles(situation: &Situation) -> Vec<Violation> {
    match situation.require_team_puzzle() {
        // Each member answers it alone.
        Err(Violation::SingleStep) => situation.prerequisites().into_iter().collect(),
        Err(violation) => vec![violation],
        Ok(()) if !situation.is_entered => vec![Violation::NotEntered],
        Ok(()) => situation
            .size()
            .into_iter()
            .chain(situation.prerequisites())
            .chain(role_obstacles(situation))
            .collect(),
    }
}

/// The roles that no member has, or else a member whom no part is left for.
fn role_obstacles(situation: &Situation) -> Vec<Violation> {
    let unfilled =
        open_parts(situation).filter(|part| !situation.members.iter().any(|member| part.suits(member)));
    let mut seen = BTreeSet::new();
    let roles = unfilled
        .filter_map(|part| part.required_role.clone())
        .filter(|role| seen.insert(kare_turkish::fold(role)));
    let missing: Vec<Violation> = roles.map(|role| Violation::RoleMissing { role }).collect();
    if missing.is_empty() {
        idle_member(situation, spread(situation).iter().map(|(_, member)| member.id).collect())
            .into_iter()
            .collect()
    } else {
        missing
    }
}

/// Gives each open part to the least busy member who suits it. A member has one role, so taking
/// the parts that need a role first leaves nobody idle who could have had a part.
fn spread(situation: &Situation) -> Vec<(&Part, &Member)> {
    let (particular, general): (Vec<&Part>, Vec<&Part>) =
        open_parts(situation).partition(|part| part.required_role.is_some());
    let mut assignments: Vec<(&Part, &Member)> = Vec::new();
    for part in particular.into_iter().chain(general) {
        let load = |member: &&Member| {
            solved_by(situation, member)
                + assignments.iter().filter(|(_, holder)| holder.id == member.id).count()
        };
        let least_busy = situation.members.iter().filter(|member| part.suits(member)).min_by_key(load);
        assignments.extend(least_busy.map(|member| (part, member)));
    }
    assignments
}

/// No free riding, unless too few open parts remain to give each member one.
fn idle_member(situation: &Situation, holders: BTreeSet<UserId>) -> Option<Violation> {
    let waiting: Vec<&Member> =
        situation.members.iter().filter(|member| solved_by(situation, member) == 0).collect();
    let idle = waiting.iter().find(|member| !holders.contains(&member.id))?;
    (waiting.len() <= open_parts(situation).count())
        .then(|| Violation::MemberIdle { name: idle.name.clone() })
}

fn open_parts(situation: &Situation) -> impl Iterator<Item = &Part> {
    situation.parts.iter().filter(|part| !part.is_solved)
}

fn solved_by(situation: &Situation, member: &Member) -> usize {
    situation.parts.iter().filter(|part| part.is_solved && part.assignee == Some(member.id)).count()
}
