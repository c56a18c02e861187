//! Puzzles, tournaments and moderation, for admins.

mod crossword;
mod draft;
mod fair_play;
mod moderation;
mod plain;
mod puzzles;
mod rejudge;
mod schedule;
mod store;
mod tournaments;
mod writing;

use kare_common::db::Database;

pub use self::plain::{PuzzleDraft, create};

kare_common::route_table! {
    Database;
    [puzzles::list_authored_puzzles, puzzles::create_puzzle],
    [puzzles::get_authored_puzzle, puzzles::edit_puzzle, puzzles::delete_puzzle],
    [puzzles::accept_answer],
    [tournaments::list_authored_tournaments, tournaments::create_tournament],
    [tournaments::get_authored_tournament, tournaments::edit_tournament, tournaments::delete_tournament],
    [moderation::list_users],
    [moderation::get_user, moderation::moderate_user],
    [fair_play::void_awards, fair_play::restore_awards],
    [fair_play::list_flags],
    [moderation::list_teams],
    [moderation::get_moderated_team, moderation::moderate_team],
}
