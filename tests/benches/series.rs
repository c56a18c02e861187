//! The engine alone, making the four difficulties in turn.

use std::collections::HashSet;
use std::time::Duration;

use kare_contracts::{Difficulty, Level, LevelDocument, Profile, ProfileSettings};
use kare_crossword::{Brief, ClueId, History, Lexicon, Made, Request, Track, empty_cells, make_with_retries};
use kare_levels::recipe::Recipe;
use kare_tests::{RunOfLevels, assert_good_document};

use crate::measure::{cpu_time, median, ratio};

/// A solver remembers a clue for this many levels of one difficulty.
const RUN: u64 = 100;

pub struct Series<'a> {
    lexicon: &'a Lexicon,
    recipe: Recipe,
    pub history: History,
    pub tracks: [Track; 4],
    pub times: Vec<Duration>,
    rests: RunOfLevels,
    seen: [HashSet<Option<ClueId>>; 4],
    sums: Sums,
}

#[derive(Default)]
struct Sums {
    checked: f64,
    letter_share: f64,
    empty_cells: f64,
    words: f64,
    word_letters: f64,
    repeats: f64,
}

impl<'a> Series<'a> {
    pub fn new(lexicon: &'a Lexicon, recipe: Recipe) -> Self {
        let (tracks, times, rests, seen, sums) = Default::default();
        Self { lexicon, recipe, history: History::new(lexicon), tracks, times, rests, seen, sums }
    }

    /// Goes on from here, with figures of its own.
    pub fn fork(&self) -> Self {
        Self {
            history: self.history.clone(),
            tracks: self.tracks.clone(),
            ..Self::new(self.lexicon, self.recipe.clone())
        }
    }

    pub fn add_level(&mut self) -> Made {
        let (lexicon, index) = (self.lexicon, self.history.levels_made);
        let (profile, now) = (Profile::standard(Difficulty::in_turn(index)), 60 * index as i64);
        let (settings, turn) =
            (self.recipe.applied_to(ProfileSettings::standard(profile.name)).unwrap(), profile.name as usize);
        let brief = Brief::new(
            Request::new(lexicon, &self.history, &profile, now, index),
            &settings,
            &self.tracks[turn],
        );
        let (made, time) = cpu_time(|| make_with_retries(&brief).unwrap());

        let level = Level::pending(uuid::Uuid::nil(), made.content.clone(), jiff::Timestamp::UNIX_EPOCH);
        assert_good_document(&LevelDocument::new(level, made.features.clone()), &|word| {
            lexicon.tier(lexicon.find(word).unwrap())
        });
        self.rests.push_words(&made.content, &profile);
        if self.tracks[turn].levels().is_multiple_of(RUN) {
            self.seen[turn].clear();
        }
        self.history.record(&made.crossword, &profile, now);
        self.tracks[turn].record(made.entries());
        self.times.push(time);
        let (sums, grid, words) =
            (&mut self.sums, &made.content.grid_json, f64::from(made.content.word_count));
        sums.checked += made.crossword.checked_share();
        sums.letter_share += made.content.clues_json.solution().len() as f64 / grid.cells.len() as f64;
        sums.empty_cells += empty_cells(grid, &made.features.arrows) as f64;
        sums.words += words;
        sums.word_letters += words * made.crossword.mean_word_length();
        sums.repeats += made.clues.iter().filter(|&&clue| !self.seen[turn].insert(clue)).count() as f64;
        made
    }

    pub fn report(&self, name: &str, baseline: Duration, baseline_name: &str) {
        let (middle, slowest, sums) = (median(&self.times), self.times.iter().max().unwrap(), &self.sums);
        let levels = self.times.len() as f64;
        println!(
            "  {name}: median {middle:.1?} of CPU ({:.2} of {baseline_name}), slowest {slowest:.0?}, checked {:.3}, letters {:.3}, \
             cells with neither {:.1}, word length {:.2}, repeated clues {:.4}",
            ratio(middle, baseline),
            sums.checked / levels,
            sums.letter_share / levels,
            sums.empty_cells / levels,
            sums.word_letters / sums.words,
            sums.repeats / sums.words
        );
    }
}
