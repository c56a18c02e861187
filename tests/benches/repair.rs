//! Replaces one random word in each of many levels, with the pool as drained as it is in service.

use kare_contracts::{Profile, ProfileSettings};
use kare_crossword::{Brief, Request, mend};
use kare_tests::assert_good_level;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Options;
use crate::measure::{cpu_time, lexicon, median, ratio};
use crate::series::Series;

const LEVELS_TO_DRAIN: u64 = 100;

pub fn run(options: &Options) {
    let lexicon = lexicon(options);
    let (mut series, mut rng) = (Series::new(&lexicon, Default::default()), ChaCha8Rng::seed_from_u64(1));
    let (mut repairing, mut kept_percents) = (Vec::new(), Vec::new());
    for index in 0..LEVELS_TO_DRAIN + options.repairs {
        let made = series.add_level();
        if index < LEVELS_TO_DRAIN {
            continue;
        }
        let (level, name) = (made.crossword, made.content.target_difficulty);
        let (profile, settings) = (Profile::standard(name), ProfileSettings::standard(name));
        let excluded = [level.entries[rng.random_range(0..level.entries.len())].word];
        let request =
            Request { excluded: &excluded, ..Request::new(&lexicon, &series.history, &profile, 0, index) };
        let (repaired, time) =
            cpu_time(|| mend(&Brief::new(request, &settings, &series.tracks[name as usize]), &level));
        repairing.push(time);
        if let Ok(repaired) = repaired {
            assert_good_level(&repaired.content, &profile, &|word| lexicon[lexicon.find(word).unwrap()].tier);
            let kept =
                level.entries.iter().filter(|entry| repaired.crossword.entries.contains(entry)).count();
            kept_percents.push(100 * kept / level.entries.len());
        }
    }
    kept_percents.sort_unstable();
    println!(
        "  {} of {} failed; a median {}% of the entries stay; median {:.2} times a level's CPU, slowest {:.1?}",
        repairing.len() - kept_percents.len(),
        repairing.len(),
        kept_percents[kept_percents.len() / 2],
        ratio(median(&repairing), median(&series.times)),
        repairing.iter().max().unwrap()
    );
}
