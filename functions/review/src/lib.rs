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
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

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

pub fn routes() -> OpenApiRouter<Review> {
    OpenApiRouter::new()
        .routes(routes!(levels::list_admin_levels, import::import_level))
        .routes(routes!(levels::get_admin_level))
        .routes(routes!(decisions::review_level))
        .routes(routes!(decisions::review_levels))
        .routes(routes!(history::level_history))
        .routes(routes!(history::undo_decision))
        .routes(routes!(levels::get_dependents))
        .routes(routes!(reviewers::claim_level, reviewers::release_level))
        .routes(routes!(reviewers::get_reviewer, reviewers::name_reviewer))
        .routes(routes!(inspection::inspect_level))
        .routes(routes!(level_clues::edit_clue))
        .routes(routes!(repair::repair_level))
        .routes(routes!(export::export_level))
        .routes(routes!(levels::get_stock))
        .routes(routes!(words::search_words, words::add_word))
        .routes(routes!(words::get_word, words::edit_word, words::delete_word))
        .routes(routes!(bank::list_clues, bank::add_clue))
        .routes(routes!(bank::edit_banked_clue))
        .routes(routes!(reports::list_reports))
        .routes(routes!(reports::dismiss_reports))
        .routes(routes!(packs::list_admin_packs, packs::order_pack))
        .routes(routes!(packs::get_admin_pack, pack_edit::edit_pack, packs::delete_pack))
        .routes(routes!(export::export_pack))
        .routes(routes!(profiles::list_profiles))
        .routes(routes!(profiles::edit_profile))
        .routes(routes!(jobs::list_jobs, jobs::queue_job))
        .routes(routes!(pool::get_pool))
        .routes(routes!(daily::list_daily))
        .routes(routes!(daily::schedule_daily, daily::unschedule_daily))
        .routes(routes!(insights::level_insights))
        .routes(routes!(insights::word_insights))
}
