//! Writes the word list so that no cell is a formula to a spreadsheet.

use std::io::{self, Write};

use kare_levels::clues::NewClue;
use kare_levels::word_list::WordList;
use kare_levels::words::NewWord;

use super::tags;

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

const WORD_COLUMNS: [&str; 7] =
    ["word", "difficulty", "definition", "clue_source", "freq_score", "tags", "locked"];

pub fn write(out: impl Write, delimiter: u8, words: &[NewWord]) -> io::Result<()> {
    write_table(out, delimiter, &WORD_COLUMNS, words.iter().map(cells))
}

/// A row for each clue, and one for a word that has none.
pub fn write_bank(out: impl Write, delimiter: u8, list: &WordList) -> io::Result<()> {
    let bank = list.clues_by_word();
    let row = |word: &NewWord, clue: Option<&NewClue>| {
        let (definition, clue_source) =
            (clue.map(|clue| clue.text.clone()), clue.and_then(|clue| clue.source));
        let mut cells = cells(&NewWord { definition, clue_source, ..word.clone() });
        cells.push(list.spellings.get(&word.word).cloned().unwrap_or_default());
        cells.push(clue.map(|clue| guard(&tags::write(&clue.tags))).unwrap_or_default());
        cells.push(clue.and_then(|clue| clue.status).map(|status| status.to_string()).unwrap_or_default());
        cells
    };
    let rows = list.words.iter().flat_map(|word| match bank.get(word.word.as_str()) {
        Some(clues) => clues.iter().map(|clue| row(word, Some(clue))).collect(),
        None => vec![row(word, None)],
    });
    write_table(
        out,
        delimiter,
        &[&WORD_COLUMNS[..], &["spelling", "clue_tags", "clue_status"]].concat(),
        rows,
    )
}

fn cells(word: &NewWord) -> Vec<String> {
    vec![
        word.word.clone(),
        word.difficulty.map(|tier| tier.to_string()).unwrap_or_default(),
        guard(word.definition.as_deref().unwrap_or_default()),
        word.clue_source.map(|source| source.to_string()).unwrap_or_default(),
        word.freq_score.map(|score| score.to_string()).unwrap_or_default(),
        guard(&tags::write(&word.tags)),
        word.locked.to_string(),
    ]
}

fn write_table(
    out: impl Write,
    delimiter: u8,
    header: &[&str],
    mut rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
    let written = table.write_record(header).and_then(|()| rows.try_for_each(|row| table.write_record(row)));
    written.map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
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
