//! The routes of the player's loop, by the method of `throughput`.

use serde_json::json;

use crate::crowd::{Crowd, FIRST, LEVEL};
use crate::throughput::compare;

const USERS: u64 = 5_000;
const REQUESTS: u64 = 800;

pub const PACK: &str = "40000000-0000-4000-8000-000000000001";

/// The levels from 1 are a month of dailies, and three packs of ten. Everybody has finished the last ten
/// days' levels, and is on each one's board.
pub fn history() -> String {
    format!(
        "insert into daily_levels (day, level_id) select istanbul_day(now()) + 1 - sort_order::integer, id from levels where sort_order between 1 and 30;
         insert into packs (id, name, published, ordered, from_difficulty, to_difficulty, unlock_after)
         select overlay('{PACK}' placing n::text from 36)::uuid, n, true, 10, 'easy', 'easy', 5 from generate_series(1, 3) n;
         insert into pack_places (pack_id, position, difficulty, level_id)
         select packs.id, sort_order, 'easy', levels.id from packs join levels on sort_order between 10 * name::integer - 9 and 10 * name::integer;
         create temporary table solves as select users.id as user_id, level_id, day, 60 + abs(hashtext(users.id::text || day) % 600) as seconds
         from users, daily_levels where day > istanbul_day(now()) - 10 order by users.id;
         insert into level_progress (user_id, level_id, clock_started_at, completed_at)
         select user_id, level_id, now() - seconds * interval '1 s', now() from solves;
         insert into daily_finishes select user_id, day from solves;
         insert into level_times select user_id, level_id, seconds, 100, now(), false from solves;
         insert into level_time_counts select level_id, seconds, count(*) from solves group by 1, 2"
    )
}

pub async fn run() {
    let crowds = [Crowd::new(USERS, false).await, Crowd::new(10 * USERS, false).await];
    for crowd in &crowds {
        for sql in [history().as_str(), "vacuum analyze", "checkpoint"] {
            crowd.sql.run(sql).await;
        }
    }
    let yesterday = crowds[0].sql.text("select istanbul_day(now()) - 1").await;
    for path in [
        format!("/api/levels/daily?day={yesterday}"),
        "/api/me/daily".to_owned(),
        "/api/me/stats".to_owned(),
        format!("/api/levels/{LEVEL}{}/leaderboard?around=me&limit=20", FIRST + 1),
        "/api/me/packs".to_owned(),
        format!("/api/me/packs/{PACK}"),
        format!("/api/packs/{PACK}/bundle"),
    ] {
        compare(&path, "play", &crowds, REQUESTS, |crowd, n| crowd.get(&path, n)).await;
    }
    let start = format!("/api/levels/{LEVEL}{}/start", FIRST + 20);
    compare("start", "play", &crowds, REQUESTS, |crowd, n| crowd.post(&start, n, &json!({}))).await;
    let save = json!({"items": [{"level_id": format!("{LEVEL}{}", FIRST + 21), "state_json": "ABC".repeat(30), "time_spent": 60, "mistakes": 0, "version": 0}]});
    compare("sync", "play", &crowds, REQUESTS, |crowd, n| crowd.post("/api/sync", n, &save)).await;
}
