//! `kare generate` and `kare tick` beside another build of them, each with its own bundled list unless one is given.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kare_tests::{Run, TestDatabase, kare_at};

use crate::crowd::durable;
use crate::measure::{median, peak_megabytes, ratio};

const RUNS: u32 = 5;
const LEVELS: &str = "400";

#[derive(Default)]
struct Measured {
    times: Vec<Duration>,
    megabytes: f64,
}

impl Measured {
    fn add(&mut self, run: Self) {
        self.times.extend(run.times);
        self.megabytes = self.megabytes.max(run.megabytes);
    }
}

/// The engine has one thread and waits for nothing, so the time between two lines is a level's CPU.
pub async fn levels(other: &Path, words: Option<&Path>) {
    in_turn("levels", other, async |build, run| {
        let mut kare = build();
        kare.args(["generate", "--seed", &run.to_string()]);
        if let Some(file) = words {
            kare.arg("--words").arg(file);
        }
        make_levels(&mut kare)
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
        make_levels(&mut kare(&["tick"]))
    })
    .await;
}

async fn in_turn(what: &str, other: &Path, measure: impl AsyncFn(&dyn Fn() -> Command, u32) -> Measured) {
    // How much of a program counts as its memory depends on how its file came into the page cache.
    let copies = tempfile::tempdir().unwrap();
    let [this, other] =
        [("this", Path::new(kare_tests::kare().get_program())), ("other", other)].map(|(name, built)| {
            let copy = copies.path().join(name);
            std::fs::copy(built, &copy).map(|_| copy).unwrap()
        });
    let (mut own, mut others) = (Measured::default(), Measured::default());
    for run in 1..=RUNS {
        others.add(measure(&|| kare_at(&other), run).await);
        own.add(measure(&|| kare_at(&this), run).await);
    }
    let (own_time, other_time) = (median(&own.times), median(&others.times));
    println!(
        "  {RUNS} runs of {LEVELS} {what}: median {own_time:.1?}, {:.2} times the other's {other_time:.1?}; \
         peak {:.1} MB, {:.2} times the other's {:.1}",
        ratio(own_time, other_time),
        own.megabytes,
        own.megabytes / others.megabytes,
        others.megabytes
    );
}

fn make_levels(kare: &mut Command) -> Measured {
    let mut child =
        kare.args(["--count", LEVELS, "--format", "json"]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut arrivals, mut megabytes) = (Vec::new(), None);
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        arrivals.push(line.map(|_| Instant::now()).unwrap());
        megabytes = peak_megabytes(child.id()).or(megabytes);
    }
    assert!(child.wait().unwrap().success());
    let times = arrivals.windows(2).map(|pair| pair[1] - pair[0]).collect();
    Measured { times, megabytes: megabytes.expect("/proc tells a process's memory") }
}
