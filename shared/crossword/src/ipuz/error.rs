//! What is wrong with a file and where, in English and in Turkish.

use kare_contracts::{Direction, Position};

use super::problem::Problem;
use crate::Slot;

const EXCERPT_LENGTH: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .place.words().0, .problem.words().0)]
pub struct IpuzError {
    place: Place,
    problem: Problem,
}

impl IpuzError {
    pub fn in_turkish(&self) -> String {
        format!("{}: {}.", kare_turkish::capitalise(&self.place.words().1), self.problem.words().1)
    }
}

/// As much of a file's text as a message repeats.
pub(super) fn excerpt(text: &str) -> String {
    let text = kare_turkish::tidy(text);
    text.char_indices().nth(EXCERPT_LENGTH).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

macro_rules! both {
    ($english:literal, $turkish:literal $(,)?) => {
        (format!($english), format!($turkish))
    };
}
pub(super) use both;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    File,
    Text { line: usize, column: usize },
    Field(&'static str),
    Row { field: &'static str, number: usize },
    Cell(Position),
    Entry { label: Option<String>, slot: Slot },
    Clue { label: String, direction: Direction },
    List(String),
    InList { list: String, number: usize },
}

impl Place {
    pub fn has(self, problem: Problem) -> IpuzError {
        IpuzError { place: self, problem }
    }

    pub fn words(&self) -> (String, String) {
        match self {
            Self::File => both!("the file", "dosya"),
            Self::Text { line, column } => {
                both!("line {line}, column {column}", "{line}. satır, {column}. karakter")
            }
            Self::Field(field) => both!("\"{field}\"", "\"{field}\" alanı"),
            Self::Row { field, number } => {
                both!("row {number} of \"{field}\"", "\"{field}\" alanı, {number}. satır")
            }
            Self::Cell(cell) => {
                let (row, col) = (u16::from(cell.row) + 1, u16::from(cell.col) + 1);
                both!("row {row}, column {col}", "{row}. satır, {col}. sütun")
            }
            Self::Entry { label, slot } => {
                let (cell, turkish_cell) = Self::Cell(slot.start).words();
                let (name, turkish_name) = entry_name(label.as_deref(), slot.direction);
                both!("{name} ({cell})", "{turkish_name} ({turkish_cell})")
            }
            Self::Clue { label, direction } => entry_name(Some(label), *direction),
            Self::List(list) => both!("the list \"{list}\"", "\"{list}\" listesi"),
            Self::InList { list, number } => {
                both!("item {number} of \"{list}\"", "\"{list}\" listesi, {number}. öge")
            }
        }
    }
}

fn entry_name(label: Option<&str>, direction: Direction) -> (String, String) {
    let is_number = |label: &str| label.parse::<u16>().is_ok();
    let label = label.map(|label| if is_number(label) { label.to_owned() } else { format!("\"{label}\"") });
    match (label, direction) {
        (Some(label), Direction::Across) => both!("{label}A", "soldan sağa {label}"),
        (Some(label), Direction::Down) => both!("{label}D", "yukarıdan aşağıya {label}"),
        (None, Direction::Across) => both!("the entry across", "soldan sağa kelime"),
        (None, Direction::Down) => both!("the entry down", "yukarıdan aşağıya kelime"),
    }
}
