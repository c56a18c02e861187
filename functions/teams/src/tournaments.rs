use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use kare_common::db::{Database, Lock, PlayerTx, RefereeTx};
use kare_common::http::{ApiResult, Body, Page, Path, Player, Problem, Query};
use kare_common::ids::{Named, TeamId, TournamentId};
use kare_common::solving::membership::{LockedTeam, Membership, TeamAdmin};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::teams;
use crate::store::tournaments::{self, Tournament, TournamentStatus};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TournamentList {
    tournaments: Vec<Tournament>,
    next_cursor: Option<String>,
}

/// Tournaments, latest start first.
#[utoipa::path(get, path = "/api/tournaments", tag = "tournaments", params(Page), responses((status = 200, body = TournamentList)))]
pub async fn list_tournaments(
    State(database): State<Database>,
    player: Player,
    Query(page): Query<Page>,
) -> ApiResult<Json<TournamentList>> {
    let window = page.window(tournaments::LATEST_FIRST)?;
    let page = player.reading(&database, async |tx| Ok(tournaments::list(&tx, &window).await?)).await?;
    Ok(Json(TournamentList { tournaments: page.rows, next_cursor: page.next_cursor }))
}

/// A tournament.
#[utoipa::path(get, path = "/api/tournaments/{id}", tag = "tournaments", params(("id" = Uuid, Path)), responses((status = 200, body = Tournament)))]
pub async fn get_tournament(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TournamentId>,
) -> ApiResult<Json<Tournament>> {
    player.reading(&database, async |tx| tournaments::find(&tx, id).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    #[schema(value_type = TeamId)]
    team_id: Named<TeamId>,
}

/// Enters a team, and fixes its roster. For the team's admins.
#[utoipa::path(post, path = "/api/tournaments/{id}/entries", tag = "tournaments", params(("id" = Uuid, Path)), request_body = Entrant,
    responses((status = 201, body = Tournament), (status = 409)))]
pub async fn enter_tournament(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<TournamentId>,
    Body(entrant): Body<Entrant>,
) -> ApiResult<(StatusCode, Json<Tournament>)> {
    let enter = async |tx: PlayerTx| {
        let (tx, admin, tournament) = hold_entry(tx, id, entrant.team_id.0).await?;
        if tournaments::enter(&tx, admin, id).await? {
            fix_roster(&tx, admin, &tournament).await?;
        }
        tournaments::find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(player.writing(&database, enter).await?)))
}

/// Before the start, puts the team's present members on its roster. For its admins.
#[utoipa::path(put, path = "/api/tournaments/{id}/entries/{teamId}", tag = "tournaments", params(("id" = Uuid, Path), ("teamId" = Uuid, Path)),
    responses((status = 200, body = Tournament), (status = 409)))]
pub async fn renew_roster(
    State(database): State<Database>,
    player: Player,
    Path((id, team)): Path<(TournamentId, TeamId)>,
) -> ApiResult<Json<Tournament>> {
    let renew = async |tx: PlayerTx| {
        let (tx, admin, tournament) = hold_entry(tx, id, team).await?;
        if !tournaments::clear_roster(&tx, admin, id).await? {
            return Err(Problem::NotFound.into());
        }
        require_upcoming(&tournament)?;
        fix_roster(&tx, admin, &tournament).await?;
        tournaments::find(&tx, id).await
    };
    player.writing(&database, renew).await.map(Json)
}

/// Before the start, withdraws a team, whose members may then enter with another. For its admins.
#[utoipa::path(delete, path = "/api/tournaments/{id}/entries/{teamId}", tag = "tournaments", params(("id" = Uuid, Path), ("teamId" = Uuid, Path)),
    responses((status = 204), (status = 409)))]
pub async fn withdraw_entry(
    State(database): State<Database>,
    player: Player,
    Path((id, team)): Path<(TournamentId, TeamId)>,
) -> ApiResult<StatusCode> {
    let withdraw = async |tx: PlayerTx| {
        let (tx, admin, tournament) = hold_entry(tx, id, team).await?;
        if tournaments::withdraw(&tx, admin, id).await? {
            require_upcoming(&tournament)?;
        }
        Ok(StatusCode::NO_CONTENT)
    };
    player.writing(&database, withdraw).await
}

async fn hold_entry(
    tx: PlayerTx,
    id: TournamentId,
    team: TeamId,
) -> ApiResult<(RefereeTx, TeamAdmin, Tournament)> {
    let team = LockedTeam::hold(&tx, team).await?;
    tx.hold(Lock::Tournament(id)).await?;
    let admin = Membership::require(&tx, team.id()).await?.require_admin()?;
    let tournament = tournaments::find(&tx, id).await?;
    Ok((tx.into_referee().await?, admin, tournament))
}

fn require_upcoming(tournament: &Tournament) -> Result<(), Problem> {
    if tournament.status == TournamentStatus::Upcoming { Ok(()) } else { Err(Problem::EntriesFixed) }
}

async fn fix_roster(tx: &RefereeTx, admin: TeamAdmin, tournament: &Tournament) -> ApiResult<()> {
    if tournament.status == TournamentStatus::Finished {
        return Err(Problem::TournamentOver.into());
    }
    let (size, members) = (tournament.team_size, teams::find(tx, admin.team()).await?.members.len());
    if members != size {
        return Err(Problem::WrongTeamSize { size, members }.into());
    }
    if tournaments::add_roster(tx, admin, tournament.id).await? != members {
        return Err(Problem::AlreadyEntered.into());
    }
    Ok(())
}
