//! Lets the words shape the block pattern.
//!
//! A beam search writes the cells in reading order, with the block as a thirtieth letter. Each
//! row and column walks a `trie` of the candidates, so every line spells words at every step. A
//! partial grid ranks by the weighted number of ways to finish its lines (`completions`) and by how
//! well those lines agree (`sound_model`), less a charge for straying from the rules (`penalties`). Two lines start in
//! a trie of anchors, so every grid has them.

mod beam;
mod completions;
mod penalties;
mod sound_model;
mod state;
mod step;
mod trie;
mod weights;

use rand::{Rng, RngExt};

use self::completions::Completions;
use self::sound_model::SoundModel;
use self::state::Anchors;
use self::trie::Trie;
use self::weights::Weights;
use crate::pool::Candidate;
use crate::{Crossword, Pattern, Request};

/// The tables for one size and one weighing of the candidates. Many searches share them.
pub(crate) struct Layout<'a> {
    request: &'a Request<'a>,
    size: u8,
    trie: Trie,
    completions: Completions,
    sound_model: SoundModel,
    draft: Option<Pattern>,
}

impl<'a> Layout<'a> {
    /// `looseness`, from 0 up, trades density and word length for the chance to finish.
    pub fn new(
        request: &'a Request<'a>,
        candidates: &[Candidate],
        size: u8,
        looseness: u32,
        rng: &mut impl Rng,
    ) -> Self {
        let weights = Weights::new(request, candidates, size, looseness, rng);
        let trie = Trie::new(request.lexicon, &weights.words, &weights.anchors);
        let completions = Completions::new(&trie, &weights, request, size);
        let draft = request.draft.map(|draft| draft.solution(request.lexicon));
        Self { request, size, trie, completions, sound_model: weights.sound_model, draft }
    }

    /// Whole grids, best first. They spell words, and may still miss a quota.
    pub fn propose(&self, width: usize, rng: &mut impl Rng) -> Vec<Crossword> {
        if self.draft.is_some() {
            return beam::search(self, Anchors::default(), width, rng.next_u32());
        }
        let grids = beam::search(self, self.pick_anchor_lines(rng), width, rng.next_u32());
        // The search treats rows and columns differently, which would show if it were never mirrored.
        if rng.random() { grids.iter().map(Crossword::transposed).collect() } else { grids }
    }

    /// Of the rows, only the first can be an anchor: those above a later one could not plan for it.
    fn pick_anchor_lines(&self, rng: &mut impl Rng) -> Anchors {
        let size = u32::from(self.size);
        let first_row = rng.random_ratio(3, 4);
        let column = rng.next_u32() % size;
        // Long words side by side are hard to cross.
        let distant = (column + 2 + rng.next_u32() % (size - 3)) % size;
        Anchors { first_row, columns: 1 << column | u16::from(!first_row) << distant }
    }
}
