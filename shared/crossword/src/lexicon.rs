//! The word list, prepared once for many levels.

use std::ops::Index;
use std::sync::OnceLock;

use kare_contracts::Difficulty;
use kare_turkish::{Letter, MAX_WORD_LENGTH};

use crate::bank::{Bank, ClueId};
use crate::clue::{self, TELLING_LENGTH};
use crate::tags::{SeenTags, TagSets, TagsId};
use crate::word::{BankWord, Word, WordId};

#[derive(Default)]
pub struct Lexicon {
    /// Every word's letters, end to end; word `i` runs from `starts[i]` to `starts[i + 1]`.
    letters: Vec<Letter>,
    starts: Vec<u32>,
    traits: Vec<Traits>,
    tags: Vec<TagsId>,
    tag_sets: TagSets,
    pub(crate) bank: Bank,
    /// Each word's place when all are read from their ends.
    backward_ranks: OnceLock<Vec<u32>>,
    /// Only for indexing, which must lend a whole word. They take as much memory as all the rest.
    words: OnceLock<Vec<Word>>,
}

/// What the searches ask about a word, packed close.
#[derive(Clone, Copy)]
struct Traits {
    tier: Difficulty,
    is_obscure: bool,
    is_proper: bool,
    is_derived: bool,
    parts: u8,
    /// The shortest telling word that starts this one, else the word itself.
    stem: WordId,
    /// How well it crosses others; 1 for an average word of its length.
    worth: f32,
}

impl Lexicon {
    /// Leaves out repeats and misspelled words, and treats a clue that breaks the rules as none.
    pub fn new(words: impl IntoIterator<Item = Word>) -> Self {
        Self::with_bank(words.into_iter().map(BankWord::from))
    }

    /// The same, with any number of clues a word. Of two rows for one word, the earlier counts.
    pub fn with_bank(words: impl IntoIterator<Item = BankWord>) -> Self {
        Self::prepare(words.into_iter().map(Some).collect())
    }

    // Not generic, so that it is compiled here, with this crate's optimisation.
    fn prepare(mut listed: Vec<Option<BankWord>>) -> Self {
        let letters_of = |listed: &Option<BankWord>| kare_turkish::letters(&listed.as_ref()?.word.text).ok();
        let mut order: Vec<(Vec<Letter>, usize)> = (0..listed.len())
            .filter_map(|row| Some((letters_of(&listed[row])?, row)))
            .filter(|(letters, _)| (2..=MAX_WORD_LENGTH).contains(&letters.len()))
            .collect();
        order.sort_unstable();
        order.dedup_by(|a, b| a.0 == b.0);

        let mut lexicon = Self { starts: vec![0], ..Self::default() };
        lexicon.traits.reserve_exact(order.len());
        let (mut answers, mut all_clues) = (Vec::with_capacity(order.len()), Vec::with_capacity(order.len()));
        let mut seen_tags = SeenTags::default();
        for (letters, row) in order {
            let Some(BankWord { word, tags, parts, clues }) = listed[row].take() else { continue };
            lexicon.push(&word, &letters, &tags, parts);
            lexicon.tags.push(lexicon.tag_sets.keep(tags, &mut seen_tags));
            answers.push(word.text);
            all_clues.push(clues);
        }
        drop(listed);
        lexicon.bank = Bank::new(answers, all_clues);
        lexicon.weigh_words();
        lexicon
    }

    /// Takes the words in dictionary order.
    fn push(&mut self, word: &Word, letters: &[Letter], tags: &[String], parts: u8) {
        let id = WordId(self.len() as u32);
        self.letters.extend(letters);
        self.starts.push(self.letters.len() as u32);
        // The words that one word starts follow it without a gap.
        let earlier_stem = self.traits.last().map(|previous| previous.stem);
        let stem = earlier_stem.filter(|&stem| self.starts_word(stem, id)).unwrap_or(id);
        let [is_proper, is_derived] = ["proper", "derived"].map(|name| tags.iter().any(|tag| tag == name));
        let (tier, is_obscure) = (word.tier, word.obscure);
        self.traits.push(Traits { tier, is_obscure, is_proper, is_derived, parts, stem, worth: 1.0 });
    }

