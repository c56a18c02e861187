//! Solo and team puzzles. `allowance`, `answers`, `assignment`, `matching`, `situation` and `violation` are pure;
//! the rest is the SQL that more than one function needs.

pub mod allowance;
pub mod answering;
pub mod answers;
pub mod assignment;
pub mod attempt;
pub mod guesses;
pub mod matching;
pub mod membership;
pub mod situation;
pub mod views;
mod violation;

pub use violation::Violation;

pub const MAX_PARTS: usize = 50;
pub const MAX_MEMBERS: usize = 50;
