//! What play teaches the editor.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, MAX_PAGE_ROWS, Path, Problem};
use kare_common::ids::LevelId;
use kare_contracts::EntryKey;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::insights::{self, HintedEntry, LevelPlay};
use crate::tiers::{self, LEAST_FINISHES, MisjudgedWord};

#[derive(Serialize, ToSchema)]
pub struct LevelInsights {
    #[serde(flatten)]
    play: LevelPlay,
    /// Those that drew a hint, most first.
    entries: Vec<HintedEntry>,
}

/// How a level was played.
#[utoipa::path(get, path = "/admin/levels/{id}/insights", tag = "review", params(("id" = Uuid, Path)), responses((status = 200, body = LevelInsights)))]
pub async fn level_insights(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
) -> ApiResult<Json<LevelInsights>> {
    let read = async |tx: AdminTx| {
        let play = insights::level(&tx, id).await?.ok_or(Problem::NotFound)?;
        let mut entries = insights::hinted_entries(&tx, id).await?;
        for hinted in &mut entries {
            hinted.entry = EntryKey { number: hinted.number, direction: hinted.direction }.to_string();
        }
        Ok(Json(LevelInsights { play, entries }))
    };
    database.reading(admin, read).await
}

#[derive(Serialize, ToSchema)]
pub struct WordInsights {
    /// The hundred that disagree most. To accept one, edit the word's `difficulty`.
    words: Vec<MisjudgedWord>,
    /// How many finishes a word needs before it is judged, and how many words have them.
    least_finishes: i64,
    judged: usize,
}

/// The words whose tier disagrees with play.
#[utoipa::path(get, path = "/admin/insights/words", tag = "words", responses((status = 200, body = WordInsights)))]
pub async fn word_insights(State(database): State<Database>, admin: Admin) -> ApiResult<Json<WordInsights>> {
    let played = database.reading(admin, async |tx| insights::words(&tx, LEAST_FINISHES).await).await?;
    let (judged, mut words) = (played.len(), tiers::misjudged(played));
    words.truncate(MAX_PAGE_ROWS as usize);
    Ok(Json(WordInsights { words, least_finishes: LEAST_FINISHES, judged }))
}
