//! Which words' tiers disagree with play.
//!
//! How freely people take hints depends on the app, so a word is compared with the others of its tier.

use kare_common::ids::WordId;
use kare_contracts::Difficulty;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Fewer finishes say nothing of a word.
pub const LEAST_FINISHES: i64 = 30;

/// A word disagrees when it draws this many times its tier's hints, or that part of them.
const FACTOR: f64 = 3.0;

/// The larger of the two counts, seen and expected, is at least this, which chance seldom gives.
const LEAST_HINTS: f64 = 10.0;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PlayedWord {
    id: WordId,
    word: String,
    difficulty: Difficulty,
    /// How many finishes had it.
    met: u32,
    hints: u32,
}

#[derive(Serialize, ToSchema)]
pub struct MisjudgedWord {
    #[serde(flatten)]
    word: PlayedWord,
    /// What the other words of its tier draw, for as many letters.
    expected_hints: f64,
    /// One tier up or down.
    suggested: Difficulty,
}

impl PlayedWord {
    fn letters_met(&self) -> f64 {
        f64::from(self.met) * self.word.chars().count() as f64
    }
}

/// The widest gap first.
pub fn misjudged(words: Vec<PlayedWord>) -> Vec<MisjudgedWord> {
    let mut totals = [(0.0, 0.0); 4];
    for word in &words {
        let (hints, letters) = &mut totals[word.difficulty as usize];
        *hints += f64::from(word.hints);
        *letters += word.letters_met();
    }
    let judge = |word: PlayedWord| {
        let (tier, seen, own) = (word.difficulty as usize, f64::from(word.hints), word.letters_met());
        let (hints, letters) = Some(totals[tier]).filter(|&(_, letters)| letters > own)?;
        let expected_hints = (hints - seen) / (letters - own) * own;
        let suggested = if seen >= LEAST_HINTS.max(FACTOR * expected_hints) {
            tier + 1
        } else if expected_hints >= LEAST_HINTS.max(FACTOR * seen) {
            tier.checked_sub(1)?
        } else {
            return None;
        };
        Some(MisjudgedWord { word, expected_hints, suggested: *Difficulty::ALL.get(suggested)? })
    };
    let gap =
        |one: &MisjudgedWord| (f64::from(one.word.hints) - one.expected_hints).abs() / one.word.letters_met();
    let mut found: Vec<MisjudgedWord> = words.into_iter().filter_map(judge).collect();
    found.sort_by(|a, b| gap(b).total_cmp(&gap(a)).then_with(|| a.word.word.cmp(&b.word.word)));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_moves_one_tier_when_it_draws_far_more_or_fewer_hints_than_its_fellows() {
        let word = |word: &str, difficulty, met, hints| PlayedWord {
            id: uuid::Uuid::new_v4().into(),
            word: word.to_owned(),
            difficulty,
            met,
            hints,
        };
        let mut words: Vec<_> = (0..20).map(|_| word("USUAL", Difficulty::Hard, 100, 20)).collect();
        words.extend([
            word("HEAVY", Difficulty::Hard, 100, 90),
            word("LIGHT", Difficulty::Hard, 100, 2),
            word("SCANT", Difficulty::Hard, 30, 0),
            word("ALONE", Difficulty::Easy, 100, 90),
        ]);
        let found: Vec<_> = misjudged(words).into_iter().map(|one| (one.word.word, one.suggested)).collect();
        assert_eq!(
            found,
            [("HEAVY".to_owned(), Difficulty::Expert), ("LIGHT".to_owned(), Difficulty::Medium)]
        );
    }
}
