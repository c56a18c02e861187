//! Levels in a row, as `kare generate` makes them, each checked against the rules.

use std::time::Duration;

use kare_contracts::{Difficulty, Profile};
use kare_crossword::{History, Lexicon, Request, generate_with_retries};
use kare_tests::RunOfLevels;

use crate::Options;
use crate::measure::{cpu_time, lexicon, median, peak_megabytes, ratio};

const STRETCH: u64 = 1000;

struct Series<'a> {
    lexicon: &'a Lexicon,
    history: History,
    rules: RunOfLevels,
    times: Vec<Duration>,
    checked_shares: f64,
    words: f64,
    letters: f64,
}

impl<'a> Series<'a> {
    fn after(lexicon: &'a Lexicon, history: History) -> Self {
        let (rules, times) = Default::default();
        Self { lexicon, history, rules, times, checked_shares: 0.0, words: 0.0, letters: 0.0 }
    }

    fn add_level(&mut self) {
        let (lexicon, index) = (self.lexicon, self.history.levels_made);
        let (profile, now) = (Profile::standard(Difficulty::in_turn(index)), 60 * index as i64);
        let (level, time) = cpu_time(|| {
            generate_with_retries(&Request::new(lexicon, &self.history, &profile, now, index)).unwrap()
        });
        self.rules.push(&level.content, &profile, &|word| lexicon[lexicon.find(word).unwrap()].tier);
        self.history.record(&level.crossword, &profile, now);
        self.times.push(time);
        self.checked_shares += level.crossword.checked_share();
        self.words += f64::from(level.content.word_count);
        self.letters += f64::from(level.content.word_count) * level.crossword.mean_word_length();
    }

    fn report(&self, name: &str, baseline: Duration, baseline_name: &str) {
        let (middle, slowest) = (median(&self.times), self.times.iter().max().unwrap());
        println!(
            "  {name}: median {middle:.1?} of CPU ({:.2} of {baseline_name}), slowest {slowest:.0?}, checked {:.3}, word length {:.2}",
            ratio(middle, baseline),
            self.checked_shares / self.times.len() as f64,
            self.letters / self.words
        );
    }
}

pub fn run(options: &Options) {
    let (lexicon, reading) = cpu_time(|| lexicon(options));
    let (mut all, mut stretches) = (Series::after(&lexicon, History::new(&lexicon)), Vec::new());
    for index in 0..options.count {
        if options.count >= 3 * STRETCH && [STRETCH, options.count - STRETCH].contains(&index) {
            stretches.push(Series::after(&lexicon, all.history.clone()));
        }
        all.add_level();
    }
    all.report(
        &format!("{} levels from {} words", options.count, lexicon.len()),
        reading,
        "reading the list",
    );
    println!("  peak memory {:.0} MB", peak_megabytes(std::process::id()).unwrap_or(f64::NAN));

    // Made again in turn, since a machine's speed drifts in the minutes between them.
    let [second, last] = &mut stretches[..] else { return };
    for _ in 0..STRETCH {
        second.add_level();
        last.add_level();
    }
    second.report("second thousand", reading, "reading the list");
    last.report("last thousand", median(&second.times), "the second's");
}
