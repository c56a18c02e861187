//! The benchmarks, which `tests/bench` runs. Each prints its figures beside a baseline from the
//! same run.

mod against;
mod balance;
mod cold_start;
mod crowd;
mod day;
mod event;
mod fill;
mod import;
mod layouts;
mod levels;
mod measure;
mod player_loop;
mod reading;
mod repair;
mod scale;
mod series;
mod simulator;
mod teams;
mod throughput;
mod tick;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Benchmark {
    Levels,
    Layouts,
    Reading,
    Repair,
    Fill,
    Import,
    Tick,
    Teams,
    Throughput,
    PlayerLoop,
    Scale,
    Event,
    Balance,
    ColdStart,
    Simulator,
    Batch,
    /// `tests/bench` runs it in a browser, after the others
    WebPlayer,
    /// `tests/bench` runs it last
    FirstBuild,
}

#[derive(Parser)]
#[command(name = "tests/bench", bin_name = "tests/bench")]
pub struct Options {
    /// All, if none is named
    benchmarks: Vec<Benchmark>,
    /// For levels, layouts, repair and fill, in place of the bundled list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// How many levels in a row
    #[arg(long, default_value_t = 10_000)]
    count: u64,
    /// Another build of kare to time in turn with this one; by default the release, which cold-start always takes
    #[arg(long, value_name = "FILE", env = "KARE_BASELINE")]
    against: PathBuf,
    /// How many levels to repair
    #[arg(long, default_value_t = 2_000)]
    repairs: u64,
    /// A folder of block patterns for fill, in place of those of generated levels
    #[arg(long, value_name = "FOLDER")]
    patterns: Option<PathBuf>,
    /// For simulator and batch; may be repeated
    #[arg(long = "event", value_name = "FILE", default_value = "seeds/event.json")]
    events: Vec<PathBuf>,
    /// The runs of a batch
    #[arg(long, default_value_t = 1_000_000)]
    runs: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() {
    let options = Options::parse();
    tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).init();
    std::env::set_current_dir(kare_tests::repository()).unwrap();
    let asked = if options.benchmarks.is_empty() { Benchmark::value_variants() } else { &options.benchmarks };
    for benchmark in asked {
        println!("\n{benchmark:?}");
        match benchmark {
            Benchmark::Levels => levels::run(&options).await,
            Benchmark::Layouts => layouts::run(&options),
            Benchmark::Reading => reading::run().await,
            Benchmark::Repair => repair::run(&options),
            Benchmark::Fill => fill::run(&options),
            Benchmark::Import => import::run(&options.against).await,
            Benchmark::Tick => tick::run(&options.against).await,
            Benchmark::Teams => teams::run().await,
            Benchmark::Throughput => throughput::run(&options.against).await,
            Benchmark::PlayerLoop => player_loop::run().await,
            Benchmark::Scale => scale::run().await,
            Benchmark::Event => event::run().await,
            Benchmark::Balance => balance::run(),
            Benchmark::ColdStart => cold_start::run().await,
            Benchmark::Simulator => options.events.iter().for_each(|file| simulator::engine(file)),
            Benchmark::Batch => simulator::batches(&options).await,
            Benchmark::WebPlayer | Benchmark::FirstBuild => {}
        }
    }
}
