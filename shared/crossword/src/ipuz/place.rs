//! A place in a file, named in English and in Turkish.

use kare_contracts::{Direction, Position};

use crate::Slot;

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
