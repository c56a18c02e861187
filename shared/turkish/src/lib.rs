//! The Turkish alphabet, casing and folding.
//!
//! Unicode's default casing pairs `i` with `I`; Turkish pairs `i` with `İ` and `ı` with `I`.
//! Everything that compares Turkish text goes through this crate.

mod alphabet;
mod casing;
mod syllables;

pub use alphabet::{ALPHABET, Letter, MAX_WORD_LENGTH, SpellingError, letters, spell};
pub use casing::{capitalise, fold, is_blank, lower, tidy, tokens, tokens_of_folded, upper};
pub use syllables::syllables;
