//! Reading levels, with their answers.

use axum::Json;
use axum::extract::State;
use kare_common::db::Database;
use kare_common::http::{Admin, ApiResult, Page, Path, Problem, Query};
use kare_common::ids::LevelId;
use kare_contracts::Level;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::levels::{self, Dependents, Filter, StockRow};

#[derive(Serialize, ToSchema)]
pub struct LevelEnvelope {
    pub level: Level,
}

#[derive(Serialize, ToSchema)]
pub struct LevelList {
    levels: Vec<Level>,
    total: i64,
    next_cursor: Option<String>,
}

/// Levels, oldest first.
#[utoipa::path(get, path = "/admin/levels", tag = "review", params(Filter, Page), responses((status = 200, body = LevelList)))]
pub async fn list_admin_levels(
    State(database): State<Database>,
    admin: Admin,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> ApiResult<Json<LevelList>> {
    let window = page.window(levels::OLDEST_FIRST)?;
    let (page, total) = database.reading(admin, async |tx| levels::list(&tx, &filter, &window).await).await?;
    Ok(Json(LevelList { levels: page.rows, total, next_cursor: page.next_cursor }))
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
}

/// How many levels there are of each difficulty.
#[utoipa::path(get, path = "/admin/stock", tag = "review", responses((status = 200, body = Stock)))]
pub async fn get_stock(State(database): State<Database>, admin: Admin) -> ApiResult<Json<Stock>> {
    Ok(Json(Stock { stock: database.reading(admin, async |tx| levels::stock(&tx).await).await? }))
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
