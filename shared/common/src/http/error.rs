use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::Problem;
use super::field_fault::FieldFault;
use crate::db::DbError;
use crate::{Sentence, logs};

pub type ApiResult<T> = Result<T, ApiError>;

impl Problem {
    /// A refusal at a field of the request, where a form shows the problem's own sentence.
    pub fn at(self, field: &str) -> ApiError {
        let detail = self.sentence();
        ApiError::from(self).at(field, detail)
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Error)]
pub struct ErrorBody {
    /// A sentence to show, in Turkish under `Accept-Language: tr`.
    pub error: Sentence,
    /// A stable name to branch on.
    pub code: &'static str,
}

#[derive(Clone, Debug)]
pub struct ApiError {
    pub status: StatusCode,
    pub body: ErrorBody,
    retry_after_seconds: Option<u32>,
    fault: Option<Box<FieldFault>>,
}

#[expect(clippy::disallowed_methods, reason = "errors outside the catalogue are for other programs")]
impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, sentence: impl Into<Sentence>) -> Self {
        Self {
            status,
            body: ErrorBody { error: sentence.into(), code },
            retry_after_seconds: None,
            fault: None,
        }
    }

    pub fn bad_request(code: &'static str, sentence: impl Into<Sentence>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, sentence)
    }

    pub fn forbidden(code: &'static str, sentence: impl Into<Sentence>) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, sentence)
    }

    pub fn conflict(code: &'static str, sentence: impl Into<Sentence>) -> Self {
        Self::new(StatusCode::CONFLICT, code, sentence)
    }

    /// The same for what is malformed, absent or hidden.
    pub fn not_found() -> Self {
        Problem::NotFound.into()
    }

    /// A client-made id that something else has.
    pub fn id_taken() -> Self {
        Problem::IdTaken.into()
    }

    /// Places the refusal at a field of the request, with what a form can say there.
    pub fn at(self, field: &str, detail: Sentence) -> Self {
        Self { fault: Some(Box::new(FieldFault { field: field.to_owned(), detail })), ..self }
    }

    pub fn retry_after(self, seconds: u32) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }

    /// Logs the cause, which the client never sees.
    pub fn unavailable(cause: &(dyn std::error::Error + 'static)) -> Self {
        tracing::warn!(cause = logs::chain(cause), "unavailable");
        Self::from(Problem::Unavailable).retry_after(2)
    }

    /// Logs the cause, which the client never sees.
    pub fn internal(cause: &(dyn std::error::Error + 'static)) -> Self {
        tracing::error!(cause = logs::chain(cause), "failed");
        Problem::Internal.into()
    }
}

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        let body = ErrorBody { error: problem.sentence(), code: problem.code() };
        Self {
            status: problem.status(),
            body,
            retry_after_seconds: None,
            fault: FieldFault::of(&problem).map(Box::new),
        }
    }
}

impl From<DbError> for ApiError {
    fn from(error: DbError) -> Self {
        match error {
            DbError::Unavailable(_) => Self::unavailable(&error),
            // The handler saw what it writes to, so that was withdrawn between its statements.
            _ if error.is_policy_refusal() => {
                tracing::warn!(cause = logs::chain(&error), "withdrawn in mid-request");
                Self::not_found()
            }
            _ => Self::internal(&error),
        }
    }
}

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    body: ErrorBody,
    #[serde(flatten)]
    fault: Option<Box<FieldFault>>,
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(Reply { body: self.body, fault: self.fault })).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
