//! The pipeline, and its attempts.

use std::cell::LazyCell;

use kare_contracts::{Difficulty, LevelContent};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::describe::{Made, describe};
use crate::frame::Frame;
use crate::layout::Layout;
use crate::menu::Menu;
use crate::pool::{Candidate, Stock};
use crate::rests::Rests;
use crate::task::Task;
use crate::{Availability, Brief, Crossword, Request, WordId, check, fill};

/// How often a level is asked for, with [`Request::failures`] rising, before it is given up.
pub const MAX_ATTEMPTS: u32 = 5;

/// The searches on one rung of the cooldown ladder. Many narrow beams find a level sooner than
/// one wide beam, so the wide ones come last.
const ROUNDS: [Round; 5] = [
    Round { growth: 0, width: 160, searches: 6 },
    Round { growth: 0, width: 320, searches: 6 },
    Round { growth: 1, width: 640, searches: 3 },
    Round { growth: 0, width: 1600, searches: 3 },
    Round { growth: 2, width: 3200, searches: 2 },
];

/// A rung with another above it gets only the first rounds.
const ROUNDS_BEFORE_RELEASING: usize = 3;

/// For so many rounds, a level with a theme waits for an anchor that is of it.
const ROUNDS_FOR_THEME_ANCHOR: u32 = 2;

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

impl From<Made> for Generated {
    fn from(made: Made) -> Self {
        Self { crossword: made.crossword, content: made.content }
    }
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

/// [`make`], for a square with black cells and no other settings.
pub fn generate(request: &Request<'_>) -> Result<Generated, Failure> {
    make(&Brief::from(*request)).map(Into::into)
}

/// [`make_with_retries`], likewise.
pub fn generate_with_retries(request: &Request<'_>) -> Result<Generated, Failure> {
    make_with_retries(&Brief::from(*request)).map(Into::into)
}

/// Tries as a job does, [`MAX_ATTEMPTS`] times at most.
pub fn make_with_retries(brief: &Brief<'_>) -> Result<Made, Failure> {
    let retry = |outcome: Result<_, _>, failures| {
        outcome.or_else(|_| make(&Brief { request: Request { failures, ..brief.request }, ..*brief }))
    };
    (brief.request.failures + 1..MAX_ATTEMPTS).fold(make(brief), retry)
}

/// Makes one level, or says what to change so that it can be made.
pub fn make(brief: &Brief<'_>) -> Result<Made, Failure> {
    let request = &brief.request;
    if request.lexicon.is_empty() {
        return Err(Failure::NoWords);
    }
    let (menu, smallest, ladder) = (Menu::new(brief), Frame::new(brief, 0), Rests::ladder(brief));
    let mut search =
        Search { brief, menu: &menu, rng: ChaCha8Rng::seed_from_u64(request.seed), best_quality: None };
    search.rng.set_stream(request.failures.into());
    let loosest = LazyCell::new(|| Stock::new(brief, &menu, ladder[ladder.len() - 1]));
    let mut words_tried = 0;
    for &rests in ladder {
        let stock = Stock::new(brief, &menu, rests);
        let is_new = std::mem::replace(&mut words_tried, stock.size()) != stock.size();
        if is_new
            && stock.covers_quotas(*smallest.words.start())
            && let Some(level) = search.through(&stock, &|| stock.size() == loosest.size())?
        {
            return Ok(level);
        }
    }
    let profile = request.profile;
    Err(match search.best_quality {
        Some(best) => {
            Failure::LowQuality { profile: profile.name, best, threshold: profile.quality_threshold }
        }
        None => shortage(request, &loosest, &smallest),
    })
}

struct Search<'a> {
    brief: &'a Brief<'a>,
    menu: &'a Menu<'a>,
    rng: ChaCha8Rng,
    best_quality: Option<u8>,
}

