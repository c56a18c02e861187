//! What a reviewer should know about a level's words.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Path};
use kare_common::ids::LevelId;
use kare_common::{Sentence, say};
use kare_contracts::{Clue, Clues, Difficulty, EntryKey};
use kare_crossword::clue;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::entries::{self, InspectedEntry};
use crate::store::levels;

#[derive(Serialize, ToSchema)]
struct Warning {
    #[schema(value_type = String)]
    key: EntryKey,
    /// `locked_word`, `word_changed`, `long_clue`, `outside_clue`, `obscure_crossing` or `recent_word`.
    code: &'static str,
    message: Sentence,
}

#[derive(Serialize, ToSchema)]
pub struct Inspection {
    entries: Vec<InspectedEntry>,
    warnings: Vec<Warning>,
    /// The levels that were reworked from this one.
    repairs: Vec<LevelId>,
}

/// A level's words as they are now, and automatic warnings.
#[utoipa::path(get, path = "/admin/levels/{id}/inspection", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = Inspection)))]
pub async fn inspect_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Inspection>> {
    let inspect = async |tx: AdminTx| {
        let level = levels::find(&tx, id).await?;
        let entries = entries::inspect(&tx, &level).await?;
        let warnings =
            entries.iter().flat_map(|entry| warnings(entry, &entries, &level.content.clues_json)).collect();
        Ok(Json(Inspection { entries, warnings, repairs: levels::repairs(&tx, id).await? }))
    };
    database.reading(admin, inspect).await
}

fn warnings(entry: &InspectedEntry, all: &[InspectedEntry], clues: &Clues) -> Vec<Warning> {
    let Some(own) = clues.get(entry.key) else { return Vec::new() };
    let cells = |key: EntryKey, clue: &Clue| clue.start.line(key.direction, clue.answer_length);
    let crosses = |other: &&InspectedEntry| {
        clues.get(other.key).is_some_and(|theirs| {
            cells(other.key, theirs).any(|cell| cells(entry.key, own).any(|own| own == cell))
        })
    };
    let are_experts = |other: &&InspectedEntry| {
        other.key > entry.key && [entry, other].iter().all(|one| one.difficulty == Difficulty::Expert)
    };
    let keys: Vec<String> =
        all.iter().filter(are_experts).filter(crosses).map(|other| other.key.to_string()).collect();
    let ((all, hepsi), keys) =
        (if keys.len() == 1 { ("both", "ikisi de") } else { ("all", "hepsi") }, keys.join(", "));
    let shows_words_clue = entry.definition.as_ref() == Some(&own.question);
    let checks = [
        (entry.locked, "locked_word", say!("The word is locked.", "Sözcük kilitli.")),
        (
            entry.tier_changed,
            "word_changed",
            say!("The word's tier has changed.", "Sözcüğün zorluğu değişti."),
        ),
        (
            entry.clue_changed && !shows_words_clue,
            "word_changed",
            say!("The word's own clue has changed.", "Sözcüğün kendi ipucu değişti."),
        ),
        (
            clue::word_count(&own.question) > clue::MAX_WORDS,
            "long_clue",
            say!("The clue has over eight words.", "İpucu sekiz sözcükten uzun."),
        ),
        (
            entry.is_fetched && shows_words_clue,
            "outside_clue",
            say!("The clue came from an outside source.", "İpucu dış bir kaynaktan geldi."),
        ),
        (
            entry.is_recent,
            "recent_word",
            say!(
                "It is in one of this difficulty's last 20 approved levels.",
                "Bu zorluğun son 20 onaylı bulmacasından birinde var."
            ),
        ),
        (
            !keys.is_empty(),
            "obscure_crossing",
            say!(
                "It crosses {keys}, and {all} are expert words.",
                "{keys} ile kesişiyor ve {hepsi} uzman sözcüğü."
            ),
        ),
    ];
    checks
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, code, message)| Warning { key: entry.key, code, message })
        .collect()
}
