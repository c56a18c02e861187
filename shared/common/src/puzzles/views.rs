use uuid::Uuid;

use super::situation::TeamAndPuzzle;
use crate::db::{DbError, PlayerTx, RefereeTx, Tx};
use crate::solving::views as typed;
pub use crate::solving::views::{PartAssignment, TeamCrossword};

/// In the parts' order. Read as the player, so that a locked puzzle gives none.
pub async fn assignments(tx: &Tx, target: TeamAndPuzzle) -> Result<Vec<PartAssignment>, DbError> {
    typed::assignments(&PlayerTx::assume(tx), target.team_id.0.into(), target.puzzle_id.0.into()).await
}

/// Read as the referee, for a caller who is known to have the puzzle unlocked.
pub async fn crossword(tx: &Tx, team: Option<Uuid>, puzzle: Uuid) -> Result<Option<TeamCrossword>, DbError> {
    typed::crossword(&RefereeTx::assume(tx), team.map(Into::into), puzzle.into()).await
}
