//! Reading levels, with their answers.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Page, Path, Problem, Query};
use kare_common::ids::LevelId;
use kare_contracts::{Level, LevelDocument};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::daily;
use crate::store::levels::{self, Dependents, StockRow};
use crate::store::queue::{self, Filter, Matching, QueueOrder};

#[derive(Serialize, ToSchema)]
pub struct LevelEnvelope {
    pub level: LevelDocument,
}

#[derive(Serialize, ToSchema)]
pub struct LevelList {
    levels: Vec<LevelDocument>,
    /// By level: how many of its clues need reading.
    #[schema(value_type = BTreeMap<String, i64>)]
    unchecked_clues: BTreeMap<LevelId, i64>,
    total: i64,
    next_cursor: Option<String>,
}

/// Levels, oldest first unless `order` is given.
#[utoipa::path(get, path = "/admin/levels", tag = "review", params(Filter, Page), responses((status = 200, body = LevelList)))]
pub async fn list_admin_levels(
    State(database): State<Database>,
    admin: Admin,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> ApiResult<Json<LevelList>> {
    let matching = Matching::from(&filter);
    let list = async |tx: AdminTx| {
        let page = match filter.order {
            Some(QueueOrder::FewestUnchecked) => {
                queue::least_unread(&tx, &matching, &page.window(queue::FEWEST_UNCHECKED_FIRST)?).await?
            }
            _ => queue::oldest(&tx, &matching, &page.window(queue::OLDEST_FIRST)?).await?,
        };
        let (unchecked_clues, total) =
            (queue::unchecked_counts(&tx, &page.rows).await?, matching.count(&tx).await?);
        Ok(Json(LevelList { levels: page.rows, unchecked_clues, total, next_cursor: page.next_cursor }))
    };
    database.reading(admin, list).await
}

/// A level, with every column and its answers.
#[utoipa::path(get, path = "/admin/levels/{id}", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = LevelEnvelope)))]
pub async fn get_admin_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<LevelEnvelope>> {
    Ok(Json(LevelEnvelope { level: database.reading(admin, async |tx| levels::find(&tx, id).await).await? }))
}

#[derive(Serialize, ToSchema)]
pub struct Stock {
    stock: Vec<StockRow>,
    /// How many days in a row, from today, need no `solo` level to stand in.
    daily_days_covered: u32,
}

/// How many levels there are of each difficulty.
#[utoipa::path(get, path = "/admin/stock", tag = "review", responses((status = 200, body = Stock)))]
pub async fn get_stock(State(database): State<Database>, admin: Admin) -> ApiResult<Json<Stock>> {
    let count = async |tx: AdminTx| {
        Ok(Json(Stock {
            stock: levels::stock(&tx).await?,
            daily_days_covered: daily::days_covered(&tx).await?,
        }))
    };
    database.reading(admin, count).await
}

/// What depends on a level, to be named before it is withdrawn.
#[utoipa::path(get, path = "/admin/levels/{id}/dependents", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = Dependents)))]
pub async fn get_dependents(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Dependents>> {
    Ok(Json(
        database
            .reading(admin, async |tx| levels::dependents(&tx, id).await)
            .await?
            .ok_or(Problem::NotFound)?,
    ))
}

/// Refuses a change that was made while looking at an earlier version.
pub fn require_version(level: &Level, seen: Option<i32>) -> Result<(), Problem> {
    if seen.is_none_or(|seen| seen == level.version) { Ok(()) } else { Err(Problem::StaleLevel) }
}
