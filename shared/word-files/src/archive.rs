//! Measures a zipped workbook before its reader unpacks it into memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anyhow::{Context, Result};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::limits;

pub const ZIP: &[u8] = b"PK\x03\x04";
pub const DAMAGED: &str = "the workbook is damaged, or is another kind of archive";

pub fn check(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context(DAMAGED)?;
    let mut total = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).context(DAMAGED)?;
        limits::BYTES.check(total + part.size().min(u32::MAX.into()) as usize)?;
        // The size that a part declares may be false.
        total += io::copy(&mut part.take(limits::BYTES.most as u64 + 1), &mut io::sink()).context(DAMAGED)?
            as usize;
        limits::BYTES.check(total)?;
    }
    archive.by_name("content.xml").map_or(Ok(()), |content| check_ods(BufReader::new(content)))
}

/// A row or a cell of an ods file may say that it comes a million times.
fn check_ods(content: impl BufRead) -> Result<()> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut earlier_sheets, mut spanned, mut text_bytes) = (0, 0, 0);
    let (mut rows, mut row_repeats, mut column, mut width) = (0, 1, 0, 0);
    // Where the open cell starts, and how often it comes.
    let mut cell = None;
    loop {
        buffer.clear();
        let at = reader.buffer_position() as usize;
        match reader.read_event_into(&mut buffer).context(DAMAGED)? {
            Event::Start(element) => match element.name().as_ref() {
                "table:table" => (earlier_sheets, rows, width) = (spanned, 0, 0),
                "table:table-row" => {
                    row_repeats = repeats(&element, "table:number-rows-repeated");
                    (rows, column) = (rows + row_repeats, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let times = repeats(&element, "table:number-columns-repeated");
                    column += times;
                    let is_content = |name: &str| name.starts_with("office:") || name == "table:formula";
                    if element.attributes().flatten().any(|attribute| is_content(attribute.key.as_ref())) {
                        width = width.max(column);
                        spanned = rows.saturating_mul(width).saturating_add(earlier_sheets);
                        limits::SPANNED_CELLS.check(spanned)?;
                        cell = Some((at, times * row_repeats));
                    }
                }
                _ => {}
            },
            Event::End(element) if element.name().as_ref().ends_with("table-cell") => {
                text_bytes += cell.take().map_or(0, |(start, times)| (at - start) * times);
                limits::BYTES.check(text_bytes)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn repeats(element: &BytesStart<'_>, name: &str) -> usize {
    let attribute = element.try_get_attribute(name).ok().flatten();
    attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(u32::MAX) as usize)
}
