//! Reads word files as people have them. The format is told from the content, never the name.

mod archive;
mod clues;
mod columns;
mod dump;
mod export;
mod fields;
mod frequencies;
mod header;
mod headword;
mod json;
mod json_entry;
mod json_texts;
mod kenet;
mod language;
mod limits;
mod markup;
mod record;
mod rows;
mod separated;
mod spelling_dictionary;
mod table;
mod tags;
mod text;
mod unnamed;
mod wiktextract;
mod workbook;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Read};

use anyhow::{Context, Result, bail, ensure};
use flate2::bufread::MultiGzDecoder;
use kare_levels::clues::NewClue;
use kare_levels::word_list::WordList;
use kare_levels::words::NewWord;

pub use self::columns::Columns;
pub use self::export::{guard, write, write_bank};
use self::rows::Rows;
pub use self::text::decode;

/// How much is read ahead to tell the format. A line of wiktextract can be long.
const HEAD_BYTES: u64 = 4 << 20;

const GZIP: &[u8] = b"\x1f\x8b";
const SQLITE: &[u8] = b"SQLite format 3\0";
const WORKBOOKS: [&[u8]; 2] = [archive::ZIP, b"\xd0\xcf\x11\xe0"];

#[derive(Debug, Default)]
pub struct WordFile {
    /// Distinct, and sorted by code point.
    pub words: Vec<NewWord>,
    /// What was skipped or changed, each with its line.
    pub notes: Vec<String>,
    pub skipped: usize,
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    pub file: WordFile,
    /// Which columns were used and which were left, a line for each table.
    pub layout: Vec<String>,
    spellings: HashMap<String, String>,
    clues: Vec<NewClue>,
}

impl Reading {
    pub fn into_list(self) -> WordList {
        let mut list = WordList::default();
        (list.words, list.spellings, list.clues) = (self.file.words, self.spellings, self.clues);
        list
    }
}

pub fn read_from(source: impl BufRead) -> Result<WordFile> {
    Ok(read_columns_from(source, &Columns::default())?.file)
}

/// Keeps a word's best clue.
pub fn read_columns_from(mut source: impl BufRead, columns: &Columns) -> Result<Reading> {
    read_into(Rows::default(), &mut source, columns)
}

/// Keeps every usable clue.
pub fn read_all_clues_from(source: &mut dyn BufRead, columns: &Columns) -> Result<Reading> {
    read_into(Rows::with_all_clues(), source, columns)
}

/// Each word's score, from 0 to 1.
pub fn read_frequencies_from(source: &mut dyn BufRead) -> Result<Vec<(String, f64)>> {
    frequencies::read(&decode(&read_whole(unpacked(source)?)?)?)
}

fn unpacked<'a>(mut source: impl BufRead + 'a) -> Result<Box<dyn BufRead + 'a>> {
    let is_gzip = source.fill_buf()?.starts_with(GZIP);
    Ok(if is_gzip { Box::new(BufReader::new(MultiGzDecoder::new(source))) } else { Box::new(source) })
}

// Not generic, so that it is compiled here, with this crate's optimisation.
fn read_into(mut rows: Rows, source: &mut dyn BufRead, columns: &Columns) -> Result<Reading> {
    let mut source = unpacked(source)?;
    let head = read_whole(source.by_ref().take(HEAD_BYTES))?;
    ensure!(
        !head.starts_with(SQLITE),
        "this is a SQLite database; list its tables with `sqlite3 FILE .tables`, export one with \
         `sqlite3 -header -csv FILE 'select * from TABLE' > words.csv`, and import that"
    );
    let (is_stream, source) = (json::starts_like_lines(&head), Cursor::new(head).chain(source));
    if is_stream {
        json::read_lines(source, columns, &mut rows)?;
        return Ok(rows.finish());
    }
    let bytes = read_whole(source)?;
    if WORKBOOKS.iter().any(|magic| bytes.starts_with(magic)) {
        workbook::read(&bytes, columns, &mut rows)?;
    } else {
        let text = decode(&bytes)?;
        drop(bytes);
        read_text(&text, columns, &mut rows)?;
    }
    Ok(rows.finish())
}

fn read_text(text: &str, columns: &Columns, rows: &mut Rows) -> Result<()> {
    let mut without_columns = |format: &str, left: &str, read: fn(&str, &mut Rows) -> Result<()>| {
        ensure!(columns.is_empty(), "this is {format}, which has no columns to choose from");
        rows.describe(format_args!("read as {format}; left: {left}"));
        read(text, rows)
    };
    match text.trim_start().chars().next() {
        None => bail!("the file is empty"),
        Some('<') => without_columns("KeNet XML", "examples and relations", kenet::read),
        Some('{') if json::starts_like_lines(text.as_bytes()) => {
            json::read_lines(text.as_bytes(), columns, rows)
        }
        Some('{' | '[') => json::read_document(text, columns, rows),
        _ if json::has_preamble(text) => bail!("line 1: JSON cannot have a comment or a code fence above it"),
        _ if dump::is_dump(text) => without_columns("a dictionary dump", "all senses but one", dump::read),
        _ if spelling_dictionary::is_one(text) => {
            without_columns("a spelling dictionary", "flags and attributes", spelling_dictionary::read)
        }
        _ => separated::read(text, columns, rows),
    }
}

fn read_whole(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = source.take(limits::BYTES.most as u64 + 1).read_to_end(&mut bytes);
    outcome.with_context(|| {
        format!("line {}: the file is damaged or cut short", text::line_at(&bytes, bytes.len()))
    })?;
    limits::BYTES.check(bytes.len())?;
    bytes.shrink_to_fit();
    Ok(bytes)
}
