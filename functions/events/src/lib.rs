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

pub use self::settle::settle_all;

kare_common::route_table! {
    Database;
    [entries::list_events],
    [entries::get_event],
    [entries::enter_event],
    [entries::put_tile_first, entries::withdraw_from_event],
    [boards::get_board],
    [boards::event_leaderboard],
    [ledger::get_ledger],
    [hosting::list_hosted_events, hosting::create_event],
    [hosting::get_hosted_event, hosting::delete_event],
    [hosting::end_event],
    [hosting::list_entries],
    [hosting::grant_capabilities],
    [boards::get_any_board],
    [learning::start_forecast],
    [learning::measured_snapshot],
}

/// The schedule's work. Gives how many attempts it settled.
pub async fn every_minute(database: &Database) -> Result<usize, DbError> {
    let settled = settle_all(database).await;
    kare_common::boards::fold_counts(database).await.and(settled)
}

/// Takes the schedule, or the gateway's requests.
pub async fn handle(database: &Database, event: LambdaEvent<Value>) -> Result<Value, Error> {
    if event.payload.get("detail-type").is_none() {
        return lambda::answer_gateway(router().with_state(database.clone()), event).await;
    }
    let settled = every_minute(database).await?;
    logs::metrics(&[("AttemptsSettled", settled as f64, "Count")]);
    Ok(json!({"settled": settled}))
}
