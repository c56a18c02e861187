//! Puzzles as authors see them.

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Json, Lock};
use kare_common::http::{self, ApiError, ApiResult, Order, Paged, Window};
use kare_common::ids::{LevelId, PartId, PuzzleId};
use kare_common::solving::answers::{Answer, AnswerLanguage};
use kare_common::solving::matching::Matching;
use kare_contracts::{Clues, named_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::draft::PartDraft;

const SUMMARIES: &str = "select id, title, language, is_team_puzzle, part_count, min_team_size, total_points,
    dynamic_scaling, matching, published, level_id, tournament_id, created_at,
    (select name from tournaments where id = tournament_id) as tournament_name,
    (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'title', title) order by created_at), '[]')
     from puzzles later join puzzle_prerequisites on puzzle_id = later.id where required_id = puzzles.id) as required_by,
    case when not published then 'unpublished'
         when (select review_status <> 'approved' from levels where id = level_id) then 'level_withdrawn'
         when exists (
             with recursive needed (id) as (
                 select required_id from puzzle_prerequisites where puzzle_id = puzzles.id
                 union select required_id from puzzle_prerequisites join needed on puzzle_id = needed.id)
             select from needed join puzzles earlier using (id) left join levels on levels.id = earlier.level_id
             where not earlier.published or review_status <> 'approved') then 'blocked'
         when (select starts_at > now() from tournaments where id = tournament_id) then 'awaiting_tournament'
         else 'published' end as state,
    array(select required_id from puzzle_prerequisites where puzzle_id = id order by 1) as prerequisites,
    exists (select from team_attempts where puzzle_id = puzzles.id)
    or exists (select from submissions where puzzle_id = puzzles.id) as begun
    from puzzles";

