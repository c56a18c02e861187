//! Chunks in Postgres: recording, sending, leasing, adding up and failing.
//!
//! Whatever changes both locks the batch before its chunks.

use kare_common::db::{DbError, Json, SimulatorTx};
use kare_common::ids::BatchId;
use kare_simulation::{Study, Tally};
use serde::{Deserialize, Serialize};

/// A worker that has not renewed its lease for this long is dead.
pub const LEASE_SECONDS: i32 = 15;

const MAX_ATTEMPTS: i32 = 5;

/// All that a message holds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ChunkId {
    pub batch_id: BatchId,
    pub first_run: i64,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub runs: u64,
    pub kind: String,
    pub snapshot: String,
    pub seed: String,
}

/// A batch has only so many chunks out at once. Each one that is added records another.
pub async fn record_window(tx: &SimulatorTx, batch: BatchId) -> Result<(), DbError> {
    tx.execute("select record_chunks($1)", &[&batch]).await.map(drop)
}

/// The chunks that are new, or that nobody has taken up in time, marked as sent.
pub async fn take_due(tx: &SimulatorTx) -> Result<Vec<ChunkId>, DbError> {
    // The wait doubles, since a message may only be queued behind others.
    let sql = "update simulation_chunks set sends = sends + 1, due_at = now() + make_interval(secs => $1 * 2 ^ least(sends, 6))
               where (batch_id, first_run) in (
                   select batch_id, first_run from simulation_chunks where due_at <= now() and lease_until < now()
                   order by due_at, first_run limit 200 for update skip locked)
               returning batch_id, first_run";
    tx.all(sql, &[&LEASE_SECONDS]).await
}

pub async fn mark_unsent(tx: &SimulatorTx, unsent: &[ChunkId]) -> Result<(), DbError> {
    let sql = "update simulation_chunks set sends = 0, due_at = now() where (batch_id, first_run) in (
                   select batch_id, first_run from simulation_chunks
                   join jsonb_to_recordset($1) as unsent (batch_id uuid, first_run bigint) using (batch_id, first_run)
                   for update of simulation_chunks skip locked)";
    tx.execute(sql, &[&Json(unsent)]).await.map(drop)
}

impl ChunkId {
    async fn lock_batch(self, tx: &SimulatorTx) -> Result<(), DbError> {
        tx.execute("select from simulation_batches where id = $1 for no key update", &[&self.batch_id])
            .await
            .map(drop)
    }

    /// Nothing if the chunk is done, is being worked, or has failed too often, which fails its batch.
    pub async fn claim(self, tx: &SimulatorTx) -> Result<Option<Chunk>, DbError> {
        self.lock_batch(tx).await?;
        let sql = "update simulation_chunks
                   set attempts = attempts + 1, lease_until = now() + make_interval(secs => $3), due_at = now(), sends = 0
                   where batch_id = $1 and first_run = $2 and lease_until < now() returning attempts, runs, last_error";
        let claimed: Option<(i32, i64, Option<String>)> =
            tx.optional(sql, &[&self.batch_id, &self.first_run, &LEASE_SECONDS]).await?;
        let Some((attempts, runs, last_error)) = claimed else { return Ok(None) };
        if attempts > MAX_ATTEMPTS {
            let cause = last_error.unwrap_or_else(|| "its workers died or ran out of time".to_owned());
            let reason =
                format!("The chunk from run {} failed {MAX_ATTEMPTS} times: {cause}", self.first_run);
            return end(tx, self.batch_id, "failed", Some(&reason)).await.map(|()| None);
        }
        tx.optional("update simulation_batches set status = 'running' where id = $1 returning $2 as runs, kind, snapshot, seed", &[&self.batch_id, &runs]).await
    }

    /// Says whether the chunk is still wanted.
    pub async fn renew(self, tx: &SimulatorTx) -> Result<bool, DbError> {
        let sql = "update simulation_chunks set lease_until = now() + make_interval(secs => $3) where batch_id = $1 and first_run = $2";
        Ok(tx.execute(sql, &[&self.batch_id, &self.first_run, &LEASE_SECONDS]).await? == 1)
    }

    pub async fn release(self, tx: &SimulatorTx, reason: &str) -> Result<(), DbError> {
        let sql = "update simulation_chunks set lease_until = '-infinity', last_error = $3 where batch_id = $1 and first_run = $2";
        tx.execute(sql, &[&self.batch_id, &self.first_run, &reason]).await.map(drop)
    }

    /// Adds the tally unless another worker has. The last chunk finishes the batch.
    pub async fn add(
        self,
        tx: &SimulatorTx,
        study: &Study,
        seed: &str,
        mut tally: Tally,
    ) -> Result<(), DbError> {
        self.lock_batch(tx).await?;
        let sql = "with added as (delete from simulation_chunks where batch_id = $1 and first_run = $2 returning runs)
                   select completed_runs + added.runs, batch.runs, sums::text from simulation_batches batch, added where id = $1";
        let Some((completed, runs, earlier)) =
            tx.optional::<(i64, i64, Option<String>)>(sql, &[&self.batch_id, &self.first_run]).await?
        else {
            return Ok(());
        };
        let merged = earlier.map_or(Ok(()), |earlier| tally.merge(&earlier));
        let report =
            merged.and_then(|()| (completed == runs).then(|| study.report(seed, &tally)).transpose());
        let report = report.map_err(|error| DbError::Unexpected(error.into()))?;
        let sql = "update simulation_batches set completed_runs = $2, sums = case when $4 is null then $3 end, report = $4,
                       status = case when $4 is null then status else 'succeeded' end
                   where id = $1";
        tx.execute(sql, &[&self.batch_id, &completed, &Json(&tally), &report]).await?;
        record_window(tx, self.batch_id).await
    }
}

/// Fails or cancels a batch that is not over yet. Its workers see their chunks go, and stop.
pub async fn end(
    tx: &SimulatorTx,
    batch: BatchId,
    status: &str,
    reason: Option<&str>,
) -> Result<(), DbError> {
    let sql = "update simulation_batches set status = $2, error = $3, sums = null where id = $1 and status in ('queued', 'running')";
    tx.execute(sql, &[&batch, &status, &reason]).await?;
    tx.execute("delete from simulation_chunks where batch_id = $1", &[&batch]).await.map(drop)
}
