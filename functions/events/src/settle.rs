//! Brings boards up to date with their ledgers.
//!
//! One transaction holds a team's entry, rolls its next attempts, and stores their outcomes with the board.
//! So a settler that dies leaves nothing behind, and two that race take turns.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use kare_common::db::{Database, DbError, Host, HostTx, Lock};
use kare_common::ids::{EventId, TeamId, UserId};
use kare_simulation::Event;
use kare_simulation::hosting::{self, HostedBoard};

use crate::store::attempts::{self, Attempt};
use crate::store::entries::{self, Advance, Entry};
use crate::store::events::{self, Rules};

const ATTEMPTS_A_TRANSACTION: i64 = 500;

/// A reader waits no longer than this, and leaves the rest to the next one or to the schedule.
const FOR_A_READER: Duration = Duration::from_secs(3);

const TEAMS_FOR_A_READER: i64 = 10;

/// The function has 29 seconds.
const ON_SCHEDULE: Duration = Duration::from_secs(20);

/// Gives how many attempts it settled.
pub async fn settle_all(database: &Database) -> Result<usize, DbError> {
    settle(database, None, None, None, ON_SCHEDULE).await
}

pub async fn before_showing(
    database: &Database,
    event: EventId,
    team: Option<TeamId>,
) -> Result<(), DbError> {
    settle(database, Some(event), team, None, FOR_A_READER).await.map(drop)
}

/// So that a page of standings costs no more in a large event, whose many readers share the work.
pub async fn before_standings(database: &Database, event: EventId) -> Result<(), DbError> {
    settle(database, Some(event), None, Some(TEAMS_FOR_A_READER), FOR_A_READER).await.map(drop)
}

async fn settle(
    database: &Database,
    event: Option<EventId>,
    team: Option<TeamId>,
    most_teams: Option<i64>,
    patience: Duration,
) -> Result<usize, DbError> {
    let (deadline, mut settled, mut failure) = (Instant::now() + patience, 0, None);
    let waiting = database
        .reading(Host(None), async |tx| attempts::waiting_teams(&tx, event, team, most_teams).await)
        .await?;
    for teams in waiting.chunk_by(|one, other| one.0 == other.0).take_while(|_| Instant::now() < deadline) {
        // One event's lasting fault must not hold up the others.
        match settle_event(database, teams, deadline).await {
            Ok(count) => settled += count,
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    failure.map_or(Ok(settled), Err)
}

async fn settle_event(
    database: &Database,
    teams: &[(EventId, TeamId)],
    deadline: Instant,
) -> Result<usize, DbError> {
    let rules = database.reading(Host(None), async |tx| events::rules(&tx, teams[0].0).await).await?;
    let compiled = Event::from_json(&rules.snapshot)
        .map_err(|faults| DbError::Unexpected(faults[0].to_string().into()))?;
    let mut settled = 0;
    for &(event, team) in teams {
        let mut count = ATTEMPTS_A_TRANSACTION as usize;
        while count == ATTEMPTS_A_TRANSACTION as usize && Instant::now() < deadline {
            count = database
                .writing(Host(None), async |tx| settle_next(&tx, event, team, &rules, &compiled).await)
                .await?;
            settled += count;
        }
    }
    Ok(settled)
}

async fn settle_next(
    tx: &HostTx,
    event: EventId,
    team: TeamId,
    rules: &Rules,
    compiled: &Event,
) -> Result<usize, DbError> {
    tx.share(Lock::Event(event)).await?;
    let Some(entry) = entries::hold(tx, event, team).await? else { return Ok(0) };
    let mut next = attempts::unsettled(tx, event, team, ATTEMPTS_A_TRANSACTION).await?;
    if !next.is_empty() {
        let advance = roll(&entry, &mut next, rules, compiled);
        attempts::record(tx, event, team, &next).await?;
        entries::advance(tx, event, team, &advance).await?;
    }
    Ok(next.len())
}

fn roll(entry: &Entry, attempts: &mut [Attempt], rules: &Rules, compiled: &Event) -> Advance {
    let (mut board, mut scored_at) = (HostedBoard::new(compiled, rules.max_team_size, &entry.progress), None);
    let capabilities = |player: &UserId| -> HashSet<String> {
        entry
            .roster
            .iter()
            .filter(|seat| seat.user_id == *player)
            .flat_map(|seat| seat.capabilities.clone())
            .collect()
    };
    for attempt in attempts.iter_mut() {
        let (crew, points): (Vec<_>, _) =
            (attempt.players.iter().map(capabilities).collect(), board.points());
        let activity = rules.bindings.activity(attempt.kind, attempt.difficulty).filter(|_| !attempt.is_void);
        let played = hosting::Attempt {
            key: &attempt.key,
            activity,
            crew: &crew,
            first_tile: attempt.first_tile.as_deref(),
        };
        attempt.outcome = Some(board.settle(&rules.seed, &played));
        scored_at = scored_at.max((board.points() > points).then_some(attempt.earned_at));
    }
    Advance {
        progress: board.progress().into_iter().map(|units| units as i32).collect(),
        row_reached: board.row_reached() as i32,
        points: board.points().into(),
        new_attempts: attempts.iter().filter(|attempt| !attempt.is_void).count() as i32,
        scored_at,
    }
}
