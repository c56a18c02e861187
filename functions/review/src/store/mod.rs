//! This function's SQL, a file for each resource.

pub mod clues;
pub mod daily;
pub mod entries;
pub mod history;
pub mod insights;
pub mod jobs;
pub mod levels;
pub mod packs;
pub mod queue;
pub mod reports;
pub mod reviewers;
pub mod words;
