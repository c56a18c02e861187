//! Published packs. Guests may read them.

use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, Tx};
use kare_common::http::{ApiResult, Conditional, Page, Path, Player, Problem, Query, Visitor};
use kare_common::ids::PackId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::packs::{self, PackLevel, PublishedPack};

#[derive(Serialize, ToSchema)]
pub struct PublishedPacks {
    packs: Vec<PublishedPack>,
    next_cursor: Option<String>,
}

/// Published packs, oldest first. With a token, it is the same as `/api/me/packs`.
#[utoipa::path(get, path = "/api/packs", tag = "levels", security(()), params(Page),
    responses((status = 200, body = PublishedPacks), (status = 304), (status = 307), (status = 401), (status = 403)))]
pub async fn list_packs(
    State(database): State<Database>,
    visitor: Visitor,
    cache: Conditional,
    Query(page): Query<Page>,
) -> ApiResult<Response> {
    let window = page.window(packs::OLDEST_FIRST)?;
    let page = visitor.reading(&database, async |tx| Ok(packs::list(&tx, visitor, &window).await?)).await?;
    cache.json(visitor.sharing(), &PublishedPacks { packs: page.rows, next_cursor: page.next_cursor })
}

#[derive(Serialize, ToSchema)]
pub struct PackToPlay {
    #[serde(flatten)]
    pack: PublishedPack,
    levels: Vec<PackLevel>,
}

/// A published pack, with its levels in play order. With a token, it is the same as `/api/me/packs/{id}`.
#[utoipa::path(get, path = "/api/packs/{id}", tag = "levels", security(()), params(("id" = Uuid, Path)),
    responses((status = 200, body = PackToPlay), (status = 304), (status = 307), (status = 401), (status = 403)))]
pub async fn get_pack(
    State(database): State<Database>,
    visitor: Visitor,
    cache: Conditional,
    Path(id): Path<PackId>,
) -> ApiResult<Response> {
    let read = async |tx: Tx| {
        let pack = packs::get(&tx, visitor, id).await?.ok_or(Problem::NotFound)?;
        ApiResult::Ok(PackToPlay { pack, levels: packs::levels(&tx, visitor, id).await? })
    };
    cache.json(visitor.sharing(), &visitor.reading(&database, read).await?)
}

/// Published packs, with the caller's progress.
#[utoipa::path(get, path = "/api/me/packs", tag = "levels", params(Page), responses((status = 200, body = PublishedPacks), (status = 304)))]
pub async fn list_my_packs(
    database: State<Database>,
    player: Player,
    cache: Conditional,
    page: Query<Page>,
) -> ApiResult<Response> {
    list_packs(database, Visitor(Some(player)), cache, page).await
}

/// A published pack, with the caller's progress in each level.
#[utoipa::path(get, path = "/api/me/packs/{id}", tag = "levels", params(("id" = Uuid, Path)), responses((status = 200, body = PackToPlay), (status = 304)))]
pub async fn get_my_pack(
    database: State<Database>,
    player: Player,
    cache: Conditional,
    id: Path<PackId>,
) -> ApiResult<Response> {
    get_pack(database, Visitor(Some(player)), cache, id).await
}
