//! The candidates of one length, with a bitset for each letter at each position.

use kare_turkish::Letter;

use crate::arithmetic::log2;
use crate::pool::Candidate;
use crate::{Lexicon, WordId};

/// Letters, padded so that masks index it without a bounds check.
pub(super) type ByLetter<T> = [T; 32];

#[derive(Default)]
pub(super) struct WordIndex {
    length: usize,
    /// In dictionary order. Bit `b` of chunk `c` stands for word `64 c + b`.
    pub words: Vec<WordId>,
    /// The logarithm of each word's appeal.
    pub appeal: Vec<i32>,
    /// Each word's letters as one-bit masks, end to end.
    spellings: Vec<u32>,
    /// For each chunk, then each position: the words with each letter there.
    with_letter: Vec<ByLetter<u64>>,
    /// For each chunk: the words of each tier.
    pub of_tier: Vec<[u64; 4]>,
}

impl WordIndex {
    pub fn push(&mut self, Candidate { word, appeal }: Candidate, lexicon: &Lexicon) {
        let letters: &[Letter] = lexicon.letters(word);
        let (chunk, bit) = (self.words.len() / 64, 1 << (self.words.len() % 64));
        self.length = letters.len();
        self.with_letter.resize((chunk + 1) * self.length, [0; 32]);
        self.of_tier.resize(chunk + 1, [0; 4]);
        for (position, letter) in letters.iter().enumerate() {
            self.with_letter[chunk * self.length + position][letter.index()] |= bit;
            self.spellings.push(1 << letter.index());
        }
        self.of_tier[chunk][lexicon.tier(word) as usize] |= bit;
        self.words.push(word);
        self.appeal.push(log2(appeal));
    }

    #[inline]
    pub fn spelling(&self, word: usize) -> &[u32] {
        &self.spellings[word * self.length..][..self.length]
    }

    /// By position.
    #[inline]
    pub fn chunk(&self, chunk: usize) -> &[ByLetter<u64>] {
        &self.with_letter[chunk * self.length..][..self.length]
    }
}
