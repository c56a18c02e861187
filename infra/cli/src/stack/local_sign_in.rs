//! Stands in for the identity provider, for players: a name is an account. It never makes an admin.

use axum::extract::{Query, State};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use html_escape::encode_double_quoted_attribute;
use kare_common::http::{self, ApiError, ApiResult, MAX_NAME_LENGTH};
use kare_site::Provider;
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Tokens;

const AUTHORIZE: &str = "/local-sign-in/authorize";
const TOKEN: &str = "/local-sign-in/token";

pub fn provider() -> Provider {
    Provider::new(AUTHORIZE, TOKEN, "local")
}

pub fn routes(tokens: Tokens) -> Router {
    Router::new().route(AUTHORIZE, get(authorize)).route(TOKEN, post(grant)).with_state(tokens)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    state: String,
    name: String,
}

async fn authorize(Query(Asked { state, name }): Query<Asked>) -> Response {
    match http::line("name", &name, MAX_NAME_LENGTH) {
        Ok(name) => {
            let query = url::form_urlencoded::Serializer::new(String::new())
                .extend_pairs([("code", name), ("state", state)])
                .finish();
            Redirect::to(&format!("/play/?{query}")).into_response()
        }
        Err(_) => Html(
            include_str!("local_sign_in.html").replace("{state}", &encode_double_quoted_attribute(&state)),
        )
        .into_response(),
    }
}

#[derive(Deserialize)]
struct Grant {
    /// The name.
    code: String,
}

async fn grant(State(tokens): State<Tokens>, Form(Grant { code }): Form<Grant>) -> ApiResult<Json<Value>> {
    let user = Uuid::new_v5(&Uuid::NAMESPACE_OID, kare_turkish::fold(&code).as_bytes());
    let token = tokens.issue_named(user, &code).map_err(|error| ApiError::internal(error.as_ref()))?;
    Ok(Json(json!({"token_type": "Bearer", "access_token": token, "id_token": token})))
}
