//! The function that phones call: levels, packs, solo puzzles and progress.

mod answers;
mod bundle;
mod clock;
mod daily;
mod levels;
mod packs;
mod progress;
mod puzzle_summary;
mod puzzles;
mod reports;
mod service;
mod solo;
mod solution;
mod stats;
mod store;
mod streak;
mod sync;

use kare_common::db::Database;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn routes() -> OpenApiRouter<Database> {
    OpenApiRouter::new()
        .routes(routes!(service::health))
        .routes(routes!(service::openapi))
        .routes(routes!(levels::list_levels))
        .routes(routes!(levels::get_level))
        .routes(routes!(daily::daily_level))
        .routes(routes!(daily::daily_month))
        .routes(routes!(daily::my_daily_month))
        .routes(routes!(stats::get_stats))
        .routes(routes!(clock::start_level))
        .routes(routes!(clock::level_leaderboard))
        .routes(routes!(sync::sync))
        .routes(routes!(answers::check_word))
        .routes(routes!(answers::reveal_letter))
        .routes(routes!(answers::submit_grid))
        .routes(routes!(progress::get_progress, progress::save_progress))
        .routes(routes!(progress::list_progress))
        .routes(routes!(reports::report_clue))
        .routes(routes!(packs::list_packs))
        .routes(routes!(packs::get_pack))
        .routes(routes!(packs::list_my_packs))
        .routes(routes!(packs::get_my_pack))
        .routes(routes!(bundle::get_bundle))
        .routes(routes!(puzzles::list_puzzles))
        .routes(routes!(puzzles::get_puzzle))
        .routes(routes!(solo::answer_puzzle))
}
