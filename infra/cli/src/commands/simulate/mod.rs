//! `kare simulate`.

mod parallel;
mod tables;

use std::io::{Write, stderr};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use kare_simulation::{
    Balancer, Comparison, Event, Finding, Language, MAX_RUNS, PairedSums, Report, Simulator, Sums, Sweep,
    Trial, html,
};
use serde_json::Value;

use self::parallel::Runner;
use super::print;
use crate::arguments::{ReportFormat, ReportLanguage, Simulate};
use crate::word_files::decode;

const DEFAULT_RUNS: u64 = 10_000;

pub fn run(options: &Simulate) -> Result<()> {
    let ((event, snapshot), seed, format) = (read(&options.file)?, options.seed.as_str(), options.format);
    // A CSV file is for programs.
    let is_turkish = options.lang == ReportLanguage::Tr && format != ReportFormat::Csv;
    let language = if is_turkish { Language::Turkish } else { Language::English };
    if options.check {
        return print(format_args!(
            "{} can be run. Warnings: {}.",
            options.file.display(),
            event.warnings.len()
        ));
    }
    if let Some(run) = options.replay {
        let timelines = Simulator::new(&event, seed).replay(run);
        return match format {
            ReportFormat::Json => print(serde_json::to_string(&timelines)?),
            ReportFormat::Html => bail!("--replay is written as text, json or csv"),
            _ => tables::timelines(&timelines, language).print(format),
        };
    }
    let most_runs =
        options.runs.unwrap_or(if options.target_error.is_some() { MAX_RUNS } else { DEFAULT_RUNS });
    let runner = Runner::new(options.threads, most_runs, options.target_error, event.work_a_run())?;
    if options.balance {
        return balance(options, &snapshot, &runner, language);
    }
    if let Some(order) = &options.sweep {
        return sweep(options, &snapshot, order, &runner, language);
    }
    if let Some(other) = &options.compare {
        let (other, _) = read(other)?;
        let empty = PairedSums::new(&event, &other).context("the two snapshots have no teamId in common")?;
        let worker = || {
            let (mut before, mut after) = (Simulator::new(&event, seed), Simulator::new(&other, seed));
            move |runs, sums: &mut PairedSums| sums.add_runs(&mut before, &mut after, runs)
        };
        let error = |sums: &PairedSums| {
            let Comparison { runs, teams, .. } = sums.report(&event, seed);
            widest(&event, runs, teams.iter().map(|team| team.points.ci95))
        };
        let comparison = runner.run(&empty, worker, PairedSums::merge, error).report(&event, seed);
        if comparison.teams.len() < event.team_count().max(other.team_count()) {
            eprintln!("warning: teams whose teamId only one snapshot has are played, but not listed");
        }
        return match format {
            ReportFormat::Json => print(serde_json::to_string(&comparison)?),
            ReportFormat::Html => print(html::comparison_in(&comparison, language)),
            _ => tables::comparison(&comparison, language).print(format),
        };
    }
    let report = Report::new(&event, seed, &play(&runner, &event, seed));
    match format {
        ReportFormat::Json => print(serde_json::to_string(&report)?),
        ReportFormat::Html => print(html::report_in(&report, language)),
        ReportFormat::Csv => tables::figures(&report).print(format),
        ReportFormat::Text => {
            tables::summary(&report, language).into_iter().try_for_each(|table| table.print(format))
        }
    }
}

/// An outcome that no run has shown yet may still come 3 times in as many runs, and be worth the board.
fn widest(event: &Event, runs: u64, intervals: impl Iterator<Item = f64>) -> f64 {
    intervals.fold(3.0 * f64::from(event.total_points()) / runs as f64, f64::max)
}

fn play(runner: &Runner, event: &Event, seed: &str) -> Sums {
    let worker = || {
        let mut simulator = Simulator::new(event, seed);
        move |runs, sums: &mut Sums| simulator.add_runs(runs, sums)
    };
    let error = |sums: &Sums| {
        widest(event, sums.runs, Report::new(event, seed, sums).teams.iter().map(|team| team.points.ci95))
    };
    runner.run(&Sums::new(event), worker, Sums::merge, error)
}

fn balance(options: &Simulate, snapshot: &str, runner: &Runner, language: Language) -> Result<()> {
    let (seed, refused) = (options.seed.as_str(), |faults| refusal(&options.file, faults));
    let try_all = |trials: &mut [Trial<'_>]| {
        runner.for_each(trials, Trial::play);
        true
    };
    let judge = |event: &Event| Report::new(event, seed, &play(runner, event, seed));
    let balance = Balancer::new(snapshot)
        .and_then(|balancer| balancer.balance(seed, try_all, judge))
        .map_err(refused)?;
    stderr().write_all(&tables::balance(&balance, language).render(ReportFormat::Text)?)?;
    eprintln!("{}", balance.verdict(language));
    print(balance.snapshot.trim_end())
}

fn sweep(options: &Simulate, snapshot: &str, order: &str, runner: &Runner, language: Language) -> Result<()> {
    let (pointer, values) = order
        .split_once('=')
        .context("--sweep takes a JSON pointer and its values, such as /rows/0/tiles/0/points=1,2,3")?;
    // A bare word, such as a strategy's name, needs no quotes.
    let one_by_one = |_| {
        values
            .split(',')
            .map(str::trim)
            .map(|value| value.parse().unwrap_or_else(|_| Value::from(value)))
            .collect()
    };
    let values: Vec<Value> = serde_json::from_str(&format!("[{values}]")).unwrap_or_else(one_by_one);
    let sweep = Sweep::new(snapshot, pointer, &values).map_err(|faults| refusal(&options.file, faults))?;
    let sums: Vec<Sums> = sweep.events.iter().map(|event| play(runner, event, &options.seed)).collect();
    let report = sweep.report(&options.seed, &sums);
    match options.format {
        ReportFormat::Json => print(serde_json::to_string(&report)?),
        ReportFormat::Html => print(html::sweep(&report, language)),
        ReportFormat::Csv => tables::sweep_figures(&report).print(ReportFormat::Csv),
        ReportFormat::Text => tables::sweep(&report, language).print(ReportFormat::Text),
    }
}

/// Prints the warnings, or fails with every fault. Gives the text too.
fn read(file: &Path) -> Result<(Event, String)> {
    let text = std::fs::read(file)
        .map_err(Into::into)
        .and_then(|bytes| decode(&bytes))
        .with_context(|| file.display().to_string())?;
    let event = Event::from_json(&text).map_err(|faults| refusal(file, faults))?;
    event.warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", file.display()));
    Ok((event, text))
}

fn refusal(file: &Path, faults: Vec<Finding>) -> anyhow::Error {
    anyhow!(
        "{} cannot be run:{}",
        file.display(),
        faults.iter().map(|fault| format!("\n  {fault}")).collect::<String>()
    )
}