named_enum! {
    /// `blocked`: a prerequisite is hidden, so no new player can open it.
    PuzzleState {
        Published = "published", Unpublished = "unpublished", LevelWithdrawn = "level_withdrawn",
        AwaitingTournament = "awaiting_tournament", Blocked = "blocked",
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
struct PuzzleName {
    id: PuzzleId,
    title: String,
}

// What `create` returns reaches other programs, so its public ids stay plain.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct AuthoredSummary {
    pub id: Uuid,
    pub title: String,
    pub language: AnswerLanguage,
    pub is_team_puzzle: bool,
    pub part_count: usize,
    pub min_team_size: usize,
    total_points: i32,
    pub dynamic_scaling: bool,
    pub matching: Matching,
    pub published: bool,
    /// What players meet, which `published` alone does not decide.
    state: PuzzleState,
    tournament_name: Option<String>,
    /// The puzzles that have this one as a prerequisite.
    required_by: Vec<PuzzleName>,
    pub level_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    prerequisites: Vec<PuzzleId>,
    /// Once somebody has begun, the parts can only be mended.
    pub begun: bool,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct AuthoredPart {
    pub id: Uuid,
    order: u32,
    title: String,
    content: String,
    points_value: u32,
    pub answers: Vec<Answer>,
    hints: Vec<String>,
    pub required_role: Option<String>,
    entries: Vec<String>,
}

impl From<&AuthoredPart> for PartDraft {
    fn from(part: &AuthoredPart) -> Self {
        Self {
            title: part.title.clone(),
            content: part.content.clone(),
            points_value: part.points_value,
            answers: part.answers.clone(),
            hints: part.hints.clone(),
            required_role: part.required_role.clone(),
            entries: part.entries.clone(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct AuthoredPuzzle {
    #[serde(flatten)]
    pub summary: AuthoredSummary,
    pub parts: Vec<AuthoredPart>,
    /// To send back with an edit.
    pub version: String,
}

/// What an author sets on a puzzle itself.
pub struct Settings {
    pub title: String,
    pub published: bool,
    pub is_team_puzzle: bool,
    pub min_team_size: usize,
    pub part_count: usize,
    pub dynamic_scaling: bool,
    pub language: AnswerLanguage,
    pub matching: Matching,
}

pub const NEWEST_FIRST: Order<AuthoredSummary, (Timestamp, Uuid)> =
    Order::falling(&["created_at", "id"], |puzzle| (puzzle.created_at, puzzle.id));

pub async fn list(
    tx: &AdminTx,
    window: &Window<AuthoredSummary, (Timestamp, Uuid)>,
) -> Result<Paged<AuthoredSummary>, DbError> {
    window.read(tx, |page| format!("{SUMMARIES} where {page}"), &[]).await
}

pub async fn get(tx: &AdminTx, id: PuzzleId) -> Result<Option<AuthoredPuzzle>, DbError> {
    let Some(summary) = tx.optional(&format!("{SUMMARIES} where id = $1"), &[&id]).await? else {
        return Ok(None);
    };
    let sql =
        "select id, position as order, title, content, points_value, answers, hints, required_role, entries
               from puzzle_parts join part_secrets on part_id = id where puzzle_id = $1 order by position";
    let (summary, parts): (AuthoredSummary, Vec<AuthoredPart>) = (summary, tx.all(sql, &[&id]).await?);
    let AuthoredSummary {
        title,
        language,
        is_team_puzzle,
        min_team_size,
        dynamic_scaling,
        matching,
        published,
        prerequisites,
        ..
    } = &summary;
    let drafts: Vec<PartDraft> = parts.iter().map(PartDraft::from).collect();
    let version = http::version_of(&(
        title,
        language,
        is_team_puzzle,
        min_team_size,
        dynamic_scaling,
        matching,
        published,
        prerequisites,
        drafts,
    ));
    Ok(Some(AuthoredPuzzle { summary, parts, version }))
}

pub async fn find(tx: &AdminTx, id: PuzzleId) -> ApiResult<AuthoredPuzzle> {
    get(tx, id).await?.ok_or_else(ApiError::not_found)
}

/// The puzzle, which no player can begin until the transaction ends.
pub async fn hold(tx: &AdminTx, id: PuzzleId) -> Result<Option<AuthoredPuzzle>, DbError> {
    tx.hold(Lock::Authoring).await?;
    tx.hold(Lock::Puzzle(id)).await?;
    get(tx, id).await
}

/// Without parts yet.
pub async fn insert(
    tx: &AdminTx,
    id: PuzzleId,
    settings: &Settings,
    level: Option<LevelId>,
) -> Result<(), DbError> {
    let sql = "insert into puzzles (id, level_id, title, is_team_puzzle, min_team_size, part_count, total_points, required_roles)
               values ($1, $2, '', false, 1, 1, 0, '[]')";
    tx.execute(sql, &[&id, &level]).await?;
    update(tx, id, settings).await
}

pub async fn update(tx: &AdminTx, id: PuzzleId, settings: &Settings) -> Result<(), DbError> {
    let sql = "update puzzles set title = $2, published = $3, is_team_puzzle = $4, min_team_size = $5, part_count = $6,
                   dynamic_scaling = $7, language = $8, matching = $9 where id = $1";
    let Settings { title, published, is_team_puzzle: for_teams, dynamic_scaling: scaling, .. } = settings;
    let (least, parts) = (settings.min_team_size as i32, settings.part_count as i32);
    let (language, matching) = (settings.language.as_str(), settings.matching.as_str());
    tx.execute(sql, &[&id, title, published, for_teams, &least, &parts, scaling, &language, &matching])
        .await
        .map(drop)
}

pub async fn delete(tx: &AdminTx, id: PuzzleId) -> Result<(), DbError> {
    tx.execute("delete from puzzles where id = $1", &[&id]).await.map(drop)
}

pub async fn replace_parts(tx: &AdminTx, puzzle: PuzzleId, parts: &[PartDraft]) -> Result<(), DbError> {
    tx.execute("delete from puzzle_parts where puzzle_id = $1", &[&puzzle]).await?;
    let sql = "with part as (
                   insert into puzzle_parts (puzzle_id, position, title, content, points_value, required_role, entries)
                   values ($1, $2, $3, $4, $5, $6, $7) returning id
               ) insert into part_secrets (part_id, answers, hints) select id, $8, $9 from part";
    for (position, part) in (1..).zip(parts) {
        let PartDraft { title, content, required_role: role, entries, hints, .. } = part;
        let (points, answers) = (part.points_value as i32, Json(&part.answers));
        tx.execute(sql, &[&puzzle, &position, title, content, &points, role, entries, &answers, hints])
            .await?;
    }
    let sql = "update puzzles set (total_points, required_roles) = (
                   select sum(points_value), jsonb_agg(required_role order by position) from puzzle_parts where puzzle_id = $1)
               where id = $1";
    tx.execute(sql, &[&puzzle]).await.map(drop)
}

/// Changes wording, hints and answers in place, so that assignments and guesses keep their parts.
pub async fn mend_parts(tx: &AdminTx, puzzle: PuzzleId, parts: &[PartDraft]) -> Result<(), DbError> {
    let sql = "with part as (update puzzle_parts set title = $3, content = $4 where puzzle_id = $1 and position = $2 returning id)
               update part_secrets set answers = $5, hints = $6 from part where part_id = id";
    for (position, part) in (1..).zip(parts) {
        tx.execute(sql, &[&puzzle, &position, &part.title, &part.content, &Json(&part.answers), &part.hints])
            .await?;
    }
    Ok(())
}

pub async fn add_answer(tx: &AdminTx, part: PartId, answer: &Answer) -> Result<(), DbError> {
    tx.execute(
        "update part_secrets set answers = answers || $2 where part_id = $1",
        &[&part, &Json([answer])],
    )
    .await
    .map(drop)
}

pub async fn all_exist(tx: &AdminTx, puzzles: &[PuzzleId]) -> Result<bool, DbError> {
    tx.value("select not exists (select unnest($1) except select id from puzzles)", &[&puzzles]).await
}

/// Whether `puzzle` is one of `required`, or is needed to open one.
pub async fn leads_to(tx: &AdminTx, puzzle: PuzzleId, required: &[PuzzleId]) -> Result<bool, DbError> {
    let sql = "with recursive needed (id) as (
                   select unnest($2) union select required_id from puzzle_prerequisites join needed on puzzle_id = id
               ) select $1 in (select id from needed)";
    tx.value(sql, &[&puzzle, &required]).await
}

pub async fn is_prerequisite(tx: &AdminTx, puzzle: PuzzleId) -> Result<bool, DbError> {
    tx.value("select exists (select from puzzle_prerequisites where required_id = $1)", &[&puzzle]).await
}

pub async fn replace_prerequisites(
    tx: &AdminTx,
    puzzle: PuzzleId,
    required: &[PuzzleId],
) -> Result<(), DbError> {
    tx.execute("delete from puzzle_prerequisites where puzzle_id = $1", &[&puzzle]).await?;
    let sql = "insert into puzzle_prerequisites (puzzle_id, required_id) select distinct $1, unnest($2)";
    tx.execute(sql, &[&puzzle, &required]).await.map(drop)
}

/// A level, as a team crossword would use it.
#[derive(Deserialize)]
pub struct SourceLevel {
    pub clues_json: Clues,
    pub is_for_teams: bool,
    pub is_in_tournament: bool,
}

pub async fn source_level(tx: &AdminTx, level: LevelId) -> Result<Option<SourceLevel>, DbError> {
    let sql = "select clues_json, review_status = 'approved' and audience = 'team' and exact_audience is null as is_for_teams,
                      exists (select from puzzles join tournaments on tournaments.id = tournament_id
                              where level_id = $1 and ends_at > now()) as is_in_tournament
               from levels where id = $1 for share";
    tx.optional(sql, &[&level]).await
}

pub async fn shares_its_level(tx: &AdminTx, puzzle: PuzzleId) -> Result<bool, DbError> {
    let sql = "select exists (select from puzzles own join puzzles other using (level_id) where own.id = $1 and other.id <> $1)";
    tx.value(sql, &[&puzzle]).await
}
