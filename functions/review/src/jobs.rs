use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::Database;
use kare_common::http::{Admin, ApiResult, Body, Page, Problem, Query};
use kare_common::ids::{Fresh, JobId};
use kare_contracts::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::store::jobs::{self, Job, JobStatus};

#[derive(Serialize, ToSchema)]
pub struct JobEnvelope {
    job: Job,
}

#[derive(Serialize, ToSchema)]
pub struct JobList {
    jobs: Vec<Job>,
    next_cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    #[param(inline)]
    status: Option<JobStatus>,
}

/// Generation jobs, newest first.
#[utoipa::path(get, path = "/admin/jobs", tag = "generation", params(Filter, Page), responses((status = 200, body = JobList)))]
pub async fn list_jobs(
    State(database): State<Database>,
    admin: Admin,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> ApiResult<Json<JobList>> {
    let window = page.window(jobs::NEWEST_FIRST)?;
    let page = database.reading(admin, async |tx| jobs::list(&tx, filter.status, &window).await).await?;
    Ok(Json(JobList { jobs: page.rows, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JobToQueue {
    #[serde(default)]
    #[schema(value_type = JobId)]
    id: Fresh<JobId>,
    #[serde(alias = "difficulty")]
    target_difficulty: Difficulty,
    /// Only `tr`, which is the default.
    language: Option<String>,
}

/// Asks for a level. Ticks take queued jobs before their own turn.
#[utoipa::path(post, path = "/admin/jobs", tag = "generation", request_body = JobToQueue, responses((status = 201, body = JobEnvelope)))]
pub async fn queue_job(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<JobToQueue>,
) -> ApiResult<(StatusCode, Json<JobEnvelope>)> {
    if new.language.is_some_and(|language| language != "tr") {
        return Err(Problem::UnsupportedLanguage.into());
    }
    let job =
        database.writing(admin, async |tx| jobs::queue(&tx, new.id.0, new.target_difficulty).await).await?;
    Ok((StatusCode::CREATED, Json(JobEnvelope { job })))
}
