//! Every word's clues, with what the rules ask about each worked out once.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::clue;
use crate::tags::{SeenTags, TagSets, TagsId};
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
    pub word_count: u8,
    pub fits_a_cell: bool,
    /// The first clue of any word that reads the same.
    pub wording: ClueId,
    /// The signatures of its mentions.
    pub mentioned: u64,
    tags: TagsId,
    /// Where its text and its mentions end. They start where those of the clue before it end.
    text_end: u32,
    mentions_end: u32,
}

#[derive(Default)]
pub(crate) struct Bank {
    clues: Vec<KnownClue>,
    /// Where each word's clues end.
    ends: Vec<u32>,
    /// Every clue's, end to end, since an allocation for each would take more than it holds.
    texts: String,
    mentions: Vec<WordId>,
    tag_sets: TagSets,
}

impl Bank {
    /// From each word's answer and clues, in order. A clue that breaks the rules is left out.
    pub fn new(answers: Vec<String>, clues: Vec<Vec<BankClue>>) -> Self {
        let mut telling = FxHashMap::with_capacity_and_hasher(answers.len(), Default::default());
        let words = answers.iter().map(String::as_str).zip((0..).map(WordId));
        telling.extend(words.filter(|(answer, _)| answer.chars().count() >= clue::TELLING_LENGTH));
        let all = || clues.iter().flatten();
        let mut bank = Self {
            clues: Vec::with_capacity(all().count()),
            texts: String::with_capacity(all().map(|clue| clue.text.len()).sum()),
            ..Self::default()
        };
        // By hash, to keep no copy of each clue. A collision would only keep two clues out of one level.
        let mut wordings = FxHashMap::with_capacity_and_hasher(bank.clues.capacity(), Default::default());
        let mut seen_tags = SeenTags::default();
        for (answer, clues) in answers.iter().zip(clues) {
            let first = bank.clues.len() as u32;
            for BankClue { text, tags } in clues {
                let (folded, id) = (kare_turkish::fold(&text), ClueId(bank.clues.len() as u32));
                let tokens = kare_turkish::tokens_of_folded(&folded);
                if clue::check_tokens(answer, &tokens).is_err()
                    || (first..id.0).any(|own| bank.text(ClueId(own)) == text)
                {
                    continue;
                }
                let (wording, earlier) =
                    (BuildHasherDefault::<DefaultHasher>::new().hash_one(&tokens), bank.mentions.len());
                bank.mentions.extend(tokens.iter().filter_map(|token| telling.get(token)));
                bank.texts.push_str(&text);
                bank.clues.push(KnownClue {
                    word_count: clue::word_count(&text).clamp(1, 255) as u8,
                    fits_a_cell: clue::fits_a_cell(&text),
                    wording: *wordings.entry(wording).or_insert(id),
                    mentioned: bank.mentions[earlier..].iter().fold(0, |bits, word| bits | word.signature()),
                    tags: bank.tag_sets.keep(tags, &mut seen_tags),
                    text_end: bank.texts.len() as u32,
                    mentions_end: bank.mentions.len() as u32,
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

    pub fn text(&self, clue: ClueId) -> &str {
        &self.texts[self.span(clue, |known| known.text_end)]
    }

    /// The telling words that it holds.
    pub fn mentions(&self, clue: ClueId) -> &[WordId] {
        &self.mentions[self.span(clue, |known| known.mentions_end)]
    }

    pub fn has_tag(&self, clue: ClueId, tag: &str) -> bool {
        self.tag_sets.has(self.get(clue).tags, tag)
    }

    fn span(&self, clue: ClueId, end: impl Fn(&KnownClue) -> u32) -> Range<usize> {
        let start = clue.index().checked_sub(1).map_or(0, |before| end(&self.clues[before]));
        start as usize..end(self.get(clue)) as usize
    }
}
