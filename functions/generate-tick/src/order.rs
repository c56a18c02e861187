//! What a tick is asked for, and how it ends.

use std::time::Duration;

use jiff::Timestamp;
use kare_contracts::{Difficulty, Level, LevelDocument};

pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(55);

#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// The scheduled minute, which only one level may have.
    pub minute: Option<Timestamp>,
    pub difficulty: Option<Difficulty>,
    pub time_limit: Duration,
}

impl Order {
    pub fn unscheduled(difficulty: Option<Difficulty>) -> Self {
        Self { minute: None, difficulty, time_limit: TIME_LIMIT }
    }

    pub fn scheduled(time: Timestamp) -> Self {
        let minute = Timestamp::from_second(time.as_second().div_euclid(60) * 60).ok();
        Self { minute, ..Self::unscheduled(None) }
    }
}

#[derive(Debug)]
pub enum Outcome {
    Made(Box<Level>),
    /// Another delivery of the same minute has made its level, or is making it.
    MinuteTaken,
    TooManyPending,
}

/// [`Outcome`], with a level of any kind.
#[derive(Debug)]
#[non_exhaustive]
pub enum Ticked {
    Made(Box<LevelDocument>),
    Nothing(Outcome),
}
