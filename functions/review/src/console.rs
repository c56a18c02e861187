//! Serves the console's embedded files. They need no token; all that they show does.

use std::sync::LazyLock;

use axum::http::{HeaderValue, header};
use axum::response::{Redirect, Response};
use axum::routing::get;
use kare_common::http::{ApiError, ApiResult, Conditional, Path, Sharing};
use rust_embed::Embed;
use serde::Serialize;
use url::Url;
use utoipa_axum::router::OpenApiRouter;

use crate::Review;

#[derive(Embed)]
#[folder = "console/"]
struct Files;

/// Where the console signs in, by OIDC with PKCE.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Oidc {
    authorize_url: String,
    token_url: String,
    client_id: String,
    /// Ends the provider's own session, which would otherwise sign the next person in.
    #[serde(skip_serializing_if = "Option::is_none")]
    logout_url: Option<String>,
}

static OIDC: LazyLock<Option<Oidc>> = LazyLock::new(|| {
    let var = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    Some(Oidc {
        authorize_url: var("KARE_OIDC_AUTHORIZE_URL")?,
        token_url: var("KARE_OIDC_TOKEN_URL")?,
        client_id: var("KARE_OIDC_CLIENT_ID")?,
        logout_url: var("KARE_OIDC_LOGOUT_URL"),
    })
});

pub fn routes() -> OpenApiRouter<Review> {
    let config = async |cache: Conditional| cache.json(Sharing::Public, &serde_json::json!({"oidc": *OIDC}));
    OpenApiRouter::new()
        .route("/console", get(async || Redirect::permanent("/console/")))
        .route("/console/", get(async |cache: Conditional| file(&cache, "index.html")))
        .route("/console/config.json", get(config))
        .route(
            "/console/{*path}",
            get(async |cache: Conditional, Path(path): Path<String>| file(&cache, &path)),
        )
}

fn file(cache: &Conditional, path: &str) -> ApiResult<Response> {
    let file = Files::get(path).ok_or_else(ApiError::not_found)?;
    let mut response = cache.respond(Sharing::Public, file.metadata.mimetype(), file.data.clone());
    let token_origin = OIDC
        .as_ref()
        .and_then(|oidc| Url::parse(&oidc.token_url).ok())
        .map(|url| url.origin().ascii_serialization());
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' {}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        token_origin.unwrap_or_default()
    );
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        policy.try_into().map_err(|error| ApiError::internal(&error))?,
    );
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    Ok(response)
}
