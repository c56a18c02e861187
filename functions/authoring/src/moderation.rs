//! Finding, renaming and banning users and teams. A ban also hides them from the boards.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiResult, Body, MAX_NAME_LENGTH, Page, Path, Problem, Query};
use kare_common::ids::{TeamId, UserId};
use kare_common::solving::membership::LockedTeam;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::store::accounts::{self, Account, AccountId};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Part of the name, in any case.
    q: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Moderation {
    name: Option<String>,
    banned: Option<bool>,
    /// The account's, as it was seen. If it has changed since, the reply is 409.
    version: Option<String>,
}

impl Moderation {
    async fn apply(&self, tx: &AdminTx, id: impl AccountId) -> ApiResult<Json<Account>> {
        let name = self.name.as_ref().map(|name| http::line("name", name, MAX_NAME_LENGTH)).transpose()?;
        let edit = accounts::edit(tx, id, name.as_deref(), self.banned);
        accounts::change(tx, id, self.version.as_deref(), edit).await.map(Json)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UserAccounts {
    users: Vec<Account>,
    next_cursor: Option<String>,
}

/// Users, newest first.
#[utoipa::path(get, path = "/admin/users", tag = "moderation", params(Search, Page), responses((status = 200, body = UserAccounts)))]
pub async fn list_users(
    State(database): State<Database>,
    admin: Admin,
    Query(search): Query<Search>,
    Query(page): Query<Page>,
) -> ApiResult<Json<UserAccounts>> {
    let window = page.window(accounts::NEWEST_FIRST)?;
    let page = database
        .reading(admin, async |tx| accounts::search::<UserId>(&tx, search.q.as_deref(), &window).await)
        .await?;
    Ok(Json(UserAccounts { users: page.rows, next_cursor: page.next_cursor }))
}

/// A user.
#[utoipa::path(get, path = "/admin/users/{id}", tag = "moderation", params(("id" = Uuid, Path)), responses((status = 200, body = Account)))]
pub async fn get_user(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<UserId>,
) -> ApiResult<Json<Account>> {
    Ok(Json(
        database.reading(admin, async |tx| accounts::get(&tx, id).await).await?.ok_or(Problem::NotFound)?,
    ))
}

/// Renames or bans a user.
#[utoipa::path(patch, path = "/admin/users/{id}", tag = "moderation", params(("id" = Uuid, Path)), request_body = Moderation, responses((status = 200, body = Account), (status = 409)))]
pub async fn moderate_user(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<UserId>,
    Body(change): Body<Moderation>,
) -> ApiResult<Json<Account>> {
    let moderate = async |tx: AdminTx| {
        let mut teams = Vec::new();
        for team in accounts::teams_of(&tx, id).await? {
            teams.push(LockedTeam::hold(&tx, team).await?);
        }
        let account = change.apply(&tx, id).await?;
        for team in teams {
            team.appoint_successor(&tx).await?;
        }
        Ok(account)
    };
    database.writing(admin, moderate).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TeamAccounts {
    teams: Vec<Account>,
    next_cursor: Option<String>,
}

/// Teams, newest first.
#[utoipa::path(get, path = "/admin/teams", tag = "moderation", params(Search, Page), responses((status = 200, body = TeamAccounts)))]
pub async fn list_teams(
    State(database): State<Database>,
    admin: Admin,
    Query(search): Query<Search>,
    Query(page): Query<Page>,
) -> ApiResult<Json<TeamAccounts>> {
    let window = page.window(accounts::NEWEST_FIRST)?;
    let page = database
        .reading(admin, async |tx| accounts::search::<TeamId>(&tx, search.q.as_deref(), &window).await)
        .await?;
    Ok(Json(TeamAccounts { teams: page.rows, next_cursor: page.next_cursor }))
}

/// A team.
#[utoipa::path(get, path = "/admin/teams/{id}", tag = "moderation", params(("id" = Uuid, Path)), responses((status = 200, body = Account)))]
pub async fn get_moderated_team(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<TeamId>,
) -> ApiResult<Json<Account>> {
    Ok(Json(
        database.reading(admin, async |tx| accounts::get(&tx, id).await).await?.ok_or(Problem::NotFound)?,
    ))
}

/// Renames or bans a team.
#[utoipa::path(patch, path = "/admin/teams/{id}", tag = "moderation", params(("id" = Uuid, Path)), request_body = Moderation, responses((status = 200, body = Account), (status = 409)))]
pub async fn moderate_team(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<TeamId>,
    Body(change): Body<Moderation>,
) -> ApiResult<Json<Account>> {
    database.writing(admin, async |tx| change.apply(&tx, id).await).await
}
