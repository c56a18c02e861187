//! Makes newspaper-style Turkish crosswords.
//!
//! [`generate`] is a pipeline, one file a step: `pool` chooses the words that may be used,
//! `layout` lets them shape a block pattern, `fill` solves it, `check` validates the result and
//! `score` rates it. Time and randomness are arguments, and budgets count steps, so the same
//! request gives the same level on every machine.

mod arithmetic;
mod availability;
mod check;
pub mod clue;
mod crossword;
pub mod export;
mod fill;
mod generate;
mod history;
mod layout;
mod lexicon;
mod pattern;
mod pool;
mod remedy;
mod repair;
mod request;
mod score;

pub use availability::Availability;
pub use check::{Fault, faults};
pub use crossword::{Crossword, Entry};
pub use fill::{FillError, fill_pattern};
pub use generate::{Failure, Generated, MAX_ATTEMPTS, generate, generate_with_retries};
pub use history::{History, Usage};
pub use lexicon::{Lexicon, Word, WordId};
pub use pattern::{Pattern, PatternError, Slot, Square};
pub use pool::levels_before_reuse;
pub use remedy::{Remedy, remedies};
pub use repair::repair;
pub use request::Request;
