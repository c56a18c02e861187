//! Published packs. The policies hide all others, and the places whose level is not approved.

use jiff::Timestamp;
use kare_common::db::{DbError, GuestTx, Tx};
use kare_common::http::{Order, Paged, Visitor, Window};
use kare_common::ids::{LevelId, PackId};
use kare_contracts::{Difficulty, Direction, Layout};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::levels::IS_OPEN;

/// A pack's places, each with the visitor's progress.
fn places(visitor: Visitor) -> &'static str {
    match visitor.0 {
        Some(_) => {
            "(select pack_id, position, place.level_id, user_id is not null as begun, completed_at is not null as finished
              from pack_places place left join level_progress own on own.level_id = place.level_id and user_id = caller_id()) place"
        }
        None => "(select pack_id, position, level_id, false as begun, false as finished from pack_places) place",
    }
}

/// A pack asks for no more levels than the one before it has.
fn packs(visitor: Visitor) -> String {
    let counts = format!(
        "select count(*) as level_count, count(*) filter (where finished) as finished from {}",
        places(visitor)
    );
    format!(
        "select id, name, metadata, offline, created_at, own.level_count, own.finished, needed as unlock_after,
                earlier.finished >= needed as is_unlocked
         from packs, lateral ({counts} where pack_id = packs.id) own, lateral ({counts} where unlock_after > 0 and pack_id = (
                  select id from packs other where (created_at, id) < (packs.created_at, packs.id) order by created_at desc, id desc limit 1
              )) earlier, least(unlock_after, earlier.level_count) needed
         where published"
    )
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PublishedPack {
    pub id: PackId,
    pub name: String,
    /// As the studio wrote it.
    pub metadata: Value,
    /// Its bundle has the answers, and its levels are on no board.
    pub offline: bool,
    level_count: u32,
    /// How many of them the caller has finished; 0 for a guest.
    finished: u32,
    /// How many levels of the pack before it are to be finished first.
    unlock_after: u32,
    is_unlocked: bool,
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
    begun: bool,
    finished: bool,
}

pub const OLDEST_FIRST: Order<PublishedPack, (Timestamp, PackId)> =
    Order::rising(&["created_at", "id"], |pack| (pack.created_at, pack.id));

pub async fn list(
    tx: &Tx,
    visitor: Visitor,
    window: &Window<PublishedPack, (Timestamp, PackId)>,
) -> Result<Paged<PublishedPack>, DbError> {
    window.read(tx, |page| format!("{} and {page}", packs(visitor)), &[]).await
}

pub async fn get(tx: &Tx, visitor: Visitor, id: PackId) -> Result<Option<PublishedPack>, DbError> {
    tx.optional(&format!("{} and id = $1", packs(visitor)), &[&id]).await
}

pub async fn levels(tx: &Tx, visitor: Visitor, pack: PackId) -> Result<Vec<PackLevel>, DbError> {
    let sql = format!(
        "select position, id, target_difficulty as difficulty, grid_size, layout, begun, finished
         from {} join levels on id = level_id where pack_id = $1 and {IS_OPEN} order by position",
        places(visitor)
    );
    tx.all(&sql, &[&pack]).await
}

#[derive(Deserialize)]
pub struct OfflineAnswer {
    pub level_id: LevelId,
    pub start_x: u8,
    pub start_y: u8,
    pub direction: Direction,
    pub answer: String,
}

/// None unless the pack is offline.
pub async fn offline_answers(tx: &GuestTx, pack: PackId) -> Result<Vec<OfflineAnswer>, DbError> {
    tx.all("select level_id, start_x, start_y, direction, answer from offline_answers($1)", &[&pack]).await
}
