//! Word files by their path, with a progress bar.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
pub use kare_word_files::*;

use crate::terminal;

pub fn read(path: &Path) -> Result<WordFile> {
    Ok(read_columns(path, &Columns::default())?.file)
}

pub fn read_columns(path: &Path, columns: &Columns) -> Result<Reading> {
    reading(path, |source| read_columns_from(source, columns))
}

pub fn read_all_clues(path: &Path, columns: &Columns) -> Result<Reading> {
    reading(path, |source| read_all_clues_from(source, columns))
}

pub fn read_frequencies(path: &Path) -> Result<Vec<(String, f64)>> {
    reading(path, read_frequencies_from)
}

fn reading<T>(path: &Path, read: impl FnOnce(&mut dyn BufRead) -> Result<T>) -> Result<T> {
    let open_and_read = || {
        let file = File::open(path)?;
        read(&mut BufReader::new(terminal::progress("Reading", file.metadata()?.len()).wrap_read(file)))
    };
    open_and_read().with_context(|| path.display().to_string())
}
