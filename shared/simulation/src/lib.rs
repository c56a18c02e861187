//! Simulates group-play events: teams race on private copies of a board.
//!
//! `snapshot` reads a designer's file, `compile` turns it into indices and tables, `run` plays
//! one team's run, `sums` adds runs up and `report` describes them. A snapshot, a seed and a run's
//! index decide everything, so any split of the runs among threads or machines gives the same report.
//! A `study` compares, sweeps or balances snapshots, and `hosting` applies the same rules to real play.
//!
//! `docs/snapshot.md` states the rules of a run. Two more keep the bytes the same everywhere: attempts that
//! end in one second are rolled in the order of their first members' lower-cased ids, and time zone rules are
//! built in, not read from the machine.

mod balance;
mod compare;
mod compile;
pub mod hosting;
pub mod html;
mod language;
mod players;
mod replay;
mod report;
mod run;
mod simulator;
mod snapshot;
mod study;
mod sums;
mod sweep;

pub use balance::{Balance, BalancedTeam, Balancer, Trial};
pub use compare::{Comparison, PairedSums, TeamDifference};
pub use compile::Event;
pub use language::Language;
pub use replay::{Happening, Moment, Timeline};
pub use report::{Report, RowReport, Spread, TeamReport, TileReport, percent};
pub use simulator::Simulator;
pub use snapshot::{Finding, MAX_SNAPSHOT_BYTES};
pub use study::{Question, Study, Tally};
pub use sums::Sums;
pub use sweep::{Sweep, SweepReport, SweptValue};

pub const MAX_RUNS: u64 = 10_000_000;
