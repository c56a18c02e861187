use axum::Json;
use axum::extract::State;
use axum::response::Response;
use kare_common::db::{Database, DbError, Guest};
use kare_common::http::{ApiResult, Conditional, Sharing};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Health {
    ok: bool,
}

/// Whether the database answers.
#[utoipa::path(get, path = "/healthz", tag = "service", security(()), responses((status = 200, body = Health)))]
pub async fn health(State(database): State<Database>) -> ApiResult<Json<Health>> {
    // Beginning a transaction is a round trip.
    Ok(Json(database.reading(Guest, async |_| Ok::<_, DbError>(Health { ok: true })).await?))
}

/// This document.
#[utoipa::path(get, path = "/openapi.json", tag = "service", security(()), responses((status = 200, body = Object), (status = 304)))]
pub async fn openapi(cache: Conditional) -> Response {
    cache.respond(Sharing::Public, "application/json", kare_contracts::OPENAPI)
}
