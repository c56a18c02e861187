//! What every HTTP function shares: callers, input, errors, pages and caching.

mod caller;
mod error;
mod etag;
mod field_fault;
mod input;
mod page;
mod problem;
mod route_table;
mod version;
mod window;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use lambda_http::RequestExt;
use tracing::Instrument;

pub use self::caller::{ADMIN_GROUP, Admin, GROUPS_CLAIM, Player, Visitor};
pub use self::error::{ApiError, ApiResult, ErrorBody};
pub use self::etag::{Conditional, Sharing};
pub use self::input::{
    Body, Id, MAX_ANSWER_LENGTH, MAX_BODY_BYTES, MAX_NAME_LENGTH, NewId, Path, Query, answer, line, present,
    read_body, text,
};
pub use self::page::{MAX_PAGE_ROWS, Page};
pub use self::problem::{CatalogueEntry, Problem};
pub use self::version::{require_version, version_of};
pub use self::window::{Order, Paged, SortKey, Window};
use crate::{Language, logs};

/// Gives routes the behaviour that all have: errors as JSON, the caller's language, and a log line.
pub fn finish(router: Router) -> Router {
    router
        .fallback(async || ApiError::not_found())
        .method_not_allowed_fallback(async || ApiError::from(Problem::MethodNotAllowed))
        .layer(middleware::from_fn(around))
}

async fn around(request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let language = Language::negotiate(accepted.unwrap_or_default());
    let request_id = match request.request_context_ref() {
        Some(lambda_http::request::RequestContext::ApiGatewayV2(context)) => context.request_id.as_deref(),
        _ => None,
    };
    // The query is left out, since an admin's search may be for an answer.
    let span =
        tracing::info_span!("request", request_id, method = %request.method(), path = request.uri().path());
    let answer = async {
        let started = std::time::Instant::now();
        let mut response = match input::check_query(request.uri()) {
            Ok(()) => next.run(request).await,
            Err(error) => error.into_response(),
        };
        let headers = response.headers_mut();
        headers.append(header::VARY, HeaderValue::from_static("accept-language"));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
        tracing::info!(
            status = response.status().as_u16(),
            ms = started.elapsed().as_millis() as u64,
            "answered"
        );
        if response.status().is_server_error() {
            logs::metrics(&[("ServerErrors", 1.0, "Count")]);
        }
        response
    };
    language.scope(answer).instrument(span).await
}
