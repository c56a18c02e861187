//! Ordering, reading and deleting packs.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiResult, Body, MAX_NAME_LENGTH, Page, Path, Problem, Query};
use kare_common::ids::{Fresh, PackId};
use kare_contracts::{Difficulty, Layout, Shape};
use kare_crossword::ramp::{self, MAX_PACK_LEVELS};
use kare_levels::profiles;
use kare_levels::recipe::Recipe;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::jobs::check_recipe;
use crate::store::packs::{self, NewPack, PackSummary, Place};

/// Every phone that lists the packs downloads this.
const MAX_METADATA_KIB: usize = 8;

#[derive(Serialize, ToSchema)]
pub struct Pack {
    #[serde(flatten)]
    pub summary: PackSummary,
    /// To send back with an edit. A level that is made or decided does not change it.
    pub version: String,
    pub levels: Vec<Place>,
}

pub async fn find(tx: &AdminTx, id: PackId) -> ApiResult<Pack> {
    let summary = packs::get(tx, id).await?.ok_or(Problem::NotFound)?;
    let levels = packs::places(tx, id).await?;
    let order: Vec<_> = levels.iter().map(|place| place.place_id).collect();
    let version =
        http::version_of(&(&summary.name, &summary.metadata, summary.published, summary.unlock_after, order));
    Ok(Pack { summary, version, levels })
}

pub fn check_metadata(metadata: &Map<String, Value>) -> ApiResult<()> {
    // Postgres writes a number out in full, so 1e300 takes 301 bytes.
    fn stored_bytes(value: &Value) -> usize {
        match value {
            Value::Number(number) => number.as_f64().map_or(0, |number| number.to_string().len()),
            Value::Array(items) => items.iter().map(|item| 1 + stored_bytes(item)).sum(),
            Value::Object(fields) => {
                fields.iter().map(|(key, value)| key.len() + 4 + stored_bytes(value)).sum()
            }
            other => other.to_string().len(),
        }
    }
    if stored_bytes(&json!(metadata)) > MAX_METADATA_KIB << 10 {
        return Err(Problem::MetadataTooLarge { kib: MAX_METADATA_KIB }.at("metadata"));
    }
    Ok(())
}

#[derive(Serialize, ToSchema)]
pub struct PackList {
    packs: Vec<PackSummary>,
    next_cursor: Option<String>,
}

/// Packs, newest first.
#[utoipa::path(get, path = "/admin/packs", tag = "packs", params(Page), responses((status = 200, body = PackList)))]
pub async fn list_admin_packs(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<PackList>> {
    let window = page.window(packs::NEWEST_FIRST)?;
    let page = database.reading(admin, async |tx| packs::list(&tx, &window).await).await?;
    Ok(Json(PackList { packs: page.rows, next_cursor: page.next_cursor }))
}

/// A pack, with its places in play order.
#[utoipa::path(get, path = "/admin/packs/{id}", tag = "packs", params(("id" = Uuid, Path)), responses((status = 200, body = Pack)))]
pub async fn get_admin_pack(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PackId>,
) -> ApiResult<Json<Pack>> {
    Ok(Json(database.reading(admin, async |tx| find(&tx, id).await).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PackOrder {
    #[serde(default)]
    #[schema(value_type = PackId)]
    id: Fresh<PackId>,
    name: String,
    /// From 0 to 500.
    count: u32,
    /// The first level's difficulty, and the last one's. An empty pack needs neither.
    from: Option<Difficulty>,
    to: Option<Difficulty>,
    layout: Option<Layout>,
    size: Option<Shape>,
    theme: Option<String>,
    /// Phones may download its answers, and its levels are on no board. It cannot be changed.
    #[serde(default)]
    offline: bool,
    /// How many levels of the published pack before it a player finishes first.
    #[serde(default)]
    unlock_after: u16,
    /// For the app. Kare does not read it.
    #[serde(default)]
    #[schema(value_type = Object)]
    metadata: Map<String, Value>,
}

impl PackOrder {
    fn climb(&self) -> ApiResult<[Difficulty; 2]> {
        if self.count > MAX_PACK_LEVELS {
            return Err(Problem::PackTooLarge { limit: MAX_PACK_LEVELS }.at("count"));
        }
        let given = |field: &str, end: Option<Difficulty>, otherwise| {
            end.or((self.count == 0).then_some(otherwise))
                .ok_or(Problem::EmptyField { field: field.to_owned() })
        };
        match [given("from", self.from, Difficulty::Easy)?, given("to", self.to, Difficulty::Expert)?] {
            [from, to] if from > to => Err(Problem::PackDescends.at("to")),
            climb => Ok(climb),
        }
    }
}

/// Makes a pack and queues its levels, which ticks make one by one.
#[utoipa::path(post, path = "/admin/packs", tag = "packs", request_body = PackOrder, responses((status = 201, body = Pack)))]
pub async fn order_pack(
    State(database): State<Database>,
    admin: Admin,
    Body(order): Body<PackOrder>,
) -> ApiResult<(StatusCode, Json<Pack>)> {
    let (Fresh(id), name) = (order.id, http::line("name", &order.name, MAX_NAME_LENGTH)?);
    let climb @ [from, to] = order.climb()?;
    check_metadata(&order.metadata)?;
    let recipe =
        Recipe::new(Some(order.layout.unwrap_or_default()), order.size, order.theme.clone(), Vec::new());
    let create = async |tx: AdminTx| {
        check_recipe(&tx, None, &recipe).await?;
        let profiles = profiles::all(&tx).await?;
        let difficulty = |step| ramp::profile_at(&profiles, from, to, step, order.count).name.as_str();
        let difficulties = (0..order.count).map(difficulty).collect();
        let new = NewPack {
            id,
            name: &name,
            metadata: &order.metadata,
            offline: order.offline,
            unlock_after: order.unlock_after,
            climb,
            recipe: &recipe,
            difficulties,
        };
        if packs::insert(&tx, &new).await? {
            packs::queue_missing(&tx, id).await?;
        }
        find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(database.writing(admin, create).await?)))
}

/// Deletes a pack that is not published, and calls off its jobs. Its levels stay.
#[utoipa::path(delete, path = "/admin/packs/{id}", tag = "packs", params(("id" = Uuid, Path)), responses((status = 204), (status = 409)))]
pub async fn delete_pack(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PackId>,
) -> ApiResult<StatusCode> {
    let delete = async |tx: AdminTx| {
        packs::hold(&tx, id).await?;
        if packs::get(&tx, id).await?.is_some_and(|pack| pack.published) {
            return Err(Problem::PackPublished.into());
        }
        packs::delete(&tx, id).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(admin, delete).await
}
