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

kare_common::route_table! {
    Database;
    [account::get_me, account::rename_me, account::delete_me],
    [teams::list_my_teams, teams::create_team],
    [teams::get_team, teams::edit_team],
    [members::join_team],
    [members::edit_member, members::remove_member],
    [leaderboards::solo_leaderboard],
    [leaderboards::team_leaderboard],
    [tournaments::list_tournaments],
    [tournaments::get_tournament],
    [tournaments::enter_tournament],
    [tournaments::renew_roster, tournaments::withdraw_entry],
    [leaderboards::tournament_leaderboard],
}
