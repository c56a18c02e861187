use jiff::Timestamp;
use jiff::civil::Date;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{FlagId, LevelId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct FlaggedSolve {
    id: FlagId,
    user_id: UserId,
    name: String,
    banned: bool,
    #[schema(value_type = Option<String>, format = Date)]
    voided_from: Option<Date>,
    /// How many of this user's solves are flagged.
    flags: u32,
    level_id: LevelId,
    seconds: f64,
    letters: u32,
    #[schema(value_type = String, format = DateTime)]
    finished_at: Timestamp,
}

pub const NEWEST_FIRST: Order<FlaggedSolve, (Timestamp, FlagId)> =
    Order::falling(&["finished_at", "flag.id"], |flag| (flag.finished_at, flag.id));

pub async fn list(
    tx: &AdminTx,
    user: Option<UserId>,
    window: &Window<FlaggedSolve, (Timestamp, FlagId)>,
) -> Result<Paged<FlaggedSolve>, DbError> {
    let sql = "select flag.id, user_id, name, banned, voided_from, level_id, seconds, letters, finished_at,
                      (select count(*) from flagged_solves where user_id = flag.user_id) as flags
               from flagged_solves flag join users on users.id = user_id where ($1 is null or user_id = $1)";
    window.read(tx, |page| format!("{sql} and {page}"), &[&user]).await
}
