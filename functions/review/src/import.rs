//! Takes a level that was made in another editor.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use kare_common::db::Database;
use kare_common::http::{self, Admin, ApiError, ApiResult, Problem, Query};
use kare_common::ids::{Fresh, LevelId};
use kare_contracts::Difficulty;
use kare_crossword::ipuz;
use kare_levels::handmade::{self, ImportError};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::levels::LevelEnvelope;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Import {
    /// For the new level, so that a retry gives the first result.
    #[serde(default)]
    #[param(value_type = Option<uuid::Uuid>)]
    id: Fresh<LevelId>,
    /// The file's own unless given, and else `medium`.
    #[param(inline)]
    difficulty: Option<Difficulty>,
}

/// Stores an ipuz file, which is the body, as a pending level.
#[utoipa::path(post, path = "/admin/levels", tag = "review", params(Import), request_body = Object,
    responses((status = 201, body = LevelEnvelope), (status = 409)))]
pub async fn import_level(
    State(database): State<Database>,
    admin: Admin,
    Query(Import { id: Fresh(id), difficulty }): Query<Import>,
    request: Request,
) -> ApiResult<(StatusCode, Json<LevelEnvelope>)> {
    let bytes = http::read_body(request, ipuz::MAX_BYTES).await?;
    let file = ipuz::read(str::from_utf8(&bytes).map_err(|_| Problem::InvalidText)?)
        .map_err(|error| Problem::InvalidIpuz { cause: error.to_string(), neden: error.in_turkish() })?;
    let stored = database.writing(admin, async |tx| handmade::import(&tx, id, &file, difficulty).await).await;
    Ok((StatusCode::CREATED, Json(LevelEnvelope { level: stored.map_err(refusal)? })))
}

fn refusal(error: ImportError) -> ApiError {
    ApiError::from(match error {
        ImportError::Database(error) => return error.into(),
        ImportError::WordTwice(word) => Problem::WordTwice { word },
        ImportError::GridExists(id) => Problem::GridExists { level: id.to_string() },
        _ => Problem::IdTaken,
    })
}
