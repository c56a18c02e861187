use jiff::Timestamp;
use kare_common::db::{DbError, PlayerTx, RefereeTx, Tx};
use kare_common::http::{ApiError, ApiResult, Order, Paged, Window};
use kare_common::ids::{PuzzleId, TeamId};
use kare_common::solving::membership::TeamAdmin;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members::TeamMember;
use crate::join_code;

const MY_TEAMS: &str = "select id, name, join_code, banned, created_at,
    (select coalesce(sum(team_points), 0) from team_attempts where team_id = teams.id) as points,
    (select coalesce(jsonb_agg(member order by joined_at), '[]') from (
        select user_id, name, banned, role, play_role, joined_at from team_members join users on users.id = user_id
        where team_id = teams.id) member) as members
    from teams where id in (select my_teams())";

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Team {
    id: TeamId,
    name: String,
    join_code: String,
    banned: bool,
    /// With those that a tournament's freeze keeps from the public.
    points: i64,
    /// Earliest first.
    pub members: Vec<TeamMember>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

pub const OLDEST_FIRST: Order<Team, (Timestamp, TeamId)> =
    Order::rising(&["created_at", "id"], |team| (team.created_at, team.id));

pub async fn list(tx: &PlayerTx, window: &Window<Team, (Timestamp, TeamId)>) -> Result<Paged<Team>, DbError> {
    window.read(tx, |page| format!("{MY_TEAMS} and {page}"), &[]).await
}

/// One of the caller's teams. Any other is hidden.
pub async fn find(tx: &Tx, id: TeamId) -> ApiResult<Team> {
    tx.optional(&format!("{MY_TEAMS} and id = $1"), &[&id]).await?.ok_or_else(ApiError::not_found)
}

/// With the caller as its admin, unless a team has this id.
pub async fn create(tx: &RefereeTx, id: TeamId, name: &str) -> Result<(), DbError> {
    let sql = "with team as (
                   insert into teams (id, name, join_code) values ($1, $2, $3) on conflict (id) do nothing returning id
               ) insert into team_members (team_id, user_id, role) select id, caller_id(), 'admin' from team";
    tx.execute(sql, &[&id, &name, &join_code::fresh()]).await.map(drop)
}

/// The join code is renewed only if it is the revoked one.
pub async fn edit(
    tx: &RefereeTx,
    admin: TeamAdmin,
    name: Option<&str>,
    revoked_code: Option<&str>,
) -> Result<(), DbError> {
    let sql = "update teams set name = coalesce($2, name), join_code = case when join_code = $3 then $4 else join_code end where id = $1";
    tx.execute(sql, &[&admin.team(), &name, &revoked_code, &join_code::fresh()]).await.map(drop)
}

pub async fn renew_join_code(tx: &RefereeTx, admin: TeamAdmin) -> Result<(), DbError> {
    tx.execute("update teams set join_code = $2 where id = $1", &[&admin.team(), &join_code::fresh()])
        .await
        .map(drop)
}

#[derive(Deserialize)]
pub struct Inviter {
    pub id: TeamId,
    pub banned: bool,
}

pub async fn with_join_code(tx: &RefereeTx, code: &str) -> Result<Option<Inviter>, DbError> {
    tx.optional("select id, banned from teams where join_code = $1", &[&code]).await
}

/// With their titles: the newest puzzles that need just this many members.
pub async fn puzzles_unlocked_at(
    tx: &RefereeTx,
    team: TeamId,
    members: usize,
) -> Result<Vec<(PuzzleId, String)>, DbError> {
    let sql = "select id, title from puzzles
               where min_team_size = $2 and min_team_size > 1 and is_open_to_team($1, puzzles) order by created_at desc limit 20";
    tx.all(sql, &[&team, &(members as i32)]).await
}
