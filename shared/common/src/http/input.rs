//! Reading a request, and refusing what is malformed or past a limit.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::Uri;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ApiError, ApiResult, Problem};
use crate::ids::Fresh;
use crate::say;

pub const MAX_BODY_BYTES: usize = 256 * 1024;
pub const MAX_ANSWER_LENGTH: usize = 1000;
/// Of a user, a team or a role.
pub const MAX_NAME_LENGTH: usize = 60;

/// [`crate::ids::Named`] as a plain UUID, which is nil for a malformed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(from = "String")]
pub struct Id(pub Uuid);

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self(text.parse().unwrap_or_default())
    }
}

/// [`Fresh`] as a plain UUID.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(try_from = "Option<Uuid>")]
pub struct NewId(pub Uuid);

impl Default for NewId {
    fn default() -> Self {
        Self(Uuid::new_v4())
    }
}

impl TryFrom<Option<Uuid>> for NewId {
    type Error = &'static str;

    fn try_from(id: Option<Uuid>) -> Result<Self, &'static str> {
        Fresh::given(id).map(|Fresh(id)| Self(id))
    }
}

/// A JSON body.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        Self::parse(&read_body(request, MAX_BODY_BYTES).await?)
    }
}

impl<T: DeserializeOwned> Body<T> {
    pub fn parse(bytes: &[u8]) -> ApiResult<Self> {
        let text = str::from_utf8(bytes).map_err(|_| Problem::InvalidText)?.trim_start_matches('\u{feff}');
        let text = if text.is_empty() { "{}" } else { text };
        let value: Value =
            serde_json::from_str(text).map_err(|cause| Problem::InvalidJson { cause: cause.to_string() })?;
        if holds_nul(&value) {
            return Err(Problem::InvalidText.into());
        }
        if !value.is_object() {
            return Err(Problem::InvalidRequest { cause: "the body must be an object".to_owned() }.into());
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
            .map(Self)
            .map_err(invalid_field)
    }
}

pub async fn read_body(request: Request, limit: usize) -> ApiResult<Bytes> {
    axum::body::to_bytes(request.into_body(), limit)
        .await
        .map_err(|_| Problem::BodyTooLarge { kib: limit / 1024 }.into())
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let pairs = url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
            .map(Self)
            .map_err(invalid_field)
    }
}

/// Path parameters. Ones that do not parse name nothing.
pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| ApiError::not_found())
    }
}

pub(super) fn check_query(uri: &Uri) -> ApiResult<()> {
    match percent_encoding::percent_decode_str(uri.query().unwrap_or_default()).decode_utf8() {
        Ok(query) if !query.contains('\0') => Ok(()),
        _ => Err(Problem::InvalidText.into()),
    }
}

/// A required text, trimmed, of at most `limit` characters.
pub fn text<'a>(field: &str, value: &'a str, limit: usize) -> ApiResult<&'a str> {
    match value.trim() {
        "" => Err(Problem::EmptyField { field: field.to_owned() }.into()),
        value if value.chars().count() > limit => {
            Err(Problem::TextTooLong { field: field.to_owned(), limit }.into())
        }
        value => Ok(value),
    }
}

/// A name or a title: one tidy line of at most `limit` characters.
pub fn line(field: &str, value: &str, limit: usize) -> ApiResult<String> {
    let shown = if kare_turkish::is_blank(value) { "" } else { value };
    text(field, &kare_turkish::tidy(shown), limit).map(str::to_owned)
}

/// A player's answer, trimmed.
pub fn answer(value: &str) -> ApiResult<&str> {
    if value.chars().count() > MAX_ANSWER_LENGTH {
        return Err(Problem::AnswerTooLong.into());
    }
    if kare_turkish::tidy(value).is_empty() {
        return Err(Problem::AnswerRequired.into());
    }
    Ok(value.trim())
}

/// For `Option<Option<T>>` fields with `#[serde(default)]`: tells `null` from absent.
pub fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn holds_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(holds_nul),
        Value::Object(fields) => fields.iter().any(|(key, value)| key.contains('\0') || holds_nul(value)),
        _ => false,
    }
}

fn invalid_field(cause: serde_path_to_error::Error<impl std::fmt::Display>) -> ApiError {
    let error = ApiError::from(Problem::InvalidRequest { cause: cause.to_string() });
    match cause.path().iter().next() {
        Some(_) => {
            error.at(&cause.path().to_string(), say!("This value is not valid.", "Bu değer geçerli değil."))
        }
        None => error,
    }
}
