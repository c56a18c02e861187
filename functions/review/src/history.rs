//! A level's past, and undoing its last decision.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::LevelId;
use kare_contracts::ReviewStatus;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::levels::LevelEnvelope;
use crate::store::history::{self, LevelChange, Undoing};
use crate::store::{clues, levels};

#[derive(Serialize, ToSchema)]
pub struct LevelHistory {
    history: Vec<LevelChange>,
    next_cursor: Option<String>,
}

/// Every decision on a level and every edit of it, oldest first. It is paged once `limit` or `cursor` is given.
#[utoipa::path(get, path = "/admin/levels/{id}/history", tag = "review", params(("id" = Uuid, Path), Page), responses((status = 200, body = LevelHistory)))]
pub async fn level_history(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
    Query(page): Query<Page>,
) -> ApiResult<Json<LevelHistory>> {
    let window = page.is_asked_for().then(|| page.window(history::OLDEST_FIRST)).transpose()?;
    let read = async |tx: AdminTx| {
        levels::find(&tx, id).await?;
        let page = history::list(&tx, id, window.as_ref()).await?;
        Ok(Json(LevelHistory { history: page.rows, next_cursor: page.next_cursor }))
    };
    database.reading(admin, read).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DecisionToUndo {
    /// The version that the decision made.
    version: i32,
}

/// Takes back the caller's own last decision, with the audience that it fixed, the clues that it checked and the repairs that it led to.
#[utoipa::path(post, path = "/admin/levels/{id}/undo", tag = "review", params(("id" = Uuid, Path)), request_body = DecisionToUndo,
    responses((status = 200, body = LevelEnvelope), (status = 409)))]
pub async fn undo_decision(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
    Body(decision): Body<DecisionToUndo>,
) -> ApiResult<Json<LevelEnvelope>> {
    let undo = async |tx: AdminTx| {
        let undoing = history::undo(&tx, id, decision.version).await?;
        let level = levels::find(&tx, id).await?;
        match undoing {
            Undoing::Undone => {
                if level.review_status != ReviewStatus::Approved {
                    clues::uncheck_shown(&tx, id).await?;
                }
                Ok(Json(LevelEnvelope { level }))
            }
            Undoing::NotUndoable => Err(Problem::NotUndoable.into()),
            Undoing::InUse => Err(Problem::LevelInUse.into()),
        }
    };
    database.writing(admin, undo).await
}
