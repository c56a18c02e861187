//! Chooses the words that a level may use: the cooldown ladder.
//!
//! Words out of cooldown come first. Where a tier and length has too few of them, cooling words
//! are released, longest rested first, until there are as many as dense levels need. Words that
//! cross well are used up first, so each word counts by how common its letters are.

use kare_contracts::{Difficulty, MAX_GRID_SIZE, Profile};

use crate::menu::Menu;
use crate::rests::Rests;
use crate::{Availability, Brief, History, Lexicon, Request, WordId, clue};

pub(crate) const LENGTHS: usize = MAX_GRID_SIZE as usize + 1;

/// How many average words of each length dense levels need, over all tiers.
const NEEDED: [f32; LENGTHS] =
    [0., 0., 200., 1300., 2800., 5800., 4400., 3200., 2600., 1600., 1300., 960., 640., 320., 160., 160.];

/// Free words alone are tried while they are this part of what releasing would give.
const NEAR_ENOUGH: f32 = 0.5;

/// How much a word is preferred if it was released, and if its clue is long or missing.
const RELEASED_APPEAL: f32 = 0.5;
const POOR_CLUE_APPEAL: f32 = 0.4;

/// The same, if it would repeat a clue, and if it is a proper noun, of which a level holds few.
const STALE_APPEAL: f32 = 0.05;
const PROPER_APPEAL: f32 = 0.7;

/// A regular form of another word is dull, and is mostly kept for when the others are resting. Arrow-words
/// of more than so many cells would use those up.
const DERIVED_APPEAL: f32 = 0.15;
const DERIVED_APPEAL_IN_LARGE_ARROWS: f32 = 0.9;
const LARGE_AREA: u32 = 120;

/// A theme is a hundredth of the list, and is to be a quarter of a level.
const THEME_APPEAL: f32 = 400.0;

/// After so many levels a theme's word has half its appeal back. A pack's levels are played in a row.
const THEME_PATIENCE: f32 = 4.0;
const THEME_PATIENCE_IN_A_PACK: f32 = 30.0;

/// A word that was just used has half its appeal, and two thirds after so many levels.
const RECOVERY_LEVELS: u64 = 100;

/// Ends the count of levels that a very long list would last.
const MOST_LEVELS_FORESEEN: u32 = 100_000;

/// Words a cell in a usual level, and the share of them with three, four and five letters.
pub(crate) const USUAL_WORD_DENSITY: f32 = 0.35;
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
    /// How much the word is preferred; up to 1, unless it is of the theme.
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
    brief: &'a Brief<'a>,
    menu: &'a Menu<'a>,
    availability: Vec<Availability>,
    bins: [[Bin; LENGTHS]; 4],
}

