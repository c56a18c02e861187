//! Approved levels, without their answers. Guests may read them.

use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, Guest};
use kare_common::http::{ApiResult, Conditional, Page, Path, Problem, Query, Sharing};
use kare_common::ids::LevelId;
use kare_contracts::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::store::levels::{self, Layouts, LevelSummary, PlayerLevel};

#[derive(Serialize, ToSchema)]
pub struct PlayerLevelEnvelope {
    pub level: PlayerLevel,
}

#[derive(Serialize, ToSchema)]
pub struct LevelSummaries {
    levels: Vec<LevelSummary>,
    total: i64,
    next_cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    #[param(inline)]
    difficulty: Option<Difficulty>,
    /// Unless given, only squares of 8 to 15 with black cells are listed.
    #[param(inline)]
    layout: Option<Layouts>,
}

/// Approved levels, oldest approval first.
#[utoipa::path(get, path = "/api/levels", tag = "levels", security(()), params(Filter, Page),
    responses((status = 200, body = LevelSummaries), (status = 304)))]
pub async fn list_levels(
    State(database): State<Database>,
    cache: Conditional,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> ApiResult<Response> {
    let window = page.window(levels::OLDEST_APPROVAL_FIRST)?;
    let (page, total) = database
        .reading(Guest, async |tx| levels::list(&tx, filter.difficulty, filter.layout, &window).await)
        .await?;
    cache.json(Sharing::Public, &LevelSummaries { levels: page.rows, total, next_cursor: page.next_cursor })
}

/// A level to play.
#[utoipa::path(get, path = "/api/levels/{id}", tag = "levels", security(()), params(("id" = Uuid, Path)),
    responses((status = 200, body = PlayerLevelEnvelope), (status = 304)))]
pub async fn get_level(
    State(database): State<Database>,
    cache: Conditional,
    Path(id): Path<LevelId>,
) -> ApiResult<Response> {
    let level =
        database.reading(Guest, async |tx| levels::get(&tx, id).await).await?.ok_or(Problem::NotFound)?;
    cache.json(Sharing::Public, &PlayerLevelEnvelope { level })
}
