//! The commands that make levels.

use kare_contracts::{Difficulty, Profile};
use kare_levels::pool::WIKTIONARY_CREDIT;
use kare_tests::{Run, RunOfLevels, TestDatabase, assert_level_schema, kare};

use crate::fixtures::{Scratch, answers, bundled_tier, parse_levels};

fn generate(arguments: &str) -> String {
    kare().arg("generate").args(arguments.split(' ')).succeeds()
}

#[test]
fn a_seed_gives_the_same_bytes_and_another_seed_does_not() {
    let [first, again, other] =
        ["1", "1", "2"].map(|seed| generate(&format!("--count 5 --format json --seed {seed}")));
    assert!(first == again && first != other);
    first.lines().for_each(|line| assert_level_schema("adminLevel", &serde_json::from_str(line).unwrap()));
    let levels = parse_levels(&first);
    assert_eq!(levels[4].created_at.as_second() - levels[0].created_at.as_second(), 240);
    assert!(levels.iter().map(|level| level.difficulty).eq((0..5).map(Difficulty::in_turn)));
}

#[test]
fn every_size_gives_good_levels_of_every_difficulty() {
    for size in 8..=15 {
        let (levels, mut run) = (
            parse_levels(&generate(&format!("--count 4 --format json --seed 1 --size {size}"))),
            RunOfLevels::default(),
        );
        assert_eq!(levels.len(), 4);
        levels.iter().for_each(|level| {
            run.push(&level.content, &Profile::standard(level.difficulty).at_size(size), &bundled_tier)
        });
    }
}

#[test]
fn fill_keeps_blocks_and_given_letters() {
    let scratch = Scratch::new();
    let words = scratch.file("words.txt", "iri\nara\nkar\nikiz\nkir\niş\nşu\n");
    let filled = kare()
        .arg("fill")
        .arg(scratch.file("pattern", "\u{feff}k..\r\n#.#\r\n"))
        .arg("--words")
        .arg(words)
        .succeeds();
    assert_eq!(filled, "KİR\n#Ş#\n");
}

#[test]
fn a_level_from_a_file_credits_wiktionary_only_if_it_shows_one_of_its_clues() {
    let scratch = Scratch::new();
    let rows = kare_seeds::words().map(|(word, tier, clue)| {
        format!("{word}\t{tier}\t{clue}\t{}\n", if word.starts_with("KA") { "wiktionary" } else { "llm" })
    });
    let list = "word\tdifficulty\tdefinition\tclue_source\n".to_owned() + &rows.collect::<String>();
    let mut command = kare();
    command.args(["generate", "--seed", "1", "--count", "30", "--size", "7", "--format", "json", "--words"]);

    let levels = parse_levels(&command.arg(scratch.file("words.tsv", &list)).succeeds());

    let (credited, others): (Vec<_>, Vec<_>) =
        levels.iter().partition(|level| answers(level).iter().any(|answer| answer.starts_with("KA")));
    assert!(!credited.is_empty() && !others.is_empty());
    assert!(credited.iter().all(|level| level.content.credits == [WIKTIONARY_CREDIT]));
    assert!(others.iter().all(|level| level.content.credits.is_empty()));
}

#[test]
fn bad_input_is_named() {
    let scratch = Scratch::new();
    assert!(kare().args(["generate", "--size", "16"]).fails().contains("--size"));
    assert!(
        kare().args(["generate", "--difficulty", "zorlu"]).fails().contains("easy, medium, hard, expert")
    );
    assert!(kare().args(["generate", "--words", "absent.tsv"]).fails().contains("absent.tsv"));
    assert!(
        kare()
            .args(["generate", "--words"])
            .arg(scratch.file("few", "ev\nsu"))
            .fails()
            .contains("without a clue")
    );
    assert!(kare().arg("fill").arg(scratch.file("ragged", "...\n..")).fails().contains("ragged: line 2"));
}

#[tokio::test]
async fn tick_stores_what_it_prints_on_a_database_that_was_migrated_and_given_words() {
    let database = TestDatabase::unmigrated().await;
    assert!(database.kare().arg("tick").fails().contains("kare migrate"));
    database.kare().arg("migrate").succeeds();
    database.kare().args(["words", "seed"]).succeeds();
    let levels = parse_levels(
        &database
            .kare()
            .args(["tick", "--count", "2", "--difficulty", "hard", "--format", "json"])
            .succeeds(),
    );
    let stored = database
        .owner()
        .await
        .run("select id from levels where target_difficulty = 'hard' order by tick_number")
        .await;
    assert_eq!(stored, [levels[0].id.to_string(), levels[1].id.to_string()]);
}

#[tokio::test]
async fn a_failure_does_not_lose_the_booklet_of_the_levels_before_it() {
    let database = TestDatabase::with_words().await;
    database.owner().await.run("alter table levels add check (tick_number < 2)").await;
    let output = database.kare().args(["tick", "--count", "2", "--format", "booklet"]).output().unwrap();
    assert!(!output.status.success() && String::from_utf8(output.stdout).unwrap().contains("<svg"));
}
