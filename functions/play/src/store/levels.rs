//! Playable levels. The policies say the same as `is_open_level` here, which is the second line.

use kare_common::db::{DbError, GuestTx, RefereeTx, Tx};
use kare_common::http::{ApiResult, Order, Paged, Problem, Window};
use kare_common::ids::{LevelId, PackId};
use kare_contracts::{Arrow, Clues, Difficulty, Grid, Layout, named_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::solution::Solution;

pub const IS_OPEN: &str = "is_open_level(levels.id, review_status, audience, exact_audience)";

const COLUMNS: &str = "levels.id, version, target_difficulty as difficulty, grid_json, clues_json, credits,
    layout, arrows, case when layout is not null then theme end as theme";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PlayerLevel {
    pub id: LevelId,
    pub version: i32,
    pub difficulty: Difficulty,
    pub grid_json: Grid,
    pub clues_json: Clues,
    /// Present if clues come from a source that must be credited; show it with the level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub credits: Vec<String>,
    /// These three are absent from a square of 8 to 15 with black cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrows: Option<Vec<Arrow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
}

named_enum! {
    /// What an app can draw beside squares of 8 to 15: `kare` in every shape, arrow-words alone, or all.
    Layouts { Kare = "kare", Cengel = "cengel", Any = "any" }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LevelSummary {
    id: LevelId,
    difficulty: Difficulty,
    sort_order: i64,
    grid_size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
}

pub const OLDEST_APPROVAL_FIRST: Order<LevelSummary, i64> =
    Order::rising(&["sort_order"], |level| level.sort_order);

/// With the count of all pages.
pub async fn list(
    tx: &GuestTx,
    difficulty: Option<Difficulty>,
    layouts: Option<Layouts>,
    window: &Window<LevelSummary, i64>,
) -> Result<(Paged<LevelSummary>, i64), DbError> {
    let kinds = match layouts {
        None => "audience = 'solo'",
        Some(Layouts::Cengel) => "exact_audience = 'solo' and layout = 'cengel'",
        Some(Layouts::Kare) => {
            "coalesce(exact_audience, audience) = 'solo' and layout is distinct from 'cengel'"
        }
        Some(Layouts::Any) => "coalesce(exact_audience, audience) = 'solo'",
    };
    // The status is named for the partial indexes.
    let matching = format!(
        "from levels where {IS_OPEN} and review_status = 'approved' and {kinds} and ($1 is null or target_difficulty = $1)"
    );
    let difficulty = difficulty.map(Difficulty::as_str);
    let sql = |page: &str| {
        format!(
            "select id, target_difficulty as difficulty, sort_order, grid_size, layout {matching} and {page}"
        )
    };
    let levels = window.read(tx, sql, &[&difficulty]).await?;
    Ok((levels, tx.value(&format!("select count(*) {matching}"), &[&difficulty]).await?))
}

pub async fn get(tx: &Tx, id: LevelId) -> Result<Option<PlayerLevel>, DbError> {
    tx.optional(&format!("select {COLUMNS} from open_level($1) levels"), &[&id]).await
}

/// In play order.
pub async fn of_pack(tx: &GuestTx, pack: PackId) -> Result<Vec<PlayerLevel>, DbError> {
    let sql = format!(
        "select {COLUMNS} from pack_places join levels on levels.id = level_id where pack_id = $1 and {IS_OPEN} order by position"
    );
    tx.all(&sql, &[&pack]).await
}

pub async fn require_open(tx: &Tx, id: LevelId) -> ApiResult<()> {
    let sql = format!("select exists (select from levels where id = $1 and {IS_OPEN})");
    if tx.value(&sql, &[&id]).await? { Ok(()) } else { Err(Problem::NotFound.into()) }
}

pub async fn solution(tx: &RefereeTx, level: LevelId) -> Result<Option<Solution>, DbError> {
    let sql = format!(
        "select number, direction, start_x, start_y, length, answer, target_difficulty
               from level_words join levels on id = level_id where id = $1 and {IS_OPEN}"
    );
    Ok(Solution::new(tx.all(&sql, &[&level]).await?))
}
