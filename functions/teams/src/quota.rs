//! How many teams one player may be in. Every list of puzzles looks at each of them.

use kare_common::db::{Lock, RefereeTx};
use kare_common::http::{ApiResult, Player, Problem};
use kare_common::ids::TeamId;

use crate::store::members;

const MAX_TEAMS: usize = 20;

/// A team that the player is in already needs no room, so a retry passes.
pub async fn require_room(tx: &RefereeTx, player: Player, team: TeamId) -> ApiResult<()> {
    tx.hold(Lock::Quotas(player.id())).await?;
    let own = members::callers_teams(tx).await?;
    if own.len() < MAX_TEAMS || own.contains(&team) {
        Ok(())
    } else {
        Err(Problem::TooManyTeams { limit: MAX_TEAMS }.into())
    }
}
