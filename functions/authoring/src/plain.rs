//! Making a puzzle from another program, over plain UUIDs and transactions.

use kare_common::db::{AdminTx, Tx};
use kare_common::http::{ApiResult, Id, NewId};
use kare_common::ids::{Fresh, Named};
use kare_common::solving::answers::AnswerLanguage;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::draft::{NewPuzzle, PartDraft};
use crate::store::puzzles::AuthoredPuzzle;
use crate::writing;

/// Give `parts`, or else `levelId` and `partCount` for a team crossword.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PuzzleDraft {
    #[serde(default)]
    pub id: NewId,
    pub title: Option<String>,
    /// False unless given, or unless it is a crossword.
    pub is_team_puzzle: Option<bool>,
    /// 1 unless given.
    pub min_team_size: Option<usize>,
    pub parts: Option<Vec<PartDraft>>,
    /// A level that is approved for teams.
    pub level_id: Option<Id>,
    /// From 2 to 8.
    pub part_count: Option<usize>,
    /// True unless given.
    pub published: Option<bool>,
    /// `tr` unless given.
    pub language: Option<AnswerLanguage>,
    /// Hints and guesses by the team's size.
    #[serde(default)]
    pub dynamic_scaling: bool,
    /// Puzzles to finish first.
    #[serde(default)]
    pub prerequisites: Vec<Id>,
}

/// Stores a new puzzle, in an admin's transaction. An id that is stored already gives that puzzle.
pub async fn create(tx: &Tx, new: &PuzzleDraft) -> ApiResult<AuthoredPuzzle> {
    let new = NewPuzzle {
        id: Fresh(new.id.0.into()),
        title: new.title.clone(),
        is_team_puzzle: new.is_team_puzzle,
        min_team_size: new.min_team_size,
        parts: new.parts.clone(),
        level_id: new.level_id.map(|level| Named(level.0.into())),
        part_count: new.part_count,
        published: new.published,
        language: new.language,
        dynamic_scaling: new.dynamic_scaling,
        prerequisites: new.prerequisites.iter().map(|puzzle| Named(puzzle.0.into())).collect(),
        matching: None,
    };
    writing::create(&AdminTx::assume(tx), &new).await
}
