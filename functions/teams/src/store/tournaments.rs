use jiff::Timestamp;
use kare_common::db::{DbError, PlayerTx, RefereeTx, Tx};
use kare_common::http::{ApiError, ApiResult, Order, Paged, Window};
use kare_common::ids::{PuzzleId, TeamId, TournamentId};
use kare_common::solving::membership::TeamAdmin;
use kare_contracts::named_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const TOURNAMENTS: &str = "select id, name, team_size, starts_at, ends_at, freeze_at,
    case when now() < starts_at then 'upcoming' when now() >= ends_at then 'finished'
         when now() >= freeze_at then 'frozen' else 'running' end as status,
    array(select id from puzzles where tournament_id = tournaments.id order by created_at) as puzzle_ids,
    (select team_id from tournament_rosters where tournament_id = tournaments.id and user_id = caller_id()) as my_team_id
    from tournaments";

named_enum! {
    TournamentStatus { Upcoming = "upcoming", Running = "running", Frozen = "frozen", Finished = "finished" }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Tournament {
    pub id: TournamentId,
    name: String,
    pub team_size: usize,
    #[schema(value_type = String, format = DateTime)]
    starts_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    freeze_at: Option<Timestamp>,
    pub status: TournamentStatus,
    /// Empty until the start.
    puzzle_ids: Vec<PuzzleId>,
    /// The team on whose roster the caller is.
    my_team_id: Option<TeamId>,
}

pub const LATEST_FIRST: Order<Tournament, (Timestamp, TournamentId)> =
    Order::falling(&["starts_at", "id"], |tournament| (tournament.starts_at, tournament.id));

pub async fn list(
    tx: &PlayerTx,
    window: &Window<Tournament, (Timestamp, TournamentId)>,
) -> Result<Paged<Tournament>, DbError> {
    window.read(tx, |page| format!("{TOURNAMENTS} where {page}"), &[]).await
}

pub async fn find(tx: &Tx, id: TournamentId) -> ApiResult<Tournament> {
    tx.optional(&format!("{TOURNAMENTS} where id = $1"), &[&id]).await?.ok_or_else(ApiError::not_found)
}

/// Says whether the entry is new.
pub async fn enter(tx: &RefereeTx, admin: TeamAdmin, id: TournamentId) -> Result<bool, DbError> {
    let sql =
        "insert into tournament_entries (tournament_id, team_id) values ($1, $2) on conflict do nothing";
    Ok(tx.execute(sql, &[&id, &admin.team()]).await? == 1)
}

/// Puts the team's members on its roster, but for those who are on another. Gives how many.
pub async fn add_roster(tx: &RefereeTx, admin: TeamAdmin, id: TournamentId) -> Result<usize, DbError> {
    let sql = "insert into tournament_rosters (tournament_id, user_id, team_id)
               select $1, user_id, team_id from team_members where team_id = $2 on conflict do nothing";
    Ok(tx.execute(sql, &[&id, &admin.team()]).await? as usize)
}

/// Says whether the team had entered.
pub async fn withdraw(tx: &RefereeTx, admin: TeamAdmin, id: TournamentId) -> Result<bool, DbError> {
    let sql = "delete from tournament_entries where tournament_id = $1 and team_id = $2";
    Ok(tx.execute(sql, &[&id, &admin.team()]).await? == 1)
}

/// Says whether the team has entered.
pub async fn clear_roster(tx: &RefereeTx, admin: TeamAdmin, id: TournamentId) -> Result<bool, DbError> {
    let sql = "delete from tournament_rosters where tournament_id = $1 and team_id = $2";
    Ok(tx.execute(sql, &[&id, &admin.team()]).await? > 0)
}
