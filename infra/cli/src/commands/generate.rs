//! `kare generate`: ticks a minute apart on a fixed clock, with usage kept in memory.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use kare_contracts::{ClueSource, Difficulty, Level, Profile};
use kare_crossword::{History, Request};
use kare_levels::pool::WIKTIONARY_CREDIT;
use kare_levels::words::{NewWord, lexicon};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};
use uuid::{Builder, Uuid};

use crate::arguments::Generate;
use crate::terminal;
use crate::word_files::{self, Columns};

/// 2026-01-01T00:00:00Z.
const FIRST_TICK: Timestamp = Timestamp::constant(1_767_225_600, 0);

pub fn run(options: &Generate) -> Result<()> {
    let words = read_words(options.words.as_deref(), &options.columns)?;
    let lexicon = lexicon(&words);
    let mut history = History::new(&lexicon);
    let credited: Vec<_> = words
        .iter()
        .filter(|word| word.clue_source == Some(ClueSource::Wiktionary))
        .filter_map(|word| lexicon.find(&word.word))
        .collect();
    let mut rng = seeded(&options.seed.clone().unwrap_or_else(|| Uuid::new_v4().to_string()));
    let progress = terminal::progress("Generating", options.levels.count.into());
    for index in 0..options.levels.count {
        let profile =
            Profile::standard(options.levels.difficulty.unwrap_or(Difficulty::in_turn(index.into())));
        let profile = options.size.into_iter().fold(profile, Profile::at_size);
        let now = FIRST_TICK + SignedDuration::from_mins(index.into());
        let request = Request::new(&lexicon, &history, &profile, now.as_second(), rng.next_u64());
        let mut made = kare_crossword::generate_with_retries(&request)
            .with_context(|| format!("level {}", index + 1))?;
        history.record(&made.crossword, &profile, now.as_second());
        if made.crossword.words().any(|word| credited.contains(&word)) {
            made.content.credits.push(WIKTIONARY_CREDIT.to_owned());
        }
        let id = Builder::from_random_bytes(rng.random()).into_uuid();
        let level = Level {
            tick_number: Some(i64::from(index) + 1),
            tick_minute: Some(now),
            ..Level::pending(id, made.content, now)
        };
        progress.suspend(|| super::print_level(&level, options.levels.format))?;
        progress.inc(1);
    }
    Ok(())
}

pub fn seeded(seed: &str) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(Sha256::digest(seed).into())
}

/// A file's words, or the bundled ones.
pub fn read_words(file: Option<&Path>, columns: &Columns) -> Result<Vec<NewWord>> {
    let Some(file) = file else {
        ensure!(columns.is_empty(), "a column can be chosen only with --words");
        return Ok(kare_levels::words::bundled());
    };
    let read = word_files::read_columns(file, columns)?.file;
    if read.skipped > 0 {
        eprintln!(
            "Skipped {} rows of {}; `kare words import --dry-run` says why.",
            read.skipped,
            file.display()
        );
    }
    Ok(read.words)
}
