//! For every trie node and number of cells left in a line: how the line is likely to end.

use kare_turkish::Letter;

use super::sound_model::{Chances, sound};
use super::trie::{Ending, Node, NodeId, Trie};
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

/// For each tier, in hundredths of a word: how far the words are above its share.
pub(super) type Drift = [i16; 4];

#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The logarithm of the weighted number of ways to finish the line.
    pub promise: i16,
    /// What the word under way is expected to add. It is exact once the word is whole.
    pub drift: Drift,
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
    pub fn new(trie: &Trie, weights: &Weights, task: &Task<'_>, size: u8) -> Self {
        let edge = |root: Prospect| {
            let near = trie.nodes.iter().take_while(|node| node.depth <= 1);
            near.map(|node| if node.depth == 0 { root } else { Prospect::EDGE_LETTER }).collect()
        };
        let gap = Prospect { promise: EDGE_GAP_PROMISE, ..Prospect::EDGE_BLOCK };
        Self { usual: prospects(trie, weights, task, size), edge: [edge(Prospect::EDGE_BLOCK), edge(gap)] }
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

fn prospects(trie: &Trie, weights: &Weights, task: &Task<'_>, size: u8) -> Table {
    let percents = task.profile.ratios.to_array().map(|percent| percent as f32);
    // What a letter passes on to each of `Ways::by_sound`.
    let shares: [[f32; 4]; Letter::COUNT] = std::array::from_fn(|letter| {
        let weight = weights.letters[letter];
        if sound(letter) == 0 { [weight, 0.0, weight, weight] } else { [0.0, weight, weight, weight] }
    });
    let endings: Vec<(f32, [f32; 4])> = trie.nodes.iter().map(|node| ending(node, weights, task)).collect();
    let first_child = trie.node(NodeId::ROOT).first_child as usize;
    let mut by_cells_left = Vec::new();
    let (mut shorter, mut layer): (Vec<Ways>, Vec<Ways>) = (Vec::new(), Vec::new());
    for cells_left in 0..=size {
        let fresh =
            shorter.get(NodeId::ROOT.index()).copied().unwrap_or(Ways { all: 1.0, ..Ways::default() });
        let after_block = fresh.all;
        let fresh_sounds = [0.0, 0.0, fresh.by_sound[0], fresh.by_sound[1]].map(|ways| ways / after_block);
        let reachable = trie.nodes.partition_point(|node| node.depth + cells_left <= size);
        layer.clear();
        layer.extend(endings[..reachable].iter().map(|(weight, by_tier)| Ways {
            all: weight * after_block,
            by_tier: by_tier.map(|weight| weight * after_block),
            by_sound: fresh_sounds.map(|share| weight * after_block * share),
        }));
        // One loop over all children, since no branch predictor can tell how many a node has.
        for (child, &(parent, letter)) in shorter.iter().skip(first_child).zip(&trie.parents) {
            let (ways, letter) = (&mut layer[parent.index()], usize::from(letter));
            let (weight, shares) = (weights.letters[letter], shares[letter]);
            let sounds = [child.all, child.all, child.by_sound[0], child.by_sound[1]];
            ways.all += weight * child.all;
            ways.by_tier = std::array::from_fn(|tier| ways.by_tier[tier] + weight * child.by_tier[tier]);
            ways.by_sound = std::array::from_fn(|kind| ways.by_sound[kind] + shares[kind] * sounds[kind]);
        }
        let mut prospects: Vec<Prospect> = layer.iter().map(|ways| ways.prospect(percents)).collect();
        // A word counts from its first letter on.
        prospects[..NodeId::chosen_root(task.chosen.len()).index()]
            .iter_mut()
            .for_each(|root| root.drift = [0; 4]);
        by_cells_left.push(prospects);
        std::mem::swap(&mut shorter, &mut layer);
    }
    by_cells_left
}

/// The weight of a block after a node, in all and by tier. With zeros for the rest, the sums need no branch.
fn ending(node: &Node, weights: &Weights, task: &Task<'_>) -> (f32, [f32; 4]) {
    let mut by_tier = [0.0; 4];
    let weight = match node.ending {
        Ending::Forbidden => 0.0,
        Ending::Gap => weights.gap,
        Ending::LoneLetter => weights.lone_letter,
        Ending::Word(word, weight) => {
            by_tier[task.lexicon.tier(word) as usize] = weight;
            weight
        }
    };
    (weight, by_tier)
}

impl Ways {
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
            drift: truncate(drift).map(|drift| drift as i16),
            sounds: [[a, b], [c, d]],
        }
    }
}
