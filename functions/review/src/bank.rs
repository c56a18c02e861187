//! Reading, adding and editing the bank's clues.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Page, Path, Problem, Query};
use kare_common::ids::{ClueId, Fresh};
use kare_levels::clues::ClueStatus;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::clues::{self, BankedClue, Filter};
use crate::store::words;
use crate::word_clue::{self, Reach, Spread};
use crate::words::read_tags;

#[derive(Serialize, ToSchema)]
pub struct ClueList {
    clues: Vec<BankedClue>,
    total: i64,
    next_cursor: Option<String>,
}

/// Clues, most used first.
#[utoipa::path(get, path = "/admin/clues", tag = "words", params(Filter, Page), responses((status = 200, body = ClueList)))]
pub async fn list_clues(
    State(database): State<Database>,
    admin: Admin,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> ApiResult<Json<ClueList>> {
    let window = page.window(clues::MOST_USED_FIRST)?;
    let (page, total) = database.reading(admin, async |tx| clues::list(&tx, &filter, &window).await).await?;
    Ok(Json(ClueList { clues: page.rows, total, next_cursor: page.next_cursor }))
}

#[derive(Serialize, ToSchema)]
pub struct ClueEnvelope {
    clue: BankedClue,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueToAdd {
    #[serde(default)]
    #[schema(value_type = ClueId)]
    id: Fresh<ClueId>,
    /// A listed word's spelling or id.
    word: String,
    text: String,
    #[serde(default)]
    tags: Vec<String>,
}

/// Gives a word another clue, checked by the caller.
#[utoipa::path(post, path = "/admin/clues", tag = "words", request_body = ClueToAdd, responses((status = 201, body = ClueEnvelope), (status = 409)))]
pub async fn add_clue(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<ClueToAdd>,
) -> ApiResult<(StatusCode, Json<ClueEnvelope>)> {
    let (Fresh(id), tags) = (new.id, read_tags(&new.tags)?);
    let add = async |tx: AdminTx| {
        word_clue::lock(&tx).await?;
        let word = words::named(&tx, &new.word).await?.ok_or_else(|| Problem::UnlistedWord.at("word"))?;
        let text = word_clue::read("text", &word.word, &new.text)?;
        match clues::get(&tx, id).await? {
            Some(first) if first.word_id == word.id => return Ok(first),
            Some(_) => return Err(Problem::IdTaken.into()),
            None => word_clue::add(&tx, "text", id, word.id, &text).await?,
        }
        clues::set_tags(&tx, id, &tags).await?;
        find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(ClueEnvelope { clue: database.writing(admin, add).await? })))
}

/// Fields that are left out stay as they are.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BankEdit {
    /// A new text checks the clue, unless `status` is given too.
    text: Option<String>,
    status: Option<ClueStatus>,
    tags: Option<Vec<String>>,
    /// `pending` unless given. `everywhere` changes live levels too.
    apply: Option<Reach>,
    /// The version that was looked at. If the clue has changed since, the answer is 409.
    version: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct EditedClue {
    clue: BankedClue,
    #[serde(flatten)]
    spread: Spread,
}

/// Rewrites, checks or retires a clue. The levels that show it follow.
#[utoipa::path(patch, path = "/admin/clues/{id}", tag = "words", params(("id" = Uuid, Path)), request_body = BankEdit,
    responses((status = 200, body = EditedClue), (status = 409)))]
pub async fn edit_banked_clue(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<ClueId>,
    Body(edit): Body<BankEdit>,
) -> ApiResult<Json<EditedClue>> {
    let change = async |tx: AdminTx| {
        word_clue::lock(&tx).await?;
        let old = find(&tx, id).await?;
        if let Some(text) = &edit.text {
            word_clue::reword(&tx, "text", &old, &word_clue::read("text", &old.word, text)?).await?;
        }
        if let Some(tags) = &edit.tags {
            clues::set_tags(&tx, id, &read_tags(tags)?).await?;
        }
        if let Some(status) = edit.status {
            clues::set_status(&tx, id, status).await?;
            if (status == ClueStatus::Retired) != (old.status == ClueStatus::Retired) || edit.text.is_some() {
                clues::settle_first(&tx, old.word_id, id).await?;
            }
        }
        let clue = find(&tx, id).await?;
        if old.status == ClueStatus::Retired && clue.status != ClueStatus::Retired {
            word_clue::require_within_limit(&tx, "status", clue.word_id).await?;
        }
        // Checking a text that one has not seen is no retry.
        let is_check = edit.text.is_none()
            && edit.status == Some(ClueStatus::Checked)
            && old.status == ClueStatus::Unchecked;
        http::require_version(
            edit.version.as_deref(),
            &old.version,
            if is_check { "" } else { &clue.version },
        )?;
        let spread = match edit.apply {
            None if clue.version == old.version => Spread::default(),
            reach => word_clue::spread(&tx, &clue, reach.unwrap_or(Reach::Pending)).await?,
        };
        Ok(Json(EditedClue { clue, spread }))
    };
    database.writing(admin, change).await
}

async fn find(tx: &AdminTx, id: ClueId) -> ApiResult<BankedClue> {
    clues::get(tx, id).await?.ok_or_else(ApiError::not_found)
}
