//! Replaces words in a level, and as few of their neighbours as it can.
//!
//! The layout and shape stay, blocks may move, and the result must meet the current profile. Words that stay
//! keep their clues unless those clash. Resting words are used only if rested ones fail.

use kare_contracts::Profile;

use crate::{Brief, Crossword, Failure, Generated, MAX_ATTEMPTS, Made, Request, Usage, make};

/// Searches for each rule of rest. The closest result wins.
const SEARCHES: u64 = 3;

/// [`mend`], for a square with black cells and no other settings.
pub fn repair(request: &Request<'_>, level: &Crossword) -> Result<Generated, Failure> {
    mend(&Brief::from(*request), level).map(Into::into)
}

/// Replaces the request's `excluded` in `level`, along with any word that may no longer be used.
pub fn mend(brief: &Brief<'_>, level: &Crossword) -> Result<Made, Failure> {
    let request = &brief.request;
    // The level itself has just used its words, which must not count against keeping them.
    let (mut history, mut track) = (request.history.clone(), brief.track.clone());
    for word in level.words() {
        *history.usage_mut(word) = Usage { locked: history.usage(word).locked, ..Usage::default() };
        track.forget(word);
    }
    let rested = Profile { grid_min: level.size, grid_max: level.size, ..request.profile.clone() };
    let unrested = Profile {
        rest_levels: 0,
        rest_levels_three_letters: 0,
        rest_levels_two_letters: 0,
        ..rested.clone()
    };
    let mut no_rests = brief.settings.clone();
    no_rests.rest_in_difficulty = 0;
    no_rests.rest_in_difficulty_three_letters = 0;
    no_rests.rest_in_difficulty_two_letters = 0;
    let (rested_only, any_word) = ((&rested, brief.settings), (&unrested, &no_rests));

    let search = |(profile, settings), turn, failures| {
        let seed = request.seed.wrapping_add(turn);
        let request = Request { history: &history, profile, draft: Some(level), seed, failures, ..*request };
        make(&Brief { request, settings, track: &track, ..*brief })
    };
    let kept =
        |made: &Made| made.crossword.entries.iter().filter(|entry| level.entries.contains(entry)).count();
    let closest = |rules| {
        let better = |best: Result<Made, Failure>, other: Result<Made, Failure>| {
            if other.as_ref().ok().map(kept) > best.as_ref().ok().map(kept) { other } else { best }
        };
        let in_turn = |turn| search(rules, turn, request.failures);
        (1..SEARCHES).map(in_turn).fold(in_turn(0), better)
    };
    // Each further failure widens the beam and loosens the shape, so that more of the grid may change.
    let widened = |outcome: Result<Made, Failure>, failures| match outcome {
        Err(Failure::TooFewWords { .. } | Failure::LowQuality { .. }) => search(any_word, 0, failures),
        outcome => outcome,
    };
    (1..MAX_ATTEMPTS).fold(closest(rested_only).or_else(|_: Failure| closest(any_word)), widened)
}
