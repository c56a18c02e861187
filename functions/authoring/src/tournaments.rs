use std::collections::HashSet;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use kare_common::db::{AdminTx, Database, Lock};
use kare_common::http::{self, Admin, ApiResult, Body, Page, Path, Problem, Query, present};
use kare_common::ids::{Fresh, Named, PuzzleId, TournamentId};
use kare_common::solving::MAX_MEMBERS;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::draft::{self, MAX_TITLE_LENGTH};
use crate::schedule::Schedule;
use crate::store::puzzles::{self, AuthoredPuzzle};
use crate::store::tournaments::{self, AuthoredTournament};

const MAX_PUZZLES: usize = 100;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuthoredTournaments {
    tournaments: Vec<AuthoredTournament>,
    next_cursor: Option<String>,
}

/// All tournaments, latest start first.
#[utoipa::path(get, path = "/admin/tournaments", tag = "authoring", params(Page), responses((status = 200, body = AuthoredTournaments)))]
pub async fn list_authored_tournaments(
    State(database): State<Database>,
    admin: Admin,
    Query(page): Query<Page>,
) -> ApiResult<Json<AuthoredTournaments>> {
    let window = page.window(tournaments::LATEST_FIRST)?;
    let page = database.reading(admin, async |tx| tournaments::list(&tx, &window).await).await?;
    Ok(Json(AuthoredTournaments { tournaments: page.rows, next_cursor: page.next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TournamentDraft {
    #[serde(default)]
    #[schema(value_type = TournamentId)]
    id: Fresh<TournamentId>,
    name: String,
    team_size: usize,
    #[schema(value_type = String, format = DateTime)]
    starts_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime)]
    freeze_at: Option<Timestamp>,
    /// Team puzzles that nobody has begun. Write them unpublished; they are published here, and
    /// stay hidden until the start.
    #[serde(default)]
    #[schema(value_type = Vec<PuzzleId>)]
    puzzle_ids: Vec<Named<PuzzleId>>,
}

/// Announces a tournament.
#[utoipa::path(post, path = "/admin/tournaments", tag = "authoring", request_body = TournamentDraft, responses((status = 201, body = AuthoredTournament)))]
pub async fn create_tournament(
    State(database): State<Database>,
    admin: Admin,
    Body(new): Body<TournamentDraft>,
) -> ApiResult<(StatusCode, Json<AuthoredTournament>)> {
    let (Fresh(id), name) = (new.id, http::line("name", &new.name, MAX_TITLE_LENGTH)?);
    let schedule =
        Schedule { starts_at: new.starts_at, ends_at: new.ends_at, freeze_at: new.freeze_at }.check()?;
    if !(1..=MAX_MEMBERS).contains(&new.team_size) {
        return Err(Problem::TeamSizeOutOfRange { limit: MAX_MEMBERS }.into());
    }
    let create = async |tx: AdminTx| {
        tx.hold(Lock::Authoring).await?;
        if tournaments::insert(&tx, id, &name, new.team_size, schedule).await? {
            replace_puzzles(&tx, id, new.team_size, &new.puzzle_ids).await?;
        }
        tournaments::find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(database.writing(admin, create).await?)))
}

async fn replace_puzzles(
    tx: &AdminTx,
    tournament: TournamentId,
    team_size: usize,
    ids: &[Named<PuzzleId>],
) -> ApiResult<()> {
    if ids.len() > MAX_PUZZLES {
        return Err(Problem::TooManyPuzzles { limit: MAX_PUZZLES }.into());
    }
    tournaments::release_puzzles(tx, tournament).await?;
    for (index, &Named(id)) in ids.iter().enumerate() {
        check_fit(&puzzles::hold(tx, id).await?.ok_or(Problem::UnknownPuzzle { index })?, team_size, index)?;
        if puzzles::shares_its_level(tx, id).await? {
            return Err(Problem::SharesLevel { index }.into());
        }
        tournaments::add_puzzle(tx, tournament, id).await?;
    }
    Ok(())
}

fn check_fit(
    AuthoredPuzzle { summary: puzzle, parts, .. }: &AuthoredPuzzle,
    team_size: usize,
    index: usize,
) -> Result<(), Problem> {
    let roles = draft::role_count(parts.iter().map(|part| &part.required_role));
    let sizes = puzzle.min_team_size.max(roles)..=puzzle.part_count;
    let faults = [
        (!puzzle.is_team_puzzle, Problem::NotForTeams { index }),
        (puzzle.begun, Problem::BegunBeforeTournament { index }),
        (puzzle.tournament_id.is_some(), Problem::InAnotherTournament { index }),
        (!sizes.contains(&team_size), Problem::UnfitForTeamSize { index }),
    ];
    faults.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, problem)| Err(problem))
}

