use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::http::{Admin, ApiError, ApiResult, Body, Path, Problem};
use kare_common::ids::{Fresh, LevelId};
use kare_levels::repair::{Mended, Order, RepairError, mend};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::Review;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RepairOrder {
    /// For the new level.
    #[serde(default)]
    #[schema(value_type = LevelId)]
    id: Fresh<LevelId>,
    /// Words to replace, beside the level's locked ones.
    #[serde(default)]
    replace: Vec<String>,
}

/// Reworks a rejected level into a new pending one.
#[utoipa::path(post, path = "/admin/levels/{id}/repair", tag = "review", params(("id" = Uuid, Path)), request_body = RepairOrder,
    responses((status = 201, body = Mended), (status = 409)))]
pub async fn repair_level(
    State(review): State<Review>,
    admin: Admin,
    Path(rejected): Path<LevelId>,
    Body(order): Body<RepairOrder>,
) -> ApiResult<(StatusCode, Json<Mended>)> {
    let order = Order { rejected: rejected.into(), new_id: order.id.0.into(), replace: &order.replace };
    let repaired = mend(&review.database, admin, &review.pool, &order).await.map_err(refusal)?;
    Ok((StatusCode::CREATED, Json(repaired)))
}

fn refusal(error: RepairError) -> ApiError {
    ApiError::from(match error {
        RepairError::Database(error) => return error.into(),
        RepairError::NotFound => Problem::NotFound,
        RepairError::IdTaken => Problem::IdTaken,
        RepairError::NotRejected => Problem::NotRejected,
        RepairError::UnknownWord(word) => Problem::WordNotInLevel { word },
        RepairError::NothingToReplace => Problem::NothingToReplace,
        RepairError::Repeat | RepairError::Failed(_) => Problem::RepairFailed,
    })
}
