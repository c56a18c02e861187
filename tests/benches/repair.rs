//! Replaces one random word in each of many levels, with the pool as drained as it is in service.

use kare_contracts::{Difficulty, Profile};
use kare_crossword::{History, Request, generate_with_retries, repair};
use kare_tests::assert_good_level;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Options;
use crate::measure::{cpu_time, lexicon, median, ratio};

const LEVELS_TO_DRAIN: u64 = 100;

pub fn run(options: &Options) {
    let lexicon = lexicon(options);
    let (mut history, mut rng) = (History::new(&lexicon), ChaCha8Rng::seed_from_u64(1));
    let (mut making, mut repairing, mut kept_percents) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..LEVELS_TO_DRAIN + options.repairs {
        let profile = Profile::standard(Difficulty::in_turn(index));
        let (made, time) =
            cpu_time(|| generate_with_retries(&Request::new(&lexicon, &history, &profile, 0, index)));
        let level = made.unwrap().crossword;
        history.record(&level, &profile, 0);
        if index < LEVELS_TO_DRAIN {
            continue;
        }
        making.push(time);
        let excluded = [level.entries[rng.random_range(0..level.entries.len())].word];
        let request = Request { excluded: &excluded, ..Request::new(&lexicon, &history, &profile, 0, index) };
        let (repaired, time) = cpu_time(|| repair(&request, &level));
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
        ratio(median(&repairing), median(&making)),
        repairing.iter().max().unwrap()
    );
}
