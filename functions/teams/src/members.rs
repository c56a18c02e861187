//! Joining, leaving and roles.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, PlayerTx, RefereeTx};
use kare_common::http::{self, ApiResult, Body, MAX_NAME_LENGTH, Path, Player, Problem, present};
use kare_common::ids::{PuzzleId, TeamId, UserId};
use kare_common::rates::Rate;
use kare_common::solving::MAX_MEMBERS;
use kare_common::solving::membership::LockedTeam;
use kare_common::{Sentence, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::members::{self, TeamRole};
use crate::store::teams::{self, Team};
use crate::teams::hold_own;
use crate::{join_code, quota};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    join_code: String,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    #[serde(flatten)]
    team: Team,
    /// The puzzles that need just as many members as the team has now.
    unlocked: Vec<Unlocked>,
}

#[derive(Serialize, ToSchema)]
struct Unlocked {
    id: PuzzleId,
    message: Sentence,
}

/// Joins the team that has this code.
#[utoipa::path(post, path = "/api/teams/join", tag = "teams", request_body = Invitation, responses((status = 200, body = Joined), (status = 429)))]
pub async fn join_team(
    State(database): State<Database>,
    player: Player,
    Body(invitation): Body<Invitation>,
) -> ApiResult<Json<Joined>> {
    let code = join_code::read(&invitation.join_code);
    // In a transaction of its own, so that a wrong code counts too.
    player.writing(&database, async |tx| Rate::JOIN_CODES.spend(&tx).await).await?;
    let join = async |tx: PlayerTx| {
        let tx = tx.into_referee().await?;
        let id = invited_team(&tx, &code).await?;
        quota::require_room(&tx, player, id).await?;
        let locked = LockedTeam::hold(&tx, id).await?;
        // A removal may have renewed the code while this waited for the lock.
        invited_team(&tx, &code).await?;
        members::add_caller(&tx, locked).await?;
        let team = teams::find(&tx, locked.id()).await?;
        if team.members.len() > MAX_MEMBERS {
            return Err(Problem::TeamFull { limit: MAX_MEMBERS }.into());
        }
        let puzzles = teams::puzzles_unlocked_at(&tx, locked.id(), team.members.len()).await?;
        let announce = |(id, title)| Unlocked {
            id,
            message: say!("🔓 {title} now available!", "🔓 {title} artık açık!"),
        };
        Ok(Json(Joined { team, unlocked: puzzles.into_iter().map(announce).collect() }))
    };
    player.writing(&database, join).await
}

async fn invited_team(tx: &RefereeTx, code: &str) -> ApiResult<TeamId> {
    let team = teams::with_join_code(tx, code).await?.ok_or(Problem::UnknownJoinCode)?;
    if team.banned { Err(Problem::TeamBanned.into()) } else { Ok(team.id) }
}

/// Leaves a team, or, for its admins, removes a member and renews the join code.
#[utoipa::path(delete, path = "/api/teams/{id}/members/{userId}", tag = "teams", params(("id" = Uuid, Path), ("userId" = Uuid, Path)), responses((status = 204)))]
pub async fn remove_member(
    State(database): State<Database>,
    player: Player,
    Path((team, user)): Path<(TeamId, UserId)>,
) -> ApiResult<StatusCode> {
    let change = async |tx: PlayerTx| {
        if user == player.id() {
            let team = LockedTeam::hold(&tx, team).await?;
            members::remove(&tx.into_referee().await?, team, user).await?;
        } else {
            let (team, membership) = hold_own(&tx, team).await?;
            let (admin, tx) = (membership.unless_banned()?.require_admin()?, tx.into_referee().await?);
            if members::remove(&tx, team, user).await? {
                teams::renew_join_code(&tx, admin).await?;
            }
        }
        Ok(StatusCode::NO_CONTENT)
    };
    player.writing(&database, change).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MemberEdit {
    role: Option<TeamRole>,
    /// What parts may ask for with `requiredRole`; `null` removes it.
    #[serde(default, deserialize_with = "present")]
    play_role: Option<Option<String>>,
}

/// Sets a member's role or play role. For the team's admins.
#[utoipa::path(patch, path = "/api/teams/{id}/members/{userId}", tag = "teams", params(("id" = Uuid, Path), ("userId" = Uuid, Path)),
    request_body = MemberEdit, responses((status = 200, body = Team)))]
pub async fn edit_member(
    State(database): State<Database>,
    player: Player,
    Path((id, user)): Path<(TeamId, UserId)>,
    Body(edit): Body<MemberEdit>,
) -> ApiResult<Json<Team>> {
    let change = async |tx: PlayerTx| {
        let (_, membership) = hold_own(&tx, id).await?;
        let (admin, tx) = (membership.unless_banned()?.require_admin()?, tx.into_referee().await?);
        let all = teams::find(&tx, id).await?.members;
        let member = all.iter().find(|member| member.user_id == user).ok_or(Problem::NotFound)?;
        let role = edit.role.unwrap_or(member.role);
        if role != TeamRole::Admin
            && !all
                .iter()
                .any(|other| other.user_id != user && other.role == TeamRole::Admin && !other.banned)
        {
            return Err(Problem::LastAdmin.into());
        }
        let play_role = edit.play_role.as_ref().unwrap_or(&member.play_role).as_deref();
        let play_role = play_role.map(|role| http::line("playRole", role, MAX_NAME_LENGTH)).transpose()?;
        if play_role.as_deref().map(kare_turkish::fold) != member.play_role.as_deref().map(kare_turkish::fold)
        {
            members::unassign_role_parts(&tx, admin, user).await?;
        }
        members::set_roles(&tx, admin, user, role, play_role.as_deref()).await?;
        teams::find(&tx, id).await
    };
    player.writing(&database, change).await.map(Json)
}
