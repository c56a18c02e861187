//! This function's SQL, a file for each resource.

pub mod daily;
pub mod levels;
pub mod packs;
pub mod progress;
pub mod puzzles;
pub mod reports;
pub mod solves;
