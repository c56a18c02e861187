//! The job queue. A running job belongs to the tick that last raised its `attempts`, until its
//! lease ends.

use std::time::Duration;

use kare_common::db::{DbError, GeneratorTx, Json, Lock};
use kare_common::ids::{JobId, LevelId, PlaceId};
use kare_contracts::Difficulty;
use kare_crossword::MAX_ATTEMPTS;
use kare_levels::recipe::Recipe;
use serde::Deserialize;

use crate::order::{Order, Outcome};

/// How long a lease outlasts the tick's time limit, and so the function's timeout.
const LEASE_MARGIN: Duration = Duration::from_secs(30);

const COLUMNS: &str = "id, language, target_difficulty, attempts, recipe, place_id";

#[derive(Clone, Debug, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub language: String,
    pub target_difficulty: Difficulty,
    pub attempts: i32,
    pub recipe: Option<Recipe>,
    pub place_id: Option<PlaceId>,
}

pub enum Claim {
    Job(Job),
    Nothing(Outcome),
}

/// Takes the oldest job that is queued or whose tick died, or else makes the next one. A recipe gets a job of its own.
pub async fn claim(tx: &GeneratorTx, order: &Order, recipe: Option<&Recipe>) -> Result<Claim, DbError> {
    tx.hold(Lock::Jobs).await?;
    tx.execute("select read_recipes(), prune_levels()", &[]).await?;
    let minute_is_taken = "select exists (select from levels where tick_minute = $1)
        or exists (select from generation_jobs where status = 'running' and tick_minute = $1 and lease_until > now())";
    if tx.value(minute_is_taken, &[&order.minute]).await? {
        return Ok(Claim::Nothing(Outcome::MinuteTaken));
    }
    give_up_on_dead(tx).await?;
    let job = match oldest_open(tx, order.difficulty).await?.filter(|_| recipe.is_none()) {
        Some(job) => job,
        None => {
            let difficulty = match order.difficulty {
                Some(asked) => Some(asked),
                None => next_in_turn(tx).await?,
            };
            let Some(difficulty) = difficulty else { return Ok(Claim::Nothing(Outcome::TooManyPending)) };
            let sql = "insert into generation_jobs (target_difficulty, automatic, recipe) values ($1, $2, $3) returning id";
            tx.value(sql, &[&difficulty.as_str(), &order.difficulty.is_none(), &recipe.map(Json)]).await?
        }
    };
    let sql = format!(
        "update generation_jobs
               set status = 'running', attempts = attempts + 1, tick_minute = $2,
                   lease_until = now() + make_interval(secs => $3), updated_at = now()
               where id = $1 returning {COLUMNS}"
    );
    let lease = (order.time_limit + LEASE_MARGIN).as_secs_f64();
    Ok(Claim::Job(tx.one(&sql, &[&job, &order.minute, &lease]).await?))
}

async fn give_up_on_dead(tx: &GeneratorTx) -> Result<(), DbError> {
    const REASON: &str = "The tick that held this job died or ran out of time.";
    let sql = "update generation_jobs
               set status = case when attempts < $1 then 'queued' else 'failed' end, lease_until = null, updated_at = now(),
                   last_error = $2
               where id in (select id from generation_jobs
                            where status = 'running' and (lease_until > now()) is not true for update skip locked)
               returning case when status = 'failed' then place_id end";
    let failed_places: Vec<Option<PlaceId>> = tx.column(sql, &[&(MAX_ATTEMPTS as i32), &REASON]).await?;
    for place in failed_places.into_iter().flatten() {
        stop_pack(tx, place, REASON).await?;
    }
    Ok(())
}

/// Single jobs go before a pack, whose levels take hours.
async fn oldest_open(tx: &GeneratorTx, difficulty: Option<Difficulty>) -> Result<Option<JobId>, DbError> {
    let sql =
        "select id from generation_jobs where status = 'queued' and ($1 is null or target_difficulty = $1)
               order by place_id is not null, created_at limit 1 for no key update skip locked";
    Ok(tx.column(sql, &[&difficulty.map(Difficulty::as_str)]).await?.pop())
}

