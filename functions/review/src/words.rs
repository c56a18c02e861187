//! Searching, adding, editing and locking words.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Page, Path, Problem, Query, present};
use kare_common::ids::{Fresh, LevelId, WordId};
use kare_contracts::Difficulty;
use kare_levels::words::{MAX_TAG_LENGTH, MAX_TAGS};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::spelling::{self, Respelled};
use crate::store::words::{self, Search, StoredWord};
use crate::word_clue;

#[derive(Serialize, ToSchema)]
pub struct WordEnvelope {
    word: StoredWord,
    /// For a locked word: the approved levels that still hold it, latest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    live_levels: Option<Vec<LevelId>>,
}

async fn envelope(tx: &AdminTx, word: StoredWord) -> ApiResult<Json<WordEnvelope>> {
    let live_levels = if word.locked { Some(words::live_levels(tx, word.id).await?) } else { None };
    Ok(Json(WordEnvelope { word, live_levels }))
}

#[derive(Serialize, ToSchema)]
pub struct WordList {
    words: Vec<StoredWord>,
    total: i64,
    next_cursor: Option<String>,
}

/// Searches the word list.
#[utoipa::path(get, path = "/admin/words", tag = "words", params(Search, Page), responses((status = 200, body = WordList)))]
pub async fn search_words(
    State(database): State<Database>,
    admin: Admin,
    Query(search): Query<Search>,
    Query(page): Query<Page>,
) -> ApiResult<Json<WordList>> {
    let window = page.window(words::BY_SPELLING)?;
    let (page, total) =
        database.reading(admin, async |tx| words::search(&tx, &search, &window).await).await?;
    Ok(Json(WordList { words: page.rows, total, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WordToAdd {
    #[serde(default)]
    #[schema(value_type = WordId)]
    id: Fresh<WordId>,
    word: String,
    difficulty: Difficulty,
    definition: Option<String>,
    #[serde(default)]
    tags: Vec<String>,
    /// By default, only slurs, insults and obscenities are.
    locked: Option<bool>,
}

/// Adds a word.
#[utoipa::path(post, path = "/admin/words", tag = "words", request_body = WordToAdd, responses((status = 201, body = WordEnvelope), (status = 409)))]
pub async fn add_word(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<WordToAdd>,
) -> ApiResult<(StatusCode, Json<WordEnvelope>)> {
    let Fresh(id) = new.id;
    let text = spelling::read(&new.word)?;
    let edit = WordEdit {
        word: None,
        version: None,
        difficulty: None,
        definition: Some(new.definition),
        tags: Some(new.tags),
        locked: new.locked.or(Some(kare_levels::words::is_offensive(&text))),
    };
    let add = async |tx: AdminTx| {
        word_clue::lock(&tx).await?;
        if words::insert(&tx, id, &text, new.difficulty).await? {
            return envelope(&tx, apply(&tx, id, &text, &edit).await?).await;
        }
        let first = words::get(&tx, id).await?.filter(|first| first.word == text);
        envelope(&tx, first.ok_or_else(|| Problem::WordExists { word: text.clone() })?).await
    };
    Ok((StatusCode::CREATED, database.writing(admin, add).await?))
}

/// A word, by its id or its spelling.
#[utoipa::path(get, path = "/admin/words/{id}", tag = "words", params(("id" = String, Path)), responses((status = 200, body = WordEnvelope)))]
pub async fn get_word(
    State(database): State<Database>,
    admin: Admin,
    Path(name): Path<String>,
) -> ApiResult<Json<WordEnvelope>> {
    database.reading(admin, async |tx| envelope(&tx, words::find(&tx, &name).await?).await).await
}

/// Fields that are left out stay as they are.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WordEdit {
    /// A new spelling. If levels hold the old one, that is locked, and the reply is a new word.
    word: Option<String>,
    /// The version that was looked at. If the word has changed since, the answer is 409.
    version: Option<String>,
    difficulty: Option<Difficulty>,
    /// The first clue. `null` retires all of the word's clues.
    #[serde(default, deserialize_with = "present")]
    definition: Option<Option<String>>,
    tags: Option<Vec<String>>,
    locked: Option<bool>,
}

/// Edits or locks a word, named by its id or its spelling.
#[utoipa::path(patch, path = "/admin/words/{id}", tag = "words", params(("id" = String, Path)),
    request_body = WordEdit, responses((status = 200, body = WordEnvelope), (status = 409)))]
pub async fn edit_word(
    State(database): State<Database>,
    admin: Admin,
    Path(name): Path<String>,
    Body(edit): Body<WordEdit>,
) -> ApiResult<Json<WordEnvelope>> {
    let change = async |tx: AdminTx| {
        word_clue::lock(&tx).await?;
        let old = words::find(&tx, &name).await?;
        let text = edit.word.as_deref().map_or_else(|| Ok(old.word.clone()), spelling::read)?;
        let (mut id, mut before) = (old.id, old.version.clone());
        if text != old.word {
            if let (None, Some(clue)) = (&edit.definition, &old.definition) {
                word_clue::read("definition", &text, clue)?;
            }
            id = match spelling::change(&tx, &old, &text).await? {
                Respelled::Now(id) => id,
                Respelled::Earlier(word) => {
                    before = word.version;
                    word.id
                }
            };
        }
        let new = apply(&tx, id, &text, &edit).await?;
        http::require_version(edit.version.as_deref(), &before, &new.version)?;
        envelope(&tx, new).await
    };
    database.writing(admin, change).await
}

/// Deletes a word that no level holds, named by its id or its spelling.
#[utoipa::path(delete, path = "/admin/words/{id}", tag = "words", params(("id" = String, Path)), responses((status = 204), (status = 409)))]
pub async fn delete_word(
    State(database): State<Database>,
    admin: Admin,
    Path(name): Path<String>,
) -> ApiResult<StatusCode> {
    let delete = async |tx: AdminTx| {
        word_clue::lock(&tx).await?;
        if let Some(word) = words::named(&tx, &name).await? {
            if words::is_in_a_level(&tx, word.id).await? {
                return Err(Problem::WordInUse { word: word.word }.into());
            }
            words::delete(&tx, word.id).await?;
        }
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(admin, delete).await
}

async fn apply(tx: &AdminTx, id: WordId, spelling: &str, edit: &WordEdit) -> ApiResult<StoredWord> {
    if let Some(definition) = &edit.definition {
        let clue =
            definition.as_deref().map(|text| word_clue::read("definition", spelling, text)).transpose()?;
        word_clue::set(tx, id, clue.as_deref()).await?;
    }
    if let Some(tier) = edit.difficulty {
        words::set_tier(tx, id, tier).await?;
    }
    if let Some(tags) = &edit.tags {
        words::set_tags(tx, id, &read_tags(tags)?).await?;
    }
    if let Some(locked) = edit.locked {
        words::set_locked(tx, id, locked).await?;
    }
    words::get(tx, id).await?.ok_or_else(ApiError::not_found)
}

pub fn read_tags(tags: &[String]) -> ApiResult<Vec<&str>> {
    if tags.len() > MAX_TAGS {
        return Err(Problem::TooManyTags { limit: MAX_TAGS }.into());
    }
    tags.iter().map(|tag| http::text("tags", tag, MAX_TAG_LENGTH)).collect()
}
