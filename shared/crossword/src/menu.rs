//! The clues that one level may use, and which of them it takes.
//!
//! A word with several usable clues is searched for as if none could clash, and is given its clue once
//! the grid is full. A word with one is kept apart from what clashes with it during the search.

use std::cmp::Reverse;

use crate::{Brief, ClueId, Crossword, Lexicon, WordId};

/// A solver is taken to have forgotten a clue after this many levels of its difficulty.
const CLUE_MEMORY: u64 = 100;

#[derive(Clone, Copy)]
pub(crate) struct Offer {
    /// Of the best clue; 0 if the word has none to use.
    pub clue_words: u8,
    /// The settings keep the word out, or every clue that it has.
    pub is_barred: bool,
    /// Even its best clue was seen lately.
    pub is_stale: bool,
    pub is_of_theme: bool,
    stem: WordId,
    sole: Option<ClueId>,
    /// The sole clue's wording and the signatures of its mentions, which clear most pairs at a glance.
    wording: u32,
    mentioned: u64,
}

pub(crate) struct Menu<'a> {
    brief: &'a Brief<'a>,
    lexicon: &'a Lexicon,
    offers: Vec<Offer>,
}

impl<'a> Menu<'a> {
    pub fn new(brief: &'a Brief<'a>) -> Self {
        let lexicon = brief.request.lexicon;
        let mut menu = Self { brief, lexicon, offers: Vec::new() };
        menu.offers = lexicon.ids().map(|word| menu.weigh(word)).collect();
        menu
    }

    fn weigh(&self, word: WordId) -> Offer {
        let (lexicon, settings) = (self.lexicon, self.brief.settings);
        let (mut count, mut first, mut is_stale) = (0, None, true);
        for clue in self.usable(word) {
            (count, first) = (count + 1, first.or(Some(clue)));
            is_stale &= self.was_seen_lately(clue);
        }
        let sole = first.filter(|_| count == 1);
        let could_be_fetched = lexicon.first_clue(word).is_none() && !settings.checked_clues_only;
        let is_excluded = settings.exclude_tags.iter().any(|tag| lexicon.has_tag(word, tag));
        Offer {
            clue_words: first.map_or(0, |clue| lexicon.bank.get(clue).word_count),
            is_barred: is_excluded || count == 0 && !could_be_fetched,
            is_stale: is_stale && count > 0,
            is_of_theme: self.brief.theme.is_some_and(|theme| lexicon.has_tag(word, theme)),
            stem: lexicon.stem(word),
            sole,
            wording: sole.map_or(!word.0, |clue| lexicon.bank.get(clue).wording.index() as u32),
            mentioned: sole.map_or(0, |clue| lexicon.bank.get(clue).mentioned),
        }
    }

    fn usable(&self, word: WordId) -> impl Iterator<Item = ClueId> {
        let Brief { settings, checked, chosen, preferred_clues, .. } = *self.brief;
        self.lexicon.bank.of(word).filter(move |id| {
            let clue = self.lexicon.bank.get(*id);
            let is_allowed = (!settings.checked_clues_only || checked.contains(id))
                && !settings.exclude_tags.iter().any(|tag| self.lexicon.bank.has_tag(*id, tag));
            (clue.fits_a_cell || !self.brief.has_arrows())
                && (is_allowed || chosen.contains(&word) || preferred_clues.contains(id))
        })
    }

    fn was_seen_lately(&self, clue: ClueId) -> bool {
        self.brief.track.clue_rested(clue).is_some_and(|levels| levels < CLUE_MEMORY)
    }

    /// Best first. In a pack a clue returns only when the word's others are spent, checked or not.
    fn ranked(&self, word: WordId) -> Vec<ClueId> {
        let Brief { track, checked, preferred_clues, .. } = self.brief;
        let mut clues: Vec<ClueId> = self.usable(word).collect();
        clues.sort_by_key(|clue| {
            let rested = track.clue_rested(*clue);
            let is_rested = if track.is_pack() { rested.is_none() } else { !self.was_seen_lately(*clue) };
            let is_ready = is_rested && checked.contains(clue);
            Reverse((preferred_clues.contains(clue), is_ready, rested.unwrap_or(u64::MAX)))
        });
        clues
    }

    #[inline]
    pub fn offer(&self, word: WordId) -> &Offer {
        &self.offers[word.index()]
    }

    /// Whether two words cannot share a level, whichever clues they take.
    #[inline]
    pub fn clash(&self, a: WordId, b: WordId) -> bool {
        let (of_a, of_b) = (self.offer(a), self.offer(b));
        let mentions = |offer: &Offer, other: WordId| {
            offer.mentioned & other.signature() != 0
                && offer.sole.is_some_and(|clue| self.lexicon.bank.mentions(clue).contains(&other))
        };
        of_a.wording == of_b.wording
            || of_a.stem == of_b.stem && self.lexicon.overlap(a, b)
            || mentions(of_a, b)
            || mentions(of_b, a)
    }

    /// Each entry's best clue that shows no answer and repeats no other clue. A word without any
    /// has none. Nothing if all of some word's clues clash.
    pub fn choose(&self, crossword: &Crossword) -> Option<Vec<Option<ClueId>>> {
        let bank = &self.lexicon.bank;
        let mut choices: Vec<(usize, Vec<ClueId>)> =
            crossword.words().map(|word| self.ranked(word)).enumerate().collect();
        choices.sort_by_key(|(_, clues)| clues.len());
        let mut taken: Vec<Option<ClueId>> = vec![None; choices.len()];
        for (entry, clues) in choices.into_iter().filter(|(_, clues)| !clues.is_empty()) {
            let fits = |&clue: &ClueId| {
                let (mentions, wording) = (bank.mentions(clue), bank.get(clue).wording);
                !crossword.words().any(|word| mentions.contains(&word))
                    && !taken.iter().flatten().any(|&other| bank.get(other).wording == wording)
            };
            taken[entry] = Some(clues.into_iter().find(fits)?);
        }
        Some(taken)
    }
}
