//! Writes the word list so that no cell is a formula to a spreadsheet.

use std::io::{self, Write};

use kare_levels::words::NewWord;

use super::tags;

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub fn write(out: impl Write, delimiter: u8, words: &[NewWord]) -> io::Result<()> {
    let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
    let mut write = |record: [&str; 7]| {
        table.write_record(record).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write(["word", "difficulty", "definition", "clue_source", "freq_score", "tags", "locked"])?;
    for word in words {
        write([
            &word.word,
            word.difficulty.map_or("", |tier| tier.as_str()),
            &guard(word.definition.as_deref().unwrap_or_default()),
            word.clue_source.map_or("", |source| source.as_str()),
            &word.freq_score.map(|score| score.to_string()).unwrap_or_default(),
            &guard(&tags::write(&word.tags)),
            &word.locked.to_string(),
        ])?;
    }
    table.flush()
}

fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// A leading apostrophe makes a cell text.
pub fn guard(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.to_owned() }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
