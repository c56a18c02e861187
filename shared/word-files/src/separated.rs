//! CSV, TSV and plain lists.

use anyhow::{Result, bail, ensure};

use super::columns::Columns;
use super::fields::Field;
use super::header::Header;
use super::limits;
use super::record::{self, Record};
use super::rows::Rows;
use super::table::{self, Cells, HEAD_RECORDS};
use super::text::{LineCounter, line_at};

/// The earlier wins a tie, since commas are also common inside clues.
pub const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

pub fn read(text: &str, columns: &Columns, rows: &mut Rows) -> Result<()> {
    limits::ROWS.check(text.lines().filter(|line| !line.is_empty()).take(limits::ROWS.most + 1).count())?;
    for delimiter in DELIMITERS {
        limits::CELLS.check(text.matches(char::from(delimiter)).take(limits::CELLS.most + 1).count())?;
    }
    let delimiter = delimiter(text, columns);
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let names: Vec<_> = first_line.split(' ').filter(|name| !name.is_empty()).map(Field::named).collect();
    let is_spaced = names.len() > 1 && !names.contains(&None) && !first_line.contains(char::from(delimiter));
    ensure!(!is_spaced, "the columns are separated by spaces; use tabs, commas or semicolons");
    let has_quoting = match misplaced_quote(text, delimiter) {
        None => true,
        // Many programs write TSV without quoting, and then a quote is just a character.
        Some(_) if delimiter == b'\t' => false,
        Some(at) => {
            bail!("line {}: a quoted cell is not closed where it should end", line_at(text.as_bytes(), at))
        }
    };
    table::read(records(text, delimiter, has_quoting, columns), Cells::Split, columns, rows)
}

/// Comments are left out, but for one that is the table's only header.
fn records(
    text: &str,
    delimiter: u8,
    has_quoting: bool,
    columns: &Columns,
) -> impl Iterator<Item = Result<Record>> {
    let is_remark =
        |(_, cells): &Record| cells[0].starts_with('#') && cells[0].len() > 1 || cells[0].starts_with("sep=");
    let data = move || {
        all_records(text, delimiter, has_quoting).filter(move |record| !record.as_ref().is_ok_and(is_remark))
    };
    let head: Vec<Record> = data().take(HEAD_RECORDS).flatten().collect();
    let widest = head.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let is_name = |cell: &String| !cell.trim().contains(' ') || Field::named(cell).is_some();
    let header = all_records(text, delimiter, has_quoting)
        .map_while(Result::ok)
        .take_while(is_remark)
        .map(|(line, mut cells)| {
            cells[0] = cells[0].trim_start_matches(['#', ' ']).to_owned();
            (line, cells)
        })
        .filter(|(_, cells)| widest > 1 && cells.len() == widest && cells.iter().all(is_name))
        .find(|record| Header::find(std::slice::from_ref(record), columns).is_some())
        .filter(|_| Header::find(&head, columns).is_none());
    header.map(Ok).into_iter().chain(data())
}

fn all_records(text: &str, delimiter: u8, has_quoting: bool) -> impl Iterator<Item = Result<Record>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .quoting(has_quoting)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut lines = LineCounter::new(text);
    let records = reader.into_records().map(move |record| {
        let record = record?;
        // The reader's position is before any empty lines that it passed.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let empty_lines = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = lines.line_at(start + empty_lines);
        limits::COLUMNS.check_at(line, record.len())?;
        limits::ENTRY_BYTES.check_at(line, record.as_slice().len())?;
        Ok((line, record.iter().map(str::to_owned).collect::<Vec<_>>()))
    });
    records.filter(|record| !matches!(record, Ok((_, cells)) if record::filled(cells) == 0))
}

/// The one that gives a header, or else the one that splits most lines.
fn delimiter(text: &str, columns: &Columns) -> u8 {
    let merit = |&delimiter: &u8| {
        let head: Vec<Record> =
            records(text, delimiter, true, columns).take(HEAD_RECORDS).flatten().collect();
        let split = head.iter().filter(|(_, cells)| cells.len() > 1).count();
        (Header::find(&head, columns).map_or(0, |header| header.named), 2 * split > head.len())
    };
    DELIMITERS.into_iter().rev().max_by_key(merit).unwrap_or(b'\t')
}

/// Where a cell opens a quote that does not close at the cell's end. The `csv` crate would
/// swallow the following rows into it without a word.
fn misplaced_quote(text: &str, delimiter: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_boundary = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == delimiter || byte == b'\n');
    let next_quote = |from: usize| text[from..].find('"').map(|at| from + at);
    let mut from = 0;
    while let Some(opening) = next_quote(from) {
        from = opening + 1;
        if !is_boundary(bytes[..opening].last()) {
            continue;
        }
        loop {
            let Some(closing) = next_quote(from) else { return Some(opening) };
            from = closing + 1;
            if bytes.get(from) != Some(&b'"') {
                break;
            }
            from += 1;
        }
        if !is_boundary(bytes[from..].iter().find(|&&byte| byte != b' ')) {
            return Some(opening);
        }
    }
    None
}
