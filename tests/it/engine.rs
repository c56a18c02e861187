//! The crossword engine, without a database.

use std::cell::Cell;

use kare_contracts::{Difficulty, Profile};
use kare_crossword::{
    Failure, FillError, History, Lexicon, Pattern, Request, Word, fill_pattern, generate,
    generate_with_retries, levels_before_reuse,
};
use kare_tests::{RunOfLevels, assert_good_level};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fixtures::{BUNDLED, bundled_tier, bundled_words, seeded};

fn any_profile() -> impl Strategy<Value = Profile> {
    (
        0..4u64,
        8..=15u8,
        prop::sample::select(&[0.0, 0.3, 0.8, 1.0][..]),
        prop::sample::select(&[0.0, 0.5, 0.7][..]),
        0..70u8,
    )
        .prop_map(|(turn, size, min_checked, min_letters, quality_threshold)| Profile {
            min_checked,
            min_letters,
            quality_threshold,
            min_words: 8,
            ..Profile::standard(Difficulty::in_turn(turn)).at_size(size)
        })
}

/// Lists that no language has: few letters, one clue for all, clues full of other words.
fn odd_words() -> impl Strategy<Value = Vec<Word>> {
    let word = (
        "[AEK]{0,9}|[AİLNTĞ]{2,22}|\\PC{0,5}",
        0..4u64,
        prop::option::weighted(0.95, "Aynı|[AEK]{2,5} [0-9]{4}|\\PC{0,12}"),
    );
    let word = word.prop_map(|(text, tier, clue)| Word {
        text,
        tier: Difficulty::in_turn(tier),
        clue,
        obscure: tier == 3,
    });
    prop::collection::vec(word, 0..900)
}

/// Says whether it gave a level.
fn assert_level_or_advice(lexicon: &Lexicon, profile: &Profile, seed: u64) -> bool {
    // The engine looks up once a row, so these looks count its steps.
    let looks = Cell::new(0);
    let should_stop = || looks.replace(looks.get() + 1) > 1_000;
    let history = History::new(lexicon);
    match generate(&Request {
        should_stop: &should_stop,
        ..Request::new(lexicon, &history, profile, 0, seed)
    }) {
        Ok(level) => {
            assert_good_level(&level.content, profile, &|word| lexicon[lexicon.find(word).unwrap()].tier);
            true
        }
        Err(failure) => {
            assert!(failure != Failure::Stopped && failure.to_string().contains("words"), "{failure}");
            false
        }
    }
}

/// Runs 24 cases, of which some must succeed and some be refused: neither alone shows much.
fn assert_both_outcomes<S: Strategy>(cases: S, succeeds: impl Fn(S::Value) -> bool) {
    let successes = Cell::new(0);
    let count = |case| {
        successes.set(successes.get() + usize::from(succeeds(case)));
        Ok(())
    };
    TestRunner::new(seeded(24)).run(&cases, count).unwrap();
    assert!((3..24).contains(&successes.get()), "{} of 24 succeeded", successes.get());
}

#[test]
fn any_part_of_a_real_list_gives_a_good_level_or_advice() {
    assert_both_outcomes((any_profile(), 0.0..1.0f64, any::<u64>()), |(profile, keep, seed)| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let lexicon = Lexicon::new(bundled_words().filter(|_| rng.random_bool(keep * keep)));
        assert_level_or_advice(&lexicon, &profile, seed)
    });
}

#[test]
fn any_odd_list_gives_a_good_level_or_advice() {
    assert_both_outcomes(
        (any_profile(), odd_words(), any::<bool>(), any::<u64>()),
        |(profile, odd, is_mixed, seed)| {
            let words = odd.into_iter().chain(bundled_words().filter(|_| is_mixed));
            assert_level_or_advice(&Lexicon::new(words), &profile, seed)
        },
    );
}