    fn weigh_words(&mut self) {
        let weights = self.letter_weights(self.ids());
        let ease =
            |word| self.letters(word).iter().map(|letter| weights[letter.index()]).product::<f32>().sqrt();
        let eases: Vec<(usize, f32)> =
            self.ids().map(|word| (self.letters(word).len(), ease(word))).collect();
        let mut totals = [(0.0, 0.0); MAX_WORD_LENGTH + 1];
        for &(length, ease) in &eases {
            totals[length] = (totals[length].0 + ease, totals[length].1 + 1.0);
        }
        for (traits, (length, ease)) in self.traits.iter_mut().zip(eases) {
            let (sum, count) = totals[length];
            traits.worth = ease * (count / sum);
        }
    }

    /// For each letter, the square root of its share of the words' letters: a cell is in two words,
    /// and each answers for half of the chance that they agree.
    pub(crate) fn letter_weights(&self, words: impl Iterator<Item = WordId>) -> [f32; Letter::COUNT] {
        let mut counts = [1u32; Letter::COUNT];
        words.flat_map(|word| self.letters(word)).for_each(|letter| counts[letter.index()] += 1);
        let total: u32 = counts.iter().sum();
        counts.map(|count| (count as f32 / total as f32).sqrt())
    }

    pub fn len(&self) -> usize {
        self.traits.len()
    }

    pub fn is_empty(&self) -> bool {
        self.traits.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        (0..self.len() as u32).map(WordId)
    }

    pub fn find(&self, text: &str) -> Option<WordId> {
        let wanted = kare_turkish::letters(text).ok()?;
        let (mut low, mut high) = (0, self.len() as u32);
        while low < high {
            let middle = WordId(low.midpoint(high));
            match self.letters(middle).cmp(&wanted) {
                std::cmp::Ordering::Less => low = middle.0 + 1,
                std::cmp::Ordering::Greater => high = middle.0,
                std::cmp::Ordering::Equal => return Some(middle),
            }
        }
        None
    }

    #[inline]
    pub fn letters(&self, id: WordId) -> &[Letter] {
        &self.letters[self.starts[id.index()] as usize..self.starts[id.index() + 1] as usize]
    }

    /// Spelled for the grid.
    pub fn text(&self, id: WordId) -> String {
        self.letters(id).iter().map(|letter| letter.to_char()).collect()
    }

    #[inline]
    pub fn first_clue(&self, id: WordId) -> Option<ClueId> {
        self.bank.of(id).next()
    }

    pub(crate) fn is_obscure(&self, id: WordId) -> bool {
        self.traits[id.index()].is_obscure
    }

    #[inline]
    pub fn tier(&self, id: WordId) -> Difficulty {
        self.traits[id.index()].tier
    }

    #[inline]
    pub(crate) fn is_derived(&self, id: WordId) -> bool {
        self.traits[id.index()].is_derived
    }

    #[inline]
    pub(crate) fn is_proper(&self, id: WordId) -> bool {
        self.traits[id.index()].is_proper
    }

    pub(crate) fn worth(&self, id: WordId) -> f32 {
        self.traits[id.index()].worth
    }

    pub(crate) fn backward_ranks(&self) -> &[u32] {
        self.backward_ranks.get_or_init(|| {
            let (mut words, mut ranks): (Vec<WordId>, _) = (self.ids().collect(), vec![0; self.len()]);
            words.sort_by(|&a, &b| self.letters(a).iter().rev().cmp(self.letters(b).iter().rev()));
            (0..).zip(words).for_each(|(rank, word)| ranks[word.index()] = rank);
            ranks
        })
    }

    pub fn has_tag(&self, id: WordId, tag: &str) -> bool {
        self.tag_sets.has(self.tags[id.index()], tag)
    }

    pub fn clue_text(&self, clue: ClueId) -> &str {
        self.bank.text(clue)
    }

    pub fn find_clue(&self, word: WordId, text: &str) -> Option<ClueId> {
        self.bank.of(word).find(|&clue| self.clue_text(clue) == text)
    }

    /// A clue as a level shows it.
    pub(crate) fn question(&self, word: WordId, clue: ClueId) -> String {
        clue::question(self.clue_text(clue), self.traits[word.index()].parts)
    }

