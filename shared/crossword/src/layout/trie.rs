//! The candidates as a trie, laid out breadth first: a node's children are neighbours, and the
//! nodes up to any depth are a prefix of the list.

use kare_turkish::Letter;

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
    /// The word, once only one can follow.
    pub certain: Option<WordId>,
}

/// What a block after a node would end.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    Forbidden,
    Gap,
    LoneLetter,
    Word(WordId, f32),
}

impl Node {
    /// The word that a block here would end.
    #[inline]
    pub fn word(&self) -> Option<WordId> {
        match self.ending {
            Ending::Word(word, _) => Some(word),
            _ => None,
        }
    }

    #[inline]
    pub fn child(&self, letter: usize) -> NodeId {
        NodeId(self.first_child + (self.letters & ((1 << letter) - 1)).count_ones())
    }
}

pub(super) struct Trie {
    pub nodes: Vec<Node>,
    /// For each node after the roots: its parent, and the letter that leads from there.
    pub parents: Vec<(NodeId, u8)>,
}

impl Trie {
    /// Both lists are in the order in which the search reads words.
    pub fn new(task: &Task<'_>, words: &[(WordId, f32)], anchors: &[(WordId, f32)]) -> Self {
        let leaf = |depth, ending| Node { letters: 0, first_child: 0, depth, ending, certain: None };
        let chosen: Vec<(WordId, f32)> = task.chosen.iter().map(|&word| (word, 1.0)).collect();
        // The words that pass through each node.
        let mut below = vec![words, anchors];
        below.extend(chosen.chunks(1));
        let mut nodes = vec![leaf(0, Ending::Forbidden); below.len()];
        nodes[NodeId::ROOT.index()].ending = Ending::Gap;
        let usual_nodes = 3 * (words.len() + anchors.len());
        nodes.reserve(usual_nodes);
        below.reserve(usual_nodes);
        let mut parents = Vec::with_capacity(usual_nodes);
        let mut parent = 0;
        while let Some(&(mut rest)) = below.get(parent) {
            let depth = nodes[parent].depth;
            if let [(word, _)] = rest
                && depth > 1
            {
                nodes[parent].certain = Some(*word);
            }
            let letter_of = |word| {
                let (letters, at) = (task.lexicon.letters(word), usize::from(depth));
                let at = if task.frame.has_arrows { letters.len().wrapping_sub(at + 1) } else { at };
                letters.get(at).map(|letter| letter.index())
            };
            if let [(word, weight), longer @ ..] = rest
                && letter_of(*word).is_none()
            {
                nodes[parent].ending = Ending::Word(*word, *weight);
                rest = longer;
            }
            nodes[parent].first_child = nodes.len() as u32;
            let mut add_child = |letter: usize, words, ending| {
                nodes[parent].letters |= 1 << letter;
                nodes.push(leaf(depth + 1, ending));
                parents.push((NodeId(parent as u32), letter as u8));
                below.push(words);
            };
            if parent == NodeId::ROOT.index() {
                // Any letter may stand alone, even one that starts no word.
                for letter in 0..Letter::COUNT {
                    let (own, later) =
                        rest.split_at(rest.partition_point(|&(word, _)| letter_of(word) == Some(letter)));
                    add_child(letter, own, Ending::LoneLetter);
                    rest = later;
                }
            }
            for own in rest.chunk_by(|a, b| letter_of(a.0) == letter_of(b.0)) {
                if let Some(letter) = letter_of(own[0].0) {
                    add_child(letter, own, Ending::Forbidden);
                }
            }
            parent += 1;
        }
        Self { nodes, parents }
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}
