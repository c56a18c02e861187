//! A puzzle as its author writes it, and what makes one valid.

use std::collections::HashSet;

use kare_common::http::{self, ApiResult, MAX_ANSWER_LENGTH, MAX_NAME_LENGTH, Problem};
use kare_common::ids::{Fresh, LevelId, Named, PuzzleId};
use kare_common::solving::MAX_PARTS;
use kare_common::solving::answers::{self, Answer, AnswerLanguage};
use kare_common::solving::matching::Matching;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const MAX_TITLE_LENGTH: usize = 200;
pub const MAX_ANSWERS: usize = 50;
pub const DEFAULT_POINTS: u32 = 50;
const MAX_CONTENT_LENGTH: usize = 20_000;
const MAX_HINTS: usize = 10;
const MAX_POINTS: u32 = 1_000_000;

/// Give `parts`, or else `levelId` and `partCount` for a team crossword.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = PuzzleDraft)]
pub struct NewPuzzle {
    #[serde(default)]
    #[schema(value_type = PuzzleId)]
    pub id: Fresh<PuzzleId>,
    pub title: Option<String>,
    /// False unless given, or unless it is a crossword.
    pub is_team_puzzle: Option<bool>,
    /// 1 unless given.
    pub min_team_size: Option<usize>,
    pub parts: Option<Vec<PartDraft>>,
    /// A level that is approved for teams.
    #[schema(value_type = Option<LevelId>)]
    pub level_id: Option<Named<LevelId>>,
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
    #[schema(value_type = Vec<PuzzleId>)]
    pub prerequisites: Vec<Named<PuzzleId>>,
    /// `exact` unless given.
    pub matching: Option<Matching>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PartDraft {
    pub title: String,
    pub content: String,
    #[serde(default = "default_points")]
    pub points_value: u32,
    pub answers: Vec<Answer>,
    #[serde(default)]
    pub hints: Vec<String>,
    pub required_role: Option<String>,
    /// In a team crossword, in place of answers.
    #[serde(skip_deserializing)]
    #[schema(ignore)]
    pub entries: Vec<String>,
}

fn default_points() -> u32 {
    DEFAULT_POINTS
}

pub fn check_shape(part_count: usize, is_team_puzzle: bool, min_team_size: usize) -> Result<(), Problem> {
    match part_count {
        0 => Err(Problem::NoParts),
        1 if is_team_puzzle => Err(Problem::SingleStep),
        _ if part_count > MAX_PARTS => Err(Problem::TooManyParts { limit: MAX_PARTS }),
        parts if !(1..=parts).contains(&min_team_size) => Err(Problem::MinTeamSizeOutOfRange { parts }),
        _ if min_team_size > 1 && !is_team_puzzle => Err(Problem::MinTeamSizeOfSolo),
        _ => Ok(()),
    }
}

/// Tidies the parts, and names the first field that is not valid.
pub fn check_parts(parts: &[PartDraft], language: AnswerLanguage) -> ApiResult<Vec<PartDraft>> {
    parts
        .iter()
        .enumerate()
        .map(|(index, part)| check_part(&format!("parts[{index}]"), part, language))
        .collect()
}

fn check_part(path: &str, part: &PartDraft, language: AnswerLanguage) -> ApiResult<PartDraft> {
    if !(1..=MAX_ANSWERS).contains(&part.answers.len()) {
        return Err(Problem::AnswerCount { part: path.to_owned(), limit: MAX_ANSWERS }.into());
    }
    if part.hints.len() > MAX_HINTS {
        return Err(Problem::TooManyHints { part: path.to_owned(), limit: MAX_HINTS }.into());
    }
    if part.points_value > MAX_POINTS {
        return Err(Problem::TooManyPoints { part: path.to_owned(), limit: MAX_POINTS }.into());
    }
    for (index, answer) in part.answers.iter().enumerate() {
        check_answer(&format!("{path}.answers[{index}]"), answer, language)?;
    }
    let hint =
        |hint: &String| http::text(&format!("{path}.hints"), hint, MAX_ANSWER_LENGTH).map(str::to_owned);
    let role = |role: &String| http::line(&format!("{path}.requiredRole"), role, MAX_NAME_LENGTH);
    Ok(PartDraft {
        title: http::line(&format!("{path}.title"), &part.title, MAX_TITLE_LENGTH)?,
        content: http::text(&format!("{path}.content"), &part.content, MAX_CONTENT_LENGTH)?.to_owned(),
        hints: part.hints.iter().map(hint).collect::<ApiResult<_>>()?,
        required_role: part.required_role.as_ref().map(role).transpose()?,
        ..part.clone()
    })
}

/// A pattern is compiled now, so that it cannot fail at play time.
pub fn check_answer(path: &str, answer: &Answer, language: AnswerLanguage) -> ApiResult<()> {
    let (Answer::Text(text) | Answer::Pattern { regex: text }) = answer;
    http::line(path, text, MAX_ANSWER_LENGTH)?;
    match answer {
        Answer::Text(_) => Ok(()),
        Answer::Pattern { regex } => answers::compile(regex, language).map(drop).map_err(|cause| {
            let cause = cause.to_string();
            let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
            Problem::InvalidRegex { field: path.to_owned(), cause: cause.to_owned() }.into()
        }),
    }
}

/// A member has one role, so a team needs at least so many members.
pub fn role_count<'a>(required: impl Iterator<Item = &'a Option<String>>) -> usize {
    required.flatten().map(|role| kare_turkish::fold(role)).collect::<HashSet<_>>().len()
}
