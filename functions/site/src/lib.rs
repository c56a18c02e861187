//! Serves the console at `/console/`, the web player at `/play/`, and what they share at `/shared/`.
//! It has no database login. The files need no token; what they show comes from the other functions.

mod files;
mod sign_in;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Redirect;
use axum::routing::get;
use kare_common::http::{Conditional, Path, Sharing};
use serde_json::json;

pub use self::sign_in::{Provider, SignIn};

pub fn routes(sign_in: SignIn) -> Router {
    let shared = async |cache: Conditional, Path(path): Path<String>| {
        files::respond(&cache, &format!("shared/{path}"), None)
    };
    Router::new()
        .route("/", get(async || Redirect::temporary("/play/")))
        .route(
            "/play/files.json",
            get(async |cache: Conditional| cache.json(Sharing::Public, &files::of_player())),
        )
        .route("/shared/{*path}", get(shared))
        .merge(app("console", sign_in.console))
        .merge(app("play", sign_in.player))
}

fn app(name: &'static str, provider: Option<Provider>) -> Router {
    type Own = State<Arc<Option<Provider>>>;
    let file = move |State(provider): Own, cache: Conditional, path: &str| {
        files::respond(&cache, &format!("{name}/{path}"), Option::as_ref(&provider))
    };
    let config = async |State(provider): Own, cache: Conditional| {
        cache.json(Sharing::Public, &json!({"oidc": *provider}))
    };
    Router::new()
        .route(&format!("/{name}"), get(move || async move { Redirect::permanent(&format!("/{name}/")) }))
        .route(&format!("/{name}/"), get(move |own, cache| async move { file(own, cache, "index.html") }))
        .route(&format!("/{name}/config.json"), get(config))
        .route(
            &format!("/{name}/{{*path}}"),
            get(move |own, cache, Path(path): Path<String>| async move { file(own, cache, &path) }),
        )
        .with_state(Arc::new(provider))
}
