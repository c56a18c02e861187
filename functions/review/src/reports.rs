//! What players have reported. Mending a clue closes its reports by itself.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use kare_common::db::Database;
use kare_common::http::{Admin, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::ReportId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::reports::{self, ReportedClue};

#[derive(Serialize, ToSchema)]
pub struct ReportList {
    reports: Vec<ReportedClue>,
    total: i64,
    next_cursor: Option<String>,
}

/// Clues with open reports, most reported first.
#[utoipa::path(get, path = "/admin/reports", tag = "review", params(Page), responses((status = 200, body = ReportList)))]
pub async fn list_reports(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<ReportList>> {
    let window = page.window(reports::MOST_REPORTED_FIRST)?;
    let (page, total) = database.reading(admin, async |tx| reports::list(&tx, &window).await).await?;
    Ok(Json(ReportList { reports: page.rows, total, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Dismissal {
    /// The `latest_at` that was looked at. Later reports stay open.
    #[schema(value_type = Option<String>, format = DateTime)]
    until: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub struct Dismissed {
    dismissed: u64,
}

/// Closes a clue's reports, and leaves the clue as it is.
#[utoipa::path(post, path = "/admin/reports/{id}/dismiss", tag = "review", params(("id" = Uuid, Path)), request_body = Dismissal,
    responses((status = 200, body = Dismissed)))]
pub async fn dismiss_reports(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<ReportId>,
    Body(Dismissal { until }): Body<Dismissal>,
) -> ApiResult<Json<Dismissed>> {
    let closed = database.writing(admin, async |tx| reports::dismiss(&tx, id, until).await).await?;
    Ok(Json(Dismissed { dismissed: closed.ok_or(Problem::NotFound)? }))
}
