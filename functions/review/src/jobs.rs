use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiError, ApiResult, Body, Page, Problem, Query};
use kare_common::ids::{Fresh, JobId};
use kare_contracts::{Difficulty, Layout, Shape};
use kare_levels::commission::{self, CommissionError};
use kare_levels::recipe::{Recipe, RecipeError};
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
    /// The profile's unless given, as is `size`.
    layout: Option<Layout>,
    size: Option<Shape>,
    /// A tag whose words are favoured.
    theme: Option<String>,
    /// Up to three words to put in the grid, each as `WORD` or `WORD=its clue`.
    #[serde(default)]
    with: Vec<String>,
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
    let recipe = Recipe::new(new.layout, new.size, new.theme, new.with);
    let queue = async |tx: AdminTx| {
        check_recipe(&tx, Some(new.target_difficulty), &recipe).await?;
        let recipe = Some(&recipe).filter(|recipe| !recipe.is_plain());
        Ok::<_, ApiError>(jobs::queue(&tx, new.id.0, new.target_difficulty, recipe).await?)
    };
    Ok((StatusCode::CREATED, Json(JobEnvelope { job: database.writing(admin, queue).await? })))
}

/// A pack's recipe has no one difficulty.
pub async fn check_recipe(tx: &AdminTx, difficulty: Option<Difficulty>, recipe: &Recipe) -> ApiResult<()> {
    commission::check(tx, difficulty, recipe).await.map_err(|error| match error {
        CommissionError::Recipe(error) => refuse_recipe(error),
        CommissionError::Database(error) => error.into(),
    })
}

pub fn refuse_recipe(RecipeError { field, why, .. }: RecipeError) -> ApiError {
    let problem = Problem::ImpossibleRecipe {
        field,
        why: why.english.clone(),
        neden: why.text(kare_common::Language::Turkish).to_owned(),
    };
    ApiError::from(problem).at(field, why)
}