impl<'a> Stock<'a> {
    pub fn new(brief: &'a Brief<'a>, menu: &'a Menu<'a>, rests: Rests) -> Self {
        let Request { lexicon, history, profile, .. } = brief.request;
        let availability = rests.availability(brief, menu);
        let mut stock = Self { brief, menu, availability, bins: Default::default() };
        for word in lexicon.ids() {
            let (tier, length) = (lexicon.tier(word), lexicon.letters(word).len());
            if profile.ratios[tier] == 0 || length > brief.longest_word() {
                continue;
            }
            let bin = &mut stock.bins[tier as usize][length];
            let worth = lexicon.worth(word);
            match stock.availability[word.index()] {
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

    pub(crate) fn availability(&self, word: WordId) -> Availability {
        self.availability[word.index()]
    }

    /// How many words may be used.
    pub(crate) fn size(&self) -> usize {
        self.bins.iter().flatten().map(|bin| bin.free.len() + bin.cooling.len()).sum()
    }

    /// The rungs that are worth trying and differ, in order.
    pub(crate) fn ladder(&self) -> Vec<Release> {
        let released =
            |release| self.bins.iter().flatten().map(|bin| self.released(bin, release).len()).sum::<usize>();
        let mut rungs = vec![Release::Nothing, Release::AsNeeded, Release::Everything];
        if self.brief.request.draft.is_some() {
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
            lacking -= self.brief.request.lexicon.worth(**word);
            was_lacking
        };
        &bin.cooling[..bin.cooling.iter().take_while(still_lacking).count()]
    }

    /// The words on a rung, in dictionary order.
    pub(crate) fn candidates(&self, release: Release) -> Vec<Candidate> {
        let Request { lexicon, history, .. } = self.brief.request;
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
                let rest = history.levels_rested(word).map_or(1.0, |levels| {
                    (levels + RECOVERY_LEVELS) as f32 / (levels + 2 * RECOVERY_LEVELS) as f32
                });
                appeals[word.index()] = standing * rarity * rest * self.merit(word);
            }
        }
        let is_usable =
            |&word: &WordId| matches!(self.availability(word), Availability::Free | Availability::Cooling);
        for word in self.brief.request.draft.iter().flat_map(|draft| draft.words()).filter(is_usable) {
            appeals[word.index()] = appeals[word.index()].max(1.0);
        }
        let candidates = lexicon.ids().zip(appeals).map(|(word, appeal)| Candidate { word, appeal });
        candidates.filter(|candidate| candidate.appeal > 0.0).collect()
    }

    /// What a word's clues and tags make of its appeal.
    fn merit(&self, word: WordId) -> f32 {
        let offer = self.menu.offer(word);
        let if_so = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
        let least_area = u32::from(self.brief.request.profile.grid_min).pow(2);
        let is_large = self.brief.settings.size.map_or(least_area, |shape| shape.area()) > LARGE_AREA;
        let derived_appeal =
            if self.brief.has_arrows() && is_large { DERIVED_APPEAL_IN_LARGE_ARROWS } else { DERIVED_APPEAL };
        let of_theme = || {
            // Theme words need not rest, yet the longer one has, the more welcome it is.
            let patience = if self.brief.track.is_pack() { THEME_PATIENCE_IN_A_PACK } else { THEME_PATIENCE };
            let rested = self.brief.track.word_rested(word).map(|levels| levels as f32 + 1.0);
            THEME_APPEAL
                * rested.map_or(1.0, |levels| levels * levels / (levels * levels + patience * patience))
        };
        if_so(!(1..=clue::MAX_WORDS).contains(&offer.clue_words.into()), POOR_CLUE_APPEAL)
            * if_so(self.brief.request.lexicon.is_proper(word), PROPER_APPEAL)
            * if_so(self.brief.request.lexicon.is_derived(word), derived_appeal)
            * if offer.is_of_theme { of_theme() } else { if_so(offer.is_stale, STALE_APPEAL) }
    }

    /// The tier and length that are furthest below what dense levels need.
    pub(crate) fn shortest_supply(&self, anchor_length: u8) -> (Difficulty, usize) {
        let lengths = 3..=usize::from(anchor_length);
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
    pub(crate) fn covers_quotas(&self, least_words: u32) -> bool {
        let profile = self.brief.request.profile;
        let usable = |tier: Difficulty| -> u32 {
            self.bins[tier as usize].iter().map(|bin| (bin.free.len() + bin.cooling.len()) as u32).sum()
        };
        Difficulty::ALL.into_iter().all(|tier| usable(tier) >= *profile.quota(tier, least_words).start())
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
        let brief = Brief::from(Request::new(lexicon, history, profile, now, 0));
        let menu = Menu::new(&brief);
        let stock = Stock::new(&brief, &menu, Rests::Overall);
        let may_do_after = |&levels: &u32| {
            stock.free_words_may_do(|tier, length| levels as f32 * used_per_level[tier][length])
        };
        if stock.covers_quotas(profile.min_words) {
            (0..MOST_LEVELS_FORESEEN).take_while(may_do_after).count() as u32
        } else {
            0
        }
    };
    profiles.iter().map(lasts).min().unwrap_or(0)
}
