//! Which entry each clue is for.

use kare_contracts::{Direction, Position};

use super::arrows::pointing;
use super::board::{Board, BoardEntry};
use super::clues::WrittenClue;
use super::error::IpuzError;
use super::place::Place;
use super::problem::Problem;
use super::question::spelled;

/// One clue for each of the board's entries, with its `location` counted from 0.
pub(super) fn in_entry_order(board: &Board, clues: Vec<WrittenClue>) -> Result<Vec<WrittenClue>, IpuzError> {
    for direction in Direction::ALL {
        check_count_of_unnumbered(board, &clues, direction)?;
    }
    let origin = origin(board, &clues);
    let mut placed: Vec<Option<WrittenClue>> = board.entries.iter().map(|_| None).collect();
    for mut clue in clues {
        let index = entry_of(board, &clue, origin).map_err(|problem| clue.place().has(problem))?;
        clue.location = clue.location.map(|cell| from_zero(cell, origin));
        if placed[index].replace(clue).is_some() {
            return Err(board.entries[index].place().has(Problem::TwoClues));
        }
    }
    let entries = board.entries.iter().zip(placed);
    entries.map(|(entry, clue)| clue.ok_or_else(|| entry.place().has(Problem::NoClue))).collect()
}

/// Clues without numbers go by their order, where one too few would shift all that follow.
fn check_count_of_unnumbered(
    board: &Board,
    clues: &[WrittenClue],
    direction: Direction,
) -> Result<(), IpuzError> {
    let list = || clues.iter().filter(|clue| clue.direction == Some(direction));
    let entries = board.entries.iter().filter(|entry| entry.slot.direction == direction).count();
    match list().find(|clue| clue.names_no_entry()) {
        Some(clue) if list().count() != entries => {
            Err(Place::List(clue.list.clone()).has(Problem::Count { clues: list().count(), entries }))
        }
        _ => Ok(()),
    }
}

/// Some editors count cells from 0 and some from 1, and only one of the two fits a grid.
fn origin(board: &Board, clues: &[WrittenClue]) -> u8 {
    let fitting = |origin| {
        let fits = |clue: &&WrittenClue| {
            entry_of(board, clue, origin).is_ok_and(|index| is_beside(clue, &board.entries[index], origin))
        };
        clues.iter().take(board.entries.len()).filter(fits).count()
    };
    u8::from(fitting(1) > fitting(0))
}

/// A cell before the origin lands outside every grid.
fn from_zero(cell: Position, origin: u8) -> Position {
    Position { row: cell.row.wrapping_sub(origin), col: cell.col.wrapping_sub(origin) }
}

fn is_beside(clue: &WrittenClue, entry: &BoardEntry, origin: u8) -> bool {
    clue.location.is_none_or(|cell| pointing(from_zero(cell, origin), entry).is_some())
}

fn entry_of(board: &Board, clue: &WrittenClue, origin: u8) -> Result<usize, Problem> {
    let mut found: Vec<(usize, &BoardEntry)> = board.entries.iter().enumerate().collect();
    found.retain(|(_, entry)| clue.direction.is_none_or(|direction| direction == entry.slot.direction));
    if clue.names_no_entry() {
        let in_order = found.get(clue.index).filter(|_| clue.direction.is_some());
        return in_order.map(|&(index, _)| index).ok_or(Problem::SeveralEntries);
    }
    let has_coordinates = !clue.cells.is_empty() || clue.location.is_some();
    // An arrow-word may number its clues and not its grid.
    let grid_shows_label =
        board.letters.values().any(|cell| cell.label.is_some() && cell.label == clue.label);
    if grid_shows_label || !has_coordinates {
        found.retain(|(_, entry)| entry.label == clue.label);
    } else if clue.cells.is_empty() {
        found.retain(|(_, entry)| is_beside(clue, entry, origin));
    }
    if !clue.cells.is_empty() {
        found.retain(|(_, entry)| {
            entry.slot.cells().eq(clue.cells.iter().map(|&cell| from_zero(cell, origin)))
        });
    }
    if let Some(answer) = clue.answer.as_deref().filter(|_| found.len() > 1).and_then(spelled) {
        found.retain(|(_, entry)| entry.answer == answer);
    }
    match found[..] {
        [] => Err(Problem::NoEntry),
        [(index, _)] => Ok(index),
        _ => Err(Problem::SeveralEntries),
    }
}
