//! The lines that must begin with an anchor or a chosen word.

use kare_contracts::{MAX_GRID_SIZE, Shape};
use rand::{Rng, RngExt};

use super::trie::NodeId;
use crate::check::MIN_ANCHORS;
use crate::task::Task;

/// The search also visits a border of blocks to the right and below, so a block ends every word.
pub(super) const SIDE: usize = MAX_GRID_SIZE as usize + 1;

/// The root at which each line starts. Of the rows only the first can be bound: those above a later
/// one could not plan for it.
#[derive(Clone, Copy)]
pub(super) struct Starts {
    pub first_row: NodeId,
    pub columns: [NodeId; SIDE],
}

impl Starts {
    pub const FREE: Self = Self { first_row: NodeId::ROOT, columns: [NodeId::ROOT; SIDE] };

    pub fn pick(task: &Task<'_>, shape: Shape, rng: &mut impl Rng) -> Self {
        let mut starts = Self::FREE;
        let is_long = |&&word: &&_| task.lexicon.letters(word).len() >= task.frame.anchor_length().into();
        let mut anchors = MIN_ANCHORS.saturating_sub(task.chosen.iter().filter(is_long).count());
        if anchors > 0 && task.chosen.is_empty() && rng.random_ratio(3, 4) {
            (starts.first_row, anchors) = (NodeId::ANCHOR_ROOT, anchors - 1);
        }
        let chosen = (0..task.chosen.len()).map(NodeId::chosen_root);
        let mut roots: Vec<NodeId> =
            chosen.chain(std::iter::repeat_n(NodeId::ANCHOR_ROOT, anchors)).collect();

        // Long words side by side are hard to cross, so a free column follows each that is bound.
        let room = usize::from(shape.cols()) - usize::from(task.frame.has_arrows);
        roots.truncate(room.div_ceil(2));
        let mut lines: Vec<Option<NodeId>> = vec![None; room + 1 - 2 * roots.len()];
        for root in roots {
            lines.insert(rng.next_u32() as usize % (lines.len() + 1), Some(root));
        }
        let mut col = 0;
        for line in lines {
            starts.columns[col] = line.unwrap_or(NodeId::ROOT);
            col += 1 + usize::from(line.is_some());
        }
        starts
    }
}
