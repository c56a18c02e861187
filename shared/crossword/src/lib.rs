//! Makes newspaper-style Turkish crosswords.
//!
//! [`make`] is a pipeline, one file a step: `menu`, `rests` and `pool` choose the clues and words that
//! may be used, `layout` lets them shape a block pattern, `fill` mends its words, `check` validates the result
//! and `describe` scores it. Time and randomness are arguments, and budgets count steps, so the same
//! request gives the same level on every machine.

mod arithmetic;
mod arrows;
mod availability;
mod bank;
mod brief;
mod check;
pub mod clue;
mod crossword;
mod describe;
pub mod export;
mod fill;
mod frame;
mod generate;
mod history;
pub mod ipuz;
mod layout;
mod lexicon;
mod menu;
mod pattern;
mod pool;
pub mod print;
pub mod ramp;
mod remedy;
mod repair;
mod request;
mod rests;
mod score;
mod tags;
mod task;
mod track;
mod word;

pub use arrows::empty_cells;
pub use availability::Availability;
pub use bank::ClueId;
pub use brief::Brief;
pub use check::{Fault, faults, faults_for};
pub use crossword::{Crossword, Entry};
pub use describe::{Made, appraise};
pub use fill::{FillError, fill_pattern};
pub use frame::MIN_ARROW_SIDE;
pub use generate::{
    Failure, Generated, MAX_ATTEMPTS, generate, generate_with_retries, make, make_with_retries,
};
pub use history::{History, Usage};
pub use lexicon::Lexicon;
pub use pattern::{Pattern, PatternError, Slot, Square};
pub use pool::levels_before_reuse;
pub use remedy::{Remedy, remedies};
pub use repair::{mend, repair};
pub use request::Request;
pub use track::Track;
pub use word::{BankClue, BankWord, Word, WordId};
