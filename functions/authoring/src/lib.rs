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
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::plain::{PuzzleDraft, create};

pub fn routes() -> OpenApiRouter<Database> {
    OpenApiRouter::new()
        .routes(routes!(puzzles::list_authored_puzzles, puzzles::create_puzzle))
        .routes(routes!(puzzles::get_authored_puzzle, puzzles::edit_puzzle, puzzles::delete_puzzle))
        .routes(routes!(puzzles::accept_answer))
        .routes(routes!(tournaments::list_authored_tournaments, tournaments::create_tournament))
        .routes(routes!(
            tournaments::get_authored_tournament,
            tournaments::edit_tournament,
            tournaments::delete_tournament
        ))
        .routes(routes!(moderation::list_users))
        .routes(routes!(moderation::get_user, moderation::moderate_user))
        .routes(routes!(fair_play::void_awards, fair_play::restore_awards))
        .routes(routes!(fair_play::list_flags))
        .routes(routes!(moderation::list_teams))
        .routes(routes!(moderation::get_moderated_team, moderation::moderate_team))
}
