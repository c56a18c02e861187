//! `kare generate` beside another build of it, each with its own bundled list.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kare_tests::kare_at;

use crate::measure::{median, ratio};

pub fn run(other: &Path) {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for seed in 1..=5 {
        others.extend(level_times(kare_at(other), seed));
        own.extend(level_times(kare_tests::kare(), seed));
    }
    let (own, others) = (median(&own), median(&others));
    println!(
        "  five runs of 400 levels: median {own:.1?}, {:.2} times the other's {others:.1?}",
        ratio(own, others)
    );
}

/// The engine has one thread and waits for nothing, so the time between two lines is a level's CPU.
fn level_times(mut kare: Command, seed: u32) -> Vec<Duration> {
    kare.args(["generate", "--count", "400", "--format", "json", "--seed", &seed.to_string()]);
    let mut child = kare.stdout(Stdio::piped()).spawn().unwrap();
    let arrivals: Vec<Instant> = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(|line| line.map(|_| Instant::now()).unwrap())
        .collect();
    assert!(child.wait().unwrap().success());
    arrivals.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
