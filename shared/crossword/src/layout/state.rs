//! A partial grid.

use std::num::NonZeroU32;

use super::completions::Prospect;
use super::starts::{SIDE, Starts};
use super::trie::NodeId;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub columns: [NodeId; SIDE],
    pub row: NodeId,
    pub tally: Tally,
    /// Which connected piece each column's last cell is in; 0 for a block.
    pub pieces: [u8; SIDE],
    /// What the fit of sounds in the rows below has added to the score, at each column.
    pub forecasts: [i16; SIDE],
    /// A hash of `columns`.
    pub fingerprint: u64,
    /// The grids that this one grew from, at the start of this row and of the one before.
    pub ancestors: [u16; 2],
    /// The newest of the grid's entries, in the search's log.
    pub last_entry: Option<NonZeroU32>,
}

/// The small part of a state, which is enough to rank it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub score: i32,
    /// For each tier, in hundredths of a word: how far the words are above its share.
    pub drift: [i16; 4],
    /// Bit k is set if the cell k + 1 steps back is a block inside the grid.
    pub recent_blocks: u64,
    /// The columns whose open entry has an unchecked cell, or crosses an expert word.
    pub weak_columns: u16,
    pub expert_columns: u16,
    /// Whether the entry in the row above has an unchecked cell so far.
    pub weak_row: bool,
    /// An arrow-word's blocks that hold no clue.
    pub empty_cells: u8,
    pub piece_count: u8,
    pub blocks: u8,
    pub unchecked: u8,
    pub pairs: u8,
    pub words: u8,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, prospect: Prospect) {
        self.score += i32::from(prospect.promise);
        self.drift = std::array::from_fn(|tier| self.drift[tier] + i16::from(prospect.drift[tier]));
    }

    #[inline]
    pub fn take(&mut self, prospect: Prospect) {
        self.score -= i32::from(prospect.promise);
        self.drift = std::array::from_fn(|tier| self.drift[tier] - i16::from(prospect.drift[tier]));
    }
}

impl State {
    pub fn empty(starts: Starts) -> Self {
        Self {
            columns: starts.columns,
            row: starts.first_row,
            tally: Tally::default(),
            pieces: [0; SIDE],
            forecasts: [0; SIDE],
            fingerprint: 0,
            ancestors: [0; 2],
            last_entry: None,
        }
    }

    /// Moves the row and one column on to new nodes.
    #[inline]
    pub fn advance(&mut self, col: usize, row: NodeId, column: NodeId) {
        let hash = |node: NodeId| scramble(u64::from(node.0) << 4 | col as u64);
        self.fingerprint ^= hash(self.columns[col]) ^ hash(column);
        (self.row, self.columns[col]) = (row, column);
    }

    /// Joins a letter to the pieces above it and to its left, or starts the piece `new`.
    #[inline]
    pub fn connect(&mut self, col: usize, new: u8) {
        let (above, left) = (self.pieces[col], col.checked_sub(1).map_or(0, |left| self.pieces[left]));
        self.pieces[col] = match (above, left) {
            (0, 0) => {
                self.tally.piece_count += 1;
                new
            }
            (0, piece) | (piece, 0) => piece,
            _ => {
                self.tally.piece_count -= u8::from(above != left);
                self.pieces = self.pieces.map(|piece| if piece == left { above } else { piece });
                above
            }
        };
    }

    /// Whether a block in this column would wall a piece in.
    #[inline]
    pub fn would_cut_off(&self, col: usize) -> bool {
        let piece = self.pieces[col];
        piece != 0 && self.pieces.iter().filter(|&&other| other == piece).count() == 1
    }

    /// States that agree in this can go on in the same ways.
    #[inline]
    pub fn future(&self) -> u64 {
        scramble(self.fingerprint ^ u64::from(self.row.0))
    }
}

#[inline]
pub(super) fn scramble(bits: u64) -> u64 {
    let product = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
