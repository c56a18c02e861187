//! Editing a level's clue, for that level alone or for the word.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Body, Path, Problem, present};
use kare_common::ids::LevelId;
use kare_contracts::{EntryKey, named_enum};
use kare_crossword::clue::clashing_entry;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::levels::{LevelEnvelope, require_version};
use crate::store::{entries, levels, words};
use crate::word_clue;

named_enum! {
    /// `word` also stores the clue with the word, from where it reaches pending levels.
    ClueScope { Level = "level", Word = "word" }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueEdit {
    question: String,
    /// `level` unless given.
    scope: Option<ClueScope>,
    /// The version that was looked at. If the level has changed since, the answer is 409.
    version: Option<i32>,
    /// For `word`: the word's clue that was looked at. If it is another by now, the answer is 409.
    #[serde(default, deserialize_with = "present")]
    seen_definition: Option<Option<String>>,
}

/// Rewrites one clue.
#[utoipa::path(patch, path = "/admin/levels/{id}/clues/{key}", tag = "review", params(("id" = Uuid, Path), ("key" = String, Path, example = "12D")),
    request_body = ClueEdit, responses((status = 200, body = LevelEnvelope), (status = 409)))]
pub async fn edit_clue(
    State(database): State<Database>,
    admin: Admin,
    Path((id, key)): Path<(LevelId, EntryKey)>,
    Body(edit): Body<ClueEdit>,
) -> ApiResult<Json<LevelEnvelope>> {
    let is_for_word = edit.scope == Some(ClueScope::Word);
    let change = async |tx: AdminTx| {
        if is_for_word {
            word_clue::lock(&tx).await?;
        }
        let level = levels::hold(&tx, id).await?;
        let old = level.content.clues_json.get(key).ok_or(Problem::NotFound)?.clone();
        let answer = old.answer.unwrap_or_default();
        let question = word_clue::read("question", &answer, &edit.question)?;
        if question != old.question {
            require_version(&level, edit.version)?;
            if let Some(other) = clashing_entry(&level.content.clues_json, key, &question) {
                return Err(Problem::ClueClashes { other: other.to_string() }.into());
            }
            levels::set_question(&tx, level, key, &question).await?;
        }
        if is_for_word {
            let word = words::find(&tx, &answer).await?;
            let is_stale = edit.seen_definition.as_ref().is_some_and(|seen| *seen != word.definition);
            if is_stale && word.definition.as_ref() != Some(&question) {
                return Err(Problem::StaleEdit.into());
            }
            word_clue::set(&tx, word.id, Some(&question)).await?;
            entries::note_taken_clue(&tx, id, key, &question).await?;
        }
        levels::find(&tx, id).await
    };
    Ok(Json(LevelEnvelope { level: database.writing(admin, change).await? }))
}
