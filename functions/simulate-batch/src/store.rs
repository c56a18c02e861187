//! Batches in Postgres.

use jiff::Timestamp;
use kare_common::db::{DbError, Json, SimulatorTx};
use kare_common::http::{Admin, ApiError, ApiResult, Order, Paged, Problem, Window};
use kare_common::ids::BatchId;
use kare_contracts::named_enum;
use kare_simulation::{Finding, Question, Study};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::chunks;

const COLUMNS: &str = "id, kind, event_name, status, completed_runs, runs, seed, error, created_at";

/// Keeps a reply inside what Lambda can send.
pub const MAX_FINDINGS: usize = 1000;

named_enum! {
    BatchStatus { Queued = "queued", Running = "running", Succeeded = "succeeded", Failed = "failed", Cancelled = "cancelled" }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Batch {
    id: BatchId,
    /// `runs`, `compare`, `sweep`, `balance` or `forecast`.
    pub kind: String,
    event_name: String,
    pub status: BatchStatus,
    completed_runs: u64,
    runs: u64,
    seed: String,
    /// Why it failed.
    error: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub struct BatchDetail {
    #[serde(flatten)]
    pub batch: Batch,
    #[schema(value_type = Vec<Object>)]
    pub warnings: Vec<Finding>,
    /// Once it has succeeded: the bytes that `kare simulate --format json` prints.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub report: Option<Box<RawValue>>,
}

pub const NEWEST_FIRST: Order<Batch, (Timestamp, BatchId)> =
    Order::falling(&["created_at", "id"], |batch| (batch.created_at, batch.id));

pub async fn list(
    tx: &SimulatorTx,
    _: Admin,
    window: &Window<Batch, (Timestamp, BatchId)>,
) -> Result<Paged<Batch>, DbError> {
    window.read(tx, |page| format!("select {COLUMNS} from simulation_batches where {page}"), &[]).await
}

pub async fn find(tx: &SimulatorTx, _: Admin, id: BatchId) -> ApiResult<BatchDetail> {
    let sql = format!("select {COLUMNS} from simulation_batches where id = $1");
    let batch = tx.optional(&sql, &[&id]).await?.ok_or(Problem::NotFound)?;
    let (warnings, report): (_, Option<String>) =
        tx.one("select warnings, report from simulation_batches where id = $1", &[&id]).await?;
    let report = report.map(RawValue::from_string).transpose().map_err(|error| ApiError::internal(&error))?;
    Ok(BatchDetail { batch, warnings, report })
}

pub struct NewBatch<'a> {
    pub id: BatchId,
    pub question: &'a Question,
    pub study: &'a Study,
    pub seed: &'a str,
    pub runs: u64,
}

/// With its first chunks, unless a batch has this id.
pub async fn insert(tx: &SimulatorTx, admin: Admin, new: &NewBatch<'_>) -> Result<(), DbError> {
    let sql = "insert into simulation_batches (id, event_name, snapshot, warnings, seed, runs, runs_a_chunk, created_by, kind)
               values ($1, left($2, 200), $3, $4, $5, $6, $7, $8, $9) on conflict do nothing";
    let NewBatch { id, question, study, seed, runs } = new;
    let (event, snapshot) = (&study.events()[0], question.to_stored());
    let warnings = Json(&event.warnings[..event.warnings.len().min(MAX_FINDINGS)]);
    let (name, runs, a_chunk) = (event.name(), *runs as i64, study.runs_a_part(*runs) as i64);
    if tx
        .execute(
            sql,
            &[id, &name, &snapshot, &warnings, seed, &runs, &a_chunk, &admin.id(), &question.kind()],
        )
        .await?
        == 1
    {
        chunks::record_window(tx, *id).await?;
    }
    Ok(())
}
