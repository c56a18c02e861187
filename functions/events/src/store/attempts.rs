//! The ledger.

use jiff::Timestamp;
use kare_common::db::{DbError, HostTx, Json, Tx};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{EventId, TeamId, UserId};
use kare_contracts::Difficulty;
use kare_simulation::hosting::Outcome;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::bindings::PlayKind;

const ATTEMPTS: &str = "select position, key, subject, players, kind, difficulty, seconds, first_tile, earned_at, is_void, outcome
    from event_attempts where (event_id, team_id) = ($1, $2)";

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase", as = EventAttempt)]
pub struct Attempt {
    /// From 1, in the order of settling.
    pub position: Option<i64>,
    /// Who finished what. With the seed, it decides the rolls.
    pub key: String,
    /// The level or puzzle.
    subject: Uuid,
    pub players: Vec<UserId>,
    pub kind: PlayKind,
    pub difficulty: Option<Difficulty>,
    /// How long it took, if a clock ran.
    seconds: Option<u32>,
    pub first_tile: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub earned_at: Timestamp,
    pub is_void: bool,
    /// `{activity, tile, drops: [{key, units, tile}], finishedTiles, openedRow}`. `tile` is null if no rule fitted.
    #[schema(value_type = Object)]
    pub outcome: Option<Outcome>,
}

pub const IN_ORDER: Order<Attempt, i64> =
    Order::rising(&["position"], |attempt| attempt.position.unwrap_or(0));

pub async fn list(
    tx: &Tx,
    event: EventId,
    team: TeamId,
    window: &Window<Attempt, i64>,
) -> Result<Paged<Attempt>, DbError> {
    window
        .read(
            tx,
            |page| format!("{ATTEMPTS} and position is not null and outcome is not null and {page}"),
            &[&event, &team],
        )
        .await
}

/// Newest first.
pub async fn latest(tx: &Tx, event: EventId, team: TeamId, count: i64) -> Result<Vec<Attempt>, DbError> {
    let sql = format!(
        "{ATTEMPTS} and position is not null and outcome is not null and not is_void order by position desc limit $3"
    );
    tx.all(&sql, &[&event, &team, &count]).await
}

/// Teams with attempts to settle: of all events, or of one, or one of its teams. At `most` so many, those that
/// have waited longest.
pub async fn waiting_teams(
    tx: &HostTx,
    event: Option<EventId>,
    team: Option<TeamId>,
    most: Option<i64>,
) -> Result<Vec<(EventId, TeamId)>, DbError> {
    let sql = "select event_id, team_id from (
                   select event_id, team_id, min(earned_at) as since from event_attempts
                   where outcome is null and ($1 is null or event_id = $1) and ($2 is null or team_id = $2)
                   group by 1, 2 order by since limit $3) waiting
               order by event_id, since";
    tx.all(sql, &[&event, &team, &most]).await
}

/// For a held entry: the next to settle, each with its position. Those that had one before a void keep it.
pub async fn unsettled(
    tx: &HostTx,
    event: EventId,
    team: TeamId,
    count: i64,
) -> Result<Vec<Attempt>, DbError> {
    // An award may have been on its way while an admin ended the event.
    let sql = "delete from event_attempts where (event_id, team_id) = ($1, $2) and outcome is null and position is null
                 and earned_at >= (select ends_at from events where id = $1)";
    tx.execute(sql, &[&event, &team]).await?;
    let sql = format!(
        "{ATTEMPTS} and outcome is null and (position is not null or earned_at < (select ends_at from events where id = $1))
         order by position, earned_at, key limit $3"
    );
    let mut attempts: Vec<Attempt> = tx.all(&sql, &[&event, &team, &count]).await?;
    let sql = "select coalesce(max(position), 0) from event_attempts where (event_id, team_id) = ($1, $2) and position is not null";
    let last: i64 = tx.value(sql, &[&event, &team]).await?;
    attempts
        .iter_mut()
        .filter(|attempt| attempt.position.is_none())
        .zip(last + 1..)
        .for_each(|(attempt, next)| attempt.position = Some(next));
    Ok(attempts)
}

pub async fn record(tx: &HostTx, event: EventId, team: TeamId, settled: &[Attempt]) -> Result<(), DbError> {
    let sql = "update event_attempts set position = given.position, outcome = given.outcome
               from unnest($3, $4, $5) as given (key, position, outcome)
               where (event_id, team_id) = ($1, $2) and event_attempts.key = given.key";
    let keys: Vec<&String> = settled.iter().map(|attempt| &attempt.key).collect();
    let positions: Vec<Option<i64>> = settled.iter().map(|attempt| attempt.position).collect();
    let outcomes: Vec<_> = settled.iter().map(|attempt| Json(&attempt.outcome)).collect();
    tx.execute(sql, &[&event, &team, &keys, &positions, &outcomes]).await.map(drop)
}

/// One player's part in an attempt that worked a rule.
#[derive(Deserialize)]
pub struct Work {
    pub player: UserId,
    /// In lower case.
    pub activity: String,
    pub seconds: Option<u32>,
    pub earned_at: Timestamp,
}

/// Oldest first.
pub async fn work_of(tx: &HostTx, event: EventId, teams: &[TeamId]) -> Result<Vec<Work>, DbError> {
    let sql = "select unnest(players) as player, outcome->>'activity' as activity, seconds, earned_at from event_attempts
               where event_id = $1 and team_id = any ($2) and outcome->>'tile' is not null order by earned_at";
    let mut work: Vec<Work> = tx.all(sql, &[&event, &teams]).await?;
    work.iter_mut().for_each(|work| work.activity = work.activity.to_lowercase());
    Ok(work)
}
