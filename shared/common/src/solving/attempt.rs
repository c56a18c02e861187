//! One team's go at one puzzle: how a request names it, its locks and its situation.

use serde::Deserialize;
use utoipa::IntoParams;

use super::membership::{LockedTeam, Membership};
use super::situation::Situation;
use crate::db::{DbError, Lock, PlayerTx, Tx};
use crate::http::{ApiError, ApiResult};
use crate::ids::{Named, PuzzleId, TeamId};

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct TeamAndPuzzle {
    #[param(value_type = uuid::Uuid)]
    pub team_id: Named<TeamId>,
    #[param(value_type = uuid::Uuid)]
    pub puzzle_id: Named<PuzzleId>,
}

/// A puzzle as a team of the caller's meets it.
#[non_exhaustive]
pub struct Attempt {
    pub team: TeamId,
    pub puzzle: PuzzleId,
    pub situation: Situation,
}

impl TeamAndPuzzle {
    /// For a write: teammates and the puzzle's authors wait.
    pub async fn lock(self, tx: &Tx) -> Result<LockedTeam, DbError> {
        let team = LockedTeam::hold(tx, self.team_id.0).await?;
        tx.share(Lock::Puzzle(self.puzzle_id.0)).await.map(|()| team)
    }

    /// Refuses an outsider, a banned team and a hidden puzzle.
    pub async fn open(self, tx: &PlayerTx) -> ApiResult<Attempt> {
        Attempt::of(tx, Membership::require(tx, self.team_id.0).await?, self.puzzle_id.0).await
    }
}

impl Attempt {
    pub async fn of(tx: &PlayerTx, member: Membership, puzzle: PuzzleId) -> ApiResult<Self> {
        Ok(Self { team: member.team(), puzzle, situation: situation(tx, member.team(), puzzle).await? })
    }
}

pub(crate) async fn situation(tx: &PlayerTx, team: TeamId, puzzle: PuzzleId) -> ApiResult<Situation> {
    let sql = "select is_team_puzzle, min_team_size, dynamic_scaling, missing_prerequisites, starting_size, is_entered, members, parts
               from team_situation($1, $2)";
    tx.optional(sql, &[&team, &puzzle]).await?.ok_or_else(ApiError::not_found)
}
