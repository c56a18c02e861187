use kare_common::db::{DbError, PlayerTx, RefereeTx};
use kare_common::http::MAX_PAGE_ROWS;
use kare_common::solving::attempt::Attempt;
use kare_common::solving::guesses::{SUBMISSION_COLUMNS, Submission};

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