#[test]
fn any_pattern_is_filled_with_distinct_words_or_refused() {
    assert_both_outcomes(
        (prop::collection::vec("(\\.|\\.|\\.|\\.|\\.|#|#|[AK]){6}", 1..7), any::<u64>()),
        |(rows, seed)| {
            let Ok(pattern) = rows.join("\n").parse::<Pattern>() else { return false };
            let Ok(filled) = fill_pattern(&pattern, &BUNDLED, seed, 2_000, &|| false) else { return false };
            let (before, after) = (pattern.to_string(), filled.to_string());
            assert!(before.chars().zip(after.chars()).all(|(given, found)| if given == '.' {
                found.is_alphabetic()
            } else {
                given == found
            }));
            let grid: Vec<Vec<char>> = after.lines().map(|row| row.chars().collect()).collect();
            let words = pattern.slots().into_iter().map(|slot| {
                slot.cells()
                    .map(|cell| grid[usize::from(cell.row)][usize::from(cell.col)])
                    .collect::<String>()
            });
            let ids: std::collections::HashSet<_> = words.map(|word| BUNDLED.find(&word).unwrap()).collect();
            assert_eq!(ids.len(), pattern.slots().len());
            true
        },
    );
}

#[test]
fn levels_in_a_row_stay_good_and_release_cooling_words_only_when_free_ones_run_short() {
    let (mut history, mut run, mut reuse) = (History::new(&BUNDLED), RunOfLevels::default(), Vec::new());
    let profiles = Difficulty::ALL.map(Profile::standard);
    let estimate = levels_before_reuse(&BUNDLED, &history, &profiles, 0) as usize;
    for (index, profile) in (0..220).zip(profiles.iter().cycle()) {
        let level =
            generate_with_retries(&Request::new(&BUNDLED, &history, profile, 60 * index, index as u64))
                .unwrap();
        run.push(&level.content, profile, &bundled_tier);
        history.record(&level.crossword, profile, 60 * index);
        reuse.push(level.content.reused_words);
    }
    let first_reuse = reuse.iter().position(|&words| words > 0).unwrap();
    assert!(
        first_reuse >= 40 && (estimate / 2..estimate * 2).contains(&first_reuse),
        "{first_reuse}, estimated {estimate}"
    );
    assert_eq!(levels_before_reuse(&BUNDLED, &history, &profiles, 60 * 220), 0);

    let month_later = Request::new(&BUNDLED, &history, &profiles[0], 31 * 86_400, 1);
    assert_eq!(generate(&month_later).unwrap().content.reused_words, 0);
}

#[test]
fn a_small_themed_list_gives_a_level_once_the_profile_allows_a_sparse_one() {
    let lexicon = Lexicon::new(bundled_words().step_by(60));
    let (history, standard) = (History::new(&lexicon), Profile::standard(Difficulty::Medium));
    let advice = generate(&Request::new(&lexicon, &history, &standard, 0, 1)).unwrap_err().to_string();
    assert!(advice.contains("min_checked"), "{advice}");

    let sparse =
        Profile { min_checked: 0.2, min_letters: 0.45, min_words: 10, quality_threshold: 0, ..standard };
    let level = generate_with_retries(&Request::new(&lexicon, &history, &sparse, 0, 1)).unwrap();
    assert_good_level(&level.content, &sparse, &bundled_tier);
}

#[test]
fn a_score_is_never_raised_to_meet_the_threshold() {
    let (history, profile) = (
        History::new(&BUNDLED),
        Profile {
            quality_threshold: 100,
            min_checked: 0.0,
            min_letters: 0.0,
            ..Profile::standard(Difficulty::Easy)
        },
    );
    let failure = generate(&Request::new(&BUNDLED, &history, &profile, 0, 1)).unwrap_err();
    assert!(matches!(failure, Failure::LowQuality { best: 1..100, threshold: 100, .. }), "{failure}");
}

#[test]
fn a_fill_that_cannot_be_had_says_why() {
    let fill = |pattern: &str, steps| {
        fill_pattern(&pattern.parse().unwrap(), &BUNDLED, 1, steps, &|| false).unwrap_err()
    };
    assert_eq!(
        fill("ĞĞ.", 100).to_string(),
        "no word in the list fits the 3 letters across from row 1, column 1"
    );
    assert_eq!(fill("EV#EV", 100), FillError::Impossible);
    assert_eq!(fill(&"......\n".repeat(6), 3), FillError::OutOfSteps(3));
}
