//! Lets the words shape the block pattern.
//!
//! A beam search writes the cells in reading order, with the block as a thirtieth letter. Each
//! row and column walks a `trie` of the candidates, so every line spells words at every step. A
//! partial grid ranks by the weighted number of ways to finish its lines (`completions`) and by how
//! well those lines agree (`sound_model`), less a charge for straying from the rules (`penalties`). Two lines start in
//! a trie of anchors, so every grid has them, and a column is bound to each chosen word. An arrow-word is
//! the same search under the further rules of `arrow_rules`.

mod arrow_rules;
mod beam;
mod completions;
mod penalties;
mod sound_model;
mod starts;
mod state;
mod step;
mod trie;
mod weights;

use kare_contracts::Shape;
use rand::{Rng, RngExt};

use self::completions::Completions;
use self::sound_model::SoundModel;
use self::starts::Starts;
use self::trie::Trie;
use self::weights::Weights;
use crate::pool::Candidate;
use crate::task::Task;
use crate::{Crossword, Pattern};

/// The tables for one size and one weighing of the candidates. Many searches share them.
pub(crate) struct Layout<'a> {
    task: &'a Task<'a>,
    /// Searched upright, since short rows show their dead ends sooner.
    shape: Shape,
    trie: Trie,
    completions: Completions,
    sound_model: SoundModel,
    draft: Option<Pattern>,
}

impl<'a> Layout<'a> {
    /// `looseness`, from 0 up, trades density and word length for the chance to finish.
    pub fn new(task: &'a Task<'a>, candidates: &[Candidate], looseness: u32, rng: &mut impl Rng) -> Self {
        let shape = task.frame.shape.upright();
        let weights = Weights::new(task, candidates, looseness, rng);
        let (trie, branches) = Trie::new(task, &weights);
        let completions = Completions::new(&trie, &branches, &weights, task, shape.rows());
        let draft = task.draft.map(|draft| {
            let upright = if shape == task.frame.shape { draft.clone() } else { draft.transposed() };
            upright.solution_in(task.lexicon, shape)
        });
        Self { task, shape, trie, completions, sound_model: weights.sound_model, draft }
    }

    /// Whole grids, best first. They spell words, and may still miss a quota.
    pub fn propose(&self, width: usize, rng: &mut impl Rng) -> Vec<Crossword> {
        let starts =
            if self.draft.is_some() { Starts::FREE } else { Starts::pick(self.task, self.shape, rng) };
        let grids = beam::search(self, starts, width, rng.next_u32());
        // The search treats rows and columns differently, which would show if a square were never mirrored.
        let is_square = self.shape.cols() == self.shape.rows();
        let is_mirrored = if is_square {
            self.draft.is_none() && rng.random()
        } else {
            self.shape != self.task.frame.shape
        };
        if is_mirrored { grids.iter().map(Crossword::transposed).collect() } else { grids }
    }
}
