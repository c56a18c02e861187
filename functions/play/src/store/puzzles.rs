use jiff::Timestamp;
use kare_common::db::{DbError, Param, PlayerTx, RefereeTx};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{PartId, PuzzleId, TeamId};
use kare_common::solving::allowance::Allowance;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::levels::Layouts;
use crate::puzzle_summary::PuzzleSummary;

pub const OLDEST_FIRST: Order<PuzzleSummary, (Timestamp, PuzzleId)> =
    Order::rising(&["created_at", "id"], |puzzle| (puzzle.created_at, puzzle.id));

pub async fn list(
    tx: &PlayerTx,
    team: Option<TeamId>,
    layouts: Option<Layouts>,
    window: &Window<PuzzleSummary, (Timestamp, PuzzleId)>,
) -> Result<Paged<PuzzleSummary>, DbError> {
    let layouts = layouts.map(Layouts::as_str);
    let (page, params) = window.clause(&[&team, &layouts]);
    let clause = format!(
        "(level_id is null or $2 = 'any' or coalesce(team_level_layout(level_id) = coalesce($2, ''), true)) and {page}"
    );
    Ok(window.cut(summaries(tx, &clause, &params).await?))
}

pub async fn summary(
    tx: &PlayerTx,
    team: Option<TeamId>,
    id: PuzzleId,
) -> Result<Option<PuzzleSummary>, DbError> {
    Ok(summaries(tx, "id = $2", &[&team, &id]).await?.pop())
}

/// `$1` is the team, if any; the clause may use later parameters.
async fn summaries(
    tx: &PlayerTx,
    clause: &str,
    params: &[&dyn Param],
) -> Result<Vec<PuzzleSummary>, DbError> {
    let sql = format!(
        "select id, title, is_team_puzzle, level_id is not null as is_crossword, part_count, min_team_size, total_points, tournament_id, created_at,
                not case when team is null then is_open(id) else is_open_to_team(team, whole) end as locked,
                case when team is null then exists (select from awards where user_id = caller_id() and puzzle_id = id)
                     else attempt.completed_at is not null end as completed,
                jsonb_build_object(
                    'is_entered', case when team is null then not exists (select from tournaments where id = tournament_id and ends_at > now())
                                       else caller_id() in (select user_id from team_players(team, whole)) end,
                    'members', greatest(1, (select count(*) from team_players(team, whole))),
                    'missing_prerequisites', missing_prerequisites(team, id),
                    'dynamic_scaling', dynamic_scaling, 'starting_size', attempt.starting_size) as standing
         from (select id, title, is_team_puzzle, level_id, part_count, min_team_size, total_points, tournament_id, created_at,
                      dynamic_scaling, puzzles as whole
               from puzzles where {clause}) page
         cross join lateral (select case when is_team_puzzle then $1 end as team) viewpoint
         left join team_attempts attempt on attempt.team_id = team and attempt.puzzle_id = id
         order by created_at, id"
    );
    let mut summaries: Vec<PuzzleSummary> = tx.all(&sql, params).await?;
    summaries.iter_mut().for_each(PuzzleSummary::explain_lock);
    Ok(summaries)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct OpenPart {
    id: PartId,
    order: u32,
    title: String,
    content: String,
    points_value: i32,
    required_role: Option<String>,
    /// In a team crossword.
    entries: Vec<String>,
    /// As many as `allowance` gives.
    hints: Vec<String>,
    solved: bool,
}

pub async fn parts(
    tx: &RefereeTx,
    team: Option<TeamId>,
    puzzle: PuzzleId,
    allowance: Allowance,
) -> Result<Vec<OpenPart>, DbError> {
    let sql = "select id, position as order, title, content, points_value, required_role, entries, hints[:coalesce($3, cardinality(hints))],
                      exists (select from part_assignments where team_id = $2 and part_id = part.id and solved_at is not null)
                      or exists (select from submissions where user_id = caller_id() and part_id = part.id and team_id is null and is_correct) as solved
               from puzzle_parts part join part_secrets on part_id = id where puzzle_id = $1 order by position";
    tx.all(sql, &[&puzzle, &team, &allowance.hints.map(|hints| hints as i32)]).await
}

/// The named part, or else the only one.
pub async fn part(tx: &PlayerTx, puzzle: PuzzleId, named: Option<PartId>) -> Result<Option<PartId>, DbError> {
    let sql = "select id from puzzle_parts where puzzle_id = $1 and ($2 is null or id = $2)";
    Ok(tx.column(sql, &[&puzzle, &named]).await?.pop())
}
