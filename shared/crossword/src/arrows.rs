//! Where an arrow-word's clues stand.

use std::collections::BTreeSet;

use kare_contracts::{Arrow, ArrowDirection, CellKind, Clues, Direction, EntryKey, Grid, Position};

use crate::Slot;

pub(crate) const CLUES_IN_A_CELL: usize = 2;

/// The cell before the entry, or the one beside its start if that is on the grid's edge.
pub(crate) fn clue_cell(slot: Slot) -> Option<(Position, ArrowDirection)> {
    let Position { row, col } = slot.start;
    let left = col.checked_sub(1).map(|col| Position { row, col });
    let above = row.checked_sub(1).map(|row| Position { row, col });
    match slot.direction {
        Direction::Across => {
            left.zip(Some(ArrowDirection::Right)).or(above.zip(Some(ArrowDirection::DownRight)))
        }
        Direction::Down => {
            above.zip(Some(ArrowDirection::Down)).or(left.zip(Some(ArrowDirection::RightDown)))
        }
    }
}

pub(crate) fn of(clues: &Clues) -> Vec<Arrow> {
    let arrow = |(entry, clue): (EntryKey, &kare_contracts::Clue)| {
        let slot = Slot { start: clue.start, direction: entry.direction, length: clue.answer_length };
        clue_cell(slot).map(|(Position { row, col }, direction)| Arrow { entry, row, col, direction })
    };
    clues.iter().filter_map(arrow).collect()
}

/// The cells that hold neither a letter nor a clue.
pub fn empty_cells(grid: &Grid, arrows: &[Arrow]) -> usize {
    let held: BTreeSet<Position> = arrows.iter().map(|arrow| arrow.cell()).collect();
    let blocks = grid.cells.iter().filter(|cell| cell.kind == CellKind::Black);
    blocks.filter(|cell| !held.contains(&Position { row: cell.row, col: cell.col })).count()
}
