//! Editing a level's clue, for that level alone or for the bank too.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Body, Path, Problem, present};
use kare_common::ids::{Fresh, LevelId};
use kare_contracts::{EntryKey, LevelDocument, named_enum};
use kare_crossword::clue;
use kare_levels::clues::ClueStatus;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::levels::{LevelEnvelope, require_version};
use crate::store::entries::{self, InspectedEntry};
use crate::store::{clues, levels};
use crate::word_clue::{self, Reach};

named_enum! {
    /// `clue` also rewrites the bank's clue that the entry took, and `word` the word's first clue. From the
    /// bank, a change reaches the pending levels.
    ClueScope { Level = "level", Word = "word", Clue = "clue" }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueEdit {
    question: String,
    /// `level` unless given.
    scope: Option<ClueScope>,
    /// The version that was looked at. If the level has changed since, the answer is 409.
    version: Option<i32>,
    /// For `word` and `clue`: the bank's text that was looked at. If it is another by now, the answer is 409.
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
    let scope = edit.scope.unwrap_or(ClueScope::Level);
    let change = async |tx: AdminTx| {
        if scope != ClueScope::Level {
            word_clue::lock(&tx).await?;
        }
        let level = levels::hold(&tx, id).await?;
        let old = level.content.clues_json.get(key).ok_or(Problem::NotFound)?;
        let entry = entries::inspect(&tx, &level)
            .await?
            .into_iter()
            .find(|entry| entry.key == key)
            .ok_or(Problem::NotFound)?;
        let parts = clue::parts(entry.spelling.as_deref());
        let written = if parts > 1 { clue::bare(edit.question.trim()) } else { &edit.question };
        let text = word_clue::read("question", old.answer.as_deref().unwrap_or_default(), written)?;
        let question = clue::question(&text, parts);
        if question != old.question {
            require_version(&level, edit.version)?;
            require_suited(&level, key, &question)?;
            levels::set_question(&tx, &level, key, &question).await?;
        }
        if scope != ClueScope::Level {
            store_in_bank(&tx, &entry, scope, &text, edit.seen_definition.as_ref()).await?;
        }
        let bank = clues::of_words(&tx, &vec![entry.word_id]).await?;
        if let Some(shown) = bank.iter().find(|clue| clue.text == text) {
            entries::note_taken_clue(&tx, &vec![id], shown).await?;
        }
        levels::find(&tx, id).await
    };
    Ok(Json(LevelEnvelope { level: database.writing(admin, change).await? }))
}

fn require_suited(level: &LevelDocument, key: EntryKey, question: &str) -> ApiResult<()> {
    if let Some(other) = clue::clashing_entry(&level.content.clues_json, key, question) {
        return Err(Problem::ClueClashes { other: other.to_string() }.into());
    }
    if !level.features.arrows.is_empty() && !clue::fits_a_cell(question) {
        return Err(Problem::ClueTooLong { limit: clue::MAX_IN_A_CELL }.at("question"));
    }
    Ok(())
}

async fn store_in_bank(
    tx: &AdminTx,
    entry: &InspectedEntry,
    scope: ClueScope,
    text: &str,
    seen: Option<&Option<String>>,
) -> ApiResult<()> {
    let current = if scope == ClueScope::Word { &entry.definition } else { &entry.banked_text };
    if seen.is_some_and(|seen| seen != current) && current.as_deref() != Some(text) {
        return Err(Problem::StaleEdit.into());
    }
    if !entry.is_listed {
        return Err(Problem::UnlistedWord.at("scope"));
    }
    let bank = clues::of_words(tx, &vec![entry.word_id]).await?;
    let in_use = || bank.iter().filter(|clue| clue.status != ClueStatus::Retired);
    match in_use().find(|clue| Some(clue.id) == entry.clue_id) {
        _ if scope == ClueScope::Word => word_clue::set(tx, entry.word_id, Some(text)).await,
        _ if in_use().any(|clue| clue.text == text) => Ok(()),
        None => word_clue::add(tx, "question", Fresh::default().0, entry.word_id, text).await,
        Some(taken) => {
            word_clue::reword(tx, "question", taken, text).await?;
            let reworded = clues::get(tx, taken.id).await?.ok_or(Problem::NotFound)?;
            word_clue::spread(tx, &reworded, Reach::Pending).await.map(drop)
        }
    }
}
