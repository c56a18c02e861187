use jiff::Timestamp;
use kare_common::db::{DbError, RefereeTx};
use kare_common::ids::{TeamId, UserId};
use kare_common::solving::membership::{LockedTeam, TeamAdmin};
use kare_contracts::named_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

named_enum! {
    TeamRole { Admin = "admin", Member = "member" }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct TeamMember {
    pub user_id: UserId,
    name: String,
    #[serde(skip_serializing)]
    pub banned: bool,
    pub role: TeamRole,
    pub play_role: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    joined_at: Timestamp,
}

pub async fn add_caller(tx: &RefereeTx, team: LockedTeam) -> Result<(), DbError> {
    let sql = "insert into team_members (team_id, user_id) values ($1, caller_id()) on conflict do nothing";
    tx.execute(sql, &[&team.id()]).await?;
    team.appoint_successor(tx).await
}

/// The member keeps solved parts and loses open ones. Says whether they were one.
pub async fn remove(tx: &RefereeTx, team: LockedTeam, user: UserId) -> Result<bool, DbError> {
    let sql = "delete from part_assignments where team_id = $1 and user_id = $2 and solved_at is null";
    tx.execute(sql, &[&team.id(), &user]).await?;
    let removed = tx
        .execute("delete from team_members where team_id = $1 and user_id = $2", &[&team.id(), &user])
        .await?;
    team.appoint_successor(tx).await?;
    Ok(removed == 1)
}

pub async fn set_roles(
    tx: &RefereeTx,
    admin: TeamAdmin,
    user: UserId,
    role: TeamRole,
    play_role: Option<&str>,
) -> Result<(), DbError> {
    let sql = "update team_members set role = $3, play_role = $4 where team_id = $1 and user_id = $2";
    tx.execute(sql, &[&admin.team(), &user, &role.as_str(), &play_role]).await.map(drop)
}

/// Takes back the open parts that the member held because of their play role.
pub async fn unassign_role_parts(tx: &RefereeTx, admin: TeamAdmin, user: UserId) -> Result<(), DbError> {
    let sql = "delete from part_assignments using puzzle_parts
               where id = part_id and team_id = $1 and user_id = $2 and solved_at is null and required_role is not null";
    tx.execute(sql, &[&admin.team(), &user]).await.map(drop)
}

pub async fn callers_teams(tx: &RefereeTx) -> Result<Vec<TeamId>, DbError> {
    tx.column("select my_teams()", &[]).await
}
