//! Who is calling. Only the claims that the gateway verified say so.

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::response::Redirect;
use lambda_http::RequestExt;
use uuid::Uuid;

use super::{ApiError, Problem};
use crate::db::{Acting, Actor, Role, rights};
use crate::ids::UserId;

pub const GROUPS_CLAIM: &str = "cognito:groups";
pub const ADMIN_GROUP: &str = "admin";

/// Any signed-in user.
#[derive(Clone, Copy, Debug)]
pub struct Player(pub Uuid);

/// Proof of an admin's token, and a route's only way to an admin's transaction.
#[derive(Clone, Copy, Debug)]
pub struct Admin(pub Uuid);

impl Player {
    pub fn id(self) -> UserId {
        self.0.into()
    }

    pub fn role(self) -> Role {
        Role::Player(self.0)
    }

    pub fn referee(self) -> Role {
        Role::Referee(Some(self.0))
    }
}

impl Admin {
    pub fn id(self) -> UserId {
        self.0.into()
    }

    pub fn role(self) -> Role {
        Role::Admin(Some(self.0))
    }
}

impl Actor for Admin {
    type Rights = rights::Admin;

    fn database_role(self) -> Acting {
        self.role().into()
    }
}

/// The user, and whether they are an admin.
fn identify(parts: &Parts) -> Option<(Uuid, bool)> {
    let claims = &parts.request_context_ref()?.authorizer()?.jwt.as_ref()?.claims;
    // Cognito's ID tokens pass the gateway too.
    if claims.get("token_use").is_some_and(|purpose| purpose != "access") {
        return None;
    }
    let subject = claims.get("sub").filter(|subject| !subject.is_empty())?;
    // Other issuers' subjects need not be UUIDs.
    let user = subject.parse().unwrap_or_else(|_| Uuid::new_v5(&Uuid::NAMESPACE_OID, subject.as_bytes()));
    let groups = claims.get(GROUPS_CLAIM).or_else(|| claims.get("groups"));
    // The gateway writes a list as "[a b]".
    let is_admin =
        groups.is_some_and(|list| list.split(['[', ']', ' ', ',', '"']).any(|group| group == ADMIN_GROUP));
    Some((user, is_admin))
}

fn signed_in(parts: &Parts) -> Result<(Uuid, bool), ApiError> {
    identify(parts).ok_or_else(|| Problem::Unauthorized.into())
}

impl<S: Sync> FromRequestParts<S> for Player {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Self(signed_in(parts)?.0))
    }
}

impl<S: Sync> FromRequestParts<S> for Admin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        match signed_in(parts)? {
            (user, true) => Ok(Self(user)),
            _ => Err(Problem::AdminOnly.into()),
        }
    }
}

/// Whoever calls a route that guests may read, and that tells a player more.
///
/// AWS's gateway verifies a route's tokens always or never. So such a route has a twin under `/api/me`,
/// and a token that was not verified is sent there.
#[derive(Clone, Copy, Debug)]
pub struct Visitor(pub Option<Player>);

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Redirect;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Redirect> {
        match (identify(parts), parts.uri.path_and_query()) {
            (None, Some(address)) if parts.headers.contains_key(AUTHORIZATION) => {
                Err(Redirect::temporary(&address.as_str().replacen("/api/", "/api/me/", 1)))
            }
            (caller, _) => Ok(Self(caller.map(|(user, _)| Player(user)))),
        }
    }
}
