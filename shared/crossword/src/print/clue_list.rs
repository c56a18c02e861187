//! The clues of a level with black cells, in columns.

use std::collections::BTreeMap;

use html_escape::encode_text;
use kare_contracts::{Clue, Clues, Direction};

use super::measure::{Area, LEADING, line_count};
use super::{ACROSS, DOWN, Numbering};

// In ems, as `print.css` sets them.
const COLUMN_GAP: f64 = 1.2;
const NUMBER_WIDTH: f64 = 1.9;
const ITEM_GAP: f64 = 0.2;
const HEADING_HEIGHT: f64 = 2.0;
const LIST_GAP: f64 = 0.7;
/// In ems: the longer heading takes one line.
const NARROWEST_COLUMN: f64 = 11.5;
const MOST_COLUMNS: usize = 5;

/// Between the clues of one line. A dash could belong to a clue.
const SEPARATOR: &str = "\u{a0}• ";

/// A heading, with its numbers and their texts.
type List = (&'static str, BTreeMap<u16, String>);

#[derive(Clone, Copy)]
pub enum Columns {
    /// The across clues on the left, and the down clues on the right.
    OneEach,
    /// One list after the other, through so many columns.
    Flowing(usize),
}

pub struct ClueList {
    lists: [List; 2],
    /// The width in ems that reads best.
    column_width: f64,
}

impl ClueList {
    pub fn new(clues: &Clues, numbering: Numbering) -> Self {
        let lists = [
            (ACROSS, items(&clues.across, Direction::Across, numbering)),
            (DOWN, items(&clues.down, Direction::Down, numbering)),
        ];
        Self { lists, column_width: if numbering == Numbering::Lines { 22.0 } else { 17.0 } }
    }

    /// The columns that hold the clues in `room` at type of `size`, if any do.
    pub fn columns(&self, room: Area, size: f64) -> Option<Columns> {
        let fit = |lists: &[List], count: usize, among: usize| {
            let width = room.part(among, 1, COLUMN_GAP * size).width / size;
            width >= NARROWEST_COLUMN && fits(lists, count, width, room.height / size)
        };
        if self.lists.chunks(1).all(|list| fit(list, 1, 2)) {
            return Some(Columns::OneEach);
        }
        let best = ((room.width / size / self.column_width).round() as usize).clamp(1, MOST_COLUMNS);
        // Two flowing columns would only push a few clues over the second heading.
        let mut counts = [best, best + 1, best - 1].into_iter().filter(|count| !matches!(count, 0 | 2));
        counts.find(|&count| fit(&self.lists, count, count)).map(Columns::Flowing)
    }

    pub fn html(&self, size: f64, columns: Columns) -> String {
        let item = |(number, text): (&u16, &String)| {
            format!(r#"<li value="{number}"><span>{number}</span>{}</li>"#, encode_text(text))
        };
        let list = |(heading, items): &List| {
            format!(
                "<section><h3>{heading}</h3><ol>{}</ol></section>",
                items.iter().map(item).collect::<String>()
            )
        };
        let lists: String = self.lists.iter().filter(|(_, items)| !items.is_empty()).map(list).collect();
        let (class, count) = match columns {
            Columns::OneEach => ("one-each", 2),
            Columns::Flowing(count) => ("flowing", count),
        };
        format!(
            r#"<div class="clues {class}" style="font-size:{size:.3}mm;column-count:{count}">{lists}</div>"#
        )
    }
}

/// Fills columns as a browser does, which splits no item and leaves no heading at a column's foot.
/// Lengths are ems.
fn fits(lists: &[List], columns: usize, width: f64, height: f64) -> bool {
    let (mut column, mut used) = (1, 0.0);
    lists.iter().flat_map(|(_, items)| items.values().enumerate()).all(|(index, text)| {
        let heading = if index == 0 { HEADING_HEIGHT + LIST_GAP } else { 0.0 };
        let item = heading + line_count(text, width - NUMBER_WIDTH) as f64 * LEADING + ITEM_GAP;
        if used + item > height {
            (column, used) = (column + 1, 0.0);
        }
        used += item;
        column <= columns && used <= height
    })
}

fn items(clues: &[Clue], direction: Direction, numbering: Numbering) -> BTreeMap<u16, String> {
    let mut in_reading_order: Vec<&Clue> = clues.iter().collect();
    in_reading_order.sort_by_key(|clue| clue.start);
    let mut items = BTreeMap::<u16, Vec<String>>::new();
    for clue in in_reading_order {
        let number = match (numbering, direction) {
            (Numbering::Cells, _) => clue.number,
            (Numbering::Lines, Direction::Across) => u16::from(clue.start.row) + 1,
            (Numbering::Lines, Direction::Down) => u16::from(clue.start.col) + 1,
        };
        items.entry(number).or_default().push(kare_turkish::tidy(&clue.question));
    }
    items.into_iter().map(|(number, questions)| (number, questions.join(SEPARATOR))).collect()
}

#[cfg(test)]
mod tests {
    use kare_contracts::Position;

    use super::*;

    #[test]
    fn numbering_by_lines_groups_a_columns_clues_from_the_top() {
        let clue = |number, question: &str, row, col| Clue {
            number,
            question: question.to_owned(),
            answer_length: 2,
            start: Position { row, col },
            answer: None,
        };
        let down = [clue(1, "Üst", 0, 0), clue(2, "Yan", 0, 2), clue(7, "Alt", 3, 0)];
        assert_eq!(
            items(&down, Direction::Down, Numbering::Lines),
            BTreeMap::from([(1, format!("Üst{SEPARATOR}Alt")), (3, "Yan".to_owned())])
        );
    }
}
