//! [`crate::solving`] over plain UUIDs and transactions, for programs that use these names. Each
//! item only converts and calls.

pub mod assignment;
pub mod guesses;
pub mod rules;
pub mod situation;
pub mod views;

pub use crate::solving::{MAX_MEMBERS, MAX_PARTS, Violation, answers};
