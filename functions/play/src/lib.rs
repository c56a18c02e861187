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

kare_common::route_table! {
    Database;
    [service::health],
    [service::openapi],
    [levels::list_levels],
    [levels::get_level],
    [daily::daily_level],
    [daily::daily_month],
    [daily::my_daily_month],
    [stats::get_stats],
    [clock::start_level],
    [clock::level_leaderboard],
    [sync::sync],
    [answers::check_word],
    [answers::reveal_letter],
    [answers::submit_grid],
    [progress::get_progress, progress::save_progress],
    [progress::list_progress],
    [reports::report_clue],
    [packs::list_packs],
    [packs::get_pack],
    [packs::list_my_packs],
    [packs::get_my_pack],
    [bundle::get_bundle],
    [puzzles::list_puzzles],
    [puzzles::get_puzzle],
    [solo::answer_puzzle],
}
