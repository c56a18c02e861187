//! A whole pack in one reply, to keep on the phone.

use std::collections::HashMap;

use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, Guest, GuestTx};
use kare_common::http::{ApiResult, Conditional, Path, Problem, Sharing, Visitor};
use kare_common::ids::{LevelId, PackId};
use kare_contracts::{Grid, Position};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::store::levels::{self, PlayerLevel};
use crate::store::packs::{self, OfflineAnswer, PublishedPack};

#[derive(Serialize, ToSchema)]
struct Bundle {
    id: PackId,
    name: String,
    metadata: Value,
    offline: bool,
    /// In play order.
    levels: Vec<BundledLevel>,
}

#[derive(Serialize, ToSchema)]
struct BundledLevel {
    #[serde(flatten)]
    level: PlayerLevel,
    /// Only in an offline pack: a text for each row, with `#` for a cell that has no letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
}

/// All the levels of a published pack.
#[utoipa::path(get, path = "/api/packs/{id}/bundle", tag = "levels", security(()), params(("id" = Uuid, Path)),
    responses((status = 200, body = Bundle), (status = 304)))]
pub async fn get_bundle(
    State(database): State<Database>,
    cache: Conditional,
    Path(id): Path<PackId>,
) -> ApiResult<Response> {
    let read = async |tx: GuestTx| {
        let pack = packs::get(&tx, Visitor(None), id).await?.ok_or(Problem::NotFound)?;
        ApiResult::Ok((pack, levels::of_pack(&tx, id).await?, packs::offline_answers(&tx, id).await?))
    };
    let (PublishedPack { name, metadata, offline, .. }, levels, answers) =
        database.reading(Guest, read).await?;
    let mut by_level: HashMap<LevelId, Vec<OfflineAnswer>> = HashMap::new();
    answers.into_iter().for_each(|answer| by_level.entry(answer.level_id).or_default().push(answer));
    let bundled = |level: PlayerLevel| BundledLevel {
        solution: by_level.get(&level.id).map(|answers| rows(&level.grid_json, answers)),
        level,
    };
    cache.json(
        Sharing::Public,
        &Bundle { id, name, metadata, offline, levels: levels.into_iter().map(bundled).collect() },
    )
}

fn rows(grid: &Grid, answers: &[OfflineAnswer]) -> Vec<String> {
    let mut rows = vec![vec!['#'; grid.cols.into()]; grid.rows.into()];
    for OfflineAnswer { start_x, start_y, direction, answer, .. } in answers {
        let cells = Position { row: *start_y, col: *start_x }.line(*direction, answer.chars().count() as u8);
        cells
            .zip(answer.chars())
            .for_each(|(cell, letter)| rows[usize::from(cell.row)][usize::from(cell.col)] = letter);
    }
    rows.into_iter().map(String::from_iter).collect()
}
