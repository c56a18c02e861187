//! A guess from start to finish: who may make it, the verdict, and what a right one brings about.

use kare_contracts::EntryKey;

use super::Violation;
use super::attempt::{Attempt, TeamAndPuzzle};
use super::guesses::{self, Guess, Submission};
use super::membership::LockedTeam;
use crate::awards::{self, Feat};
use crate::db::{DbError, PlayerTx, RefereeTx};
use crate::http::{self, ApiError, ApiResult, Player, Problem};
use crate::ids::{PartId, PuzzleId, UserId};

pub struct TeamGuess<'a> {
    pub target: TeamAndPuzzle,
    pub part: PartId,
    pub entry: Option<EntryKey>,
    pub answer: &'a str,
    /// A guess that is judged again has passed the limit once.
    pub is_replay: bool,
}

#[non_exhaustive]
pub struct Verdict {
    pub submission: Submission,
    pub is_part_complete: bool,
    pub is_puzzle_complete: bool,
}

/// A limit that no guesses reach.
pub const NO_LIMIT: usize = i32::MAX as usize;

/// For a player who has the puzzle unlocked, and shares its lock. The last part pays the sum of all.
pub async fn alone(tx: &RefereeTx, guess: &Guess<'_>) -> ApiResult<Verdict> {
    let submission = guesses::judge(tx, guess).await?;
    let (is_part_complete, mut is_puzzle_complete) = (submission.is_correct, false);
    if is_part_complete {
        is_puzzle_complete = is_solved_alone(tx, guess.puzzle).await?;
        let points = points_at_stake(tx, guess.puzzle).await?;
        if is_puzzle_complete {
            awards::pay(tx, &[guess.user], Feat::SoloPuzzle(guess.puzzle), points).await?;
        }
    }
    Ok(Verdict { submission, is_part_complete, is_puzzle_complete })
}

pub async fn in_team(tx: PlayerTx, player: Player, given: &TeamGuess<'_>) -> ApiResult<Verdict> {
    let TeamGuess { target, part, entry, answer, is_replay } = *given;
    let team = target.lock(&tx).await?;
    let Attempt { puzzle, situation, .. } = target.open(&tx).await?;
    let was_solved = match situation.check_submission(player.id(), part) {
        Err(Violation::UnknownPart) => return Err(Problem::NotFound.into()),
        checked => checked?.is_solved,
    };
    let limit = if is_replay { NO_LIMIT } else { situation.allowance().guesses };
    let guess = Guess {
        puzzle,
        part,
        team: Some(team.id()),
        user: player.id(),
        entry,
        answer: http::answer(answer)?,
        limit,
    };

    let tx = tx.into_referee().await?;
    let submission = guesses::judge(&tx, &guess).await?;
    let is_part_complete = submission.is_correct && (was_solved || solve_part(&tx, team, part).await?);
    let is_puzzle_complete =
        is_part_complete && situation.parts.iter().all(|other| other.is_solved || other.id == Some(part));
    if is_puzzle_complete && !was_solved {
        let solvers = solvers(&tx, team, puzzle).await?;
        complete(&tx, team, puzzle, &solvers, points_at_stake(&tx, puzzle).await?).await?;
    } else if submission.is_correct && !is_part_complete {
        // A withdrawal hides the guess from `solve_part`, which must not pass for entries left.
        points_at_stake(&tx, puzzle).await?;
    }
    Ok(Verdict { submission, is_part_complete, is_puzzle_complete })
}

/// What the puzzle pays. One that was withdrawn since the guess is not found, which undoes the guess.
async fn points_at_stake(tx: &RefereeTx, puzzle: PuzzleId) -> ApiResult<i32> {
    tx.column("select total_points from puzzles where id = $1", &[&puzzle])
        .await?
        .pop()
        .ok_or_else(ApiError::not_found)
}

async fn is_solved_alone(tx: &RefereeTx, puzzle: PuzzleId) -> Result<bool, DbError> {
    let sql = "select exists (select from puzzles where id = $1 and part_count = (
                   select count(*) from submissions where user_id = caller_id() and puzzle_id = $1 and team_id is null and is_correct))";
    tx.value(sql, &[&puzzle]).await
}

/// Marks the part solved, unless it is a crossword's and has entries left. Says whether it did.
async fn solve_part(tx: &RefereeTx, team: LockedTeam, part: PartId) -> Result<bool, DbError> {
    tx.value("select solve_part($1, $2)", &[&team.id(), &part]).await
}

async fn solvers(tx: &RefereeTx, team: LockedTeam, puzzle: PuzzleId) -> Result<Vec<UserId>, DbError> {
    let sql = "select distinct user_id from submissions where team_id = $1 and puzzle_id = $2 and is_correct and user_id is not null";
    tx.column(sql, &[&team.id(), &puzzle]).await
}

/// Pays everyone who solved something. The team's total rises only if none of them had finished
/// this puzzle before.
async fn complete(
    tx: &RefereeTx,
    team: LockedTeam,
    puzzle: PuzzleId,
    solvers: &[UserId],
    points: i32,
) -> Result<(), DbError> {
    let are_all_new =
        awards::pay(tx, solvers, Feat::TeamPuzzle(puzzle, team.id()), points).await? == solvers.len();
    let sql = "update team_attempts set completed_at = clock_timestamp(), team_points = case
                   when $3 and not had_repeat_solver
                       and not exists (select from forgotten_finishes where puzzle_id = $2 and user_id = any ($4))
                   then $5 end
               where team_id = $1 and puzzle_id = $2 and completed_at is null";
    tx.execute(sql, &[&team.id(), &puzzle, &are_all_new, &solvers, &points]).await?;
    tx.execute("select publish_team_points($1)", &[&team.id()]).await.map(drop)
}
