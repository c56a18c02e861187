//! Things that several test files build.

use std::path::PathBuf;
use std::sync::LazyLock;

use kare_contracts::{Difficulty, Level, LevelDocument};
use kare_crossword::{Lexicon, Word};
use kare_tests::{Run, kare};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub static BUNDLED: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(bundled_words()));

pub fn bundled_words() -> impl Iterator<Item = Word> {
    kare_seeds::words().map(|(text, tier, clue)| Word {
        text: text.into(),
        tier: tier.parse().unwrap(),
        clue: Some(clue.into()),
        obscure: false,
    })
}

pub fn bundled_tier(word: &str) -> Difficulty {
    BUNDLED[BUNDLED.find(word).unwrap()].tier
}

pub fn answers(level: &Level) -> Vec<String> {
    level.content.clues_json.iter().map(|(_, clue)| clue.answer.clone().unwrap()).collect()
}

pub fn parse_levels(lines: &str) -> Vec<Level> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What `kare generate` makes with these options.
pub fn generated(options: &str) -> Vec<LevelDocument> {
    let lines =
        kare().args(["generate", "--format", "json", "--seed", "1"]).args(options.split(' ')).succeeds();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string"))
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Config::default()
    }
}

pub struct Scratch(pub tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, content).unwrap();
        path
    }
}
