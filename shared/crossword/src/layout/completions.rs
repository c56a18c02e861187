//! For every trie node and number of cells left in a line: how the line is likely to end.

use kare_turkish::Letter;

use super::sound_model::{Chances, sound};
use super::trie::{Branch, NodeId, Trie};
use super::weights::Weights;
use crate::arithmetic::{BIT, log2, truncate};
use crate::task::Task;

/// For two blocks in a row on an arrow-word's edge: about what a gap costs in any other line.
const EDGE_GAP_PROMISE: i16 = -2 * BIT as i16;

/// Each number of 255ths. The search looks them up faster than it converts them.
const FRACTIONS: [f32; 256] = {
    let (mut fractions, mut part) = ([0.0; 256], 0);
    while part < fractions.len() {
        fractions[part] = part as f32 * (1.0 / 255.0);
        part += 1;
    }
    fractions
};

/// For a word of each tier, and last for no word. Multiplying by these spares the sums a branch.
const IN_TIER: [[f32; 4]; 5] =
    [[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., 1., 0.], [0., 0., 0., 1.], [0.; 4]];

#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The logarithm of the weighted number of ways to finish the line.
    pub promise: i16,
    /// What the word under way is expected to add to a grid's drift, from -100 to 100. It is exact once
    /// the word is whole.
    pub drift: [i8; 4],
    /// For each of the next two cells, in 255ths: the chances of a vowel and of a consonant.
    sounds: [[u8; 2]; 2],
}

impl Prospect {
    const DEAD_END: Self = Self { promise: i16::MIN, drift: [0; 4], sounds: [[0; 2]; 2] };

    /// What lies beyond the edge.
    pub const BORDER: Self = Self { promise: 0, ..Self::DEAD_END };

    /// On an arrow-word's edge, letters and blocks mostly take turns.
    const EDGE_BLOCK: Self = Self { sounds: [[70, 130], [15, 30]], ..Self::BORDER };
    const EDGE_LETTER: Self = Self { sounds: [[0, 0], [70, 130]], ..Self::BORDER };

    /// For each of the next two cells.
    #[inline]
    pub fn chances(self) -> [Chances; 2] {
        self.sounds.map(|[vowel, consonant]| {
            [vowel, consonant, 255 - vowel - consonant].map(|part| FRACTIONS[usize::from(part)])
        })
    }

    #[inline]
    pub fn is_dead_end(self) -> bool {
        self.promise == Self::DEAD_END.promise
    }
}

/// By cells left, then by node.
type Table = Vec<Vec<Prospect>>;

pub(super) struct Completions {
    usual: Table,
    /// For an arrow-word's edge, whose letters stand alone: while they go on, and at a block.
    edge: [Vec<Prospect>; 2],
}

/// A line's prospects by node: before a cell is written, after it, and if a block ends the run there.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub before: &'a [Prospect],
    pub after: &'a [Prospect],
    pub ended: &'a [Prospect],
}

/// The weighted ways to finish a line, in all and by the tier of the word under way.
#[derive(Clone, Copy, Default)]
struct Ways {
    all: f32,
    by_tier: [f32; 4],
    /// With a vowel and a consonant in the next cell, and then in the one after it.
    by_sound: [f32; 4],
}

impl Completions {
    pub fn new(trie: &Trie, branches: &[Branch], weights: &Weights, task: &Task<'_>, size: u8) -> Self {
        let edge = |root: Prospect| {
            let near = trie.nodes.iter().take_while(|node| node.depth <= 1);
            near.map(|node| if node.depth == 0 { root } else { Prospect::EDGE_LETTER }).collect()
        };
        let gap = Prospect { promise: EDGE_GAP_PROMISE, ..Prospect::EDGE_BLOCK };
        Self {
            usual: prospects(trie, branches, weights, task, size),
            edge: [edge(Prospect::EDGE_BLOCK), edge(gap)],
        }
    }

    pub fn usual(&self, cells_left: u8) -> Line<'_> {
        let [before, after, ended] =
            [cells_left, cells_left.saturating_sub(1), 0].map(|cells| &self.usual[usize::from(cells)][..]);
        Line { before, after, ended }
    }

    pub fn edge(&self) -> Line<'_> {
        Line { before: &self.edge[0], after: &self.edge[0], ended: &self.edge[1] }
    }
}

