//! Chooses the words that a level may use: the cooldown ladder.
//!
//! Words out of cooldown come first. Where a tier and length has too few of them, cooling words
//! are released, longest rested first, until there are as many as dense levels need. Words that
//! cross well are used up first, so each word counts by how common its letters are.

use kare_contracts::{Difficulty, MAX_GRID_SIZE, Profile};
use kare_turkish::Letter;

use crate::{Availability, History, Lexicon, Request, WordId, clue};

pub(crate) const LENGTHS: usize = MAX_GRID_SIZE as usize + 1;

/// How many average words of each length dense levels need, over all tiers.
const NEEDED: [f32; LENGTHS] =
    [0., 0., 100., 640., 1400., 2900., 2200., 1600., 1300., 800., 640., 480., 320., 160., 80., 80.];

/// Free words alone are tried while they are this part of what releasing would give.
const NEAR_ENOUGH: f32 = 0.3;

/// How much a word is preferred if it was released, and if its clue is long or missing.
const RELEASED_APPEAL: f32 = 0.5;
const POOR_CLUE_APPEAL: f32 = 0.4;

/// Words a cell in a usual level, and the share of them with three, four and five letters.
const USUAL_WORD_DENSITY: f32 = 0.35;
const USUAL_SHORT_WORDS: [(usize, f32); 3] = [(3, 0.18), (4, 0.24), (5, 0.26)];

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Release {
    Nothing,
    AsNeeded,
    Everything,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub word: WordId,
    /// How much the word is preferred, up to 1.
    pub appeal: f32,
}

/// The usable words of one tier and length.
#[derive(Default)]
struct Bin {
    free: Vec<WordId>,
    /// Longest rested first.
    cooling: Vec<WordId>,
    needed: f32,
    /// What the bin's words count for in all, and the free ones alone.
    supply: f32,
    free_supply: f32,
}

/// What there is to make one level from.
pub(crate) struct Stock<'a> {
    request: &'a Request<'a>,
    bins: [[Bin; LENGTHS]; 4],
    /// What each word counts for; an average one of its length counts for 1.
    worth: Vec<f32>,
}

impl<'a> Stock<'a> {
    pub fn new(request: &'a Request<'a>) -> Self {
        let Request { lexicon, history, profile, .. } = *request;
        let mut stock = Self { request, bins: Default::default(), worth: crossing_worth(lexicon) };
        for word in lexicon.ids() {
            let (tier, length) = (lexicon.tier(word), lexicon.letters(word).len());
            if profile.ratios[tier] == 0 || length > usize::from(profile.grid_max) {
                continue;
            }
            let bin = &mut stock.bins[tier as usize][length];
            let worth = stock.worth[word.index()];
            match request.availability(word) {
                Availability::Free => {
                    bin.free.push(word);
                    bin.free_supply += worth;
                }
                Availability::Cooling => bin.cooling.push(word),
                _ => continue,
            }
            bin.supply += worth;
        }
        for (bins, percent) in stock.bins.iter_mut().zip(profile.ratios.to_array()) {
            for (bin, needed) in bins.iter_mut().zip(NEEDED) {
                bin.needed = needed * percent as f32 / 100.0;
                bin.cooling.sort_by_key(|&word| history.usage(word).last_level);
            }
        }
        stock
    }

    /// The rungs that are worth trying and differ, in order.
    pub(crate) fn ladder(&self) -> Vec<Release> {
        let released =
            |release| self.bins.iter().flatten().map(|bin| self.released(bin, release).len()).sum::<usize>();
        let mut rungs = vec![Release::Nothing, Release::AsNeeded, Release::Everything];
        if self.request.draft.is_some() {
            // Staying close to a draft takes every word that there is.
            return vec![Release::Everything];
        }
        if !self.free_words_may_do(|_, _| 0.0) {
            rungs.remove(0);
        }
        rungs.dedup_by_key(|release| released(*release));
        rungs
    }

    /// Whether the free short words come near to what releasing would give, once `spent` more of
    /// each tier and length are used.
    fn free_words_may_do(&self, spent: impl Fn(usize, usize) -> f32) -> bool {
        USUAL_SHORT_WORDS.iter().all(|&(length, _)| {
            let bins = || self.bins.iter().map(|bins| &bins[length]).enumerate();
            let free: f32 = bins()
                .map(|(tier, bin)| (bin.free_supply - spent(tier, length)).clamp(0.0, bin.needed))
                .sum();
            free >= NEAR_ENOUGH * bins().map(|(_, bin)| bin.supply.min(bin.needed)).sum::<f32>()
        })
    }

