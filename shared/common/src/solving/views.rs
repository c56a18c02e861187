//! What more than one route shows of a team's work.

use std::collections::BTreeMap;

use jiff::Timestamp;
use kare_contracts::{Arrow, Clues, EntryKey, Grid, Layout};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::db::{DbError, PlayerTx, RefereeTx};
use crate::ids::{PartId, PuzzleId, TeamId, UserId};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartAssignment {
    team_id: TeamId,
    puzzle_id: PuzzleId,
    part_id: PartId,
    assigned_to_user_id: Option<UserId>,
    #[schema(value_type = Option<String>, format = DateTime)]
    solved_at: Option<Timestamp>,
    part: AssignedPart,
    /// Null for a part whose solver has deleted their account.
    assigned_to_user: Option<Person>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct AssignedPart {
    id: PartId,
    title: String,
    order: u32,
    content: String,
    /// In a team crossword.
    entries: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Person {
    id: UserId,
    name: String,
}

/// In the parts' order. A locked puzzle gives none.
pub async fn assignments(
    tx: &PlayerTx,
    team: TeamId,
    puzzle: PuzzleId,
) -> Result<Vec<PartAssignment>, DbError> {
    let sql = "select jsonb_build_object(
                   'teamId', team_id, 'puzzleId', $2, 'partId', part_id, 'assignedToUserId', user_id, 'solvedAt', solved_at,
                   'part', jsonb_build_object('id', id, 'title', title, 'order', position, 'content', content, 'entries', entries),
                   'assignedToUser', (select jsonb_build_object('id', id, 'name', name) from users where id = user_id))
               from puzzle_parts join part_assignments on team_id = $1 and part_id = id
               where puzzle_parts.puzzle_id = $2 order by position";
    tx.column(sql, &[&team, &puzzle]).await
}

/// A team crossword. The grid and the clues are those of the level document.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct TeamCrossword {
    grid_json: Grid,
    clues_json: Clues,
    credits: Vec<String>,
    /// Both are absent from a square of 8 to 15 with black cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrows: Option<Vec<Arrow>>,
    /// A text a row: the letters that the team has solved, `.` for the rest and `#` for a block.
    #[serde(default)]
    rows: Vec<String>,
    /// The solved entries' answers, by key.
    #[schema(value_type = BTreeMap<String, String>)]
    solved: BTreeMap<EntryKey, String>,
}

/// For a caller who is known to have the puzzle unlocked.
pub async fn crossword(
    tx: &RefereeTx,
    team: Option<TeamId>,
    puzzle: PuzzleId,
) -> Result<Option<TeamCrossword>, DbError> {
    let sql = "select grid_json, clues_json, credits, layout, arrows, (
                   select coalesce(jsonb_object_agg(entry, level_words.answer), '{}') from submissions
                   join level_words on level_id = levels.id and entry = number || upper(left(direction, 1))
                   where team_id = $1 and puzzle_id = $2 and is_correct
               ) as solved
               from puzzles join levels on levels.id = level_id where puzzles.id = $2";
    let Some(mut view) = tx.optional::<TeamCrossword>(sql, &[&team, &puzzle]).await? else { return Ok(None) };
    let mut known = view.clues_json.clone();
    known.iter_mut().for_each(|(key, clue)| clue.answer = view.solved.get(&key).cloned());
    view.rows = view.grid_json.rows_with(&known.solution());
    Ok(Some(view))
}
