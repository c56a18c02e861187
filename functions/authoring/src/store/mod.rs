//! This function's SQL, a file for each resource.

pub mod accounts;
pub mod flags;
pub mod guesses;
pub mod puzzles;
pub mod tournaments;
