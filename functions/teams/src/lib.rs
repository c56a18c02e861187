//! Accounts, teams, leaderboards and tournaments, for phones.

mod account;
mod join_code;
mod leaderboards;
mod members;
mod names;
mod quota;
mod store;
mod teams;
mod tournaments;

use kare_common::db::Database;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn routes() -> OpenApiRouter<Database> {
    OpenApiRouter::new()
        .routes(routes!(account::get_me, account::rename_me, account::delete_me))
        .routes(routes!(teams::list_my_teams, teams::create_team))
        .routes(routes!(teams::get_team, teams::edit_team))
        .routes(routes!(members::join_team))
        .routes(routes!(members::edit_member, members::remove_member))
        .routes(routes!(leaderboards::solo_leaderboard))
        .routes(routes!(leaderboards::team_leaderboard))
        .routes(routes!(tournaments::list_tournaments))
        .routes(routes!(tournaments::get_tournament))
        .routes(routes!(tournaments::enter_tournament))
        .routes(routes!(tournaments::renew_roster, tournaments::withdraw_entry))
        .routes(routes!(leaderboards::tournament_leaderboard))
}