/// The difficulty after the last automatic job's, passing over those whose `max_pending` is reached.
async fn next_in_turn(tx: &GeneratorTx) -> Result<Option<Difficulty>, DbError> {
    let sql =
        "select target_difficulty from generation_jobs where automatic order by created_at desc limit 1";
    let last: Option<Difficulty> = tx.column(sql, &[]).await?.pop();
    let sql = "select name from difficulty_profiles where max_pending is null
               or max_pending > (select count(*) from levels where review_status = 'pending')";
    let open: Vec<Difficulty> = tx.column(sql, &[]).await?;
    let first = last.map_or(0, |last| last as u64 + 1);
    Ok((first..first + 4).map(Difficulty::in_turn).find(|difficulty| open.contains(difficulty)))
}

/// Says whether the job was still this tick's.
pub async fn succeed(tx: &GeneratorTx, job: &Job, level: LevelId) -> Result<bool, DbError> {
    reveal_if_it_has_a_recipe(tx, job).await?;
    if let Some(place) = job.place_id {
        // Before the job, as deleting a place takes them.
        tx.execute("select from pack_places where id = $1 for no key update", &[&place]).await?;
    }
    let sql = "update generation_jobs set status = 'succeeded', level_id = $3, lease_until = null, updated_at = now()
               where id = $1 and attempts = $2 and status = 'running'";
    let is_own = tx.execute(sql, &[&job.id, &job.attempts, &level]).await? == 1;
    if let Some(place) = job.place_id.filter(|_| is_own) {
        let sql = "update pack_places set level_id = $2 where id = $1 and level_id is null";
        tx.execute(sql, &[&place, &level]).await?;
    }
    Ok(is_own)
}

/// The policy hides a job with a recipe from a transaction that has not asked for such.
async fn reveal_if_it_has_a_recipe(tx: &GeneratorTx, job: &Job) -> Result<(), DbError> {
    if job.recipe.is_some() {
        tx.execute("select read_recipes()", &[]).await?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterFailure {
    TryAgain,
    Requeue,
    GiveUp,
}

/// Records why an attempt failed. Gives the job back if this tick is to try it again.
pub async fn fail(
    tx: &GeneratorTx,
    job: &Job,
    reason: &str,
    next: AfterFailure,
) -> Result<Option<Job>, DbError> {
    let status = match next {
        _ if job.attempts >= MAX_ATTEMPTS as i32 => "failed",
        AfterFailure::GiveUp => "failed",
        AfterFailure::Requeue => "queued",
        AfterFailure::TryAgain => "running",
    };
    reveal_if_it_has_a_recipe(tx, job).await?;
    let sql = format!("update generation_jobs
               set status = $3, last_error = $4, updated_at = now(), attempts = attempts + ($3 = 'running')::integer,
                   lease_until = case when $3 = 'running' then lease_until end
               where id = $1 and attempts = $2 and status = 'running' returning {COLUMNS}");
    let job: Option<Job> = tx.optional(&sql, &[&job.id, &job.attempts, &status, &reason]).await?;
    if let Some(place) = job.as_ref().and_then(|job| job.place_id).filter(|_| status == "failed") {
        stop_pack(tx, place, reason).await?;
    }
    Ok(job.filter(|_| status == "running"))
}

/// The pack's other places would fail in the same way, and each would cost a tick.
/// A place that an undo or a repair has filled meanwhile stops nothing.
async fn stop_pack(tx: &GeneratorTx, place: PlaceId, reason: &str) -> Result<(), DbError> {
    let sql = "update generation_jobs set status = 'failed', last_error = $2, updated_at = now()
               where id in (
                   select id from generation_jobs where status = 'queued' and place_id in (
                       select id from pack_places
                       where pack_id = (select pack_id from pack_places where id = $1 and level_id is null))
                   for no key update skip locked)";
    tx.execute(sql, &[&place, &reason]).await.map(drop)
}
