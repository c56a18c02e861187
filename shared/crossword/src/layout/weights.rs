//! Weighs the candidates, so that lines drawn at random by weight would have the tiers of the
//! profile and the word lengths of a newspaper.

use kare_contracts::Profile;
use kare_turkish::Letter;
use rand::Rng;

use super::sound_model::{SoundModel, Triples, sound};
use crate::WordId;
use crate::arithmetic::unit;
use crate::pool::{Candidate, LENGTHS};
use crate::task::Task;

/// Anchors are drawn from about this many long words.
const ANCHOR_CHOICES: f32 = 1200.0;

/// The most of a word's weight that seeded noise takes away.
const NOISE: f32 = 0.5;

/// The weight of a run of each length from 0 to 7, where a gap is of length 0. Each longer one
/// weighs `TAIL` of the one before.
const RUNS: [f32; 8] = [0.3, 0.21, 0.014, 0.08, 0.25, 0.32, 0.22, 0.145];
const TAIL: f32 = 0.31;

/// In an arrow-word a gap or a lone letter leaves its block to the crossing line for a clue, and each letter
/// past the fifth makes a word harder to cross.
const ARROW_WORDLESS: f32 = 0.66;
const ARROW_TAIL: f32 = 0.7;

/// The longest word that is spared; the percent at which a tier's are left as they are; and the percent
/// below which a tier's are favoured no further.
const SHORT: usize = 4;
const EVEN_SHARE: f32 = 40.0;
const LEAST_SHARE: f32 = 10.0;

/// How much each step of looseness adds to the weight of runs under four letters.
const EASING: f32 = 0.2;

/// With more room for blocks than this, grids come out with too few words.
const MOST_ROOM: f64 = 2.5;

pub(super) struct Weights {
    /// In the order in which the search reads them.
    pub words: Vec<(WordId, f32)>,
    pub anchors: Vec<(WordId, f32)>,
    /// The weight of a letter that a crossing line has yet to agree with.
    pub letters: [f32; Letter::COUNT],
    /// The weight of a letter that stands alone between blocks.
    pub lone_letter: f32,
    /// The weight of no letter at all between two blocks, or a block and the edge.
    pub gap: f32,
    pub sound_model: SoundModel,
}

impl Weights {
    pub fn new(task: &Task<'_>, candidates: &[Candidate], looseness: u32, rng: &mut impl Rng) -> Self {
        let (lexicon, size) = (task.lexicon, task.frame.shape.longer());
        let length = |word| lexicon.letters(word).len();
        let fitting = candidates.iter().filter(|candidate| length(candidate.word) <= usize::from(size));
        let mut words: Vec<(WordId, f32)> =
            fitting.map(|c| (c.word, c.appeal * (1.0 - NOISE * unit(rng)))).collect();
        if task.frame.has_arrows {
            spare_short_words(task, &mut words);
        }
        let letters =
            lexicon.letter_weights(words.iter().map(|&(word, _)| word).filter(|&word| length(word) <= 5));

        let mut mass = [[0.0; LENGTHS]; 4];
        let agreement =
            |word| -> f32 { lexicon.letters(word).iter().map(|letter| letters[letter.index()]).product() };
        for &(word, weight) in &words {
            mass[lexicon.tier(word) as usize][length(word)] += weight * agreement(word);
        }
        let shares = tier_shares(task);
        let runs = run_weights(task, looseness);
        let (by_tier, by_length) = balance(&mass, shares, runs);
        for (word, weight) in &mut words {
            *weight *= by_tier[lexicon.tier(*word) as usize] * by_length[length(*word)];
        }

        if task.frame.has_arrows {
            let ranks = lexicon.backward_ranks();
            words.sort_unstable_by_key(|(word, _)| ranks[word.index()]);
        }
        let long =
            || words.iter().filter(|&&(word, _)| length(word) >= usize::from(task.frame.anchor_length()));
        let chance = ANCHOR_CHOICES / long().count() as f32;
        let anchors = long()
            .copied()
            .filter(|&(word, _)| unit(rng) < chance || task.menu.offer(word).is_of_theme)
            .collect();
        let (gap, lone_letter) = (runs[0], runs[1] / letters.iter().sum::<f32>());

        let mut triples = Triples::default();
        triples.count([].into_iter(), gap);
        for (letter, weight) in letters.iter().enumerate() {
            triples.count([sound(letter)].into_iter(), lone_letter * weight);
        }
        for &(word, weight) in &words {
            let sounds = lexicon.letters(word).iter().map(|letter| sound(letter.index()));
            if task.frame.has_arrows {
                triples.count(sounds.rev(), weight * agreement(word));
            } else {
                triples.count(sounds, weight * agreement(word));
            }
        }
        Self { words, anchors, letters, lone_letter, gap, sound_model: SoundModel::new(triples) }
    }
}

