use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::rules::Situation;
use crate::db::{DbError, Lock, PlayerTx, Tx};
use crate::http::{ApiError, ApiResult, Id, Problem};
use crate::solving::attempt;
use crate::solving::membership::{self, LockedTeam};

#[derive(Clone, Copy, Deserialize, IntoParams, ToSchema)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct TeamAndPuzzle {
    #[param(value_type = Uuid)]
    pub team_id: Id,
    #[param(value_type = Uuid)]
    pub puzzle_id: Id,
}

impl TeamAndPuzzle {
    #[expect(clippy::disallowed_methods, reason = "these callers keep their own order")]
    pub async fn lock(self, tx: &Tx) -> Result<(), DbError> {
        lock_team(tx, self.team_id.0).await?;
        tx.lock_shared(&puzzle_lock(self.puzzle_id.0)).await
    }

    pub async fn situation(self, tx: &Tx) -> ApiResult<Situation> {
        attempt::situation(&PlayerTx::assume(tx), self.team_id.0.into(), self.puzzle_id.0.into())
            .await
            .map(Situation::plain)
    }
}

#[derive(Deserialize)]
pub struct Membership {
    pub is_admin: bool,
    banned: bool,
}

impl Membership {
    /// The caller's. An outsider is refused, and so is a banned team.
    pub async fn require(tx: &Tx, team: Uuid) -> ApiResult<Self> {
        membership::Membership::require(tx, team.into()).await.map(Self::plain)
    }

    pub async fn find(tx: &Tx, team: Uuid) -> Result<Option<Self>, DbError> {
        Ok(membership::Membership::find(tx, team.into()).await?.map(Self::plain))
    }

    pub fn unless_banned(self) -> ApiResult<Self> {
        if self.banned { Err(team_banned()) } else { Ok(self) }
    }

    pub fn require_admin(self) -> ApiResult<()> {
        if self.is_admin { Ok(()) } else { Err(Problem::TeamAdminOnly.into()) }
    }

    fn plain(membership: membership::Membership) -> Self {
        Self { is_admin: membership.is_admin, banned: membership.is_banned }
    }
}

pub fn team_banned() -> ApiError {
    Problem::TeamBanned.into()
}

#[expect(clippy::disallowed_methods, reason = "these callers keep their own order")]
pub async fn lock_team(tx: &Tx, team: Uuid) -> Result<(), DbError> {
    tx.lock(&Lock::Team(team.into()).to_string()).await
}

/// Under the team's lock. The earliest member succeeds the last admin who is not banned.
pub async fn appoint_successor(tx: &Tx, team: Uuid) -> Result<(), DbError> {
    LockedTeam(team.into()).appoint_successor(tx).await
}

/// Players hold this shared while they write, and an author holds it alone to change the puzzle.
pub fn puzzle_lock(puzzle: Uuid) -> String {
    Lock::Puzzle(puzzle.into()).to_string()
}
