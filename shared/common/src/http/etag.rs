//! Replies that a client may keep: tagged, and compressed if it accepts that. The gateway does neither.

use std::io::Read;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{ApiError, ApiResult};

/// A smaller body fits one packet as it is.
const WORTH_COMPRESSING: usize = 1000;

/// Lambda cannot send a larger one, so it is compressed for any client.
const LARGEST_PLAIN: usize = 5 << 20;

/// Who may keep a copy. Either way it is checked before each use, so a withdrawal shows at once.
#[derive(Clone, Copy)]
pub enum Sharing {
    Public,
    Private,
}

/// The request's `If-None-Match` and `Accept-Encoding`.
pub struct Conditional {
    known_tags: String,
    accepts_gzip: bool,
}

impl<S: Sync> FromRequestParts<S> for Conditional {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Self::Rejection> {
        let list = |name: HeaderName| {
            parts
                .headers
                .get_all(name)
                .iter()
                .filter_map(|value| value.to_str().ok())
                .collect::<Vec<_>>()
                .join(",")
        };
        let is_gzip = |coding: &str| {
            let (name, weight) = coding.split_once(";q=").unwrap_or((coding, "1"));
            name.eq_ignore_ascii_case("gzip") && weight.parse() != Ok(0.0)
        };
        let accepts_gzip = list(header::ACCEPT_ENCODING).replace(' ', "").split(',').any(is_gzip);
        Ok(Self { known_tags: list(header::IF_NONE_MATCH), accepts_gzip })
    }
}

impl Conditional {
    /// The document with its ETag, or 304 if the client has it.
    pub fn json(&self, sharing: Sharing, document: &impl Serialize) -> ApiResult<Response> {
        let body = serde_json::to_vec(document).map_err(|error| ApiError::internal(&error))?;
        Ok(self.respond(sharing, "application/json", body))
    }

    pub fn respond(
        &self,
        sharing: Sharing,
        content_type: &str,
        body: impl AsRef<[u8]> + IntoResponse,
    ) -> Response {
        let tag = format!("\"{}\"", hex::encode(&Sha256::digest(body.as_ref())[..16]));
        let is_known = self
            .known_tags
            .split(',')
            .map(str::trim)
            .any(|known| known == "*" || known.trim_start_matches("W/") == tag);
        let caching = match sharing {
            Sharing::Public => "public, no-cache",
            Sharing::Private => "private, no-cache",
        };
        let size = body.as_ref().len();
        let compresses = size > LARGEST_PLAIN || self.accepts_gzip && size >= WORTH_COMPRESSING;
        // The tag is the plain body's, so beside other bytes it is a weak one.
        let tag = if compresses { format!("W/{tag}") } else { tag };
        let headers = [
            (header::ETAG, tag.as_str()),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ];
        let (kind, mut packed) = ((header::CONTENT_TYPE, content_type), Vec::new());
        if is_known {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if compresses
            && GzEncoder::new(body.as_ref(), Compression::new(4)).read_to_end(&mut packed).is_ok()
        {
            (headers, [kind, (header::CONTENT_ENCODING, "gzip")], packed).into_response()
        } else {
            (headers, [kind], body).into_response()
        }
    }
}
