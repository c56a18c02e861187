//! Arc consistency over sparse bitsets.
//!
//! Invariant, once `settle` succeeds: every word left in a slot fits the letters left in its
//! cells, and every letter left in a crossing is in a word of both slots. Domains are never
//! changed in place: a narrower one is appended to the store, so undoing is truncating.

use kare_turkish::MAX_WORD_LENGTH;

use super::problem::{ANY_LETTER, Problem};
use crate::WordId;
use crate::arithmetic::ones;

/// With no more words than this a chunk, reading the words beats probing the letters.
const SPARSE_WORDS: u32 = 6;

/// Up to 64 neighbouring words of an index; never none.
#[derive(Clone, Copy)]
pub(super) struct Chunk {
    pub index: usize,
    pub words: u64,
}

/// The words left for a slot: a range of the store.
#[derive(Clone, Copy)]
pub(super) struct Domain {
    start: u32,
    end: u32,
    pub size: u32,
    /// Whether the rules have taken note of the slot's only word.
    pub is_placed: bool,
}

/// A slot ran out of words, or a rule broke.
pub(super) struct Wipeout;

#[derive(Default)]
pub(super) struct Checkpoint {
    domains: Vec<Domain>,
    cells: Vec<u32>,
    store_length: usize,
}

pub(super) struct Grid<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Vec<Domain>,
    /// How often each crossing has emptied a slot, plus one.
    pub blame: Vec<u32>,
    cells: Vec<u32>,
    store: Vec<Chunk>,
    /// The slots to revise, and for each slot the letters that its positions have lost since.
    queue: Vec<usize>,
    lost: Vec<Option<[u32; MAX_WORD_LENGTH]>>,
}

