//! Admins' names, and their claims on levels.

use kare_common::db::{AdminTx, DbError};
use kare_common::ids::{LevelId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Long enough to outlast a lost renewal, and short enough that a closed tab blocks nobody for long.
const CLAIM_SECONDS: i32 = 120;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Reviewer {
    id: UserId,
    name: Option<String>,
}

pub async fn me(tx: &AdminTx) -> Result<Reviewer, DbError> {
    tx.one("select caller_id() as id, (select name from admin_names where id = caller_id())", &[]).await
}

pub async fn rename(tx: &AdminTx, name: &str) -> Result<Reviewer, DbError> {
    let sql = "insert into admin_names (id, name) values (caller_id(), $1) on conflict (id) do update set name = $1 returning id, name";
    tx.one(sql, &[&name]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Claim {
    mine: bool,
    by: UserId,
    by_name: Option<String>,
}

/// Takes or renews the claim, unless another admin has it. Nothing if there is no such level.
pub async fn claim(tx: &AdminTx, level: LevelId) -> Result<Option<Claim>, DbError> {
    let sql = "insert into review_claims as held (level_id, admin_id, held_until)
               select id, caller_id(), now() + make_interval(secs => $2) from levels where id = $1 for key share
               on conflict (level_id) do update set admin_id = caller_id(), held_until = excluded.held_until
               where held.admin_id = caller_id() or held.held_until < now()";
    tx.execute(sql, &[&level, &CLAIM_SECONDS]).await?;
    let sql = "select admin_id = caller_id() as mine, admin_id as by, name as by_name
               from review_claims left join admin_names on id = admin_id where level_id = $1";
    tx.optional(sql, &[&level]).await
}

pub async fn release(tx: &AdminTx, level: LevelId) -> Result<(), DbError> {
    tx.execute("delete from review_claims where level_id = $1 and admin_id = caller_id()", &[&level])
        .await
        .map(drop)
}
