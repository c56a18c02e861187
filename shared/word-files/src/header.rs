//! Finds a table's header among its first records.

use super::columns::Columns;
use super::fields::{self, Field};
use super::record::{Record, filled, is_number};

pub struct Header {
    /// Which record it is. Titles and notes may stand above it.
    pub index: usize,
    /// How many of its names we know, or the user gave.
    pub named: usize,
}

impl Header {
    /// The record that names the most columns, or else a top row that is unlike those below it.
    pub fn find(head: &[Record], columns: &Columns) -> Option<Self> {
        let is_title = |(_, cells): &&Record| {
            filled(cells) == 1
                && cells.iter().any(|cell| cell.trim().contains(' ') && Field::named(cell).is_none())
        };
        let titles = head.iter().take_while(is_title).count();
        let candidates = head.iter().enumerate().filter_map(|(index, (_, cells))| {
            let named =
                cells.iter().filter(|cell| columns.names(cell) || Field::named(cell).is_some()).count();
            // "kelime" and "anlam" are words too, so one name alone counts only at the top.
            let is_header = named >= 2
                || cells.iter().any(|cell| columns.names(cell))
                || (index == 0 || index == titles) && is_top_row_a_header(cells, &head[index + 1..]);
            is_header.then_some(Self { index, named })
        });
        candidates.rev().max_by_key(|header| header.named)
    }
}

fn is_top_row_a_header(cells: &[String], below: &[Record]) -> bool {
    let is_value = |cell: &str| is_number(cell) || fields::tier(cell).is_some();
    let names_the_word = cells.iter().any(|cell| Field::named(cell) == Some(Field::Word));
    if filled(cells) == 1 {
        return names_the_word;
    }
    let tops_values = |column: usize| {
        let mut under =
            below.iter().filter_map(|(_, cells)| cells.get(column)).filter(|cell| !cell.trim().is_empty());
        cells[column].contains(char::is_alphabetic)
            && under.clone().count() > 1
            && under.all(|cell| is_value(cell))
    };
    // A first cell such as "soru" may well be a word with its clue.
    let is_name = |column: usize| {
        fields::is_other_name(&cells[column]) && !cells[column].contains(' ')
            || column > 0 && Field::named(&cells[column]).is_some()
            || tops_values(column)
    };
    let has_tier = cells.iter().any(|cell| fields::tier(cell).is_some());
    let is_short = cells.iter().all(|cell| cell.split_whitespace().count() < 3 && !is_number(cell));
    !has_tier && (names_the_word || is_short && (0..cells.len()).any(is_name))
}
