use kare_common::awards::{self, Feat};
use kare_common::db::{DbError, PlayerTx, RefereeTx};
use kare_common::http::MAX_PAGE_ROWS;
use kare_common::ids::{PartId, PuzzleId, UserId};
use kare_common::solving::attempt::Attempt;
use kare_common::solving::guesses::{SUBMISSION_COLUMNS, Submission};
use kare_common::solving::membership::LockedTeam;

pub async fn is_unlocked(tx: &PlayerTx, attempt: &Attempt) -> Result<bool, DbError> {
    tx.value(
        "select is_open_to_team($1, puzzles) from puzzles where id = $2",
        &[&attempt.team, &attempt.puzzle],
    )
    .await
}

/// Every right answer and a page of the latest wrong ones, oldest first.
pub async fn submissions(tx: &RefereeTx, attempt: &Attempt) -> Result<Vec<Submission>, DbError> {
    let teams = format!("select {SUBMISSION_COLUMNS} from submissions where team_id = $1 and puzzle_id = $2");
    let sql = format!(
        "({teams} and is_correct) union all ({teams} and not is_correct order by submitted_at desc limit {MAX_PAGE_ROWS})
         order by submitted_at"
    );
    tx.all(&sql, &[&attempt.team, &attempt.puzzle]).await
}

pub async fn points_of_solved_parts(tx: &RefereeTx, attempt: &Attempt) -> Result<i64, DbError> {
    let sql = "select coalesce(sum(points_value), 0) from part_assignments join puzzle_parts on id = part_id
               where team_id = $1 and puzzle_parts.puzzle_id = $2 and solved_at is not null";
    tx.value(sql, &[&attempt.team, &attempt.puzzle]).await
}

/// Marks the part solved, unless it is a crossword's and has entries left. Says whether it did.
pub async fn solve_part(tx: &RefereeTx, team: LockedTeam, part: PartId) -> Result<bool, DbError> {
    let sql = "update part_assignments set solved_at = clock_timestamp()
               where team_id = $1 and part_id = $2
                 and (select count(*) from submissions where team_id = $1 and part_id = $2 and is_correct)
                     >= (select cardinality(entries) from puzzle_parts where id = $2)";
    Ok(tx.execute(sql, &[&team.id(), &part]).await? == 1)
}

pub async fn solvers(tx: &RefereeTx, team: LockedTeam, puzzle: PuzzleId) -> Result<Vec<UserId>, DbError> {
    let sql = "select distinct user_id from submissions where team_id = $1 and puzzle_id = $2 and is_correct and user_id is not null";
    tx.column(sql, &[&team.id(), &puzzle]).await
}

/// Pays everyone who solved something. The team's total rises only if none of them had finished
/// this puzzle before.
pub async fn complete(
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
