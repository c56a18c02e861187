//! What an active player sends in a day: three levels, a look at the boards, and a team's puzzle.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use nix::time::{ClockId, clock_gettime};
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::crowd::{Crowd, FIRST, Route, TEAM, send};
use crate::measure::ratio;
use crate::player_loop::PACK;

const ALONE: u64 = 100;
const TOGETHER: u64 = 600;
const CONNECTIONS: usize = 64;

fn visit(crowd: &Crowd, levels: &[(Uuid, Value)], n: u64) -> Vec<(&'static str, RequestBuilder)> {
    let home = ["/api/me", "/api/levels/daily", "/api/me/daily", "/api/me/packs", "/api/me/stats"];
    let mut requests: Vec<_> = home.map(|path| ("home", crowd.get(path, n))).into();
    requests.push(("home", crowd.get(&format!("/api/me/packs/{PACK}"), n)));
    for (id, answers) in levels {
        let at = |route: &str| format!("/api/levels/{id}{route}");
        requests.push(("open a level", crowd.get(&at(""), n)));
        requests.push(("open a level", crowd.post(&at("/start"), n, &json!({}))));
        let save =
            |part: usize| crowd.put(&at("/progress"), n, &json!({"state_json": "ABCDEFGHIJ".repeat(part)}));
        requests.extend((1..=8).map(|part| ("save", save(part))));
        requests.push(("finish a level", crowd.post(&at("/submit"), n, &json!({"answers": answers}))));
        requests.push(("boards", crowd.get(&at("/leaderboard?around=me"), n)));
    }
    requests.push(("boards", crowd.get("/api/leaderboards/solo", n)));
    requests.extend([Route::Validate, Route::Submit].map(|route| ("team puzzle", crowd.request(route, n))));
    let state =
        format!("/api/team/puzzles/submit-part?teamId={TEAM}{}&puzzleId={}", FIRST + n, crowd.puzzle_id());
    requests.extend((0..5).map(|_| ("team puzzle", crowd.get(&state, n))));
    requests.into_iter().map(|(kind, request)| (kind, request.header("accept-encoding", "gzip"))).collect()
}

/// Of the whole machine, less this process, which is both the functions and their callers. It needs an idle Linux.
fn database_cpu() -> Duration {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let busy: u64 = stat.split_whitespace().skip(1).take(3).map(|ticks| ticks.parse::<u64>().unwrap()).sum();
    Duration::from_millis(10 * busy)
        - Duration::from(clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID).unwrap())
}

pub async fn run(crowd: &Crowd) {
    let mut levels = vec![crowd.publish_level().await];
    while levels.len() < 3 {
        crowd.world.tick().await;
        levels.push(crowd.publish_level().await);
    }
    crowd.assign_all().await;
    // The clocks have run for some minutes, so that the solves are ranked.
    let begun = "insert into level_progress (user_id, level_id, clock_started_at)
                 select user_id, id, now() - (120 + n % 600) * interval '1 s' from seats, levels where place = 1 and tick_number > 0";
    crowd.sql.run(begun).await;

    let (mut times, mut bytes) = (BTreeMap::<_, (u32, Duration)>::new(), 0);
    for (kind, request) in (0..ALONE).flat_map(|n| visit(crowd, &levels, n)) {
        let (start, (count, time)) = (Instant::now(), times.entry(kind).or_default());
        bytes += send(request).await.len();
        (*count, *time) = (*count + 1, *time + start.elapsed());
    }
    let (count, total) =
        times.values().fold((0, Duration::ZERO), |sum, kind| (sum.0 + kind.0, sum.1 + kind.1));
    println!(
        "  a day's mix, one at a time: {:.1?} and {} bytes a request",
        total / count,
        bytes / count as usize
    );
    for (kind, (count, time)) in times {
        println!(
            "    {kind}: {} a day, {:.1?} each, {:.0}% of the time",
            count / ALONE as u32,
            time / count,
            100.0 * ratio(time, total)
        );
    }

    let visits: Vec<_> = (ALONE..ALONE + TOGETHER).map(|n| visit(crowd, &levels, n)).collect();
    let (count, start, cpu) = (visits.iter().flatten().count() as u32, Instant::now(), database_cpu());
    let play = async |visit: Vec<_>| {
        for (_, request) in visit {
            send(request).await;
        }
    };
    stream::iter(visits).for_each_concurrent(CONNECTIONS, play).await;
    let (rate, cpu) = (f64::from(count) / start.elapsed().as_secs_f64(), (database_cpu() - cpu) / count);
    println!(
        "  over {CONNECTIONS} connections: {rate:.0} a second with no error, and {cpu:.2?} of the database's CPU each"
    );
}