    fn released<'b>(&self, bin: &'b Bin, release: Release) -> &'b [WordId] {
        let mut lacking = match release {
            Release::Nothing => 0.0,
            Release::AsNeeded => bin.needed - bin.free_supply,
            Release::Everything => f32::INFINITY,
        };
        let still_lacking = |word: &&WordId| {
            let was_lacking = lacking > 0.0;
            lacking -= self.worth[word.index()];
            was_lacking
        };
        &bin.cooling[..bin.cooling.iter().take_while(still_lacking).count()]
    }

    /// The words on a rung, in dictionary order.
    pub(crate) fn candidates(&self, release: Release) -> Vec<Candidate> {
        let Request { lexicon, history, .. } = *self.request;
        let mut appeals = vec![0.0; lexicon.len()];
        for bin in self.bins.iter().flatten() {
            let free = bin.free.iter().map(|&word| (word, 1.0));
            let released = self.released(bin, release).iter().map(|&word| (word, RELEASED_APPEAL));
            let usable: Vec<(WordId, f32)> = free.chain(released).collect();
            let uses = |word| history.usage(word).used_count as f32;
            let usual_uses =
                1.0 + usable.iter().map(|&(word, _)| uses(word)).sum::<f32>() / usable.len() as f32;
            for (word, standing) in usable {
                let rarity = usual_uses / (usual_uses + uses(word));
                let rest = history
                    .levels_rested(word)
                    .map_or(1.0, |levels| (levels + 100) as f32 / (levels + 200) as f32);
                let clue = match lexicon.clue_words(word) {
                    1..=clue::MAX_WORDS => 1.0,
                    _ => POOR_CLUE_APPEAL,
                };
                appeals[word.index()] = standing * rarity * rest * clue;
            }
        }
        let is_usable = |&word: &WordId| {
            matches!(self.request.availability(word), Availability::Free | Availability::Cooling)
        };
        for word in self.request.draft.iter().flat_map(|draft| draft.words()).filter(is_usable) {
            appeals[word.index()] = 1.0;
        }
        let candidates = lexicon.ids().zip(appeals).map(|(word, appeal)| Candidate { word, appeal });
        candidates.filter(|candidate| candidate.appeal > 0.0).collect()
    }

    /// The tier and length that are furthest below what dense levels need.
    pub(crate) fn shortest_supply(&self) -> (Difficulty, usize) {
        let lengths = 3..=usize::from(crate::check::anchor_length(self.request.profile.grid_min));
        let bins =
            Difficulty::ALL.into_iter().flat_map(|tier| lengths.clone().map(move |length| (tier, length)));
        let cover = |&(tier, length): &(Difficulty, usize)| {
            let bin = &self.bins[tier as usize][length];
            // A tier with a small share is seldom what stops a level.
            (bin.supply + 10.0) / bin.needed
        };
        bins.min_by(|a, b| cover(a).total_cmp(&cover(b))).unwrap_or((Difficulty::Easy, 3))
    }

    /// Whether there are words enough to meet the quotas of the smallest level.
    pub(crate) fn covers_quotas(&self) -> bool {
        let profile = self.request.profile;
        let usable = |tier: Difficulty| -> u32 {
            self.bins[tier as usize].iter().map(|bin| (bin.free.len() + bin.cooling.len()) as u32).sum()
        };
        Difficulty::ALL
            .into_iter()
            .all(|tier| usable(tier) >= *profile.quota(tier, profile.min_words).start())
    }
}

/// An estimate of how many levels, taken from `profiles` in turn, can still be made from free words.
pub fn levels_before_reuse(lexicon: &Lexicon, history: &History, profiles: &[Profile], now: i64) -> u32 {
    let mut used_per_level = [[0.0; LENGTHS]; 4];
    for profile in profiles {
        let words = USUAL_WORD_DENSITY * f32::from(profile.grid_min) * f32::from(profile.grid_min)
            / profiles.len() as f32;
        for (used, percent) in used_per_level.iter_mut().zip(profile.ratios.to_array()) {
            for (length, share) in USUAL_SHORT_WORDS {
                used[length] += words * share * percent as f32 / 100.0;
            }
        }
    }
    let lasts = |profile: &Profile| {
        let request = Request::new(lexicon, history, profile, now, 0);
        let stock = Stock::new(&request);
        let may_do_after = |&levels: &u32| {
            stock.free_words_may_do(|tier, length| levels as f32 * used_per_level[tier][length])
        };
        if stock.covers_quotas() { (0..100_000).take_while(may_do_after).count() as u32 } else { 0 }
    };
    profiles.iter().map(lasts).min().unwrap_or(0)
}

/// For each letter, the square root of its share of the words' letters: a cell is in two words,
/// and each answers for half of the chance that they agree.
pub(crate) fn letter_weights(lexicon: &Lexicon, words: impl Iterator<Item = WordId>) -> [f32; Letter::COUNT] {
    let mut counts = [1u32; Letter::COUNT];
    words.flat_map(|word| lexicon.letters(word)).for_each(|letter| counts[letter.index()] += 1);
    let total: u32 = counts.iter().sum();
    counts.map(|count| (count as f32 / total as f32).sqrt())
}

fn crossing_worth(lexicon: &Lexicon) -> Vec<f32> {
    let weights = letter_weights(lexicon, lexicon.ids());
    let ease =
        |word| lexicon.letters(word).iter().map(|letter| weights[letter.index()]).product::<f32>().sqrt();
    let mut worth: Vec<f32> = lexicon.ids().map(ease).collect();
    let mut totals = [(0.0, 0.0); kare_turkish::MAX_WORD_LENGTH + 1];
    for word in lexicon.ids() {
        let (sum, count) = &mut totals[lexicon.letters(word).len()];
        *sum += worth[word.index()];
        *count += 1.0;
    }
    for word in lexicon.ids() {
        let (sum, count) = totals[lexicon.letters(word).len()];
        worth[word.index()] *= count / sum;
    }
    worth
}
