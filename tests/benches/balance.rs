//! `kare simulate --balance` on the sample event with three teams of six, the first of them the quickest.

use std::time::Instant;

use kare_tests::{Run, kare};
use serde_json::{Value, json};

fn lopsided() -> Value {
    let mut snapshot: Value = kare_seeds::EVENT_JSON.parse().unwrap();
    let samples: Vec<Value> = [0, 1]
        .iter()
        .flat_map(|&team| snapshot["teams"][team]["players"].as_array().unwrap().clone())
        .collect();
    let player = |n: usize| {
        let mut player = samples[n % samples.len()].clone();
        (player["playerId"], player["skillTimeMultiplier"]) =
            (format!("p{n:02}").into(), (0.8 + 0.06 * n as f64).into());
        player
    };
    let team = |t: usize| json!({"teamId": t.to_string(), "teamName": t.to_string(), "players": Value::from_iter((6 * t..6 * t + 6).map(player))});
    (snapshot["teams"], snapshot["tieBreak"]) = ((0..3).map(team).collect(), "time".into());
    snapshot
}

pub fn run() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let simulate = |options: &str| {
        let start = Instant::now();
        (kare().arg("simulate").arg(file.path()).args(options.split(' ')).succeeds(), start.elapsed())
    };
    let gap = |snapshot: &str| {
        std::fs::write(&file, snapshot).unwrap();
        let (report, time) = simulate("--seed unseen --runs 40000 --threads 2 --format json");
        let report: Value = report.parse().unwrap();
        let rates = [0, 1, 2].map(|team| 100.0 * report["teams"][team]["winRate"].as_f64().unwrap());
        (rates.into_iter().fold(0.0, f64::max) - rates.into_iter().fold(100.0, f64::min), time)
    };
    for seed in 1..=3 {
        let (before, baseline) = gap(&lopsided().to_string());
        let (balanced, time) = simulate(&format!("--balance --threads 2 --seed {seed}"));
        let times = crate::measure::ratio(time, baseline);
        println!(
            "  seed {seed}: from {before:.1} points apart to {:.1}, in {time:.1?}, {times:.1} times 40,000 runs",
            gap(&balanced).0
        );
    }
}
