//! The candidates as a trie, laid out breadth first: a node's children are neighbours, and the
//! nodes up to any depth are a prefix of the list.

use std::collections::VecDeque;

use kare_contracts::Difficulty;
use kare_turkish::Letter;

use super::weights::Weights;
use crate::WordId;
use crate::task::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NodeId(pub u32);

impl NodeId {
    /// Where a line stands at its start and after a block.
    pub const ROOT: Self = Self(0);
    /// Where a line starts that must begin with an anchor.
    pub const ANCHOR_ROOT: Self = Self(1);

    /// Where a line starts that must begin with this one of the chosen words.
    pub fn chosen_root(index: usize) -> Self {
        Self(Self::ANCHOR_ROOT.0 + 1 + index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// A bit for each letter that can follow.
    pub letters: u32,
    pub first_child: u32,
    pub depth: u8,
    pub ending: Ending,
    /// Whether only one word can follow.
    pub is_certain: bool,
    /// The word that ends here or is certain. It is no `Option`, so that four nodes fit a cache line.
    word: WordId,
}

/// What a block after a node would end.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    Forbidden,
    Gap,
    LoneLetter,
    Word,
}

impl Node {
    /// The word that a block here would end.
    #[inline]
    pub fn word(&self) -> Option<WordId> {
        matches!(self.ending, Ending::Word).then_some(self.word)
    }

    /// The word, once only one can follow.
    #[inline]
    pub fn certain(&self) -> Option<WordId> {
        self.is_certain.then_some(self.word)
    }

    #[inline]
    pub fn child(&self, letter: usize) -> NodeId {
        NodeId(self.first_child + (self.letters & ((1 << letter) - 1)).count_ones())
    }
}

pub(super) struct Trie {
    pub nodes: Vec<Node>,
}

/// What only the weighing of lines needs to know of a node.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub parent: NodeId,
    /// The letter that leads from the parent.
    pub letter: u8,
    /// Of a block after the node: its weight, and the tier of the word that it ends.
    pub weight: f32,
    pub tier: Option<Difficulty>,
}

impl Trie {
    /// Also gives each node's branch.
    pub fn new(task: &Task<'_>, weights: &Weights) -> (Self, Vec<Branch>) {
        let leaf = |depth, ending| Node {
            letters: 0,
            first_child: 0,
            depth,
            ending,
            is_certain: false,
            word: WordId(0),
        };
        let chosen: Vec<(WordId, f32)> = task.chosen.iter().map(|&word| (word, 1.0)).collect();
        // The words that pass through each node that has yet to get its children.
        let mut waiting = VecDeque::from([&weights.words[..], &weights.anchors]);
        waiting.extend(chosen.chunks(1));
        let mut nodes = vec![leaf(0, Ending::Forbidden); waiting.len()];
        let mut branches =
            vec![Branch { parent: NodeId::ROOT, letter: 0, weight: 0.0, tier: None }; waiting.len()];
        (nodes[NodeId::ROOT.index()].ending, branches[NodeId::ROOT.index()].weight) =
            (Ending::Gap, weights.gap);
        let most_nodes =
            Letter::COUNT + waiting.iter().map(|words| count_prefixes(task, words)).sum::<usize>();
        nodes.reserve_exact(most_nodes);
        branches.reserve_exact(most_nodes);
        let mut parent = 0;
        while let Some(mut rest) = waiting.pop_front() {
            let depth = nodes[parent].depth;
            if let [(word, _)] = rest
                && depth > 1
            {
                (nodes[parent].is_certain, nodes[parent].word) = (true, *word);
            }
            let letter_of = |word| {
                let (letters, at) = (task.lexicon.letters(word), usize::from(depth));
                let at = if task.frame.has_arrows { letters.len().wrapping_sub(at + 1) } else { at };
                letters.get(at).map(|letter| letter.index())
            };
            if let [(word, weight), longer @ ..] = rest
                && letter_of(*word).is_none()
            {
                (nodes[parent].ending, nodes[parent].word) = (Ending::Word, *word);
                (branches[parent].weight, branches[parent].tier) = (*weight, Some(task.lexicon.tier(*word)));
                rest = longer;
            }
            nodes[parent].first_child = nodes.len() as u32;
            let mut add_child = |letter: usize, words, ending, weight| {
                nodes[parent].letters |= 1 << letter;
                nodes.push(leaf(depth + 1, ending));
                branches.push(Branch {
                    parent: NodeId(parent as u32),
                    letter: letter as u8,
                    weight,
                    tier: None,
                });
                waiting.push_back(words);
            };
            if parent == NodeId::ROOT.index() {
                // Any letter may stand alone, even one that starts no word.
                for letter in 0..Letter::COUNT {
                    let (own, later) =
                        rest.split_at(rest.partition_point(|&(word, _)| letter_of(word) == Some(letter)));
                    add_child(letter, own, Ending::LoneLetter, weights.lone_letter);
                    rest = later;
                }
            }
            for own in rest.chunk_by(|a, b| letter_of(a.0) == letter_of(b.0)) {
                if let Some(letter) = letter_of(own[0].0) {
                    add_child(letter, own, Ending::Forbidden, 0.0);
                }
            }
            parent += 1;
        }
        (Self { nodes }, branches)
    }

    pub fn count_shallower(&self, depth: u8) -> usize {
        self.nodes.partition_point(|node| node.depth < depth)
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

/// How many different prefixes the words have, as the search reads them. Each is a node.
fn count_prefixes(task: &Task<'_>, words: &[(WordId, f32)]) -> usize {
    let mut before: &[Letter] = &[];
    let new_prefixes = |&(word, _): &(WordId, f32)| {
        let letters = task.lexicon.letters(word);
        let earlier = std::mem::replace(&mut before, letters);
        let shared = if task.frame.has_arrows {
            letters.iter().rev().zip(earlier.iter().rev()).take_while(|(a, b)| a == b).count()
        } else {
            letters.iter().zip(earlier).take_while(|(a, b)| a == b).count()
        };
        letters.len() - shared
    };
    words.iter().map(new_prefixes).sum()
}