/// Arrow-words of one difficulty run out of their main tier's short words first, so those are left to the
/// other tiers where possible.
fn spare_short_words(task: &Task<'_>, words: &mut [(WordId, f32)]) {
    for (word, weight) in words.iter_mut().filter(|(word, _)| task.lexicon.letters(*word).len() <= SHORT) {
        *weight *= EVEN_SHARE / (task.profile.ratios[task.lexicon.tier(*word)] as f32).max(LEAST_SHARE);
    }
}

/// An arrow-word's search slips into the small tiers, whose good words are never used up, so it leans the other way.
fn tier_shares(task: &Task<'_>) -> [f32; 4] {
    let shares = task.profile.ratios.to_array().map(|percent| percent as f32 / 100.0);
    let leaning = shares.map(|share| share * share.sqrt().sqrt());
    if task.frame.has_arrows { leaning.map(|share| share / leaning.iter().sum::<f32>()) } else { shares }
}

fn run_weights(task: &Task<'_>, looseness: u32) -> [f32; LENGTHS] {
    let (profile, mut runs) = (task.profile, [0.0; LENGTHS]);
    for length in 0..LENGTHS {
        runs[length] = RUNS.get(length).copied().unwrap_or_else(|| runs[length - 1] * TAIL);
    }
    runs[..4].iter_mut().for_each(|weight| *weight *= 1.0 + EASING * looseness as f32);
    // A profile that allows sparser grids than the standard one is for a list that needs them.
    let standard = Profile::standard(profile.name);
    let room = |least: f64, usual: f64| ((1.0 - least) / (1.0 - usual)).clamp(0.1, MOST_ROOM) as f32;
    runs[0] *= room(profile.min_letters, standard.min_letters);
    runs[1] *= room(profile.min_checked, standard.min_checked);
    if task.frame.has_arrows {
        runs[..2].iter_mut().for_each(|weight| *weight *= ARROW_WORDLESS);
        (6..LENGTHS).for_each(|from| runs[from..].iter_mut().for_each(|weight| *weight *= ARROW_TAIL));
    }
    runs
}

/// Finds a factor for each tier and each length by iterative proportional fitting.
fn balance(
    mass: &[[f32; LENGTHS]; 4],
    tier_shares: [f32; 4],
    length_shares: [f32; LENGTHS],
) -> ([f32; 4], [f32; LENGTHS]) {
    let ratio = |wanted: f32, found: f32| if found > 0.0 { wanted / found } else { 0.0 };
    let (mut by_tier, mut by_length) = ([1.0; 4], [1.0; LENGTHS]);
    for _ in 0..4 {
        by_tier = std::array::from_fn(|tier| {
            ratio(
                tier_shares[tier],
                mass[tier].iter().zip(by_length).map(|(mass, factor)| mass * factor).sum(),
            )
        });
        by_length = std::array::from_fn(|length| {
            ratio(
                length_shares[length],
                mass.iter().zip(by_tier).map(|(mass, factor)| mass[length] * factor).sum(),
            )
        });
    }
    (by_tier, by_length)
}
