//! Shares runs among threads. Sums merge exactly, so who plays which run does not matter.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::terminal;

/// A thread takes about this much work at a time, a few milliseconds.
const WORK_A_SLICE: f64 = 1e6;

/// The error is first looked at here, and then each time the runs have grown by a quarter. These
/// counts are fixed, so that every machine stops at the same one.
const FIRST_LOOK: u64 = 200;

pub struct Runner {
    threads: ThreadPool,
    most_runs: u64,
    target_error: Option<f64>,
    slice: u64,
}

impl Runner {
    pub fn new(
        threads: Option<u16>,
        most_runs: u64,
        target_error: Option<f64>,
        work_a_run: f64,
    ) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?;
        Ok(Self {
            threads,
            most_runs,
            target_error,
            slice: (WORK_A_SLICE / work_a_run).clamp(1.0, 1000.0) as u64,
        })
    }

    pub fn for_each<T: Send>(&self, items: &mut [T], work: fn(&mut T)) {
        self.threads.install(|| items.par_iter_mut().for_each(work));
    }

    /// `worker` makes each thread's way to add runs; `error` is the widest interval so far.
    pub fn run<S: Clone + Send + Sync, W: FnMut(Range<u64>, &mut S)>(
        &self,
        empty: &S,
        worker: impl Fn() -> W + Sync,
        merge: fn(&mut S, &S),
        error: impl Fn(&S) -> f64,
    ) -> S {
        let progress = terminal::progress("Simulating", self.most_runs);
        let (mut sums, mut done) = (empty.clone(), 0);
        while done < self.most_runs {
            let end = self
                .target_error
                .map_or(self.most_runs, |_| (done + done / 4).max(FIRST_LOOK).min(self.most_runs));
            let next = AtomicU64::new(done);
            let share = |_: rayon::BroadcastContext<'_>| {
                let (mut add_runs, mut own) = (worker(), empty.clone());
                while let Some(first) =
                    Some(next.fetch_add(self.slice, Ordering::Relaxed)).filter(|&first| first < end)
                {
                    add_runs(first..end.min(first + self.slice), &mut own);
                    progress.inc(self.slice.min(end - first));
                }
                own
            };
            self.threads.broadcast(share).iter().for_each(|own| merge(&mut sums, own));
            done = end;
            let Some(target) = self.target_error else { continue };
            let excess = error(&sums) / target;
            if excess <= 1.0 {
                return sums;
            }
            progress.set_length(self.most_runs.min((done as f64 * excess * excess) as u64));
        }
        if let Some(target) = self.target_error {
            progress.suspend(|| {
                eprintln!(
                    "warning: after {done} runs the interval is {:.4}, wider than {target}",
                    error(&sums)
                )
            });
        }
        sums
    }
}
