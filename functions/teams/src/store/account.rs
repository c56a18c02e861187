use kare_common::db::{DbError, PlayerTx, RefereeTx};
use kare_common::ids::{TeamId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Me {
    id: UserId,
    name: String,
    /// From solo puzzles and levels.
    solo_points: i64,
    team_points: i64,
}

pub async fn me(tx: &PlayerTx) -> Result<Me, DbError> {
    let sql = "select id, name,
                      coalesce(sum(points) filter (where team_id is null), 0) as solo_points,
                      coalesce(sum(points) filter (where team_id is not null), 0) as team_points
               from users left join awards on user_id = id and not is_voided where id = caller_id() group by id";
    tx.one(sql, &[]).await
}

pub async fn rename(tx: &PlayerTx, name: &str) -> Result<(), DbError> {
    tx.execute("update users set name = $1 where id = caller_id()", &[&name]).await.map(drop)
}

/// The caller's teams, and those that they have left but that may still owe them an award. In lock order.
pub async fn teams_concerned(tx: &RefereeTx) -> Result<Vec<TeamId>, DbError> {
    let sql = "select my_teams() union
               select team_id from submissions where user_id = caller_id() and is_correct and team_id is not null
               order by 1";
    tx.column(sql, &[]).await
}

pub async fn delete(tx: &RefereeTx) -> Result<(), DbError> {
    tx.execute("delete from users where id = caller_id()", &[]).await.map(drop)
}
