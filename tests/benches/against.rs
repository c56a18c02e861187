//! `kare generate` and `kare tick` beside another build of them, each with its own bundled list.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kare_tests::{Run, TestDatabase, kare_at};

use crate::crowd::durable;
use crate::measure::{median, ratio};

const RUNS: u32 = 5;
const LEVELS: &str = "400";

/// The engine has one thread and waits for nothing, so the time between two lines is a level's CPU.
pub async fn levels(other: &Path) {
    in_turn("levels", other, async |build, run| {
        level_times(build().args(["generate", "--seed", &run.to_string()]))
    })
    .await;
}

pub async fn ticks(other: &Path) {
    in_turn("ticks", other, async |build, _| {
        let database = TestDatabase::unmigrated().await;
        let kare = |arguments: &[&str]| {
            let mut command = build();
            command.env("DATABASE_URL", database.owner_url()).env("KARE_LOG", "warn").args(arguments);
            command
        };
        kare(&["migrate"]).succeeds();
        kare(&["words", "seed"]).succeeds();
        durable(&database).await.run("analyze; checkpoint").await;
        level_times(&mut kare(&["tick"]))
    })
    .await;
}

async fn in_turn(what: &str, other: &Path, times: impl AsyncFn(&dyn Fn() -> Command, u32) -> Vec<Duration>) {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for run in 1..=RUNS {
        others.extend(times(&|| kare_at(other), run).await);
        own.extend(times(&kare_tests::kare, run).await);
    }
    let (own, others) = (median(&own), median(&others));
    println!(
        "  {RUNS} runs of {LEVELS} {what}: median {own:.1?}, {:.2} times the other's {others:.1?}",
        ratio(own, others)
    );
}

fn level_times(kare: &mut Command) -> Vec<Duration> {
    let mut child =
        kare.args(["--count", LEVELS, "--format", "json"]).stdout(Stdio::piped()).spawn().unwrap();
    let arrivals: Vec<Instant> = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(|line| line.map(|_| Instant::now()).unwrap())
        .collect();
    assert!(child.wait().unwrap().success());
    arrivals.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
