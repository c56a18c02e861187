//! Levels in a row, as `kare generate` makes them, each checked against the rules.

use crate::measure::{cpu_time, lexicon, median, peak_megabytes};
use crate::series::Series;
use crate::{Options, against};

const STRETCH: u64 = 1000;

pub async fn run(options: &Options) {
    against::levels(&options.against, options.words.as_deref()).await;
    let (lexicon, reading) = cpu_time(|| lexicon(options));
    let (mut all, mut stretches) = (Series::new(&lexicon, Default::default()), Vec::new());
    for index in 0..options.count {
        if options.count >= 3 * STRETCH && [STRETCH, options.count - STRETCH].contains(&index) {
            stretches.push(all.fork());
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