impl Search<'_> {
    /// Climbs the cooldown ladder. Only the last rung of the last stock gets the widest beams.
    fn through(
        &mut self,
        stock: &Stock<'_>,
        is_last_stock: &dyn Fn() -> bool,
    ) -> Result<Option<Made>, Failure> {
        let ladder = stock.ladder();
        for &release in &ladder {
            let candidates = stock.candidates(release);
            let is_last = || ladder.last() == Some(&release) && is_last_stock();
            let (first, widest) = ROUNDS.split_at(ROUNDS_BEFORE_RELEASING);
            let rounds = first.iter().chain(widest.iter().take_while(|_| is_last()));
            for (looseness, round) in (self.brief.request.failures..).zip(rounds) {
                if let Some(level) = self.play(round, looseness, &candidates)? {
                    return Ok(Some(level));
                }
            }
        }
        Ok(None)
    }

    fn play(
        &mut self,
        round: &Round,
        looseness: u32,
        candidates: &[Candidate],
    ) -> Result<Option<Made>, Failure> {
        let (brief, request) = (self.brief, &self.brief.request);
        let frame = Frame::new(brief, round.growth + request.failures);
        let task = Task { request, menu: self.menu, chosen: brief.chosen, frame };
        let is_theme_anchor = |word: WordId| {
            let lengths = task.frame.anchor_length()..=task.frame.shape.longer();
            task.menu.offer(word).is_of_theme
                && lengths.contains(&(request.lexicon.letters(word).len() as u8))
        };
        let needs_theme_anchor = brief.theme.is_some()
            && request.draft.is_none()
            && looseness < ROUNDS_FOR_THEME_ANCHOR
            && candidates.iter().any(|candidate| is_theme_anchor(candidate.word));
        let layout = Layout::new(&task, candidates, looseness, &mut self.rng);
        // Late in a long run, a large arrow-word is there to be found, but seldom by any one search.
        let persistence = if task.frame.has_arrows { 1 + request.failures as usize / 2 } else { 1 };
        for _ in 0..round.searches * persistence {
            let proposals =
                layout.propose(round.width * (1 + request.failures.min(2) as usize), &mut self.rng);
            let level = self.complete(&task, candidates, proposals);
            match level.filter(|level| !needs_theme_anchor || level.crossword.words().any(is_theme_anchor)) {
                Some(level) if level.content.quality_score >= request.profile.quality_threshold => {
                    return Ok(Some(level));
                }
                _ if (request.should_stop)() => return Err(Failure::Stopped),
                level => {
                    self.best_quality = self.best_quality.max(level.map(|level| level.content.quality_score))
                }
            }
        }
        Ok(None)
    }

    /// Takes the best sound pattern among the proposals, fills it again if its words have a fault, gives it
    /// clues and scores it.
    fn complete(
        &mut self,
        task: &Task<'_>,
        candidates: &[Candidate],
        proposals: Vec<Crossword>,
    ) -> Option<Made> {
        let faults = |crossword: &Crossword| {
            check::faults_in(&task.frame, crossword, task.lexicon, task.profile, |a, b| task.menu.clash(a, b))
        };
        let proposal = proposals.into_iter().find(|proposal| {
            faults(proposal).iter().all(|fault| fault.lies_in_words())
                && (!task.frame.has_arrows || check::has_room_for_clues(&task.frame, proposal))
                && task.chosen.iter().all(|&chosen| proposal.words().any(|word| word == chosen))
        })?;
        let is_candidate = |word| candidates.binary_search_by_key(&word, |candidate| candidate.word).is_ok();
        let crossword = if faults(&proposal).is_empty() && proposal.words().all(is_candidate) {
            proposal
        } else {
            fill::fill_level(task, candidates, &proposal, &mut self.rng)
                .filter(|filled| faults(filled).is_empty())?
        };
        if !task.treats_names_fairly(&crossword.entries) {
            return None;
        }
        let clues = task.menu.choose(&crossword)?;
        Some(describe(self.brief, &task.frame, crossword, clues))
    }
}

fn shortage(request: &Request<'_>, stock: &Stock<'_>, frame: &Frame) -> Failure {
    let lexicon = request.lexicon;
    let (tier, length) = stock.shortest_supply(frame.anchor_length());
    let in_bin = |&word: &WordId| lexicon.tier(word) == tier && lexicon.letters(word).len() == length;
    let count =
        |state| lexicon.ids().filter(in_bin).filter(|&word| stock.availability(word) == state).count();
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
