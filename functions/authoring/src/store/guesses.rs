use kare_common::db::{AdminTx, DbError, PlayerTx};
use kare_common::ids::{PartId, PuzzleId, TeamId, UserId};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct EarlierGuess {
    pub user_id: UserId,
    pub team_id: Option<TeamId>,
    pub answer: String,
}

/// As they are compared.
pub async fn wrong_texts(tx: &AdminTx, puzzle: PuzzleId, part: PartId) -> Result<Vec<String>, DbError> {
    tx.column(
        "select distinct folded from submissions where puzzle_id = $1 and part_id = $2 and not is_correct",
        &[&puzzle, &part],
    )
    .await
}

/// One guess among `texts` for each player who made one and has not solved the part, earliest first.
pub async fn still_unsolved(
    tx: &AdminTx,
    puzzle: PuzzleId,
    part: PartId,
    texts: &[String],
) -> Result<Vec<EarlierGuess>, DbError> {
    let sql = "select user_id, team_id, min(answer) as answer from submissions guess
               where puzzle_id = $1 and part_id = $2 and folded = any ($3) and user_id is not null
                 and not exists (select from submissions where part_id = $2 and is_correct and team_id = guess.team_id)
                 and not exists (select from submissions where part_id = $2 and is_correct and team_id is null and user_id = guess.user_id)
               group by user_id, team_id order by min(submitted_at)";
    tx.all(sql, &[&puzzle, &part, &texts]).await
}

/// Whether the caller has a guess at this part.
pub async fn caller_has_guessed(tx: &PlayerTx, part: PartId) -> Result<bool, DbError> {
    tx.value("select exists (select from submissions where user_id = caller_id() and part_id = $1)", &[&part])
        .await
}
