//! This function's SQL. Where a plain transaction is taken, a player's policies hide other teams until the end.

pub mod attempts;
pub mod entries;
pub mod events;
