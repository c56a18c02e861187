//! What a batch may be asked, in a form that can be stored, played in parts and put together.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Balance, Balancer, Event, Finding, Language, PairedSums, Report, Simulator, Sums, Sweep, Trial, html,
};

/// A few seconds of one core, in the rolls and grants that a run can take at most.
const WORK_A_PART: f64 = 4e8;

/// What setting up a run and adding it costs, in the same units.
const WORK_A_SETUP: f64 = 500.0;

/// A balance is one part, so the runs that judge it may take no more than this.
const WORK_TO_JUDGE: f64 = 2e9;

/// Snapshots are kept as text, whose numbers and keys nothing rewrites.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Question {
    Runs { snapshot: String },
    Forecast { snapshot: String },
    Compare { snapshot: String, other: String },
    Sweep { snapshot: String, pointer: String, values: Vec<Value> },
    Balance { snapshot: String },
}

#[non_exhaustive]
pub enum Study {
    Runs(Event),
    Compare(Box<[Event; 2]>, PairedSums),
    Sweep(Sweep),
    Balance(Balancer),
}

/// What some of a study's runs add up to.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Tally {
    Runs(Sums),
    Compare(PairedSums),
    Sweep(Vec<Sums>),
    Balance(Balance),
}

impl Question {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Runs { .. } => "runs",
            Self::Forecast { .. } => "forecast",
            Self::Compare { .. } => "compare",
            Self::Sweep { .. } => "sweep",
            Self::Balance { .. } => "balance",
        }
    }

    /// Plain runs are stored as their snapshot alone.
    pub fn to_stored(&self) -> String {
        match self {
            Self::Runs { snapshot } => snapshot.clone(),
            other => serde_json::json!(other).to_string(),
        }
    }

    pub fn from_stored(kind: &str, text: String) -> serde_json::Result<Self> {
        if kind == "runs" { Ok(Self::Runs { snapshot: text }) } else { serde_json::from_str(&text) }
    }

    /// A finished study's report, as a page.
    pub fn page(kind: &str, report: &str, language: Language) -> serde_json::Result<String> {
        Ok(match kind {
            "compare" => html::comparison_in(&serde_json::from_str(report)?, language),
            "sweep" => html::sweep(&serde_json::from_str(report)?, language),
            "balance" => html::balance(&serde_json::from_str(report)?, language),
            _ => html::report_in(&serde_json::from_str(report)?, language),
        })
    }
}

impl Study {
    pub fn new(question: &Question) -> Result<Self, Vec<Finding>> {
        Ok(match question {
            Question::Runs { snapshot } | Question::Forecast { snapshot } => {
                Self::Runs(Event::from_json(snapshot)?)
            }
            Question::Compare { snapshot, other } => {
                let in_other =
                    |Finding { path, message }| Finding { path: format!("compare: {path}"), message };
                let before = Event::from_json(snapshot)?;
                let after = Event::from_json(other)
                    .map_err(|faults| faults.into_iter().map(in_other).collect::<Vec<_>>())?;
                let strangers = || {
                    vec![Finding {
                        path: "teams".to_owned(),
                        message: "the two snapshots have no teamId in common".to_owned(),
                    }]
                };
                let empty = PairedSums::new(&before, &after).ok_or_else(strangers)?;
                Self::Compare(Box::new([before, after]), empty)
            }
            Question::Sweep { snapshot, pointer, values } => {
                Self::Sweep(Sweep::new(snapshot, pointer, values)?)
            }
            Question::Balance { snapshot } => Self::Balance(Balancer::new(snapshot)?),
        })
    }

    /// Never empty.
    pub fn events(&self) -> &[Event] {
        match self {
            Self::Runs(event) => std::slice::from_ref(event),
            Self::Compare(events, _) => &events[..],
            Self::Sweep(sweep) => &sweep.events,
            Self::Balance(balancer) => std::slice::from_ref(balancer.event()),
        }
    }

    fn work_a_run(&self) -> f64 {
        self.events().iter().map(|event| event.work_a_run() + WORK_A_SETUP).sum()
    }

    /// Smaller for few runs, so that they still spread over workers and show progress.
    pub fn runs_a_part(&self, runs: u64) -> u64 {
        let by_work = (WORK_A_PART / self.work_a_run()) as u64;
        if matches!(self, Self::Balance(_)) {
            runs
        } else {
            by_work.min(runs.div_ceil(16).max(by_work / 16)).max(1)
        }
    }

    /// Once `stop` is set, the result is worthless.
    pub fn play(&self, seed: &str, runs: Range<u64>, stop: &AtomicBool) -> Result<Tally, Vec<Finding>> {
        let is_wanted = || !stop.load(Ordering::Relaxed);
        let sums = |event: &Event, runs: Range<u64>| {
            let mut sums = Sums::new(event);
            Simulator::new(event, seed).add_runs_until(runs, &mut sums, stop);
            sums
        };
        Ok(match self {
            Self::Runs(event) => Tally::Runs(sums(event, runs)),
            Self::Compare(events, empty) => {
                let ([mut before, mut after], mut paired) =
                    (events.each_ref().map(|event| Simulator::new(event, seed)), empty.clone());
                runs.take_while(|_| is_wanted())
                    .for_each(|run| paired.add_runs(&mut before, &mut after, run..run + 1));
                Tally::Compare(paired)
            }
            Self::Sweep(sweep) => {
                Tally::Sweep(sweep.events.iter().map(|event| sums(event, runs.clone())).collect())
            }
            Self::Balance(balancer) => {
                let play = |trials: &mut [Trial<'_>]| {
                    trials.iter_mut().take_while(|_| is_wanted()).for_each(Trial::play);
                    is_wanted()
                };
                let judging = runs.end.min((WORK_TO_JUDGE / self.work_a_run()) as u64).max(1);
                Tally::Balance(
                    balancer
                        .balance(seed, play, |event| Report::new(event, seed, &sums(event, 0..judging)))?,
                )
            }
        })
    }

    /// As `kare simulate --format json` prints it.
    pub fn report(&self, seed: &str, tally: &Tally) -> serde_json::Result<String> {
        match (self, tally) {
            (Self::Sweep(sweep), Tally::Sweep(sums)) => serde_json::to_string(&sweep.report(seed, sums)),
            (_, Tally::Runs(sums)) => serde_json::to_string(&Report::new(&self.events()[0], seed, sums)),
            (_, Tally::Compare(paired)) => serde_json::to_string(&paired.report(&self.events()[0], seed)),
            (_, whole) => serde_json::to_string(whole),
        }
    }
}

impl Tally {
    /// Adds other runs of the same study, as they were serialised.
    pub fn merge(&mut self, other: &str) -> serde_json::Result<()> {
        match self {
            Self::Runs(sums) => sums.merge(&serde_json::from_str(other)?),
            Self::Compare(paired) => paired.merge(&serde_json::from_str(other)?),
            Self::Sweep(all) => all
                .iter_mut()
                .zip(serde_json::from_str::<Vec<Sums>>(other)?)
                .for_each(|(own, other)| own.merge(&other)),
            Self::Balance(_) => {}
        }
        Ok(())
    }
}
