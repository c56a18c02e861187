use kare_common::db::{DbError, PlayerTx};
use kare_common::ids::{PartId, PuzzleId, UserId};
use kare_common::solving::assignment::Assignment;
use kare_common::solving::membership::TeamAdmin;

pub async fn start(tx: &PlayerTx, admin: TeamAdmin, puzzle: PuzzleId) -> Result<(), DbError> {
    let sql = "insert into team_attempts (team_id, puzzle_id, starting_size) values ($1, $2, size_at_start($1, $2))";
    tx.execute(sql, &[&admin.team(), &puzzle]).await.map(drop)
}

pub async fn replace_open(
    tx: &PlayerTx,
    admin: TeamAdmin,
    puzzle: PuzzleId,
    open: &[Assignment],
) -> Result<(), DbError> {
    let sql = "delete from part_assignments where team_id = $1 and puzzle_id = $2 and solved_at is null";
    tx.execute(sql, &[&admin.team(), &puzzle]).await?;
    let (parts, users): (Vec<PartId>, Vec<UserId>) = open.iter().map(|one| (one.part, one.user)).unzip();
    let sql = "insert into part_assignments (team_id, puzzle_id, part_id, user_id) select $1, $2, * from unnest($3, $4)";
    tx.execute(sql, &[&admin.team(), &puzzle, &parts, &users]).await.map(drop)
}
