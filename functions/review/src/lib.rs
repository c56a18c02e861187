//! The function that admins call: levels, packs, words, clues, profiles and jobs.

mod bank;
mod daily;
mod decisions;
mod export;
mod history;
mod import;
mod insights;
mod inspection;
mod jobs;
mod level_clues;
mod levels;
mod pack_edit;
mod packs;
mod pool;
mod profiles;
mod repair;
mod reports;
mod reviewers;
mod spelling;
mod store;
mod tiers;
mod warnings;
mod word_clue;
mod words;

use axum::extract::FromRef;
use kare_common::db::Database;
use kare_levels::pool::PoolCache;

#[derive(Clone)]
pub struct Review {
    database: Database,
    pool: PoolCache,
}

impl From<Database> for Review {
    fn from(database: Database) -> Self {
        Self { database, pool: PoolCache::default() }
    }
}

impl FromRef<Review> for Database {
    fn from_ref(review: &Review) -> Self {
        review.database.clone()
    }
}

kare_common::route_table! {
    Review;
    [levels::list_admin_levels, import::import_level],
    [levels::get_admin_level],
    [decisions::review_level],
    [decisions::review_levels],
    [history::level_history],
    [history::undo_decision],
    [levels::get_dependents],
    [reviewers::claim_level, reviewers::release_level],
    [reviewers::get_reviewer, reviewers::name_reviewer],
    [inspection::inspect_level],
    [level_clues::edit_clue],
    [repair::repair_level],
    [export::export_level],
    [levels::get_stock],
    [words::search_words, words::add_word],
    [words::get_word, words::edit_word, words::delete_word],
    [bank::list_clues, bank::add_clue],
    [bank::edit_banked_clue],
    [reports::list_reports],
    [reports::dismiss_reports],
    [packs::list_admin_packs, packs::order_pack],
    [packs::get_admin_pack, pack_edit::edit_pack, packs::delete_pack],
    [export::export_pack],
    [profiles::list_profiles],
    [profiles::edit_profile],
    [jobs::list_jobs, jobs::queue_job],
    [pool::get_pool],
    [daily::list_daily],
    [daily::schedule_daily, daily::unschedule_daily],
    [insights::level_insights],
    [insights::word_insights],
}
