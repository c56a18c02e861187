//! What every function shares.

pub mod awards;
pub mod boards;
pub mod db;
pub mod http;
pub mod ids;
pub mod lambda;
pub mod logs;
mod players;
pub mod puzzles;
pub mod rates;
mod sentence;
pub mod solving;
pub mod tls;

pub use sentence::{Language, Sentence};
