//! Helpers for the tests of solving levels: by the clock, and across days.

use kare_contracts::Level;
use kare_tests::{Caller, World};
use serde_json::{Value, json};

pub fn grid(level: &Level) -> Value {
    level.content.clues_json.iter().map(|(key, clue)| (key.to_string(), json!(clue.answer))).collect()
}

pub fn path(level: &Level, action: &str) -> String {
    format!("/api/levels/{}/{action}", level.id)
}

/// Gives the score.
pub async fn submit(player: &Caller, level: &Level) -> u64 {
    let verdict = player.post(&path(level, "submit"), json!({"answers": grid(level)})).await.is(200);
    assert_eq!(verdict["correct"], true);
    verdict["score"].as_u64().unwrap()
}

/// Starts the clock, as if so many seconds ago. Less than none is a start that no delay makes slow enough.
pub async fn start(world: &World, player: &Caller, level: &Level, seconds: i32) {
    player.post(&path(level, "start"), json!({})).await.is(200);
    let sql = format!(
        "update level_progress set clock_started_at = now() - interval '{seconds} s' where (user_id, level_id) = ('{}', '{}')",
        player.id, level.id
    );
    world.database.owner().await.run(&sql).await;
}

pub async fn solve_in(world: &World, player: &Caller, level: &Level, seconds: i32) -> u64 {
    start(world, player, level, seconds).await;
    submit(player, level).await
}

/// Makes it this time in Istanbul, written as `2027-01-03 23:50`.
pub async fn set_calendar(world: &World, time: &str) {
    let owner = world.database.owner().await;
    let shift = owner.text(&format!("select extract(epoch from '{time}+03'::timestamptz - now())")).await;
    owner.run(&format!("create or replace function calendar_shift() returns interval language sql stable return interval '{shift} s'")).await;
}
