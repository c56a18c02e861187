//! What a lexicon is made from.

use kare_contracts::Difficulty;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Spelled for the grid.
    pub text: String,
    pub tier: Difficulty,
    pub clue: Option<String>,
    /// Tagged as obscure, which raises a level's difficulty score.
    pub obscure: bool,
}

/// A word with all its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BankWord {
    /// Its `clue` is not read.
    pub word: Word,
    pub tags: Vec<String>,
    /// How many words it is when written with its spaces.
    pub parts: u8,
    /// The first clue first.
    pub clues: Vec<BankClue>,
}

impl From<Word> for BankWord {
    fn from(mut word: Word) -> Self {
        let clues = word.clue.take().map(|text| BankClue::new(text, Vec::new())).into_iter().collect();
        Self { word, tags: Vec::new(), parts: 1, clues }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BankClue {
    pub text: String,
    pub tags: Vec<String>,
}

impl BankClue {
    pub fn new(text: String, tags: Vec<String>) -> Self {
        Self { text, tags }
    }
}

/// A word's place in its lexicon, in dictionary order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub(crate) u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn signature(self) -> u64 {
        1 << (self.0 % 64)
    }
}