/// A tournament.
#[utoipa::path(get, path = "/admin/tournaments/{id}", tag = "authoring", params(("id" = Uuid, Path)), responses((status = 200, body = AuthoredTournament)))]
pub async fn get_authored_tournament(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<TournamentId>,
) -> ApiResult<Json<AuthoredTournament>> {
    database.reading(admin, async |tx| tournaments::find(&tx, id).await).await.map(Json)
}

/// Fields that are left out stay.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TournamentEdit {
    name: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Timestamp>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, format = DateTime)]
    freeze_at: Option<Option<Timestamp>>,
    #[schema(value_type = Option<Vec<PuzzleId>>)]
    puzzle_ids: Option<Vec<Named<PuzzleId>>>,
    /// The version that was looked at. If the tournament has changed since, the answer is 409.
    version: Option<String>,
}

/// Changes what lies ahead. A time that is moved into the past becomes now.
#[utoipa::path(patch, path = "/admin/tournaments/{id}", tag = "authoring", params(("id" = Uuid, Path)), request_body = TournamentEdit,
    responses((status = 200, body = AuthoredTournament), (status = 409)))]
pub async fn edit_tournament(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<TournamentId>,
    Body(edit): Body<TournamentEdit>,
) -> ApiResult<Json<AuthoredTournament>> {
    let change = async |tx: AdminTx| {
        tx.hold(Lock::Authoring).await?;
        let old = tournaments::find(&tx, id).await?;
        let wanted = Schedule {
            starts_at: edit.starts_at.unwrap_or(old.starts_at),
            ends_at: edit.ends_at.unwrap_or(old.ends_at),
            freeze_at: edit.freeze_at.unwrap_or(old.freeze_at),
        };
        let schedule = old.schedule().moved_to(wanted, old.now)?;
        let name = http::line("name", edit.name.as_deref().unwrap_or(&old.name), MAX_TITLE_LENGTH)?;
        let stored: HashSet<PuzzleId> = old.puzzle_ids.iter().copied().collect();
        match &edit.puzzle_ids {
            Some(ids) if stored == ids.iter().map(|id| id.0).collect() => {}
            Some(_) if old.has_started() => return Err(Problem::TournamentStarted.into()),
            Some(ids) => replace_puzzles(&tx, id, old.team_size, ids).await?,
            None => {}
        }
        tournaments::update(&tx, id, &name, schedule).await?;
        let edited = tournaments::find(&tx, id).await?;
        http::require_version(edit.version.as_deref(), &old.version, &edited.version)?;
        Ok(edited)
    };
    database.writing(admin, change).await.map(Json)
}

/// Calls off a tournament that has not started, and unpublishes its puzzles.
#[utoipa::path(delete, path = "/admin/tournaments/{id}", tag = "authoring", params(("id" = Uuid, Path)), responses((status = 204), (status = 409)))]
pub async fn delete_tournament(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<TournamentId>,
) -> ApiResult<StatusCode> {
    let delete = async |tx: AdminTx| {
        tx.hold(Lock::Authoring).await?;
        tx.hold(Lock::Tournament(id)).await?;
        if tournaments::get(&tx, id).await?.is_some_and(|old| old.has_started()) {
            return Err(Problem::TournamentStarted.into());
        }
        tournaments::delete(&tx, id).await?;
        Ok(StatusCode::NO_CONTENT)
    };
    database.writing(admin, delete).await
}
