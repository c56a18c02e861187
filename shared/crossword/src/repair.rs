//! Replaces words in a level, and as few of their neighbours as it can.

use kare_contracts::Profile;

use crate::{Crossword, Failure, Generated, MAX_ATTEMPTS, Request, Usage, generate};

/// Searches for each rule of rest. The closest result wins.
const SEARCHES: u64 = 3;

/// Replaces `request.excluded` in `level`, along with any word that may no longer be used.
pub fn repair(request: &Request<'_>, level: &Crossword) -> Result<Generated, Failure> {
    // The level itself has just used its words, which must not count against keeping them.
    let mut history = request.history.clone();
    for word in level.words() {
        *history.usage_mut(word) = Usage { locked: history.usage(word).locked, ..Usage::default() };
    }
    let rested_only = Profile { grid_min: level.size, grid_max: level.size, ..request.profile.clone() };
    let any_word = Profile {
        rest_levels: 0,
        rest_levels_three_letters: 0,
        rest_levels_two_letters: 0,
        ..rested_only.clone()
    };
    let kept = |made: &Generated| {
        made.crossword.entries.iter().filter(|entry| level.entries.contains(entry)).count()
    };
    let closest = |profile| {
        let search = |turn| {
            generate(&Request {
                history: &history,
                profile,
                draft: Some(level),
                seed: request.seed.wrapping_add(turn),
                ..*request
            })
        };
        let better = |best: Result<Generated, Failure>, other: Result<Generated, Failure>| {
            if other.as_ref().ok().map(kept) > best.as_ref().ok().map(kept) { other } else { best }
        };
        (1..SEARCHES).map(search).fold(search(0), better)
    };
    // Each further failure widens the beam and loosens the shape, so that more of the grid may change.
    let widened = |outcome: Result<Generated, Failure>, failures| match outcome {
        Err(Failure::TooFewWords { .. } | Failure::LowQuality { .. }) => generate(&Request {
            history: &history,
            profile: &any_word,
            draft: Some(level),
            failures,
            ..*request
        }),
        outcome => outcome,
    };
    (1..MAX_ATTEMPTS).fold(closest(&rested_only).or_else(|_: Failure| closest(&any_word)), widened)
}
