use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Json};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{JobId, LevelId, PackId};
use kare_contracts::{Difficulty, named_enum};
use kare_levels::recipe::Recipe;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const JOBS: &str =
    "select id, language, target_difficulty, status, attempts, last_error, level_id, created_at, updated_at, recipe,
    (select pack_id from pack_places where id = place_id) as pack_id
    from generation_jobs";

named_enum! {
    JobStatus { Queued = "queued", Running = "running", Succeeded = "succeeded", Failed = "failed" }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Job {
    id: JobId,
    language: String,
    target_difficulty: Difficulty,
    status: JobStatus,
    attempts: u32,
    last_error: Option<String>,
    level_id: Option<LevelId>,
    recipe: Option<Recipe>,
    pack_id: Option<PackId>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Timestamp,
}

pub const NEWEST_FIRST: Order<Job, (Timestamp, JobId)> =
    Order::falling(&["created_at", "id"], |job| (job.created_at, job.id));

pub async fn list(
    tx: &AdminTx,
    status: Option<JobStatus>,
    window: &Window<Job, (Timestamp, JobId)>,
) -> Result<Paged<Job>, DbError> {
    let sql = |page: &str| format!("{JOBS} where ($1 is null or status = $1) and {page}");
    window.read(tx, sql, &[&status.map(JobStatus::as_str)]).await
}

/// An id that is stored already gives that job.
pub async fn queue(
    tx: &AdminTx,
    id: JobId,
    difficulty: Difficulty,
    recipe: Option<&Recipe>,
) -> Result<Job, DbError> {
    let sql = "insert into generation_jobs (id, target_difficulty, recipe) values ($1, $2, $3) on conflict do nothing";
    tx.execute(sql, &[&id, &difficulty.as_str(), &recipe.map(Json)]).await?;
    tx.one(&format!("{JOBS} where id = $1"), &[&id]).await
}
