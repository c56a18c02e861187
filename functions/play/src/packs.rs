//! Published packs. Guests may read them.

use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, Guest, GuestTx};
use kare_common::http::{ApiResult, Conditional, Page, Path, Problem, Query, Sharing};
use kare_common::ids::PackId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::packs::{self, PackLevel, PublishedPack};

#[derive(Serialize, ToSchema)]
pub struct PublishedPacks {
    packs: Vec<PublishedPack>,
    next_cursor: Option<String>,
}

/// Published packs, oldest first.
#[utoipa::path(get, path = "/api/packs", tag = "levels", security(()), params(Page),
    responses((status = 200, body = PublishedPacks), (status = 304)))]
pub async fn list_packs(
    State(database): State<Database>,
    cache: Conditional,
    Query(page): Query<Page>,
) -> ApiResult<Response> {
    let window = page.window(packs::OLDEST_FIRST)?;
    let page = database.reading(Guest, async |tx| packs::list(&tx, &window).await).await?;
    cache.json(Sharing::Public, &PublishedPacks { packs: page.rows, next_cursor: page.next_cursor })
}

#[derive(Serialize, ToSchema)]
pub struct PackToPlay {
    #[serde(flatten)]
    pack: PublishedPack,
    levels: Vec<PackLevel>,
}

/// A published pack, with its levels in play order.
#[utoipa::path(get, path = "/api/packs/{id}", tag = "levels", security(()), params(("id" = Uuid, Path)),
    responses((status = 200, body = PackToPlay), (status = 304)))]
pub async fn get_pack(
    State(database): State<Database>,
    cache: Conditional,
    Path(id): Path<PackId>,
) -> ApiResult<Response> {
    let read = async |tx: GuestTx| {
        let pack = packs::get(&tx, id).await?.ok_or(Problem::NotFound)?;
        ApiResult::Ok(PackToPlay { pack, levels: packs::levels(&tx, id).await? })
    };
    cache.json(Sharing::Public, &database.reading(Guest, read).await?)
}
