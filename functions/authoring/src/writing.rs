//! Making and changing a puzzle, under the rules for what may change when.

use kare_common::db::{AdminTx, Lock};
use kare_common::http::{self, ApiResult, Problem};
use kare_common::ids::{LevelId, Named, PuzzleId};
use kare_common::solving::answers::AnswerLanguage;
use kare_common::solving::matching::Matching;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::crossword::{self, PART_COUNTS};
use crate::draft::{self, MAX_TITLE_LENGTH, NewPuzzle, PartDraft};
use crate::store::puzzles::{self, AuthoredPuzzle, Settings};
use crate::store::tournaments;

/// An id that is stored already gives that puzzle.
pub async fn create(tx: &AdminTx, new: &NewPuzzle) -> ApiResult<AuthoredPuzzle> {
    let (id, level) = (new.id.0, new.level_id.map(|level| level.0));
    let language = new.language.unwrap_or(AnswerLanguage::Turkish);
    tx.hold(Lock::Authoring).await?;
    if let Some(first) = puzzles::get(tx, id).await? {
        return Ok(first);
    }
    let (is_team_puzzle, min_team_size) =
        (new.is_team_puzzle.unwrap_or(level.is_some()), new.min_team_size.unwrap_or(1));
    let (parts, default_title) = match (&new.parts, level, new.part_count) {
        (Some(parts), None, None) => {
            draft::check_shape(parts.len(), is_team_puzzle, min_team_size)?;
            (draft::check_parts(parts, language)?, "")
        }
        (None, Some(level), Some(part_count)) if is_team_puzzle => {
            let parts = split_level(tx, level, part_count).await?;
            draft::check_shape(part_count, is_team_puzzle, min_team_size)?;
            (parts, "Takım bulmacası")
        }
        _ => return Err(Problem::PartsOrLevel.into()),
    };
    let settings = Settings {
        title: http::line("title", new.title.as_deref().unwrap_or(default_title), MAX_TITLE_LENGTH)?,
        published: new.published.unwrap_or(true),
        is_team_puzzle,
        min_team_size,
        part_count: parts.len(),
        dynamic_scaling: new.dynamic_scaling,
        language,
        matching: new.matching.unwrap_or(Matching::Exact),
    };
    puzzles::insert(tx, id, &settings, level).await?;
    puzzles::replace_parts(tx, id, &parts).await?;
    set_prerequisites(tx, id, new.prerequisites.iter().map(|required| required.0).collect()).await?;
    puzzles::find(tx, id).await
}

async fn split_level(tx: &AdminTx, level: LevelId, part_count: usize) -> ApiResult<Vec<PartDraft>> {
    if !PART_COUNTS.contains(&part_count) {
        return Err(Problem::PartCountOutOfRange.into());
    }
    let level = puzzles::source_level(tx, level).await?.ok_or(Problem::NotFound)?;
    if !level.is_for_teams {
        return Err(Problem::LevelNotForTeams.into());
    }
    if level.is_in_tournament {
        return Err(Problem::LevelInTournament.into());
    }
    let parts = crossword::parts(&level.clues_json, part_count);
    if parts.iter().any(|part| part.entries.is_empty()) {
        Err(Problem::TooFewEntries.into())
    } else {
        Ok(parts)
    }
}

/// Fields that are left out stay. Once somebody has begun, the rules, points and number of parts are fixed.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PuzzleEdit {
    title: Option<String>,
    published: Option<bool>,
    #[schema(value_type = Option<Vec<PuzzleId>>)]
    prerequisites: Option<Vec<Named<PuzzleId>>>,
    is_team_puzzle: Option<bool>,
    min_team_size: Option<usize>,
    dynamic_scaling: Option<bool>,
    language: Option<AnswerLanguage>,
    matching: Option<Matching>,
    /// The version that was looked at. If the puzzle has changed since, the answer is 409.
    version: Option<String>,
    /// Replaces all parts, which get new ids. In a begun puzzle, it mends their wording, hints and answers.
    parts: Option<Vec<PartDraft>>,
}

pub async fn edit(tx: &AdminTx, id: PuzzleId, edit: &PuzzleEdit) -> ApiResult<AuthoredPuzzle> {
    let AuthoredPuzzle { summary: old, parts: old_parts, version } =
        puzzles::hold(tx, id).await?.ok_or(Problem::NotFound)?;
    let new = Settings {
        title: http::line("title", edit.title.as_deref().unwrap_or(&old.title), MAX_TITLE_LENGTH)?,
        published: edit.published.unwrap_or(old.published),
        is_team_puzzle: edit.is_team_puzzle.unwrap_or(old.is_team_puzzle),
        min_team_size: edit.min_team_size.unwrap_or(old.min_team_size),
        part_count: edit.parts.as_ref().map_or(old.part_count, Vec::len),
        dynamic_scaling: edit.dynamic_scaling.unwrap_or(old.dynamic_scaling),
        language: edit.language.unwrap_or(old.language),
        matching: edit.matching.unwrap_or(old.matching),
    };
    draft::check_shape(new.part_count, new.is_team_puzzle, new.min_team_size)?;
    let parts = edit.parts.as_deref().map(|parts| draft::check_parts(parts, new.language)).transpose()?;
    let parts = parts.filter(|parts| !parts.iter().cloned().eq(old_parts.iter().map(PartDraft::from)));

    let is_reshaped = (new.is_team_puzzle, new.min_team_size, new.part_count)
        != (old.is_team_puzzle, old.min_team_size, old.part_count);
    let stakes = |part: &PartDraft| (part.points_value, part.required_role.clone());
    let has_new_stakes = parts
        .as_ref()
        .is_some_and(|parts| !parts.iter().map(stakes).eq(old_parts.iter().map(|part| stakes(&part.into()))));
    if old.begun
        && (is_reshaped
            || has_new_stakes
            || (new.dynamic_scaling, new.language) != (old.dynamic_scaling, old.language))
    {
        return Err(Problem::PuzzleBegun.into());
    }
    if let Some(tournament) = old.tournament_id {
        let roles = draft::role_count(parts.iter().flatten().map(|part| &part.required_role));
        if is_reshaped || roles > tournaments::find(tx, tournament.into()).await?.team_size {
            return Err(Problem::InTournament.into());
        }
    }
    if old.level_id.is_some() && (parts.is_some() || !new.is_team_puzzle) {
        return Err(Problem::CrosswordIsFixed.into());
    }
    puzzles::update(tx, id, &new).await?;
    match parts {
        Some(parts) if old.begun => puzzles::mend_parts(tx, id, &parts).await?,
        Some(parts) => puzzles::replace_parts(tx, id, &parts).await?,
        None => {}
    }
    if let Some(required) = &edit.prerequisites {
        set_prerequisites(tx, id, required.iter().map(|&Named(required)| required).collect()).await?;
    }
    let edited = puzzles::find(tx, id).await?;
    http::require_version(edit.version.as_deref(), &version, &edited.version)?;
    Ok(edited)
}

async fn set_prerequisites(tx: &AdminTx, puzzle: PuzzleId, prerequisites: Vec<PuzzleId>) -> ApiResult<()> {
    if !puzzles::all_exist(tx, &prerequisites).await? {
        return Err(Problem::UnknownPrerequisite.into());
    }
    if puzzles::leads_to(tx, puzzle, &prerequisites).await? {
        return Err(Problem::CircularPrerequisites.into());
    }
    Ok(puzzles::replace_prerequisites(tx, puzzle, &prerequisites).await?)
}
