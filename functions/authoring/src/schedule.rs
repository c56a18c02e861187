//! A tournament's times, and how they may move.

use jiff::Timestamp;
use kare_common::http::Problem;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
    pub freeze_at: Option<Timestamp>,
}

impl Schedule {
    pub fn check(self) -> Result<Self, Problem> {
        let Self { starts_at, ends_at, freeze_at } = self;
        if starts_at < Timestamp::UNIX_EPOCH || starts_at.as_millisecond() >= ends_at.as_millisecond() {
            return Err(Problem::EndBeforeStart);
        }
        if freeze_at.is_some_and(|freeze| !(starts_at..=ends_at).contains(&freeze)) {
            return Err(Problem::FreezeOutsideTournament);
        }
        Ok(self)
    }

    /// A time that is past stays, and one that is moved into the past becomes now.
    pub fn moved_to(self, wanted: Self, now: Timestamp) -> Result<Self, Problem> {
        let moved = |from: Option<Timestamp>, to: Option<Timestamp>| match from {
            Some(past) if past <= now => {
                to.filter(|&to| to <= past).map(|_| from).ok_or(Problem::TournamentStarted)
            }
            _ => Ok(to.map(|to| to.max(now))),
        };
        let starts_at = moved(Some(self.starts_at), Some(wanted.starts_at))?.unwrap_or(self.starts_at);
        let ends_at = moved(Some(self.ends_at), Some(wanted.ends_at))?.unwrap_or(self.ends_at);
        Self { starts_at, ends_at, freeze_at: moved(self.freeze_at, wanted.freeze_at)? }.check()
    }
}
