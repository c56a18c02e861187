//! Flagged solves, and voiding what a cheat has earned.

use axum::Json;
use axum::extract::State;
use jiff::civil::Date;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Body, Page, Path, Query};
use kare_common::ids::{Named, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::store::accounts::{self, Account};
use crate::store::flags::{self, FlaggedSolve};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Whose {
    #[param(value_type = Option<uuid::Uuid>)]
    user_id: Option<Named<UserId>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FlaggedSolves {
    flags: Vec<FlaggedSolve>,
    next_cursor: Option<String>,
}

/// Solves that were faster than anybody types, newest first.
#[utoipa::path(get, path = "/admin/flags", tag = "moderation", params(Whose, Page), responses((status = 200, body = FlaggedSolves)))]
pub async fn list_flags(
    State(database): State<Database>,
    admin: Admin,
    Query(whose): Query<Whose>,
    Query(page): Query<Page>,
) -> ApiResult<Json<FlaggedSolves>> {
    let (user, window) = (whose.user_id.map(|Named(user)| user), page.window(flags::NEWEST_FIRST)?);
    let page = database.reading(admin, async |tx| flags::list(&tx, user, &window).await).await?;
    Ok(Json(FlaggedSolves { flags: page.rows, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Void {
    /// In Istanbul.
    #[schema(value_type = String, format = Date)]
    from: Date,
    /// The account's, as it was seen. If it has changed since, the reply is 409.
    version: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Seen {
    /// The account's, as it was seen. If it has changed since, the reply is 409.
    version: Option<String>,
}

/// Takes what a user has earned from that day until now off the solo, level and event boards, in place of any earlier void.
#[utoipa::path(put, path = "/admin/users/{id}/void", tag = "moderation", params(("id" = Uuid, Path)), request_body = Void,
    responses((status = 200, body = Account), (status = 409)))]
pub async fn void_awards(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<UserId>,
    Body(void): Body<Void>,
) -> ApiResult<Json<Account>> {
    // Postgres knows no years as early as the earliest that parse.
    set_void(&database, admin, id, Some(void.from.max(Date::constant(1970, 1, 1))), void.version).await
}

/// Gives a user's voided awards back.
#[utoipa::path(delete, path = "/admin/users/{id}/void", tag = "moderation", params(("id" = Uuid, Path), Seen), responses((status = 200, body = Account), (status = 409)))]
pub async fn restore_awards(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<UserId>,
    Query(seen): Query<Seen>,
) -> ApiResult<Json<Account>> {
    set_void(&database, admin, id, None, seen.version).await
}

async fn set_void(
    database: &Database,
    admin: Admin,
    id: UserId,
    from: Option<Date>,
    seen: Option<String>,
) -> ApiResult<Json<Account>> {
    let void = async |tx: AdminTx| {
        accounts::change(&tx, id, seen.as_deref(), accounts::void_awards(&tx, id, from)).await
    };
    database.writing(admin, void).await.map(Json)
}
