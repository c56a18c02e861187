//! This function's SQL, a file for each resource.

pub mod daily;
pub mod entries;
pub mod history;
pub mod jobs;
pub mod levels;
pub mod reviewers;
pub mod words;
