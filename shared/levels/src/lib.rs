//! Words, clues, pools and levels in Postgres, for the tick, review and the command line.

pub mod clues;
pub mod commission;
pub mod handmade;
pub mod levels;
mod packs;
pub mod pool;
pub mod profiles;
pub mod recipe;
pub mod repair;
pub mod seeds;
pub mod stock;
mod stored_bank;
pub mod word_list;
pub mod words;
