//! `kare generate`: ticks a minute apart on a fixed clock, with usage kept in memory.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use kare_contracts::{ClueSource, Difficulty, Level, LevelDocument, Profile, ProfileSettings};
use kare_crossword::ramp::{self, MAX_PACK_LEVELS};
use kare_crossword::{Brief, ClueId, History, Lexicon, Made, Request, Track, WordId, make_with_retries};
use kare_levels::pool::WIKTIONARY_CREDIT;
use kare_levels::word_list::WordList;
use rand::{Rng, RngExt};
use uuid::{Builder, Uuid};

use super::inputs::{read_words, seeded};
use super::printer::Printer;
use crate::arguments::{Climb, Generate};
use crate::terminal;

/// 2026-01-01T00:00:00Z.
const FIRST_TICK: Timestamp = Timestamp::constant(1_767_225_600, 0);

pub fn run(options: &Generate) -> Result<()> {
    let (count, recipe) = (options.levels.count, options.levels.recipe());
    ensure!(
        options.pack.is_none() || count <= MAX_PACK_LEVELS,
        "--count: a pack has at most {MAX_PACK_LEVELS} levels"
    );
    let list = read_words(options.words.as_deref(), &options.columns)?;
    let (from_wiktionary, mut bank) = (from_wiktionary(&list), list.into_bank());
    let profiles: Vec<Profile> =
        (0..count.min(MAX_PACK_LEVELS)).map(|index| profile(options, index)).collect();
    let guests = recipe.guests(&bank, &profiles, &recipe.applied_to(ProfileSettings::default())?)?;
    bank.splice(..0, guests);
    let lexicon = Lexicon::with_bank(bank);
    let has_theme = |theme: &String| lexicon.ids().any(|word| lexicon.has_tag(word, theme));
    recipe.require_theme(recipe.theme.as_ref().is_some_and(has_theme))?;
    let chosen: Vec<WordId> = recipe.spellings().iter().filter_map(|word| lexicon.find(word)).collect();
    let find_clue = |(word, text): (String, String)| lexicon.find_clue(lexicon.find(&word)?, &text);
    let credited: HashSet<ClueId> = from_wiktionary.into_iter().filter_map(find_clue).collect();
    let mut memory = Memory::new(&lexicon, options.pack.is_some());

    let mut rng = seeded(&options.seed.clone().unwrap_or_else(|| Uuid::new_v4().to_string()));
    let (progress, mut printer) =
        (terminal::progress("Generating", count.into()), Printer::new(&options.levels.output));
    let outcome = (0..count).try_for_each(|index| {
        let (profile, now) = (profile(options, index), FIRST_TICK + SignedDuration::from_mins(index.into()));
        let settings = recipe.applied_to(ProfileSettings::standard(profile.name))?;
        let request = Request::new(&lexicon, &memory.history, &profile, now.as_second(), rng.next_u64());
        let mut brief = Brief::new(request, &settings, memory.track(profile.name));
        (brief.theme, brief.chosen) = (recipe.theme.as_deref(), &chosen);
        let made = make_with_retries(&brief).with_context(|| format!("level {}", index + 1))?;
        memory.record(&made, &profile, now);

        let Made { mut content, features, clues, .. } = made;
        if clues.iter().flatten().any(|clue| credited.contains(clue)) {
            content.credits.push(WIKTIONARY_CREDIT.to_owned());
        }
        let id = Builder::from_random_bytes(rng.random()).into_uuid();
        let level = Level {
            tick_number: Some(i64::from(index) + 1),
            tick_minute: Some(now),
            ..Level::pending(id, content, now)
        };
        progress.suspend(|| printer.print(LevelDocument::new(level, features)))?;
        progress.inc(1);
        Ok(())
    });
    progress.finish_and_clear();
    printer.finish().and(outcome)
}

fn profile(options: &Generate, index: u32) -> Profile {
    match options.pack {
        Some(Climb { from, to }) => {
            ramp::profile_at(&Difficulty::ALL.map(Profile::standard), from, to, index, options.levels.count)
        }
        None => Profile::standard(options.levels.difficulty.unwrap_or(Difficulty::in_turn(index.into()))),
    }
}

/// What the levels so far have used.
struct Memory {
    history: History,
    /// By difficulty, or one for a pack.
    tracks: Vec<Track>,
}

impl Memory {
    fn new(lexicon: &Lexicon, is_pack: bool) -> Self {
        let tracks = if is_pack { vec![Track::around_place([])] } else { vec![Track::default(); 4] };
        Self { history: History::new(lexicon), tracks }
    }

    fn track(&self, difficulty: Difficulty) -> &Track {
        &self.tracks[difficulty as usize % self.tracks.len()]
    }

    fn record(&mut self, made: &Made, profile: &Profile, now: Timestamp) {
        self.history.record(&made.crossword, profile, now.as_second());
        let track = profile.name as usize % self.tracks.len();
        self.tracks[track].record(made.entries());
    }
}

/// The word and the text of each clue that must be credited.
fn from_wiktionary(list: &WordList) -> Vec<(String, String)> {
    let first =
        list.words.iter().filter_map(|word| Some((&word.word, word.definition.as_ref()?, word.clue_source)));
    let all = first.chain(list.clues.iter().map(|clue| (&clue.word, &clue.text, clue.source)));
    all.filter(|(.., source)| *source == Some(ClueSource::Wiktionary))
        .map(|(word, text, _)| (word.clone(), text.clone()))
        .collect()
}
