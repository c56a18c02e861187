use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Body, Page, Path, Player, Problem, Query};
use kare_common::ids::{Fresh, TeamId};
use kare_common::rates::Rate;
use kare_common::solving::membership::{LockedTeam, Membership};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::teams::{self, Team};
use crate::{join_code, names, quota};

/// Takes the lock of one of the caller's teams. Any other is hidden.
pub async fn hold_own(tx: &PlayerTx, team: TeamId) -> ApiResult<(LockedTeam, Membership)> {
    Ok((LockedTeam::hold(tx, team).await?, Membership::find(tx, team).await?.ok_or(Problem::NotFound)?))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TeamList {
    teams: Vec<Team>,
    next_cursor: Option<String>,
}

/// The caller's teams.
#[utoipa::path(get, path = "/api/teams", tag = "teams", params(Page), responses((status = 200, body = TeamList)))]
pub async fn list_my_teams(
    State(database): State<Database>,
    player: Player,
    Query(page): Query<Page>,
) -> ApiResult<Json<TeamList>> {
    let window = page.window(teams::OLDEST_FIRST)?;
    let page = player.reading(&database, async |tx| Ok(teams::list(&tx, &window).await?)).await?;
    Ok(Json(TeamList { teams: page.rows, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
pub struct NewTeam {
    #[serde(default)]
    #[schema(value_type = TeamId)]
    id: Fresh<TeamId>,
    name: String,
}

/// Founds a team, with the caller as its admin.
#[utoipa::path(post, path = "/api/teams", tag = "teams", request_body = NewTeam, responses((status = 201, body = Team), (status = 409), (status = 429)))]
pub async fn create_team(
    State(database): State<Database>,
    player: Player,
    Body(new): Body<NewTeam>,
) -> ApiResult<(StatusCode, Json<Team>)> {
    let (Fresh(id), name) = (new.id, names::read(&new.name)?);
    let create = async |tx: PlayerTx| {
        Rate::NEW_TEAMS.spend(&tx).await?;
        let tx = tx.into_referee().await?;
        quota::require_room(&tx, player, id).await?;
        teams::create(&tx, id, &name).await?;
        Membership::find(&tx, id).await?.ok_or(Problem::IdTaken)?;
        teams::find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(player.writing(&database, create).await?)))
}

/// A team of the caller's.
#[utoipa::path(get, path = "/api/teams/{id}", tag = "teams", params(("id" = Uuid, Path)), responses((status = 200, body = Team)))]
pub async fn get_team(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TeamId>,
) -> ApiResult<Json<Team>> {
    player.reading(&database, async |tx| teams::find(&tx, id).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TeamEdit {
    name: Option<String>,
    /// The current code, to have it replaced. A retry then replaces nothing.
    revoke_join_code: Option<String>,
}

/// Renames a team or renews its join code. For its admins.
#[utoipa::path(patch, path = "/api/teams/{id}", tag = "teams", params(("id" = Uuid, Path)), request_body = TeamEdit,
    responses((status = 200, body = Team), (status = 429)))]
pub async fn edit_team(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TeamId>,
    Body(edit): Body<TeamEdit>,
) -> ApiResult<Json<Team>> {
    let name = edit.name.map(|name| names::read(&name)).transpose()?;
    let revoked = edit.revoke_join_code.as_deref().map(join_code::read);
    let change = async |tx: PlayerTx| {
        if name.is_some() {
            Rate::RENAMES.spend(&tx).await?;
        }
        let (_, membership) = hold_own(&tx, id).await?;
        let (admin, tx) = (membership.unless_banned()?.require_admin()?, tx.into_referee().await?);
        teams::edit(&tx, admin, name.as_deref(), revoked.as_deref()).await?;
        teams::find(&tx, id).await
    };
    player.writing(&database, change).await.map(Json)
}
