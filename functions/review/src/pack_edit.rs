//! Renaming, arranging and publishing a pack.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiResult, Body, MAX_NAME_LENGTH, Path, Problem};
use kare_common::ids::{LevelId, Named, PackId, PlaceId};
use kare_contracts::ReviewStatus;
use kare_crossword::ramp::MAX_PACK_LEVELS;
use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::packs::{Pack, check_metadata, find};
use crate::store::packs::{self, PackSummary, Place};

/// Fields that are left out stay as they are. A place is named by its level's id or its `place_id`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PackEdit {
    /// The version that was looked at. If the pack has changed since, the answer is 409.
    version: Option<String>,
    name: Option<String>,
    #[schema(value_type = Option<Object>)]
    metadata: Option<Map<String, Value>>,
    /// The whole pack in its new order, which may add approved levels. An approved level that is left out
    /// leaves the pack, and any other place goes to the end.
    #[schema(value_type = Option<Vec<Uuid>>)]
    levels: Option<Vec<Named<Uuid>>>,
    /// Approved levels to put at the end.
    #[serde(default)]
    #[schema(value_type = Vec<Uuid>)]
    add: Vec<Named<Uuid>>,
    #[serde(default)]
    #[schema(value_type = Vec<Uuid>)]
    remove: Vec<Named<Uuid>>,
    /// Queues the missing levels again, after a `problem`.
    #[serde(default)]
    retry: bool,
    published: Option<bool>,
    unlock_after: Option<u16>,
}

/// Edits, reorders, extends or publishes a pack.
#[utoipa::path(patch, path = "/admin/packs/{id}", tag = "packs", params(("id" = Uuid, Path)), request_body = PackEdit,
    responses((status = 200, body = Pack), (status = 409)))]
pub async fn edit_pack(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PackId>,
    Body(edit): Body<PackEdit>,
) -> ApiResult<Json<Pack>> {
    let name = edit.name.as_deref().map(|name| http::line("name", name, MAX_NAME_LENGTH)).transpose()?;
    edit.metadata.iter().try_for_each(check_metadata)?;
    let change = async |tx: AdminTx| {
        packs::hold(&tx, id).await?;
        let old = find(&tx, id).await?;
        arrange(&tx, &old, &edit).await?;
        if edit.retry {
            packs::queue_missing(&tx, id).await?;
        }
        let mut pack = find(&tx, id).await?.summary;
        let waiting = pack.places - pack.approved;
        if edit.published == Some(true) && !pack.published && waiting > 0 {
            return Err(Problem::PackNotReady { waiting }.at("published"));
        }
        pack.name = name.unwrap_or(pack.name);
        pack.metadata = edit.metadata.clone().unwrap_or(pack.metadata);
        pack.published = edit.published.unwrap_or(pack.published);
        pack.unlock_after = edit.unlock_after.unwrap_or(pack.unlock_after);
        packs::save(&tx, &pack).await?;
        let new = find(&tx, id).await?;
        http::require_version(edit.version.as_deref(), &old.version, &new.version)?;
        Ok(Json(new))
    };
    database.writing(admin, change).await
}

async fn arrange(tx: &AdminTx, old: &Pack, edit: &PackEdit) -> ApiResult<()> {
    let (pack, places) = (old.summary.id, &old.levels);
    let named = |&Named(id): &Named<Uuid>| {
        places
            .iter()
            .find(|place| place.id == Some(id.into()) || place.place_id == id.into())
            .map(|place| place.place_id)
    };
    let stays = |place: &&Place| edit.levels.is_none() || place.review_status != Some(ReviewStatus::Approved);
    let mut order: Vec<PlaceId> = Vec::new();
    for (field, ids) in [("levels", edit.levels.as_deref().unwrap_or_default()), ("add", &edit.add)] {
        if ids.len() > MAX_PACK_LEVELS as usize {
            return Err(Problem::PackTooLarge { limit: MAX_PACK_LEVELS }.at(field));
        }
        for (index, id) in ids.iter().enumerate() {
            let refused = |problem: Problem| problem.at(&format!("{field}[{index}]"));
            if ids[..index].contains(id) {
                return Err(refused(Problem::LevelNamedTwice));
            }
            let place = match named(id) {
                Some(place) => place,
                None if field == "add" && edit.levels.iter().flatten().any(|listed| listed == id) => continue,
                None => append(tx, &old.summary, id.0.into()).await?.map_err(refused)?,
            };
            order.extend((!order.contains(&place)).then_some(place));
        }
        let unnamed: Vec<PlaceId> = places
            .iter()
            .filter(stays)
            .map(|place| place.place_id)
            .filter(|id| !order.contains(id))
            .collect();
        order.extend(unnamed);
    }
    let removed: Vec<PlaceId> = edit.remove.iter().filter_map(named).collect();
    order.retain(|place| !removed.contains(place));
    if order.len() > MAX_PACK_LEVELS as usize {
        return Err(Problem::PackTooLarge { limit: MAX_PACK_LEVELS }.at("add"));
    }
    Ok(packs::arrange(tx, pack, &order).await?)
}

/// Offline and ranked levels stay apart. Appending holds the level, so two packs cannot take it at once.
async fn append(tx: &AdminTx, pack: &PackSummary, level: LevelId) -> ApiResult<Result<PlaceId, Problem>> {
    Ok(match packs::append(tx, pack.id, level).await? {
        None => Err(Problem::LevelNotForPacks),
        Some(_) if pack.offline && packs::is_ranked_level(tx, level).await? => {
            Err(Problem::RankedLevelOffline)
        }
        Some(_) if !pack.offline && packs::is_offline_level(tx, level).await? => {
            Err(Problem::OfflineLevelRanked)
        }
        Some(place) => Ok(place),
    })
}
