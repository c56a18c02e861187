//! One request at a time, with 100,000 users and a million awards, beside a database with no history.

use crate::crowd::{Crowd, Route, timed};
use crate::measure::{median, ratio};

const REQUESTS: u64 = 300;

pub async fn run() {
    let (empty, full) = (Crowd::new(REQUESTS, false).await, Crowd::new(100_000, true).await);
    println!("  {} users, {} awards", full.sql.count("users").await, full.sql.count("awards").await);
    for route in [Route::Validate, Route::Assign, Route::Submit] {
        let (mut few, mut many) = (Vec::new(), Vec::new());
        for n in 0..REQUESTS {
            few.push(timed(empty.request(route, n)).await);
            many.push(timed(full.request(route, 331 * n)).await);
        }
        let (few, many) = (median(&few), median(&many));
        println!("  {route:?}: median {many:.2?}, {:.2} times the {few:.2?} without them", ratio(many, few));
    }
}
