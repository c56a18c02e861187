//! Sends a message for each chunk, and works the chunks that messages point at.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use aws_lambda_events::sqs::{SqsBatchResponse, SqsEvent};
use kare_common::db::{self, DbError};
use kare_common::logs;
use kare_simulation::{Finding, Question, Study, Tally};
use tracing::Instrument;

use crate::Batches;
use crate::chunks::{self, Chunk, ChunkId, LEASE_SECONDS};

#[derive(Debug, thiserror::Error)]
enum WorkError {
    #[error("the message names no chunk")]
    Unreadable,
    #[error("{0}")]
    Chunk(String),
    #[error(transparent)]
    Database(#[from] DbError),
}

/// Tells the computing thread to stop once nobody waits for it.
#[derive(Default)]
struct Wanted(Arc<AtomicBool>);

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Batches {
    /// Sends the chunks that are due. Gives how many.
    pub async fn sweep(&self) -> Result<usize, DbError> {
        let due = self.database.writing(db::Simulator, async |tx| chunks::take_due(&tx).await).await?;
        let unsent = self.queue.send(&due).await;
        if !unsent.is_empty() {
            self.database.writing(db::Simulator, async |tx| chunks::mark_unsent(&tx, &unsent).await).await?;
        }
        Ok(due.len() - unsent.len())
    }

    /// Gives the messages that failed, so that only those come again.
    pub async fn work(&self, event: SqsEvent) -> SqsBatchResponse {
        let mut response = SqsBatchResponse::default();
        for message in event.records {
            let chunk: Option<ChunkId> = message.body.and_then(|body| serde_json::from_str(&body).ok());
            let (batch_id, first_run) =
                chunk.map(|chunk| (chunk.batch_id.to_string(), chunk.first_run)).unzip();
            let span = tracing::info_span!("chunk", message_id = message.message_id, batch_id, first_run);
            if let Err(error) = async { self.work_chunk(chunk.ok_or(WorkError::Unreadable)?).await }
                .instrument(span.clone())
                .await
            {
                tracing::warn!(parent: &span, cause = logs::chain(&error), "the chunk failed");
                response.add_failure(message.message_id.unwrap_or_default());
            }
        }
        response
    }

    async fn work_chunk(&self, id: ChunkId) -> Result<(), WorkError> {
        let Some(chunk) = self.database.writing(db::Simulator, async |tx| id.claim(&tx).await).await? else {
            return Ok(());
        };
        let (seed, wanted) = (chunk.seed.clone(), Wanted::default());
        let is_abandoned = Arc::clone(&wanted.0);
        let mut computing =
            tokio::task::spawn_blocking(move || compute(chunk, id.first_run as u64, &is_abandoned));
        let computed = loop {
            match tokio::time::timeout(Duration::from_secs(LEASE_SECONDS as u64 / 5), &mut computing).await {
                Ok(computed) => break computed.unwrap_or_else(|panic| Err(panic.to_string())),
                Err(_) if self.database.writing(db::Simulator, async |tx| id.renew(&tx).await).await? => {}
                Err(_) => return Ok(()),
            }
        };
        match computed {
            Ok((study, tally)) => {
                self.database
                    .writing(db::Simulator, async |tx| id.add(&tx, &study, &seed, tally).await)
                    .await?
            }
            Err(reason) => {
                self.database.writing(db::Simulator, async |tx| id.release(&tx, &reason).await).await?;
                return Err(WorkError::Chunk(reason));
            }
        }
        tracing::debug!("added a chunk");
        Ok(self.sweep().await.map(drop)?)
    }
}

fn compute(chunk: Chunk, first_run: u64, is_abandoned: &AtomicBool) -> Result<(Study, Tally), String> {
    let refused = |faults: Vec<Finding>| format!("the snapshot cannot be run: {}", faults[0]);
    let study =
        Study::new(&Question::from_stored(&chunk.kind, chunk.snapshot).map_err(|cause| cause.to_string())?)
            .map_err(refused)?;
    let tally = study.play(&chunk.seed, first_run..first_run + chunk.runs, is_abandoned).map_err(refused)?;
    Ok((study, tally))
}
