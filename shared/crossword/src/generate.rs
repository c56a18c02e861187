//! The pipeline, and its attempts.

use kare_contracts::{Difficulty, LevelContent, Profile};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::layout::Layout;
use crate::pool::{Candidate, Stock};
use crate::{Availability, Crossword, Request, WordId, check, fill, score};

/// How often a level is asked for, with [`Request::failures`] rising, before it is given up.
pub const MAX_ATTEMPTS: u32 = 5;

/// The searches on one rung of the cooldown ladder. Many narrow beams find a level sooner than
/// one wide beam, so the wide ones come last.
const ROUNDS: [Round; 5] = [
    Round { growth: 0, width: 200, searches: 6 },
    Round { growth: 0, width: 400, searches: 6 },
    Round { growth: 1, width: 800, searches: 3 },
    Round { growth: 0, width: 1600, searches: 3 },
    Round { growth: 2, width: 3200, searches: 2 },
];

/// A rung with another above it gets only the first rounds.
const ROUNDS_BEFORE_RELEASING: usize = 3;

struct Round {
    growth: u32,
    width: usize,
    searches: usize,
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub crossword: Crossword,
    pub content: LevelContent,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(
        "The word list is empty. Load the bundled one with `kare words seed`, or add your own with `kare words import FILE`."
    )]
    NoWords,
    #[error(
        "Too few words for a level of difficulty {profile}. {tier} words of {length} letters ran shortest: \
         {usable} usable, {resting} resting, {locked} locked, {unclued} without a clue. \
         Add words with `kare words import FILE`, or lower the profile's rest_levels, min_checked or min_letters."
    )]
    TooFewWords {
        profile: Difficulty,
        tier: Difficulty,
        length: usize,
        usable: usize,
        resting: usize,
        locked: usize,
        unclued: usize,
    },
    #[error(
        "The best level scored {best}, and the {profile} profile's quality_threshold is {threshold}. \
         Add words with short clues, or lower quality_threshold."
    )]
    LowQuality { profile: Difficulty, best: u8, threshold: u8 },
    #[error("The search was stopped before it found a level.")]
    Stopped,
}

/// Makes one level, or says what to change so that it can be made.
pub fn generate(request: &Request<'_>) -> Result<Generated, Failure> {
    if request.lexicon.is_empty() {
        return Err(Failure::NoWords);
    }
    let profile = request.profile;
    let stock = Stock::new(request);
    let ladder = if stock.covers_quotas() { stock.ladder() } else { Vec::new() };
    let mut rng = ChaCha8Rng::seed_from_u64(request.seed);
    rng.set_stream(request.failures.into());
    let mut best_quality = None;
    for &release in &ladder {
        let candidates = stock.candidates(release);
        let is_last = ladder.last() == Some(&release);
        let rounds = if is_last { &ROUNDS[..] } else { &ROUNDS[..ROUNDS_BEFORE_RELEASING] };
        for (looseness, round) in (request.failures..).zip(rounds) {
            let size = request
                .draft
                .map_or_else(|| grid_size(profile, round.growth + request.failures), |draft| draft.size);
            let layout = Layout::new(request, &candidates, size, looseness, &mut rng);
            for _ in 0..round.searches {
                let proposals =
                    layout.propose(round.width * (1 + request.failures.min(2) as usize), &mut rng);
                match complete(request, &candidates, proposals, &mut rng) {
                    Some(level) if level.content.quality_score >= profile.quality_threshold => {
                        return Ok(level);
                    }
                    _ if (request.should_stop)() => return Err(Failure::Stopped),
                    level => best_quality = best_quality.max(level.map(|level| level.content.quality_score)),
                }
            }
        }
    }
    Err(match best_quality {
        Some(best) => {
            Failure::LowQuality { profile: profile.name, best, threshold: profile.quality_threshold }
        }
        None => shortage(request, &stock),
    })
}

/// Tries as a job does, [`MAX_ATTEMPTS`] times at most.
pub fn generate_with_retries(request: &Request<'_>) -> Result<Generated, Failure> {
    let retry =
        |outcome: Result<_, _>, failures| outcome.or_else(|_| generate(&Request { failures, ..*request }));
    (request.failures + 1..MAX_ATTEMPTS).fold(generate(request), retry)
}

/// The smallest side that holds the profile's words, grown within its range.
fn grid_size(profile: &Profile, growth: u32) -> u8 {
    let holds_words = |&size: &u8| !profile.word_range(size).is_empty();
    let sizes: Vec<u8> = (profile.grid_min..=profile.grid_max).filter(holds_words).collect();
    sizes[growth as usize % sizes.len()]
}

/// Fills the best sound pattern among the proposals, validates it and scores it.
fn complete(
    request: &Request<'_>,
    candidates: &[Candidate],
    proposals: Vec<Crossword>,
    rng: &mut ChaCha8Rng,
) -> Option<Generated> {
    let faults = |crossword: &Crossword| check::faults(crossword, request.lexicon, request.profile);
    let proposal =
        proposals.into_iter().find(|proposal| faults(proposal).iter().all(|fault| fault.lies_in_words()))?;
    let crossword = fill::fill_level(request, candidates, &proposal, rng)?;
    faults(&crossword).is_empty().then(|| describe(request, crossword))
}

fn describe(request: &Request<'_>, crossword: Crossword) -> Generated {
    let Request { lexicon, history, profile, now, seed, .. } = *request;
    let (quality_score, quality_parts) = score::quality(&crossword, lexicon, history);
    let content = LevelContent {
        target_difficulty: profile.name,
        grid_size: crossword.size,
        word_count: crossword.entries.len() as u32,
        words_breakdown: crossword.words().map(|word| lexicon.tier(word)).collect(),
        reused_words: crossword.words().filter(|&word| history.usage(word).cooldown_until > now).count()
            as u32,
        computed_difficulty_score: score::difficulty(&crossword, lexicon),
        quality_score,
        quality_parts,
        grid_json: crossword.grid(),
        clues_json: crossword.clues(lexicon),
        credits: Vec::new(),
        solution_hash: crossword.solution_hash(lexicon),
        seed: seed.to_string(),
        generator_version: env!("CARGO_PKG_VERSION").to_owned(),
    };
    Generated { crossword, content }
}

fn shortage(request: &Request<'_>, stock: &Stock<'_>) -> Failure {
    let lexicon = request.lexicon;
    let (tier, length) = stock.shortest_supply();
    let in_bin = |&word: &WordId| lexicon.tier(word) == tier && lexicon.letters(word).len() == length;
    let count =
        |state| lexicon.ids().filter(in_bin).filter(|&word| request.availability(word) == state).count();
    Failure::TooFewWords {
        profile: request.profile.name,
        tier,
        length,
        usable: count(Availability::Free) + count(Availability::Cooling),
        resting: count(Availability::Resting),
        locked: count(Availability::Locked),
        unclued: count(Availability::Unclued),
    }
}
