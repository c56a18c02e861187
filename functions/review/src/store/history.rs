//! What was done to a level, and taking it back.

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{LevelId, UserId};
use kare_contracts::{Clues, ReviewStatus};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const CHANGES: &str = "select version, changed_by, name as changed_by_name, changed_at, review_status, review_notes, earlier_clues
    from level_history left join admin_names on id = changed_by where level_id = $1";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LevelChange {
    /// The version that the change made.
    version: i32,
    changed_by: Option<UserId>,
    changed_by_name: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    changed_at: Timestamp,
    review_status: ReviewStatus,
    review_notes: Option<String>,
    /// For an edit: the clues as they were before it.
    earlier_clues: Option<Clues>,
}

pub const OLDEST_FIRST: Order<LevelChange, i64> = Order::rising(&["version"], |change| change.version.into());

pub async fn list(
    tx: &AdminTx,
    id: LevelId,
    window: Option<&Window<LevelChange, i64>>,
) -> Result<Paged<LevelChange>, DbError> {
    match window {
        Some(window) => window.read(tx, |page| format!("{CHANGES} and {page}"), &[&id]).await,
        None => Ok(Paged {
            rows: tx.all(&format!("{CHANGES} order by version"), &[&id]).await?,
            next_cursor: None,
        }),
    }
}

/// Whether the caller's decision made this version.
pub async fn is_own_decision(tx: &AdminTx, id: LevelId, version: i32) -> Result<bool, DbError> {
    let sql = "select exists (select from level_history
                              where (level_id, version, changed_by) = ($1, $2, caller_id()) and earlier_clues is null)";
    tx.value(sql, &[&id, &version]).await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Undoing {
    Undone,
    NotUndoable,
    InUse,
}

pub async fn undo(tx: &AdminTx, id: LevelId, version: i32) -> Result<Undoing, DbError> {
    tx.value("select undo_decision($1, $2)", &[&id, &version]).await
}
