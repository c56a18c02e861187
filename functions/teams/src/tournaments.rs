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
        let team = LockedTeam::hold(&tx, entrant.team_id.0).await?;
        tx.hold(Lock::Tournament(id)).await?;
        let admin = Membership::require(&tx, team.id()).await?.require_admin()?;
        let (tournament, tx) = (tournaments::find(&tx, id).await?, tx.into_referee().await?);
        if tournaments::enter(&tx, admin, id).await? {
            fix_roster(&tx, admin, &tournament).await?;
        }
        tournaments::find(&tx, id).await
    };
    Ok((StatusCode::CREATED, Json(player.writing(&database, enter).await?)))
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
