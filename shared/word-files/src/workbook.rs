//! Spreadsheets: xlsx, and the older and open formats that `calamine` reads too.

use std::collections::BTreeMap;
use std::io::Cursor;

use anyhow::{Context, Result};
use calamine::{Data, Reader, SheetType, Sheets, Xls, XlsError, XlsOptions};

use super::columns::Columns;
use super::header::Header;
use super::record::Record;
use super::rows::Rows;
use super::table::{self, Cells, HEAD_RECORDS};
use super::{archive, limits};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// Reads every sheet that has a header. If none has, it reads the first that holds anything.
pub fn read(bytes: &[u8], columns: &Columns, rows: &mut Rows) -> Result<()> {
    let mut workbook = open(bytes)?;
    let (mut sheets, mut size) = (Vec::new(), Size::default());
    for sheet in
        workbook.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        let records = records(&mut workbook, &sheet.name, &mut size)
            .with_context(|| format!("sheet {:?}", sheet.name))?;
        if !records.is_empty() {
            let header = Header::find(&records[..records.len().min(HEAD_RECORDS)], columns);
            let has_header = header.is_some_and(|header| header.named > 0);
            sheets.push((has_header, sheet.name, records));
        }
    }
    drop(workbook);
    let has_headers = sheets.iter().any(|(has_header, ..)| *has_header);
    for (index, (has_header, name, records)) in sheets.into_iter().enumerate() {
        rows.sheet = format!("sheet {name:?}, ");
        if has_header || !has_headers && index == 0 {
            table::read(records.into_iter().map(Ok), Cells::Exact, columns, rows)
                .with_context(|| format!("sheet {name:?}"))?;
        } else {
            rows.note(1, "the sheet has no header that names a word column, and is not read");
        }
    }
    Ok(())
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>> {
    if bytes.starts_with(archive::ZIP) {
        archive::check(bytes)?;
        return calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).context(archive::DAMAGED);
    }
    let mut options = XlsOptions::default();
    options.max_cells = limits::SPANNED_CELLS.most;
    let workbook = Xls::new_with_options(Cursor::new(bytes), options);
    if let Err(XlsError::CellLimitExceeded { requested, .. }) = workbook {
        limits::SPANNED_CELLS.check(requested)?;
    }
    Ok(Sheets::Xls(workbook.context(archive::DAMAGED)?))
}

/// Of all sheets so far. A shared text counts each time that it is used.
#[derive(Default)]
struct Size {
    cells: usize,
    bytes: usize,
}

/// Goes cell by cell where the format allows, so that a stray cell far away costs only its own row.
fn records(workbook: &mut Workbook<'_>, name: &str, size: &mut Size) -> Result<Vec<Record>> {
    let mut lines: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let mut put = |(row, column): (u32, u32), value: &Data| {
        let (text, column) = (value.to_string(), column as usize);
        if !text.trim().is_empty() {
            limits::COLUMNS.check(column + 1)?;
            let cells = lines.entry(row as usize + 1).or_default();
            size.cells += (column + 1).saturating_sub(cells.len());
            size.bytes += text.len();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        limits::CELLS
            .check(size.cells)
            .and(limits::BYTES.check(size.bytes))
            .and(limits::ROWS.check(lines.len()))
    };
    match workbook {
        Sheets::Xlsx(workbook) => {
            let mut cells = workbook.worksheet_cells_reader(name).context(archive::DAMAGED)?;
            while let Some(cell) = cells.next_cell().context(archive::DAMAGED)? {
                put(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }
        Sheets::Xlsb(workbook) => {
            let mut cells = workbook.worksheet_cells_reader(name).context(archive::DAMAGED)?;
            while let Some(cell) = cells.next_cell().context(archive::DAMAGED)? {
                put(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }
        workbook => {
            let cells = workbook.worksheet_range(name).context(archive::DAMAGED)?;
            let (top, left) = cells.start().unwrap_or_default();
            for (row, column, value) in cells.used_cells() {
                put((top + row as u32, left + column as u32), value)?;
            }
        }
    }
    Ok(lines.into_iter().collect())
}
