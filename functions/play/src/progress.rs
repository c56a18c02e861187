//! Saved progress. The app's own state is opaque here; hints and completion are the server's.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use kare_common::db::{Database, Lock, PlayerTx};
use kare_common::http::{ApiError, ApiResult, Body, ErrorBody, Page, Path, Player, Problem, Query};
use kare_common::ids::LevelId;
use kare_common::rates::Rate;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::progress::{self, Progress, ProgressSummary, ProgressToSave};

/// For all of a player's states: some thousands of usual ones, and less than a reply can hold.
const QUOTA_MIB: i64 = 4;

/// The caller's progress in a level; zeros if they have not begun it.
#[utoipa::path(get, path = "/api/levels/{id}/progress", tag = "levels", params(("id" = Uuid, Path)), responses((status = 200, body = Progress)))]
pub async fn get_progress(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Progress>> {
    let saved = player.reading(&database, async |tx| Ok(progress::get(&tx, id).await?)).await?;
    Ok(Json(saved.ok_or(Problem::NotFound)?))
}

#[derive(Serialize, ToSchema)]
struct StaleSave {
    #[serde(flatten)]
    refusal: ErrorBody,
    /// As it is stored.
    progress: Progress,
}

/// Saves progress.
#[utoipa::path(put, path = "/api/levels/{id}/progress", tag = "levels", params(("id" = Uuid, Path)), request_body = ProgressToSave,
    responses((status = 200, body = Progress), (status = 409, body = StaleSave), (status = 429)))]
pub async fn save_progress(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
    Body(new): Body<ProgressToSave>,
) -> ApiResult<Response> {
    Ok(match player.writing(&database, async |tx| save(&tx, player, id, &new).await).await? {
        Save::Stored(progress) => Json(progress).into_response(),
        Save::Stale(progress) => {
            let ApiError { status, body: refusal, .. } = Problem::StaleProgress.into();
            (status, Json(StaleSave { refusal, progress })).into_response()
        }
    })
}

/// Each with the progress as it now stands.
pub enum Save {
    Stored(Progress),
    Stale(Progress),
}

pub async fn save(tx: &PlayerTx, player: Player, id: LevelId, new: &ProgressToSave) -> ApiResult<Save> {
    Rate::SAVES.spend(tx).await?;
    tx.hold(Lock::Quotas(player.id())).await?;
    let before = progress::bytes_used(tx).await?;
    let Some(saved) = progress::save(tx, id, new).await? else {
        return Ok(Save::Stale(progress::get(tx, id).await?.ok_or(Problem::NotFound)?));
    };
    // A player who is over the quota already can still shrink a state, or save without one.
    if new.state_json.is_some() && progress::bytes_used(tx).await? > before.max(QUOTA_MIB << 20) {
        return Err(Problem::ProgressFull { mib: QUOTA_MIB }.into());
    }
    Ok(Save::Stored(saved))
}

#[derive(Serialize, ToSchema)]
pub struct ProgressList {
    progress: Vec<ProgressSummary>,
    next_cursor: Option<String>,
}

/// The levels that the caller has begun, earliest first.
#[utoipa::path(get, path = "/api/progress", tag = "levels", params(Page), responses((status = 200, body = ProgressList)))]
pub async fn list_progress(
    State(database): State<Database>,
    player: Player,
    Query(page): Query<Page>,
) -> ApiResult<Json<ProgressList>> {
    let window = page.window(progress::EARLIEST_FIRST)?;
    let page = player.reading(&database, async |tx| Ok(progress::list(&tx, &window).await?)).await?;
    Ok(Json(ProgressList { progress: page.rows, next_cursor: page.next_cursor }))
}
