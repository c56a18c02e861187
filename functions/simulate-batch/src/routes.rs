//! Starting, watching and cancelling batches, for admins.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use kare_common::db::{Simulator, SimulatorTx};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::{BatchId, Fresh};
use kare_common::{Language, Sentence};
use kare_simulation::{Finding, MAX_RUNS, MAX_SNAPSHOT_BYTES, Question, Study};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::store::{self, Batch, BatchDetail, BatchStatus, MAX_FINDINGS, NewBatch};
use crate::{Batches, chunks};

const MAX_SEED_LENGTH: usize = 200;

kare_common::route_table! {
    Batches;
    [start_simulation, list_simulations],
    [get_simulation, cancel_simulation],
    [simulation_report],
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BatchOrder {
    #[serde(default)]
    #[schema(value_type = BatchId)]
    id: Fresh<BatchId>,
    /// As in snapshot.schema.json.
    #[schema(value_type = Object)]
    snapshot: Box<RawValue>,
    #[schema(minimum = 1, maximum = 10_000_000)]
    runs: u64,
    /// `1` unless given, as on the command line.
    seed: Option<String>,
    /// A changed snapshot, to play on the same seeds.
    #[schema(value_type = Option<Object>)]
    compare: Option<Box<RawValue>>,
    sweep: Option<SweepOrder>,
    /// Moves players between the teams, and judges the result with `runs`.
    #[serde(default)]
    balance: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SweepOrder {
    #[schema(example = "/rows/0/tiles/0/points")]
    pointer: String,
    /// At most 20.
    values: Vec<Value>,
}

impl BatchOrder {
    fn question(&self) -> Result<Question, Problem> {
        let snapshot = self.snapshot.get().to_owned();
        Ok(match (&self.compare, &self.sweep, self.balance) {
            (None, None, false) => Question::Runs { snapshot },
            (Some(other), None, false) => Question::Compare { snapshot, other: other.get().to_owned() },
            (None, Some(sweep), false) => {
                Question::Sweep { snapshot, pointer: sweep.pointer.clone(), values: sweep.values.clone() }
            }
            (None, None, true) => Question::Balance { snapshot },
            _ => return Err(Problem::OneStudy),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Started {
    id: BatchId,
}

/// An error that, for a bad snapshot, lists every fault with its path.
#[derive(Serialize, ToSchema)]
struct SnapshotRefusal {
    error: Sentence,
    code: &'static str,
    #[schema(value_type = Vec<Object>, required = false)]
    faults: Vec<Finding>,
}

fn refuse_snapshot(mut faults: Vec<Finding>) -> Response {
    let problem = Problem::InvalidSnapshot { count: faults.len(), first: faults[0].to_string() };
    faults.truncate(MAX_FINDINGS);
    (problem.status(), Json(SnapshotRefusal { error: problem.sentence(), code: problem.code(), faults }))
        .into_response()
}

/// Freezes a snapshot and starts its runs.
#[utoipa::path(post, path = "/admin/simulations", tag = "simulations", request_body = BatchOrder,
    responses((status = 202, body = Started), (status = 400, body = SnapshotRefusal)))]
async fn start_simulation(
    State(batches): State<Batches>,
    admin: Admin,
    request: Request,
) -> ApiResult<Response> {
    let Body(order) = Body::<BatchOrder>::parse(&http::read_body(request, MAX_SNAPSHOT_BYTES).await?)?;
    if !(1..=MAX_RUNS).contains(&order.runs) {
        return Err(Problem::InvalidRuns.into());
    }
    let (Fresh(id), seed, question) = (order.id, order.seed.as_deref().unwrap_or("1"), order.question()?);
    // Spaces count, as on the command line: they are part of the seed.
    if seed.chars().count() > MAX_SEED_LENGTH {
        return Err(Problem::TextTooLong { field: "seed".to_owned(), limit: MAX_SEED_LENGTH }.into());
    }
    http::text("seed", seed, MAX_SEED_LENGTH)?;
    let study = match Study::new(&question) {
        Ok(study) => study,
        Err(faults) => return Ok(refuse_snapshot(faults)),
    };
    let new = NewBatch { id, question: &question, study: &study, seed, runs: order.runs };
    batches.database.writing(Simulator, async |tx| store::insert(&tx, admin, &new).await).await?;
    batches.sweep().await?;
    Ok((StatusCode::ACCEPTED, Json(Started { id })).into_response())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BatchList {
    simulations: Vec<Batch>,
    next_cursor: Option<String>,
}

/// Batches, newest first.
#[utoipa::path(get, path = "/admin/simulations", tag = "simulations", params(Page), responses((status = 200, body = BatchList)))]
async fn list_simulations(
    State(batches): State<Batches>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<BatchList>> {
    let window = page.window(store::NEWEST_FIRST)?;
    let page = batches.database.reading(Simulator, async |tx| store::list(&tx, admin, &window).await).await?;
    Ok(Json(BatchList { simulations: page.rows, next_cursor: page.next_cursor }))
}

/// A batch's progress, and at the end its report.
#[utoipa::path(get, path = "/admin/simulations/{id}", tag = "simulations", params(("id" = Uuid, Path)), responses((status = 200, body = BatchDetail)))]
async fn get_simulation(
    State(batches): State<Batches>,
    admin: Admin,
    Path(id): Path<BatchId>,
) -> ApiResult<Json<BatchDetail>> {
    let detail = batches.database.reading(Simulator, async |tx| store::find(&tx, admin, id).await).await?;
    // Whoever is watching need not wait for the scheduled sweep.
    if matches!(detail.batch.status, BatchStatus::Queued | BatchStatus::Running) {
        batches.sweep().await?;
    }
    Ok(Json(detail))
}

/// Cancels a batch. One that is over stays as it is.
#[utoipa::path(delete, path = "/admin/simulations/{id}", tag = "simulations", params(("id" = Uuid, Path)), responses((status = 200, body = BatchDetail)))]
async fn cancel_simulation(
    State(batches): State<Batches>,
    admin: Admin,
    Path(id): Path<BatchId>,
) -> ApiResult<Json<BatchDetail>> {
    let cancel = async |tx: SimulatorTx| {
        chunks::end(&tx, id, "cancelled", None).await?;
        store::find(&tx, admin, id).await
    };
    batches.database.writing(Simulator, cancel).await.map(Json)
}

/// The report as a page with charts, in the language of `Accept-Language`.
#[utoipa::path(get, path = "/admin/simulations/{id}/report", tag = "simulations", params(("id" = Uuid, Path)),
    responses((status = 200, body = String, content_type = "text/html"), (status = 409)))]
async fn simulation_report(
    State(batches): State<Batches>,
    admin: Admin,
    Path(id): Path<BatchId>,
) -> ApiResult<Html<String>> {
    let detail = batches.database.reading(Simulator, async |tx| store::find(&tx, admin, id).await).await?;
    let report = detail.report.ok_or(Problem::NoReport { status: detail.batch.status.as_str() })?;
    let language = match Language::of_request() {
        Language::English => kare_simulation::Language::English,
        Language::Turkish => kare_simulation::Language::Turkish,
    };
    Question::page(&detail.batch.kind, report.get(), language)
        .map(Html)
        .map_err(|error| ApiError::internal(&error))
}
