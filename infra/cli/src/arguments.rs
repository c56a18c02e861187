use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use kare_contracts::{Difficulty, Layout, Shape};
use kare_crossword::print::{Numbering, Paper};
use kare_levels::recipe::Recipe;
use uuid::Uuid;

use crate::word_files::Columns;

/// The backend of a puzzle game: Turkish crosswords, team puzzles and an event simulator.
///
/// Commands that need a database use DATABASE_URL if it is set, and otherwise a private Postgres
/// in the data folder.
#[derive(Parser)]
#[command(name = "kare", version)]
pub struct Arguments {
    /// Where the private Postgres and the local keys live [default: the user's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "KARE_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the whole system on 127.0.0.1
    Dev(Dev),
    /// Print a token that this data folder's `kare dev` accepts
    Token {
        #[arg(long, value_name = "UUID")]
        user: Uuid,
        #[arg(long)]
        admin: bool,
    },
    /// Apply the database migrations
    Migrate,
    /// Make levels in the database, whatever the schedule did this minute
    Tick(Levels),
    /// Make levels without a database
    Generate(Generate),
    /// Fill a block pattern of '#', '.' and given letters
    Fill(Fill),
    /// Rework a rejected level into a new pending one
    Repair(Repair),
    /// Import levels that were made by hand
    #[command(subcommand)]
    Levels(LevelCommand),
    /// Import, export and count words
    #[command(subcommand)]
    Words(Words),
    /// Simulate a group-play event, without a database
    Simulate(Simulate),
    /// Roll a hosted event's ledger again from its published seed
    Audit {
        /// The replies of GET /api/events/{id}/ledger, one after another
        file: PathBuf,
    },
    /// Print the OpenAPI document that the routers declare
    Openapi,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Dev {
    /// 0 takes any free port
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// How often to make a level, such as 60s or 5m, or off
    #[arg(long, default_value = "60s", value_parser = schedule, value_name = "60s|off")]
    pub tick: Schedule,
    /// How many simulation chunks to work at once [default: one a core]
    #[arg(long, value_name = "N")]
    pub workers: Option<u8>,
    /// Once for a database, approve and publish enough to play: dailies, packs, a team crossword and an event
    #[arg(long)]
    pub demo: bool,
}

#[derive(Clone, Copy)]
pub struct Schedule(pub Option<Duration>);

fn schedule(text: &str) -> Result<Schedule, &'static str> {
    let with_unit = || text.parse::<jiff::SignedDuration>().ok()?.try_into().ok();
    match text.parse().ok().map(Duration::from_secs).or_else(with_unit) {
        _ if text == "off" => Ok(Schedule(None)),
        Some(period) if (1..=86_400).contains(&period.as_secs()) => Ok(Schedule(Some(period))),
        _ => Err("expected off, or a time from 1s to 24h"),
    }
}

#[derive(Args)]
pub struct Levels {
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// easy, medium, hard or expert [default: each in turn]
    #[arg(long, value_name = "D")]
    pub difficulty: Option<Difficulty>,
    /// kare, with black cells, or cengel, an arrow-word [default: the profile's]
    #[arg(long, value_name = "L")]
    pub layout: Option<Layout>,
    /// A side from 5 to 15, or columns by rows such as 8x11, in place of the profile's range
    #[arg(long, value_name = "N")]
    pub size: Option<Shape>,
    /// Favour the words with this tag
    #[arg(long, value_name = "TAG")]
    pub theme: Option<String>,
    /// A word to put in the grid, as WORD or "WORD=its clue"; up to three times
    #[arg(long, value_name = "WORD")]
    pub with: Vec<String>,
    #[command(flatten)]
    pub output: Output,
}

impl Levels {
    pub fn recipe(&self) -> Recipe {
        Recipe::new(self.layout, self.size, self.theme.clone(), self.with.clone())
    }
}

#[derive(Args)]
pub struct Output {
    #[arg(long, value_enum, default_value_t)]
    pub format: LevelFormat,
    /// A booklet's title
    #[arg(long, default_value = "Bulmaca kitabı")]
    pub title: String,
    /// A booklet's paper: a4 or a5
    #[arg(long, default_value_t)]
    pub paper: Paper,
    /// In a booklet, number the cells, or the lines as Turkish newspapers do
    #[arg(long, default_value_t, value_name = "cells|lines")]
    pub numbering: Numbering,
}

#[derive(Subcommand)]
pub enum LevelCommand {
    /// Store an ipuz file as a pending level
    Import {
        file: PathBuf,
        /// easy, medium, hard or expert [default: the file's, or else medium]
        #[arg(long, value_name = "D")]
        difficulty: Option<Difficulty>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Clone, Copy)]
pub struct Climb {
    pub from: Difficulty,
    pub to: Difficulty,
}

