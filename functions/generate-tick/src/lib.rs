//! The scheduled function: each tick makes one pending level.

mod clues;
mod jobs;
mod order;
mod search;
mod tick;

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use kare_common::logs;
use lambda_runtime::LambdaEvent;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::clues::{ClueSettings, LlmSettings, SettingsError, WiktionarySettings};
pub use self::order::{Order, Outcome, Ticked};
pub use self::tick::{Generator, TickError};

/// Kept back from the function's time, to record a failure in.
const RESERVE: Duration = Duration::from_secs(5);

/// EventBridge's scheduled event. Its id may differ between deliveries, so only the time counts.
#[derive(Debug, Deserialize)]
pub struct ScheduledEvent {
    pub time: Timestamp,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Reply {
    Made { level_id: Uuid },
    MinuteTaken,
    TooManyPending,
}

pub async fn handle(generator: &Generator, event: LambdaEvent<ScheduledEvent>) -> Result<Reply, TickError> {
    let time_left = event.context.deadline().duration_since(SystemTime::now()).unwrap_or_default();
    let order =
        Order { time_limit: time_left.saturating_sub(RESERVE), ..Order::scheduled(event.payload.time) };
    // A silent database must not keep the function until Lambda ends it, with no metric.
    let outcome = tokio::time::timeout(time_left.saturating_sub(RESERVE / 5), generator.tick(order)).await;
    let outcome = outcome.unwrap_or(Err(TickError::OutOfTime));
    let made = matches!(outcome, Ok(Outcome::Made(_)));
    let skipped = matches!(outcome, Ok(Outcome::TooManyPending));
    let counts = [("LevelsMade", made), ("TicksSkipped", skipped), ("TicksFailed", outcome.is_err())];
    logs::metrics(&counts.map(|(name, happened)| (name, f64::from(happened), "Count")));
    Ok(match outcome? {
        Outcome::Made(level) => Reply::Made { level_id: level.id },
        Outcome::MinuteTaken => Reply::MinuteTaken,
        Outcome::TooManyPending => Reply::TooManyPending,
    })
}
