//! The seed and the words, for the commands that need no database.

use std::path::Path;

use anyhow::{Result, ensure};
use kare_levels::word_list::WordList;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use crate::word_files::{self, Columns};

pub fn seeded(seed: &str) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(Sha256::digest(seed).into())
}

/// A file's words, or the bundled ones.
pub fn read_words(file: Option<&Path>, columns: &Columns) -> Result<WordList> {
    let Some(file) = file else {
        ensure!(columns.is_empty(), "a column can be chosen only with --words");
        return Ok(WordList::bundled());
    };
    let reading = word_files::read_columns(file, columns)?;
    if reading.file.skipped > 0 {
        eprintln!(
            "Skipped {} rows of {}; `kare words import --dry-run` says why.",
            reading.file.skipped,
            file.display()
        );
    }
    Ok(reading.into_list())
}
