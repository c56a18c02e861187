//! Play that a guest or an offline phone has kept, brought to the account.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use kare_common::db::Database;
use kare_common::http::{ApiError, ApiResult, Body, ErrorBody, Player, Problem};
use kare_common::ids::{LevelId, Named};
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::answers::{self, GridVerdict};
use crate::progress::{self, Save};
use crate::store::progress::{Progress, ProgressToSave};

const MAX_ITEMS: usize = 100;

#[derive(Deserialize, ToSchema)]
pub struct SyncRequest {
    items: Vec<SyncItem>,
}

/// A level's save, its finished grid, or both.
#[derive(Deserialize, ToSchema)]
struct SyncItem {
    #[schema(value_type = LevelId)]
    level_id: Named<LevelId>,
    #[serde(flatten)]
    save: ProgressToSave,
    #[schema(value_type = Option<BTreeMap<String, String>>)]
    answers: Option<BTreeMap<EntryKey, String>>,
}

#[derive(Serialize, ToSchema)]
pub struct SyncReply {
    /// In the items' order.
    results: Vec<SyncResult>,
}

/// A grid is judged even if its save is refused.
#[derive(Serialize, ToSchema)]
struct SyncResult {
    level_id: LevelId,
    /// 200, or what the last refusal's own route would answer.
    status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<ErrorBody>,
    /// After the save, or what made it stale.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<GridVerdict>,
}

impl SyncResult {
    /// What no item could get past ends the request.
    fn refuse(&mut self, error: ApiError) -> ApiResult<()> {
        if error.status.is_server_error() || error.body.code == Problem::Banned.code() {
            return Err(error);
        }
        (self.status, self.refusal) = (error.status.as_u16(), Some(error.body));
        Ok(())
    }
}

/// Saves and hands in up to 100 levels, each on its own. It is safe to repeat.
#[utoipa::path(post, path = "/api/sync", tag = "levels", request_body = SyncRequest, responses((status = 200, body = SyncReply)))]
pub async fn sync(
    State(database): State<Database>,
    player: Player,
    Body(SyncRequest { items }): Body<SyncRequest>,
) -> ApiResult<Json<SyncReply>> {
    if items.len() > MAX_ITEMS {
        return Err(Problem::TooManyItems { limit: MAX_ITEMS }.into());
    }
    let is_repeat =
        |&index: &usize| items[..index].iter().any(|earlier| earlier.level_id == items[index].level_id);
    if let Some(index) = (0..items.len()).find(is_repeat) {
        return Err(Problem::LevelSyncedTwice { index }.into());
    }
    let mut results = Vec::new();
    for item in &items {
        results.push(apply(&database, player, item).await?);
    }
    Ok(Json(SyncReply { results }))
}

async fn apply(database: &Database, player: Player, item: &SyncItem) -> ApiResult<SyncResult> {
    let Named(id) = item.level_id;
    let mut result = SyncResult { level_id: id, status: 200, refusal: None, progress: None, verdict: None };
    if !item.save.is_empty() || item.answers.is_none() {
        match player.writing(database, async |tx| progress::save(&tx, player, id, &item.save).await).await {
            Ok(Save::Stored(progress)) => result.progress = Some(progress),
            Ok(Save::Stale(progress)) => {
                result.progress = Some(progress);
                result.refuse(Problem::StaleProgress.into())?;
            }
            Err(error) => result.refuse(error)?,
        }
    }
    if let Some(grid) = &item.answers {
        match player.writing(database, async |tx| answers::submit(tx, player, id, grid).await).await {
            Ok(verdict) => result.verdict = Some(verdict),
            Err(error) => result.refuse(error)?,
        }
    }
    Ok(result)
}
