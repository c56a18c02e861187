//! Proof of the caller's place in a team, and of holding the team's lock. Only a query makes one.

use crate::db::{DbError, Lock, Tx};
use crate::http::{ApiResult, Problem};
use crate::ids::TeamId;

/// The caller is in this team.
#[derive(Clone, Copy)]
pub struct Membership {
    team: TeamId,
    pub(crate) is_admin: bool,
    pub(crate) is_banned: bool,
}

/// The caller is an admin of this team.
#[derive(Clone, Copy)]
pub struct TeamAdmin(TeamId);

/// Nobody else changes this team's members, assignments or guesses until the transaction ends.
#[derive(Clone, Copy)]
pub struct LockedTeam(pub(crate) TeamId);

impl Membership {
    /// An outsider is refused, and so is a banned team.
    pub async fn require(tx: &Tx, team: TeamId) -> ApiResult<Self> {
        match Self::find(tx, team).await? {
            Some(membership) => membership.unless_banned(),
            None if tx.value("select team_exists($1)", &[&team]).await? => Err(Problem::NotAMember.into()),
            None => Err(Problem::NotFound.into()),
        }
    }

    pub async fn find(tx: &Tx, team: TeamId) -> Result<Option<Self>, DbError> {
        let sql = "select is_admin, is_banned from my_membership($1)";
        Ok(tx.optional(sql, &[&team]).await?.map(|(is_admin, is_banned)| Self { team, is_admin, is_banned }))
    }

    pub fn team(self) -> TeamId {
        self.team
    }

    pub fn unless_banned(self) -> ApiResult<Self> {
        if self.is_banned { Err(Problem::TeamBanned.into()) } else { Ok(self) }
    }

    pub fn require_admin(self) -> ApiResult<TeamAdmin> {
        if self.is_admin { Ok(TeamAdmin(self.team)) } else { Err(Problem::TeamAdminOnly.into()) }
    }
}

impl TeamAdmin {
    pub fn team(self) -> TeamId {
        self.0
    }
}

impl LockedTeam {
    pub async fn hold(tx: &Tx, team: TeamId) -> Result<Self, DbError> {
        tx.hold(Lock::Team(team)).await.map(|()| Self(team))
    }

    pub fn id(self) -> TeamId {
        self.0
    }

    /// The earliest member succeeds the last admin who is not banned.
    pub async fn appoint_successor(self, tx: &Tx) -> Result<(), DbError> {
        let sql =
            "update team_members set role = 'admin' where team_id = $1 and role <> 'admin' and user_id = (
                       select user_id from team_members join users on id = user_id where team_id = $1
                       order by banned, role = 'admin' desc, joined_at limit 1)";
        tx.execute(sql, &[&self.0]).await.map(drop)
    }
}
