//! The one place where players are paid. Triggers carry the points to the boards.

use crate::db::{DbError, RefereeTx};
use crate::ids::{LevelId, PuzzleId, TeamId, UserId};

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Feat {
    Level(LevelId),
    SoloPuzzle(PuzzleId),
    TeamPuzzle(PuzzleId, TeamId),
}

/// Pays each user who was not paid for this level or puzzle before. Gives how many those were.
pub async fn pay(tx: &RefereeTx, users: &[UserId], feat: Feat, points: i32) -> Result<usize, DbError> {
    let (level, puzzle, team) = match feat {
        Feat::Level(level) => (Some(level), None, None),
        Feat::SoloPuzzle(puzzle) => (None, Some(puzzle), None),
        Feat::TeamPuzzle(puzzle, team) => (None, Some(puzzle), Some(team)),
    };
    // In order of user, so that two teams with members in common cannot deadlock.
    let sql = "insert into awards (user_id, level_id, puzzle_id, team_id, points)
               select user_id, $2, $3, $4, $5 from unnest($1) user_id order by user_id on conflict do nothing";
    Ok(tx.execute(sql, &[&users, &level, &puzzle, &team, &points]).await? as usize)
}
