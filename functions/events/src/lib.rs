//! Hosts group events: entries, boards and standings for phones, and their making and measuring for admins.
//!
//! An award's own transaction only notes an attempt. This function settles them, before it shows a board
//! and on a schedule.

mod bindings;
mod boards;
mod entries;
mod hosting;
mod learning;
mod ledger;
mod measure;
mod settle;
mod store;

use kare_common::db::{Database, DbError};
use kare_common::lambda::{self, Error};
use kare_common::logs;
use lambda_runtime::LambdaEvent;
use serde_json::{Value, json};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::settle::settle_all;

pub fn routes() -> OpenApiRouter<Database> {
    OpenApiRouter::new()
        .routes(routes!(entries::list_events))
        .routes(routes!(entries::get_event))
        .routes(routes!(entries::enter_event))
        .routes(routes!(entries::put_tile_first, entries::withdraw_from_event))
        .routes(routes!(boards::get_board))
        .routes(routes!(boards::event_leaderboard))
        .routes(routes!(ledger::get_ledger))
        .routes(routes!(hosting::list_hosted_events, hosting::create_event))
        .routes(routes!(hosting::get_hosted_event, hosting::delete_event))
        .routes(routes!(hosting::end_event))
        .routes(routes!(hosting::list_entries))
        .routes(routes!(hosting::grant_capabilities))
        .routes(routes!(boards::get_any_board))
        .routes(routes!(learning::start_forecast))
        .routes(routes!(learning::measured_snapshot))
}

/// The schedule's work. Gives how many attempts it settled.
pub async fn every_minute(database: &Database) -> Result<usize, DbError> {
    let settled = settle_all(database).await;
    kare_common::boards::fold_counts(database).await.and(settled)
}

/// Takes the schedule, or the gateway's requests.
pub async fn handle(database: &Database, event: LambdaEvent<Value>) -> Result<Value, Error> {
    if event.payload.get("detail-type").is_none() {
        return lambda::answer_gateway(routes().with_state(database.clone()).into(), event).await;
    }
    let settled = every_minute(database).await?;
    logs::metrics(&[("AttemptsSettled", settled as f64, "Count")]);
    Ok(json!({"settled": settled}))
}
