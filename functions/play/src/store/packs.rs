//! Published packs. The policies hide all others, and the places whose level is not approved.

use jiff::Timestamp;
use kare_common::db::{DbError, GuestTx};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{LevelId, PackId};
use kare_contracts::{Difficulty, Layout};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

const PACKS: &str = "select id, name, metadata, offline, created_at,
    (select count(*) from pack_places where pack_id = packs.id) as level_count from packs where published";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PublishedPack {
    id: PackId,
    name: String,
    /// As the studio wrote it.
    metadata: Value,
    offline: bool,
    level_count: u32,
    #[serde(skip_serializing)]
    created_at: Timestamp,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PackLevel {
    /// From 1. A withdrawn level leaves a gap.
    position: u32,
    id: LevelId,
    difficulty: Difficulty,
    grid_size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
}

pub const OLDEST_FIRST: Order<PublishedPack, (Timestamp, PackId)> =
    Order::rising(&["created_at", "id"], |pack| (pack.created_at, pack.id));

pub async fn list(
    tx: &GuestTx,
    window: &Window<PublishedPack, (Timestamp, PackId)>,
) -> Result<Paged<PublishedPack>, DbError> {
    window.read(tx, |page| format!("{PACKS} and {page}"), &[]).await
}

pub async fn get(tx: &GuestTx, id: PackId) -> Result<Option<PublishedPack>, DbError> {
    tx.optional(&format!("{PACKS} and id = $1"), &[&id]).await
}

pub async fn levels(tx: &GuestTx, pack: PackId) -> Result<Vec<PackLevel>, DbError> {
    let sql = "select position, id, target_difficulty as difficulty, grid_size, layout
               from (select position, level_id from pack_places where pack_id = $1) place join levels on id = level_id
               where is_open_level(id, review_status, audience, exact_audience) order by position";
    tx.all(sql, &[&pack]).await
}
