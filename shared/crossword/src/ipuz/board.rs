//! The solved grid, and the entries that its blocks form.

use std::collections::BTreeMap;

use kare_contracts::{EntryKey, Position, Shape};
use serde_json::Value;

use super::cell::{LetterCell, Notation};
use super::document::{Document, small_number};
use super::error::{IpuzError, excerpt};
use super::place::Place;
use super::problem::Problem;
use crate::{Pattern, Slot, Square};

pub(super) struct Board {
    pub shape: Shape,
    pub letters: BTreeMap<Position, LetterCell>,
    /// In the order of their slots.
    pub entries: Vec<BoardEntry>,
}

pub(super) struct BoardEntry {
    pub slot: Slot,
    pub answer: String,
    /// By Kare's numbering.
    pub key: EntryKey,
    /// By the file's numbering, or by Kare's in a grid without numbers.
    pub label: Option<String>,
}

impl BoardEntry {
    pub fn place(&self) -> Place {
        Place::Entry { label: self.label.as_deref().map(excerpt), slot: self.slot }
    }
}

impl Board {
    pub fn read(document: &Document) -> Result<Self, IpuzError> {
        let shape = shape(document)?;
        let (puzzle, solution) = (cells(document, "puzzle", shape)?, cells(document, "solution", shape)?);
        let notation = Notation::of(document);
        let mut pattern = Pattern::all_blocks(shape);
        let mut letters = BTreeMap::new();
        for (position, (puzzle, solution)) in pattern.cells().zip(puzzle.into_iter().zip(solution)) {
            let cell =
                notation.read(puzzle, solution).map_err(|problem| Place::Cell(position).has(problem))?;
            if let Some(cell) = cell {
                pattern.set(position, Square::Given(cell.letter));
                letters.insert(position, cell);
            }
        }
        let slots = pattern.slots();
        if slots.is_empty() {
            return Err(Place::Field("solution").has(Problem::NoEntries));
        }
        if let Some(&alone) =
            letters.keys().find(|&&cell| !slots.iter().any(|slot| slot.cells().any(|own| own == cell)))
        {
            return Err(Place::Cell(alone).has(Problem::Stranded));
        }
        Ok(Self { shape, entries: entries(&slots, &letters), letters })
    }
}

fn shape(document: &Document) -> Result<Shape, IpuzError> {
    let dimensions = document.required("dimensions")?;
    let sides = small_number(&dimensions["width"]).zip(small_number(&dimensions["height"]));
    sides
        .and_then(|(cols, rows)| Shape::new(cols, rows).ok())
        .ok_or(Place::Field("dimensions").has(Problem::Sides))
}

/// In reading order.
fn cells<'a>(document: &'a Document, field: &'static str, shape: Shape) -> Result<Vec<&'a Value>, IpuzError> {
    let rows = document.required(field)?.as_array().ok_or(Place::Field(field).has(Problem::Unreadable))?;
    if rows.len() != usize::from(shape.rows()) {
        return Err(Place::Field(field).has(Problem::Height { found: rows.len(), expected: shape.rows() }));
    }
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let place = || Place::Row { field, number };
        let row = row.as_array().ok_or_else(|| place().has(Problem::Unreadable))?;
        if row.len() != usize::from(shape.cols()) {
            return Err(place().has(Problem::Width { found: row.len(), expected: shape.cols() }));
        }
        cells.extend(row);
    }
    Ok(cells)
}

fn entries(slots: &[Slot], letters: &BTreeMap<Position, LetterCell>) -> Vec<BoardEntry> {
    let is_numbered = letters.values().any(|cell| cell.label.is_some());
    let numbered = slots.chunk_by(|one, other| one.start == other.start).zip(1..);
    let entry = |slot: Slot, number: u16| BoardEntry {
        slot,
        answer: slot.cells().map(|cell| letters[&cell].letter.to_char()).collect(),
        key: EntryKey { direction: slot.direction, number },
        label: if is_numbered { letters[&slot.start].label.clone() } else { Some(number.to_string()) },
    };
    numbered.flat_map(|(slots, number)| slots.iter().map(move |&slot| entry(slot, number))).collect()
}
