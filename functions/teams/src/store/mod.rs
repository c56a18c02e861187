//! This function's SQL, a file for each resource.

pub mod account;
pub mod boards;
pub mod members;
pub mod teams;
pub mod tournaments;
