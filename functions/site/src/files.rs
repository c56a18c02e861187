//! The embedded files, and the policy under which a browser runs them.

use axum::http::{HeaderValue, header};
use axum::response::Response;
use kare_common::http::{ApiError, ApiResult, Conditional, Sharing};
use rust_embed::Embed;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::Provider;

#[derive(Embed)]
#[folder = "web/"]
struct Files;

pub fn respond(cache: &Conditional, path: &str, provider: Option<&Provider>) -> ApiResult<Response> {
    // A debug build reads the disk, where `..` would lead from one app into the other.
    let file = Files::get(path).filter(|_| !path.contains("..")).ok_or_else(ApiError::not_found)?;
    let mut response = cache.respond(Sharing::Public, file.metadata.mimetype(), file.data.clone());
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; connect-src 'self' {}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        provider.and_then(Provider::token_origin).unwrap_or_default()
    );
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        policy.try_into().map_err(|error| ApiError::internal(&error))?,
    );
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    Ok(response)
}

/// What the player's service worker keeps. The version changes with any of the files.
#[derive(Serialize)]
pub struct PlayerFiles {
    version: String,
    files: Vec<String>,
}

pub fn of_player() -> PlayerFiles {
    let mut paths: Vec<_> =
        Files::iter().filter(|path| !path.starts_with("console/") && !path.ends_with(".d.ts")).collect();
    paths.sort();
    let hashes = paths.iter().filter_map(|path| Files::get(path)).map(|file| file.metadata.sha256_hash());
    let version = hex::encode(&hashes.fold(Sha256::new(), Sha256::chain_update).finalize()[..8]);
    PlayerFiles { version, files: paths.iter().map(|path| format!("/{path}")).collect() }
}
