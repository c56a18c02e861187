//! An arrow-word's arrows, from Kare's field or from ipuz's own arrow-word kind.

use kare_contracts::{Arrow, ArrowDirection, Position};
use serde_json::Value;

use super::ARROWS_FIELD;
use super::board::{Board, BoardEntry};
use super::clues::WrittenClue;
use super::document::{Document, one_or_many, scalar, small_number};
use super::error::IpuzError;
use super::place::Place;
use super::problem::Problem;
use crate::arrows::{CLUES_IN_A_CELL, clue_cell};

pub(super) fn read(
    document: &Document,
    board: &Board,
    clues: &[WrittenClue],
) -> Result<Vec<Arrow>, IpuzError> {
    let listed = listed(document, board)?;
    if listed.is_empty() && !document.has_clues_in_blocks() {
        return Ok(Vec::new());
    }
    let mut arrows: Vec<Arrow> = Vec::new();
    for (entry, clue) in board.entries.iter().zip(clues) {
        let arrow = if listed.is_empty() { located(entry, clue) } else { only_one(entry, &listed) };
        let arrow = arrow.map_err(|problem| entry.place().has(problem))?;
        if board.letters.contains_key(&arrow.cell()) {
            return Err(entry.place().has(Problem::ArrowOnLetter(arrow.cell())));
        }
        if arrows.iter().filter(|other| other.cell() == arrow.cell()).count() == CLUES_IN_A_CELL {
            return Err(Place::Cell(arrow.cell()).has(Problem::Crowded));
        }
        arrows.push(arrow);
    }
    arrows.sort_by_key(|arrow| arrow.entry);
    Ok(arrows)
}

/// The arrow from a cell to an entry that starts right of it or below it.
pub(super) fn pointing(Position { row, col }: Position, entry: &BoardEntry) -> Option<Arrow> {
    let arrows = ArrowDirection::ALL.map(|direction| Arrow { entry: entry.key, row, col, direction });
    arrows.into_iter().find(|&arrow| reaches(arrow, entry))
}

fn reaches(arrow: Arrow, entry: &BoardEntry) -> bool {
    arrow.target() == entry.slot.start && arrow.direction.runs() == entry.slot.direction
}

/// A clue without a location stands where Kare would put it.
fn located(entry: &BoardEntry, clue: &WrittenClue) -> Result<Arrow, Problem> {
    let cell = clue.location.or(clue_cell(entry.slot).map(|(cell, _)| cell)).ok_or(Problem::NoArrow)?;
    pointing(cell, entry).ok_or(Problem::ArrowMisses(cell))
}

fn only_one(entry: &BoardEntry, listed: &[Arrow]) -> Result<Arrow, Problem> {
    let mut own = listed.iter().filter(|arrow| arrow.entry == entry.key);
    match (own.next(), own.next()) {
        (None, _) => Err(Problem::NoArrow),
        (Some(_), Some(_)) => Err(Problem::TwoArrows),
        (Some(&arrow), None) if reaches(arrow, entry) => Ok(arrow),
        (Some(arrow), None) => Err(Problem::ArrowMisses(arrow.cell())),
    }
}

/// The arrows in Kare's field, with the file's numbers changed for Kare's.
fn listed(document: &Document, board: &Board) -> Result<Vec<Arrow>, IpuzError> {
    let items = document.get(ARROWS_FIELD).map(one_or_many).unwrap_or_default();
    let arrow = |(number, item)| {
        let place = || Place::InList { list: ARROWS_FIELD.to_owned(), number };
        let arrow = written(item).ok_or_else(|| place().has(Problem::Unreadable))?;
        let label = Some(arrow.entry.number.to_string());
        let is_named =
            |entry: &&BoardEntry| entry.label == label && entry.slot.direction == arrow.entry.direction;
        let entry = board.entries.iter().find(is_named).ok_or_else(|| place().has(Problem::NoEntry))?;
        Ok(Arrow { entry: entry.key, ..arrow })
    };
    (1..).zip(items).map(arrow).collect()
}

fn written(item: &Value) -> Option<Arrow> {
    Some(Arrow {
        entry: scalar(&item["entry"])?.parse().ok()?,
        row: small_number(&item["row"])?,
        col: small_number(&item["col"])?,
        direction: scalar(&item["direction"])?.parse().ok()?,
    })
}
