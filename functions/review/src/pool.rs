use axum::Json;
use axum::extract::State;
use kare_common::db::AdminTx;
use kare_common::http::{Admin, ApiResult};
use kare_levels::profiles;
use kare_levels::stock::{self, PoolReport};

use crate::Review;

/// Free and cooling words by tier and length, and how long the free ones last.
#[utoipa::path(get, path = "/admin/pool", tag = "generation", responses((status = 200, body = PoolReport)))]
pub async fn get_pool(State(review): State<Review>, admin: Admin) -> ApiResult<Json<PoolReport>> {
    let report = async |tx: AdminTx| {
        Ok(Json(stock::report(&review.pool.load(&tx).await?, &profiles::all(&tx).await?)))
    };
    review.database.reading(admin, report).await
}
