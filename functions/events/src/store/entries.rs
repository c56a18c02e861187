//! Entries, their rosters and their boards.

use jiff::Timestamp;
use kare_common::db::{DbError, HostTx, Tx};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{EventId, TeamId, UserId};
use kare_common::solving::membership::TeamAdmin;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const ENTRIES: &str = "select team_id, (select name from teams where id = team_id), first_tile, progress, row_reached, attempts,
    entry.points, coalesce(entry.reached_at, entered_at) as reached_at, entered_at,
    (select coalesce(jsonb_agg(seat order by user_id), '[]') from (
        select user_id, (select name from users where id = user_id), capabilities from event_rosters
        where (event_id, team_id) = (entry.event_id, entry.team_id)) seat) as roster
    from event_entries entry";

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Seat {
    pub user_id: UserId,
    /// Null for a deleted account, and for someone whom the caller shares no team with.
    pub name: Option<String>,
    pub capabilities: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase", as = EventEntry)]
pub struct Entry {
    pub team_id: TeamId,
    /// Null for a team that the caller is not in.
    pub name: Option<String>,
    pub points: i64,
    pub row_reached: usize,
    /// Without void ones.
    attempts: u32,
    /// The tile that the team's admin has put first.
    first_tile: Option<String>,
    pub roster: Vec<Seat>,
    #[serde(skip_serializing)]
    pub progress: Vec<u32>,
    #[serde(skip_serializing)]
    pub reached_at: Timestamp,
    #[serde(skip_serializing)]
    pub entered_at: Timestamp,
}

type Place = (i64, Timestamp, TeamId);

pub const BEST_FIRST: Order<Entry, Place> =
    Order::rising(&["deficit", "standing.reached_at", "holder_id"], |entry| {
        (-entry.points, entry.reached_at, entry.team_id)
    });

const RANKED: &str = "join standings standing on (holder_id, board) = (team_id, event_board($1)) where event_id = $1 and not is_hidden";

/// Without banned teams.
pub async fn list(
    tx: &HostTx,
    event: EventId,
    window: &Window<Entry, Place>,
) -> Result<Paged<Entry>, DbError> {
    window.read(tx, |page| format!("{ENTRIES} {RANKED} and {page}"), &[&event]).await
}

pub async fn leaders(tx: &HostTx, event: EventId, count: i64) -> Result<Vec<Entry>, DbError> {
    tx.all(
        &format!("{ENTRIES} {RANKED} order by deficit, standing.reached_at, holder_id limit $2"),
        &[&event, &count],
    )
    .await
}

pub async fn count(tx: &HostTx, event: EventId) -> Result<u32, DbError> {
    tx.value("select count(*) from event_entries where event_id = $1", &[&event]).await
}

pub async fn get(tx: &Tx, event: EventId, team: TeamId) -> Result<Option<Entry>, DbError> {
    tx.optional(&format!("{ENTRIES} where (event_id, team_id) = ($1, $2)"), &[&event, &team]).await
}

/// Holds the entry against other settlers and a void. They wait, and then see what this leaves.
pub async fn hold(tx: &HostTx, event: EventId, team: TeamId) -> Result<Option<Entry>, DbError> {
    tx.execute(
        "select from event_entries where (event_id, team_id) = ($1, $2) for no key update",
        &[&event, &team],
    )
    .await?;
    get(tx, event, team).await
}

/// Seats as many members as it can. Says whether the entry is new.
pub async fn enter(tx: &HostTx, event: EventId, admin: TeamAdmin) -> Result<bool, DbError> {
    let sql = "insert into event_entries (event_id, team_id) values ($1, $2) on conflict do nothing";
    let is_new = tx.execute(sql, &[&event, &admin.team()]).await? == 1;
    if is_new {
        tx.execute("select fill_roster($1, $2)", &[&event, &admin.team()]).await?;
    }
    Ok(is_new)
}

/// How many members the team has, and the name of one who is not on its roster.
pub async fn unseated(
    tx: &HostTx,
    event: EventId,
    admin: TeamAdmin,
) -> Result<(usize, Option<String>), DbError> {
    let sql = "select count(*), min(name) filter (where not exists (
                   select from event_rosters where (user_id, event_id, team_id) = (id, $1, $2)))
               from team_members join users on id = user_id where team_id = $2";
    tx.one(sql, &[&event, &admin.team()]).await
}

/// Its players take the free seats of their other teams. Says whether the team had entered.
pub async fn withdraw(tx: &HostTx, event: EventId, admin: TeamAdmin) -> Result<bool, DbError> {
    let fill = "select fill_rosters($1, array(
                    select team_id from team_members where user_id in (select user_id from team_members where team_id = $1)))";
    // The first time only holds their entries, in order.
    tx.execute(fill, &[&admin.team()]).await?;
    let sql = "delete from event_entries where (event_id, team_id) = ($1, $2)";
    let had_entered = tx.execute(sql, &[&event, &admin.team()]).await? == 1;
    tx.execute(fill, &[&admin.team()]).await.map(|_| had_entered)
}

/// Says whether the team has entered.
pub async fn put_first(
    tx: &HostTx,
    event: EventId,
    admin: TeamAdmin,
    tile: Option<&str>,
) -> Result<bool, DbError> {
    Ok(tx
        .execute(
            "update event_entries set first_tile = $3 where (event_id, team_id) = ($1, $2)",
            &[&event, &admin.team(), &tile],
        )
        .await?
        == 1)
}

/// Nothing unless the user is on a roster.
pub async fn grant(
    tx: &HostTx,
    event: EventId,
    user: UserId,
    capabilities: &[&String],
) -> Result<Option<Seat>, DbError> {
    let sql = "update event_rosters set capabilities = $3 where (event_id, user_id) = ($1, $2)
               returning user_id, (select name from users where id = user_id), capabilities";
    tx.optional(sql, &[&event, &user, &capabilities]).await
}

pub struct Advance {
    pub progress: Vec<i32>,
    pub row_reached: i32,
    pub points: i64,
    pub new_attempts: i32,
    /// Of the last attempt that scored, if one did.
    pub scored_at: Option<Timestamp>,
}

pub async fn advance(tx: &HostTx, event: EventId, team: TeamId, by: &Advance) -> Result<(), DbError> {
    let sql = "update event_entries set progress = $3, row_reached = $4, points = $5, attempts = attempts + $6, reached_at = greatest(reached_at, $7)
               where (event_id, team_id) = ($1, $2)";
    tx.execute(
        sql,
        &[&event, &team, &by.progress, &by.row_reached, &by.points, &by.new_attempts, &by.scored_at],
    )
    .await
    .map(drop)
}
