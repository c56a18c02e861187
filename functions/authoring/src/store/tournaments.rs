use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{ApiError, ApiResult, Order, Paged, Window};
use kare_common::ids::{PuzzleId, TournamentId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::schedule::Schedule;

const TOURNAMENTS: &str = "select id, name, team_size, starts_at, ends_at, freeze_at, now(),
    array(select id from puzzles where tournament_id = tournaments.id order by created_at) as puzzle_ids,
    (select count(*) from tournament_entries where tournament_id = tournaments.id) as entry_count,
    to_hex(hashtextextended(row(name, starts_at, ends_at, freeze_at,
        array(select id from puzzles where tournament_id = tournaments.id order by id))::text, 0)) as version
    from tournaments";

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct AuthoredTournament {
    pub id: TournamentId,
    pub name: String,
    pub team_size: usize,
    #[schema(value_type = String, format = DateTime)]
    pub starts_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub ends_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub freeze_at: Option<Timestamp>,
    pub puzzle_ids: Vec<PuzzleId>,
    pub entry_count: u32,
    /// To send back with an edit.
    pub version: String,
    /// The database's clock, which decides what is past.
    #[serde(skip_serializing)]
    pub now: Timestamp,
}

impl AuthoredTournament {
    pub fn schedule(&self) -> Schedule {
        Schedule { starts_at: self.starts_at, ends_at: self.ends_at, freeze_at: self.freeze_at }
    }

    pub fn has_started(&self) -> bool {
        self.starts_at <= self.now
    }
}

pub const LATEST_FIRST: Order<AuthoredTournament, (Timestamp, TournamentId)> =
    Order::falling(&["starts_at", "id"], |tournament| (tournament.starts_at, tournament.id));

pub async fn list(
    tx: &AdminTx,
    window: &Window<AuthoredTournament, (Timestamp, TournamentId)>,
) -> Result<Paged<AuthoredTournament>, DbError> {
    window.read(tx, |page| format!("{TOURNAMENTS} where {page}"), &[]).await
}

pub async fn get(tx: &AdminTx, id: TournamentId) -> Result<Option<AuthoredTournament>, DbError> {
    tx.optional(&format!("{TOURNAMENTS} where id = $1"), &[&id]).await
}

pub async fn find(tx: &AdminTx, id: TournamentId) -> ApiResult<AuthoredTournament> {
    get(tx, id).await?.ok_or_else(ApiError::not_found)
}

/// Says whether it is new.
pub async fn insert(
    tx: &AdminTx,
    id: TournamentId,
    name: &str,
    team_size: usize,
    schedule: Schedule,
) -> Result<bool, DbError> {
    let sql = "insert into tournaments (id, name, team_size, starts_at, ends_at, freeze_at)
               values ($1, $2, $3, $4, $5, $6) on conflict do nothing";
    let Schedule { starts_at, ends_at, freeze_at } = &schedule;
    Ok(tx.execute(sql, &[&id, &name, &(team_size as i32), starts_at, ends_at, freeze_at]).await? == 1)
}

pub async fn update(tx: &AdminTx, id: TournamentId, name: &str, schedule: Schedule) -> Result<(), DbError> {
    let sql = "update tournaments set name = $2, starts_at = $3, ends_at = $4, freeze_at = $5 where id = $1";
    tx.execute(sql, &[&id, &name, &schedule.starts_at, &schedule.ends_at, &schedule.freeze_at])
        .await
        .map(drop)
}

pub async fn delete(tx: &AdminTx, id: TournamentId) -> Result<(), DbError> {
    release_puzzles(tx, id).await?;
    tx.execute("delete from tournaments where id = $1", &[&id]).await.map(drop)
}

/// They are unpublished, so that they do not appear by accident.
pub async fn release_puzzles(tx: &AdminTx, id: TournamentId) -> Result<(), DbError> {
    tx.execute("update puzzles set tournament_id = null, published = false where tournament_id = $1", &[&id])
        .await
        .map(drop)
}

pub async fn add_puzzle(tx: &AdminTx, id: TournamentId, puzzle: PuzzleId) -> Result<(), DbError> {
    tx.execute("update puzzles set tournament_id = $1, published = true where id = $2", &[&id, &puzzle])
        .await
        .map(drop)
}
