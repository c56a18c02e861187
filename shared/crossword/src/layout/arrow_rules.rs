//! An arrow-word's rules, as the search meets them.
//!
//! The first row has no across entry and the first column no down entry, since a word there would leave
//! no cell for the clues of those that start in it. So every entry has a cell for its clue, and no cell
//! gets three. What remains is that nearly every block must get one.
//!
//! The search therefore runs backwards, from the last cell to the first, with every word read from its
//! end. A block then comes just after the entries whose clues it holds, and can be judged at once; and the
//! two lines that cross nothing, the *edge*, come last, when the search most needs their slack. All
//! positions here are the search's.

use kare_contracts::{Direction, Position, Shape};

use crate::{Entry, Slot};

/// How one cell stands to the edge. A run is the letters just before the cell in a line.
#[derive(Clone, Copy)]
pub(super) struct ArrowCell {
    in_edge_row: bool,
    in_edge_column: bool,
}

impl ArrowCell {
    pub fn at(cell: Position, shape: Shape) -> Self {
        Self { in_edge_row: cell.row + 1 == shape.rows(), in_edge_column: cell.col + 1 == shape.cols() }
    }

    /// A letter on the edge belongs to a word across it, and to none along it.
    #[inline]
    pub fn takes_a_letter(self, row_run: u8, column_run: u8) -> bool {
        (!self.in_edge_row || row_run == 0 && column_run > 0)
            && (!self.in_edge_column || column_run == 0 && row_run > 0)
    }

    /// Along the edge one letter is enough, since its entry's arrow bends.
    #[inline]
    pub fn would_hold_a_clue(self, row_run: u8, column_run: u8) -> bool {
        row_run + u8::from(self.in_edge_row) >= 2 || column_run + u8::from(self.in_edge_column) >= 2
    }
}

/// The cell's place when the grid is turned half round.
pub(super) fn turned_cell(cell: Position, shape: Shape) -> Position {
    Position {
        row: (shape.rows() - 1).wrapping_sub(cell.row),
        col: (shape.cols() - 1).wrapping_sub(cell.col),
    }
}

pub(super) fn turned_entry(Entry { slot, word }: Entry, shape: Shape) -> Entry {
    let end = match slot.direction {
        Direction::Across => Position { col: slot.start.col + slot.length - 1, ..slot.start },
        Direction::Down => Position { row: slot.start.row + slot.length - 1, ..slot.start },
    };
    Entry { slot: Slot { start: turned_cell(end, shape), ..slot }, word }
}
