//! Rows and columns, from a text file, a sheet or JSON's lists of lists.

use anyhow::{Context, Result, bail};

use super::columns::{self, Columns, Layout};
use super::export::unguard;
use super::fields::{self, Field};
use super::header::Header;
use super::record::{Record, filled, is_number};
use super::rows::{Row, Rows};
use super::unnamed;

/// How many records are looked at for a header.
pub const HEAD_RECORDS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// At a separator, so a cell too many may be half of a clue.
    Split,
    Exact,
}

pub fn read(
    mut records: impl Iterator<Item = Result<Record>>,
    kind: Cells,
    columns: &Columns,
    rows: &mut Rows,
) -> Result<()> {
    let head: Vec<Record> = records.by_ref().take(HEAD_RECORDS).collect::<Result<_>>()?;
    let Some(&(first_line, _)) = head.first() else { return Ok(()) };
    let (layout, names, skip) = match Header::find(&head, columns) {
        Some(Header { index, .. }) => {
            let (line, names) = &head[index];
            let layout =
                by_names(names, &head[index + 1..], columns).with_context(|| format!("line {line}"))?;
            report_unread(&head[..=index], &layout, rows)?;
            (layout, names.clone(), index + 1)
        }
        None => {
            let layout = by_content(&head, kind, columns).with_context(|| format!("line {first_line}"))?;
            (layout, Vec::new(), skip_titles(&head, rows)?)
        }
    };
    let has_several = layout.iter().flatten().count() > 1;
    let mut has_text: Vec<bool> =
        (0..layout.len()).map(|index| names.get(index).is_some_and(|name| !name.trim().is_empty())).collect();
    let mut body = head.into_iter().skip(skip).map(Ok).chain(records).peekable();
    while let Some(record) = body.next() {
        let (line, cells) = record?;
        let sums =
            if body.peek().is_none() { cells.iter().filter(|cell| is_number(cell)).count() } else { 0 };
        let may_be_total = (has_several || sums > 0) && filled(&cells) == 1 + sums;
        if kind == Cells::Split && filled(cells.get(layout.len()..).unwrap_or_default()) > 0 {
            rows.skip(
                line,
                "it has more cells than there are columns; put quotes around a cell that holds the separator",
            )?;
        } else if may_be_total && cells.iter().any(|cell| is_footer(cell)) {
            rows.skip(line, "it reads as a total, not a word")?;
        } else if cells != names {
            has_text.resize(has_text.len().max(cells.len()), false);
            has_text.iter_mut().zip(&cells).for_each(|(has_text, cell)| *has_text |= !cell.trim().is_empty());
            let values =
                layout.iter().zip(&cells).filter_map(|(field, cell)| Some(((*field)?, unguard(cell))));
            rows.add(&Row { line, values: values.collect(), ..Row::default() })?;
        }
    }
    let shown = (0..has_text.len()).filter(|&index| has_text[index]);
    let shown: Vec<_> = shown
        .map(|index| {
            (format!("column {}", columns::title(&names, index)), layout.get(index).copied().flatten())
        })
        .collect();
    rows.describe(format_args!(
        "{}{}",
        if names.is_empty() { "no header; " } else { "" },
        columns::summary(&shown)
    ));
    Ok(())
}

fn by_names(names: &[String], body: &[Record], columns: &Columns) -> Result<Layout> {
    let holds_tiers = |column: usize| {
        let cells =
            || body.iter().filter_map(|(_, cells)| cells.get(column)).filter(|cell| !cell.trim().is_empty());
        cells().next().is_none() || cells().any(|cell| fields::tier(cell).is_some())
    };
    let layout = columns.complete(columns.locate(names)?, names, holds_tiers)?;
    if layout.contains(&Some(Field::Word)) {
        return Ok(layout);
    }
    // Under names that we do not know, only a lone column of text is beyond doubt.
    match unnamed::guess(layout, body, columns) {
        Ok(layout) if !layout.iter().flatten().any(|field| field.role() == Field::Clue) => Ok(layout),
        _ => bail!(columns::no_word(names)),
    }
}

fn by_content(head: &[Record], kind: Cells, columns: &Columns) -> Result<Layout> {
    let mut widths: Vec<usize> = head.iter().map(|(_, cells)| cells.len()).collect();
    widths.sort_unstable();
    let width = widths[if kind == Cells::Split { widths.len() / 2 } else { widths.len() - 1 }];
    let typical = head.iter().map(|(_, cells)| cells).find(|cells| cells.len() == width);
    unnamed::guess(columns.locate(typical.map_or(&[], Vec::as_slice))?, head, columns)
}

/// Counts the phrases that stand alone above a table whose other rows all have several cells.
fn skip_titles(head: &[Record], rows: &mut Rows) -> Result<usize> {
    let is_title = |(_, cells): &&Record| filled(cells) == 1 && cells.concat().trim().contains(' ');
    let (titles, body) = head.split_at(head.iter().take_while(is_title).count());
    if body.len() < 2 || body.iter().any(|(_, cells)| filled(cells) == 1) {
        return Ok(0);
    }
    titles.iter().try_for_each(|(line, _)| rows.skip(*line, "it reads as a title, not a word"))?;
    Ok(titles.len())
}

/// Names the rows above the header that are too full to be titles, and the columns that are left.
fn report_unread(down_to_header: &[Record], layout: &Layout, rows: &mut Rows) -> Result<()> {
    let Some(((line, names), above)) = down_to_header.split_last() else { return Ok(()) };
    for (above, _) in above.iter().filter(|(_, cells)| filled(cells) >= filled(names)) {
        rows.skip(*above, format_args!("it stands above the header, which is on line {line}"))?;
    }
    for (name, _) in
        names.iter().zip(layout).filter(|(name, field)| field.is_none() && !name.trim().is_empty())
    {
        rows.note(*line, format_args!("the column {} is not read", columns::quoted(name)));
    }
    Ok(())
}

fn is_footer(cell: &str) -> bool {
    ["total", "toplam", "geneltoplam"].contains(&fields::plain(cell).as_str())
}
