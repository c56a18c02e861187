//! A player tells the editors about a clue.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{self, ApiResult, Body, MAX_NAME_LENGTH, Path, Player, Problem};
use kare_common::ids::{LevelId, ReportId};
use kare_common::rates::Rate;
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::levels;
use crate::store::reports::{self, NewReport};

const MAX_NOTE_LENGTH: usize = 500;

#[derive(Deserialize, ToSchema)]
pub struct ClueReport {
    #[schema(value_type = String, example = "12D")]
    entry: EntryKey,
    /// A few words. The console translates `wrong`, `typo`, `unclear`, `offensive` and `other`.
    reason: String,
    note: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct FiledReport {
    id: ReportId,
}

/// Reports a clue. A second report on the same clue gives the first.
#[utoipa::path(post, path = "/api/levels/{id}/reports", tag = "levels", params(("id" = Uuid, Path)), request_body = ClueReport,
    responses((status = 201, body = FiledReport), (status = 429)))]
pub async fn report_clue(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
    Body(ClueReport { entry, reason, note }): Body<ClueReport>,
) -> ApiResult<(StatusCode, Json<FiledReport>)> {
    let reason = http::line("reason", &reason, MAX_NAME_LENGTH)?;
    let note = note.as_deref().filter(|note| !note.trim().is_empty());
    let note = note.map(|note| http::text("note", note, MAX_NOTE_LENGTH)).transpose()?;
    let file = async |tx: PlayerTx| {
        Rate::REPORTS.spend(&tx).await?;
        let level = levels::get(&tx, id).await?.ok_or(Problem::NotFound)?;
        let clue = level
            .clues_json
            .get(entry)
            .ok_or_else(|| Problem::EntryNotInLevel { key: entry.to_string() }.at("entry"))?;
        let new = NewReport { level: id, entry, question: &clue.question, reason: &reason, note };
        let id = reports::add(&tx, &new).await?.ok_or(Problem::NotFound)?;
        Ok((StatusCode::CREATED, Json(FiledReport { id })))
    };
    player.writing(&database, file).await
}