    /// Whether two words cannot share a level with their first clues: they are the same or have the
    /// same clue, one starts the other, or one stands in the other's clue.
    pub fn clash(&self, a: WordId, b: WordId) -> bool {
        let [of_a, of_b] = [a, b].map(|word| self.first_clue(word));
        self.overlap(a, b)
            || of_a
                .zip(of_b)
                .is_some_and(|(of_a, of_b)| self.bank.get(of_a).wording == self.bank.get(of_b).wording)
            || of_a.is_some_and(|clue| self.bank.mentions(clue).contains(&b))
            || of_b.is_some_and(|clue| self.bank.mentions(clue).contains(&a))
    }

    /// Whether they are the same, or one starts the other.
    #[inline]
    pub(crate) fn overlap(&self, a: WordId, b: WordId) -> bool {
        self.stem(a) == self.stem(b) && (a == b || self.starts_word(a.min(b), a.max(b)))
    }

    #[inline]
    pub(crate) fn stem(&self, id: WordId) -> WordId {
        self.traits[id.index()].stem
    }

    fn starts_word(&self, start: WordId, word: WordId) -> bool {
        let start = self.letters(start);
        start.len() >= TELLING_LENGTH && self.letters(word).starts_with(start)
    }
}

impl Index<WordId> for Lexicon {
    type Output = Word;

    fn index(&self, id: WordId) -> &Word {
        let whole = |id| Word {
            text: self.text(id),
            tier: self.tier(id),
            clue: self.first_clue(id).map(|clue| self.clue_text(clue).to_owned()),
            obscure: self.is_obscure(id),
        };
        &self.words.get_or_init(|| self.ids().map(whole).collect())[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lexicon(rows: &[(&str, &str)]) -> Lexicon {
        Lexicon::new(rows.iter().map(|(text, clue)| Word {
            text: text.to_string(),
            tier: Difficulty::Easy,
            clue: Some(clue.to_string()),
            obscure: false,
        }))
    }

    #[test]
    fn words_clash_by_prefix_clue_and_mention_only() {
        let lexicon = lexicon(&[
            ("NEŞE", "Sevinç"),
            ("NEŞELİ", "Şen"),
            ("NEŞESİZ", "Keyfi kaçmış"),
            ("KIVANÇ", "sevinç!"),
            ("ŞEN", "Neşe dolu"),
            ("ŞENLİK", "Festival"),
        ]);
        let clash = |a, b| lexicon.clash(lexicon.find(a).unwrap(), lexicon.find(b).unwrap());
        for (a, b) in [("ŞEN", "ŞEN"), ("NEŞE", "NEŞESİZ"), ("NEŞE", "KIVANÇ"), ("NEŞE", "ŞEN")] {
            assert!(clash(a, b) && clash(b, a), "{a} {b}");
        }
        for (a, b) in [("NEŞELİ", "NEŞESİZ"), ("ŞEN", "ŞENLİK"), ("ŞEN", "NEŞELİ")] {
            assert!(!clash(a, b) && !clash(b, a), "{a} {b}");
        }
    }

    #[test]
    fn a_word_comes_back_as_it_was_given() {
        let word = |text: &str, tier, clue: Option<&str>, obscure| Word {
            text: text.to_owned(),
            tier,
            clue: clue.map(str::to_owned),
            obscure,
        };
        let given = [
            word("ŞIĞ", Difficulty::Expert, None, true),
            word("İĞNE", Difficulty::Easy, Some("Dikiş aracı"), false),
            word("ILGIN", Difficulty::Hard, Some("Kumsalda yetişen bir çalı"), true),
        ];
        let lexicon = Lexicon::new(given.clone());
        assert!(lexicon.ids().map(|id| &lexicon[id]).eq(given.iter().rev()));
    }

    #[test]
    fn unusable_rows_and_clues_are_left_out() {
        let lexicon =
            lexicon(&[("EV", "Küçük ev"), ("EV", "Konut"), ("WC", "Tuvalet"), ("O", "Üçüncü kişi")]);
        assert_eq!(lexicon.len(), 1);
        assert_eq!(lexicon[lexicon.find("EV").unwrap()].clue, None);
    }
}
