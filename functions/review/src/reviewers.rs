//! What lets several admins review side by side.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::Database;
use kare_common::http::{self, Admin, ApiResult, Body, MAX_NAME_LENGTH, Path, Problem};
use kare_common::ids::LevelId;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::store::reviewers::{self, Claim, Reviewer};

/// The caller, as colleagues see them.
#[utoipa::path(get, path = "/admin/me", tag = "review", responses((status = 200, body = Reviewer)))]
pub async fn get_reviewer(State(database): State<Database>, admin: Admin) -> ApiResult<Json<Reviewer>> {
    Ok(Json(database.reading(admin, async |tx| reviewers::me(&tx).await).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReviewerName {
    name: String,
}

/// Sets the name that histories and claims show.
#[utoipa::path(put, path = "/admin/me", tag = "review", request_body = ReviewerName, responses((status = 200, body = Reviewer)))]
pub async fn name_reviewer(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<ReviewerName>,
) -> ApiResult<Json<Reviewer>> {
    let name = http::line("name", &new.name, MAX_NAME_LENGTH)?;
    Ok(Json(database.writing(admin, async |tx| reviewers::rename(&tx, &name).await).await?))
}

/// Says for two minutes that the caller is reading a level, unless a colleague is.
#[utoipa::path(put, path = "/admin/levels/{id}/claim", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = Claim)))]
pub async fn claim_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Claim>> {
    Ok(Json(
        database
            .writing(admin, async |tx| reviewers::claim(&tx, id).await)
            .await?
            .ok_or(Problem::NotFound)?,
    ))
}

/// Ends the caller's claim.
#[utoipa::path(delete, path = "/admin/levels/{id}/claim", tag = "review", params(("id" = Uuid, Path)), responses((status = 204)))]
pub async fn release_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<StatusCode> {
    database.writing(admin, async |tx| reviewers::release(&tx, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}
