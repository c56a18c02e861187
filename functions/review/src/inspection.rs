//! What a reviewer should know about a level's words and clues.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database, DbError};
use kare_common::http::{Admin, ApiResult, Path};
use kare_common::ids::{ClueId, LevelId};
use kare_contracts::LevelDocument;
use kare_crossword::clue;
use kare_levels::clues::ClueStatus;
use kare_levels::profiles;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::clues::{self, BankedClue};
use crate::store::entries::{self, InspectedEntry};
use crate::store::levels;
use crate::store::packs::{self, PackPosition};
use crate::warnings::{self, Warning};

#[derive(Serialize, ToSchema)]
struct EntryWithClues {
    #[serde(flatten)]
    entry: InspectedEntry,
    /// The word's other clues that are in use.
    other_clues: Vec<OtherClue>,
}

#[derive(Serialize, ToSchema)]
struct OtherClue {
    id: ClueId,
    text: String,
    status: ClueStatus,
    /// It clashes with nothing in this level, fits its cell and has no tag that the profile excludes.
    suits: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Inspection {
    entries: Vec<EntryWithClues>,
    warnings: Vec<Warning>,
    /// How many entries need reading.
    unchecked_clues: usize,
    /// The levels that were reworked from this one.
    repairs: Vec<LevelId>,
    packs: Vec<PackPosition>,
}

/// A level's words and clues as they are now, and automatic warnings.
#[utoipa::path(get, path = "/admin/levels/{id}/inspection", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = Inspection)))]
pub async fn inspect_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<Inspection>> {
    let inspect = async |tx: AdminTx| {
        let level = levels::find(&tx, id).await?;
        let (entries, warnings) = examine(&tx, &level).await?;
        let bank = clues::of_words(&tx, &entries.iter().map(|entry| entry.word_id).collect()).await?;
        let excluded = profiles::settings(&tx, level.difficulty).await?.exclude_tags;
        Ok(Json(Inspection {
            warnings,
            unchecked_clues: entries.iter().filter(|entry| entry.needs_reading).count(),
            entries: entries.into_iter().map(|entry| with_clues(&level, entry, &bank, &excluded)).collect(),
            repairs: levels::repairs(&tx, id).await?,
            packs: packs::holding(&tx, id).await?,
        }))
    };
    database.reading(admin, inspect).await
}

/// Whether it has no clue left to read, and no warning.
pub async fn is_ready(tx: &AdminTx, level: &LevelDocument) -> Result<bool, DbError> {
    let (entries, warnings) = examine(tx, level).await?;
    Ok(warnings.is_empty() && !entries.iter().any(|entry| entry.needs_reading))
}

async fn examine(
    tx: &AdminTx,
    level: &LevelDocument,
) -> Result<(Vec<InspectedEntry>, Vec<Warning>), DbError> {
    let entries = entries::inspect(tx, level).await?;
    let warnings = warnings::of(level, &entries, &profiles::get(tx, level.difficulty).await?);
    Ok((entries, warnings))
}

fn with_clues(
    level: &LevelDocument,
    entry: InspectedEntry,
    bank: &[BankedClue],
    excluded: &[String],
) -> EntryWithClues {
    let clues = &level.content.clues_json;
    let shown = clues.get(entry.key).map(|own| clue::bare(&own.question));
    let is_other = |other: &&BankedClue| {
        other.word_id == entry.word_id
            && other.status != ClueStatus::Retired
            && Some(clue::bare(&other.text)) != shown
    };
    let offer = |other: &BankedClue| OtherClue {
        id: other.id,
        text: other.text.clone(),
        status: other.status,
        suits: !other.has_any_of(excluded)
            && clue::suits(clues, entry.key, &other.text, !level.features.arrows.is_empty()),
    };
    EntryWithClues { other_clues: bank.iter().filter(is_other).map(offer).collect(), entry }
}
