//! Runs a simulation as a batch of chunks, fanned out over a queue.
//!
//! Postgres holds the truth and messages only point at it. So a duplicate or late message finds
//! nothing to do, and a lost one, or a dead worker's, is sent again by the sweep.

mod chunks;
mod poll;
mod queue;
mod routes;
mod store;
mod worker;

use kare_common::db::Database;
use kare_common::lambda::{self, Error};
use lambda_runtime::LambdaEvent;
use serde_json::Value;

pub use self::queue::{Queue, QueueError};
pub use self::routes::{router, routes};

#[derive(Clone)]
pub struct Batches {
    pub database: Database,
    pub queue: Queue,
}

/// Takes the queue's messages, the sweep's schedule, or the gateway's requests.
pub async fn handle(
    batches: &Batches,
    LambdaEvent { payload, context }: LambdaEvent<Value>,
) -> Result<Value, Error> {
    if payload.get("Records").is_some() {
        Ok(serde_json::to_value(batches.work(serde_json::from_value(payload)?).await)?)
    } else if payload.get("detail-type").is_some() {
        Ok(serde_json::json!({"sent": batches.sweep().await?}))
    } else {
        lambda::answer_gateway(router().with_state(batches.clone()), LambdaEvent::new(payload, context)).await
    }
}