impl<'a> Grid<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let mut grid = Self {
            problem,
            domains: Vec::new(),
            blame: vec![1; problem.cells.len()],
            cells: problem.cells.clone(),
            store: Vec::new(),
            queue: Vec::new(),
            lost: vec![None; problem.variables.len()],
        };
        for (slot, variable) in problem.variables.iter().enumerate() {
            let (start, word_index) = (grid.store.len() as u32, problem.word_index(slot));
            let whole = word_index.of_tier.iter().map(|tiers| tiers.iter().fold(0, |all, tier| all | tier));
            grid.store.extend(whole.enumerate().map(|(index, words)| Chunk { index, words }));
            let size = word_index.words.len() as u32;
            grid.domains.push(Domain { start, end: grid.store.len() as u32, size, is_placed: false });
            for (position, &cell) in variable.cells.iter().enumerate() {
                grid.enqueue(slot)[position] = ANY_LETTER & !problem.cells[cell];
            }
        }
        grid
    }

    pub fn save(&self, checkpoint: &mut Checkpoint) {
        checkpoint.domains.clone_from(&self.domains);
        checkpoint.cells.clone_from(&self.cells);
        checkpoint.store_length = self.store.len();
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.domains.copy_from_slice(&checkpoint.domains);
        self.cells.copy_from_slice(&checkpoint.cells);
        self.store.truncate(checkpoint.store_length);
        self.queue.drain(..).for_each(|slot| self.lost[slot] = None);
    }

    #[inline]
    pub fn chunks(&self, slot: usize) -> &[Chunk] {
        &self.store[self.domains[slot].start as usize..self.domains[slot].end as usize]
    }

    /// The words left for a slot, by their place in its index.
    #[inline]
    pub fn words(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.chunks(slot).iter().flat_map(|chunk| ones(chunk.words).map(move |bit| 64 * chunk.index + bit))
    }

    /// The slot's first word left, which is its only one once it is placed.
    pub fn first_word(&self, slot: usize) -> (usize, WordId) {
        let chunk = self.chunks(slot)[0];
        let place = 64 * chunk.index + chunk.words.trailing_zeros() as usize;
        (place, self.problem.word_index(slot).words[place])
    }

    /// Keeps only the words that `keep` gives for each chunk.
    pub fn restrict(&mut self, slot: usize, keep: impl Fn(usize) -> u64) -> Result<(), Wipeout> {
        if self.narrow(slot, |chunk| chunk.words & keep(chunk.index)) {
            self.enqueue(slot);
        }
        if self.domains[slot].size == 0 { Err(Wipeout) } else { Ok(()) }
    }

    pub fn assign(&mut self, slot: usize, word: usize) -> Result<(), Wipeout> {
        self.restrict(slot, |chunk| only(word, chunk))
    }

    pub fn exclude(&mut self, slot: usize, word: usize) -> Result<(), Wipeout> {
        let chunks = self.chunks(slot);
        let found = chunks.binary_search_by_key(&(word / 64), |chunk| chunk.index);
        let is_left = found.is_ok_and(|at| chunks[at].words >> (word % 64) & 1 == 1);
        if is_left { self.restrict(slot, |chunk| !only(word, chunk)) } else { Ok(()) }
    }

    /// Whether nothing waits to be revised.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn settle(&mut self) -> Result<(), Wipeout> {
        // Small domains are the cheapest to revise and the likeliest to fail.
        while let Some(next) = (0..self.queue.len()).min_by_key(|&at| self.domains[self.queue[at]].size) {
            let slot = self.queue.swap_remove(next);
            let lost = self.lost[slot].take().unwrap_or_default();
            self.drop_words(slot, &lost)?;
            self.drop_letters(slot);
        }
        Ok(())
    }

    #[inline]
    fn enqueue(&mut self, slot: usize) -> &mut [u32; MAX_WORD_LENGTH] {
        self.lost[slot].get_or_insert_with(|| {
            self.queue.push(slot);
            [0; MAX_WORD_LENGTH]
        })
    }

    #[inline]
    fn narrow(&mut self, slot: usize, keep: impl Fn(Chunk) -> u64) -> bool {
        let (old, start) = (self.domains[slot], self.store.len());
        let mut size = 0;
        for at in old.start..old.end {
            let chunk = self.store[at as usize];
            let words = keep(chunk);
            if words != 0 {
                size += words.count_ones();
                self.store.push(Chunk { words, ..chunk });
            }
        }
        if size == old.size {
            self.store.truncate(start);
        } else {
            self.domains[slot] = Domain { start: start as u32, end: self.store.len() as u32, size, ..old };
        }
        size != old.size
    }

    /// Removes the words that need a lost letter.
    fn drop_words(&mut self, slot: usize, lost: &[u32]) -> Result<(), Wipeout> {
        let (problem, word_index) = (self.problem, self.problem.word_index(slot));
        for (position, (&cell, &lost)) in problem.variables[slot].cells.iter().zip(lost).enumerate() {
            if lost == 0 {
                continue;
            }
            let left = self.cells[cell];
            let (letters, invert) =
                if left.count_ones() < lost.count_ones() { (left, 0) } else { (lost, u64::MAX) };
            self.narrow(slot, |chunk| {
                let with_letter = &word_index.chunk(chunk.index)[position];
                chunk.words
                    & (ones(letters).fold(0, |words, letter| words | with_letter[letter & 31]) ^ invert)
            });
            if self.domains[slot].size == 0 {
                self.blame[cell] += 1;
                break;
            }
        }
        if self.domains[slot].size == 0 { Err(Wipeout) } else { Ok(()) }
    }

    /// Removes from the slot's crossings the letters that none of its words has there.
    fn drop_letters(&mut self, slot: usize) {
        let (variable, word_index) = (&self.problem.variables[slot], self.problem.word_index(slot));
        let chunks = self.chunks(slot);
        let mut found = [0; MAX_WORD_LENGTH];
        if self.domains[slot].size <= SPARSE_WORDS * chunks.len() as u32 {
            for word in self.words(slot) {
                found.iter_mut().zip(word_index.spelling(word)).for_each(|(found, letter)| *found |= letter);
            }
        } else {
            for crossing in &variable.crossings {
                let mut missing = self.cells[crossing.cell];
                for chunk in chunks {
                    let with_letter = &word_index.chunk(chunk.index)[crossing.position];
                    for letter in ones(missing) {
                        missing &= !(u32::from(with_letter[letter & 31] & chunk.words != 0) << letter);
                    }
                    if missing == 0 {
                        break;
                    }
                }
                found[crossing.position] = !missing;
            }
        }
        for crossing in &variable.crossings {
            let lost = self.cells[crossing.cell] & !found[crossing.position];
            if lost != 0 {
                self.cells[crossing.cell] ^= lost;
                self.enqueue(crossing.other)[crossing.other_position] |= lost;
            }
        }
    }
}

/// The bits of one chunk that stand for one word.
#[inline]
fn only(word: usize, chunk: usize) -> u64 {
    u64::from(word / 64 == chunk) << (word % 64)
}
