//! An arrow-word's rules, as the search meets them.
//!
//! The first row has no across entry and the first column no down entry, since a word there would
//! leave no cell for the clues of those that start in it. So every entry has a cell for its clue, and no
//! cell gets three. What remains is to see that nearly every block gets one: an entry must start to its
//! right or below it.

use kare_contracts::{Position, Shape};

/// What is known of a partial grid's blocks.
#[derive(Clone, Copy, Default)]
pub(super) struct ClueCells {
    /// The row's last block has no clue yet.
    is_fresh: bool,
    /// The columns whose last block got no across clue, and waits for a down one.
    pub waiting: u16,
    pub empty: u8,
}

impl ClueCells {
    /// `row_run` and `column_run` are the letters before the cell in its two lines.
    #[inline]
    pub fn add_letter(&mut self, cell: Position, row_run: u8, column_run: u8) {
        // A letter on the edge starts an entry whose arrow bends.
        self.is_fresh &= row_run == 0 && cell.row > 0;
        if column_run > 0 || cell.col == 0 {
            self.waiting &= !(1 << cell.col);
        }
    }

    #[inline]
    pub fn add_block(&mut self, cell: Position, row_run: u8, shape: Shape) {
        self.empty += u8::from(self.waiting >> cell.col & 1 == 1);
        self.waiting &= !(1 << cell.col);
        if self.is_fresh {
            let col = cell.col - row_run - 1;
            let rows_needed = if col == 0 { 1 } else { 2 };
            if cell.row + rows_needed < shape.rows() {
                self.waiting |= 1 << col;
            } else {
                self.empty += 1;
            }
        }
        self.is_fresh = cell.row < shape.rows() && cell.col < shape.cols();
    }
}
