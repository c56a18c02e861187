use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, Lock, PlayerTx, Referee, RefereeTx};
use kare_common::http::{ApiResult, Body, Player};
use kare_common::rates::Rate;
use kare_common::solving::membership::LockedTeam;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::names;
use crate::store::account::{self, Me};
use crate::store::members;

/// The caller, and their points.
#[utoipa::path(get, path = "/api/me", tag = "account", responses((status = 200, body = Me)))]
pub async fn get_me(State(database): State<Database>, player: Player) -> ApiResult<Json<Me>> {
    player.writing(&database, async |tx| Ok(Json(account::me(&tx).await?))).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewName {
    #[serde(alias = "displayName")]
    name: String,
}

/// Sets the display name.
#[utoipa::path(patch, path = "/api/me", tag = "account", request_body = NewName, responses((status = 200, body = Me), (status = 429)))]
pub async fn rename_me(
    State(database): State<Database>,
    player: Player,
    Body(new): Body<NewName>,
) -> ApiResult<Json<Me>> {
    let name = names::read(&new.name)?;
    let rename = async |tx: PlayerTx| {
        Rate::RENAMES.spend(&tx).await?;
        account::rename(&tx, &name).await?;
        Ok(Json(account::me(&tx).await?))
    };
    player.writing(&database, rename).await
}

/// Deletes the account, its progress and its points. Team totals stand, and so does a ban.
#[utoipa::path(delete, path = "/api/me", tag = "account", responses((status = 204)))]
pub async fn delete_me(State(database): State<Database>, player: Player) -> ApiResult<StatusCode> {
    let delete = async |tx: RefereeTx| {
        tx.hold(Lock::Account(player.id())).await?;
        for team in account::teams_concerned(&tx).await? {
            members::remove(&tx, LockedTeam::hold(&tx, team).await?, player.id()).await?;
        }
        account::delete(&tx).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(Referee(Some(player.id())), delete).await
}
