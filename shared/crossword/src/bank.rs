//! Every word's clues, with what the rules ask about each worked out once.

use rustc_hash::FxHashMap;

use crate::clue;
use crate::word::{BankClue, WordId};

/// A clue's place in its lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId(u32);

impl ClueId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) struct KnownClue {
    pub text: String,
    pub tags: Box<[String]>,
    pub word_count: u8,
    pub fits_a_cell: bool,
    /// The first clue of any word that reads the same.
    pub wording: ClueId,
    /// The telling words that it holds, and their signatures.
    pub mentions: Box<[WordId]>,
    pub mentioned: u64,
}

#[derive(Default)]
pub(crate) struct Bank {
    clues: Vec<KnownClue>,
    /// Where each word's clues end.
    ends: Vec<u32>,
}

impl Bank {
    /// From each word's answer and clues, in order. A clue that breaks the rules is left out.
    pub fn new<'a>(
        words: impl Iterator<Item = (&'a str, Vec<BankClue>)>,
        telling: &FxHashMap<&str, WordId>,
    ) -> Self {
        let (mut bank, mut wordings) = (Self::default(), FxHashMap::default());
        for (answer, clues) in words {
            let first = bank.clues.len();
            for BankClue { text, tags } in clues {
                let folded = kare_turkish::fold(&text);
                let tokens = kare_turkish::tokens_of_folded(&folded);
                if clue::check_tokens(answer, &tokens).is_err()
                    || bank.clues[first..].iter().any(|own| own.text == text)
                {
                    continue;
                }
                let mentions: Box<[WordId]> =
                    tokens.iter().filter_map(|token| telling.get(token).copied()).collect();
                bank.clues.push(KnownClue {
                    tags: tags.into(),
                    word_count: clue::word_count(&text).clamp(1, 255) as u8,
                    fits_a_cell: clue::fits_a_cell(&text),
                    wording: *wordings.entry(tokens.join(" ")).or_insert(ClueId(bank.clues.len() as u32)),
                    mentioned: mentions.iter().fold(0, |bits, word| bits | word.signature()),
                    mentions,
                    text,
                });
            }
            bank.ends.push(bank.clues.len() as u32);
        }
        bank
    }

    #[inline]
    pub fn of(&self, word: WordId) -> impl Iterator<Item = ClueId> + Clone + use<> {
        let start = word.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        (start..self.ends[word.index()]).map(ClueId)
    }

    #[inline]
    pub fn get(&self, clue: ClueId) -> &KnownClue {
        &self.clues[clue.index()]
    }
}
