use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kare_crossword::Lexicon;
use kare_levels::word_list::WordList;
use nix::time::{ClockId, clock_gettime};

use crate::Options;

pub fn cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let now = || Duration::from(clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).unwrap());
    let start = now();
    let result = black_box(work());
    (result, now() - start)
}

pub fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[sorted.len() / 2]
}

pub fn ratio(time: Duration, baseline: Duration) -> f64 {
    time.as_secs_f64() / baseline.as_secs_f64()
}

/// The most memory that a process has held so far, in MB. It reads `/proc`, so it needs Linux.
pub fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim();
    Some(kilobytes.parse::<f64>().ok()? / 1000.0)
}

/// Runs a command to its end. Gives its wall time and its peak memory in MB.
pub fn run_measured(command: &mut Command) -> (Duration, f64) {
    let (start, mut peak) = (Instant::now(), 0.0);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success(), "{command:?} failed");
    (start.elapsed(), peak)
}

pub fn lexicon(options: &Options) -> Lexicon {
    match &options.words {
        Some(file) => Lexicon::with_bank(
            kare::word_files::read_columns(file, &Default::default()).unwrap().into_list().into_bank(),
        ),
        None => bundled_lexicon(),
    }
}

pub fn bundled_lexicon() -> Lexicon {
    Lexicon::with_bank(WordList::bundled().into_bank())
}