fn climb(text: &str) -> Result<Climb, String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let [from, to] = [from, to].map(|name| name.parse::<Difficulty>().map_err(|error| error.to_string()));
    let (from, to) = (from?, to?);
    if from <= to {
        Ok(Climb { from, to })
    } else {
        Err(format!("a pack climbs, and {to} is easier than {from}"))
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum LevelFormat {
    #[default]
    Text,
    /// One admin level document a line
    Json,
    /// One solved grid a line
    Svg,
    /// One puzzle a line
    Ipuz,
    /// All in one HTML file that prints as a book
    Booklet,
}

#[derive(Args)]
pub struct Generate {
    /// Any file that `kare words import` reads [default: the bundled list]
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub columns: Columns,
    /// Make a pack whose difficulty climbs evenly, such as easy..hard
    #[arg(long, value_name = "FROM..TO", value_parser = climb, conflicts_with = "difficulty")]
    pub pack: Option<Climb>,
    /// The same seed gives the same bytes [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<String>,
    #[command(flatten)]
    pub levels: Levels,
}

#[derive(Args)]
pub struct Fill {
    /// A file of rows, or - for standard input
    pub pattern: PathBuf,
    /// Any file that `kare words import` reads [default: the bundled list]
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub columns: Columns,
    /// Any text
    #[arg(long, value_name = "S", default_value = "1")]
    pub seed: String,
    /// How many words to try before giving up
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    pub steps: u64,
}

#[derive(Args)]
pub struct Repair {
    /// The rejected level's id
    pub level: Uuid,
    /// A word to replace; may be repeated [default: the level's locked words]
    #[arg(long, value_name = "WORD")]
    pub replace: Vec<String>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Subcommand)]
pub enum Words {
    /// Add words from a spreadsheet, a list or a dictionary, all or nothing
    Import(Import),
    /// Add the bundled word list, changing no tier or clue that is stored
    Seed,
    /// Set freq_score from a file of words and their counts
    Frequencies { file: PathBuf },
    /// Write the word list, in a form that is safe in a spreadsheet and imports again
    Export {
        #[arg(long, value_enum, default_value_t)]
        format: TableFormat,
        /// Write the whole clue bank, a row for each clue
        #[arg(long)]
        clues: bool,
    },
    /// Show the pool by tier and length
    Stats,
}

#[derive(Args)]
pub struct Import {
    pub file: PathBuf,
    /// Print the rows as TSV, and use no database
    #[arg(long)]
    pub dry_run: bool,
    /// Replace bundled clues and admins' clues too
    #[arg(long)]
    pub overwrite: bool,
    /// Add every usable clue to the bank, and replace none
    #[arg(long, conflicts_with = "overwrite")]
    pub add_clues: bool,
    /// Report every row that was skipped, and not only the first hundred
    #[arg(long)]
    pub verbose: bool,
    #[command(flatten)]
    pub columns: Columns,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TableFormat {
    #[default]
    Tsv,
    /// With the byte-order mark that Excel needs
    Csv,
}

#[derive(Args)]
pub struct Simulate {
    /// A snapshot, as snapshot.schema.json describes it
    pub file: PathBuf,
    /// How many runs [default: 10000], or with --target-error the most [default: 10 million]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=kare_simulation::MAX_RUNS))]
    pub runs: Option<u64>,
    /// Any text
    #[arg(long, value_name = "S", default_value = "1")]
    pub seed: String,
    /// The report does not depend on this [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    /// Run until every team's 95% interval of mean points is within ±X
    #[arg(long, value_name = "X", value_parser = positive)]
    pub target_error: Option<f64>,
    /// Play a changed snapshot on the same seeds, and show the differences
    #[arg(long, value_name = "OTHER")]
    pub compare: Option<PathBuf>,
    /// Show one run, counted from 0, as a timeline
    #[arg(long, value_name = "RUN", conflicts_with_all = ["compare", "target_error"])]
    pub replay: Option<u64>,
    /// Only report faults and warnings
    #[arg(long, conflicts_with_all = ["compare", "replay"])]
    pub check: bool,
    /// Move players between the teams until the win rates are even, and print the new snapshot
    #[arg(long, conflicts_with_all = ["compare", "replay", "check", "target_error", "format"])]
    pub balance: bool,
    /// Play the snapshot with each value at a JSON pointer, on the same seeds
    #[arg(long, value_name = "POINTER=A,B,C", conflicts_with_all = ["compare", "replay", "check", "balance", "target_error"])]
    pub sweep: Option<String>,
    /// Of text and HTML reports
    #[arg(long, value_enum, default_value_t)]
    pub lang: ReportLanguage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportLanguage {
    #[default]
    En,
    Tr,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&number| number > 0.0).ok_or("expected a number above 0, such as 0.05")
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
    Csv,
    /// One self-contained page with charts
    Html,
}