fn prospects(trie: &Trie, branches: &[Branch], weights: &Weights, task: &Task<'_>, size: u8) -> Table {
    let percents = task.profile.ratios.to_array().map(|percent| percent as f32);
    // What a letter passes on to each of `Ways::by_sound`.
    let shares: [[f32; 4]; Letter::COUNT] = std::array::from_fn(|letter| {
        let weight = weights.letters[letter];
        if sound(letter) == 0 { [weight, 0.0, weight, weight] } else { [0.0, weight, weight, weight] }
    });
    let mut by_cells_left = Vec::new();
    let mut layer = vec![Ways::default(); branches.len()];
    let mut fresh = Ways { all: 1.0, ..Ways::default() };
    for cells_left in 0..=size {
        let fresh_sounds = [0.0, 0.0, fresh.by_sound[0], fresh.by_sound[1]].map(|ways| ways / fresh.all);
        let mut prospects = Vec::with_capacity(trie.count_shallower(size - cells_left + 1));
        // From the roots down, so that a node's children still hold their ways with one cell fewer.
        for depth in 0..=size - cells_left {
            let [start, end, children_end] = [0, 1, 2].map(|deeper| trie.count_shallower(depth + deeper));
            let (nodes, children) = layer[..children_end].split_at_mut(end);
            for (ways, branch) in nodes[start..].iter_mut().zip(&branches[start..]) {
                *ways = Ways::ending(branch, fresh.all, fresh_sounds);
            }
            // One loop over all children, since no branch predictor can tell how many a node has.
            for (child, branch) in children.iter().zip(&branches[end..]) {
                let (ways, letter) = (&mut nodes[branch.parent.index()], usize::from(branch.letter));
                ways.add(child, weights.letters[letter], shares[letter]);
            }
            prospects.extend(nodes[start..].iter().map(|ways| ways.prospect(percents)));
        }
        // A word counts from its first letter on.
        prospects[..trie.count_shallower(1)].iter_mut().for_each(|root| root.drift = [0; 4]);
        by_cells_left.push(prospects);
        fresh = layer[NodeId::ROOT.index()];
        // The deepest nodes are done with, and the next tables take their room.
        layer.truncate(trie.count_shallower(size - cells_left + 1));
        layer.shrink_to_fit();
    }
    by_cells_left
}

impl Ways {
    /// Those that go on with a block.
    #[inline]
    fn ending(branch: &Branch, after_block: f32, fresh_sounds: [f32; 4]) -> Self {
        let all = branch.weight * after_block;
        Self {
            all,
            by_tier: IN_TIER[branch.tier.map_or(4, |tier| tier as usize)].map(|share| share * all),
            by_sound: fresh_sounds.map(|share| all * share),
        }
    }

    /// Adds those that go on with a letter of this weight.
    #[inline]
    fn add(&mut self, child: &Self, weight: f32, shares: [f32; 4]) {
        let sounds = [child.all, child.all, child.by_sound[0], child.by_sound[1]];
        self.all += weight * child.all;
        self.by_tier = std::array::from_fn(|tier| self.by_tier[tier] + weight * child.by_tier[tier]);
        self.by_sound = std::array::from_fn(|kind| self.by_sound[kind] + shares[kind] * sounds[kind]);
    }

    #[inline]
    fn prospect(&self, percents: [f32; 4]) -> Prospect {
        if self.all <= 0.0 {
            return Prospect::DEAD_END;
        }
        let chances = self.by_tier.map(|ways| ways / self.all);
        let is_word: f32 = chances.iter().sum();
        let drift: [f32; 4] = std::array::from_fn(|tier| 100.0 * chances[tier] - percents[tier] * is_word);
        let sounds = self.by_sound.map(|ways| 254.0 * (ways / self.all));
        let [a, b, c, d] = truncate(sounds).map(|part| part as u8);
        Prospect {
            promise: log2(self.all) as i16,
            drift: truncate(drift).map(|drift| drift as i8),
            sounds: [[a, b], [c, d]],
        }
    }
}
