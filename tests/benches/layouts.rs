//! Arrow-words beside levels with black cells, size by size.

use kare_contracts::Layout;
use kare_levels::recipe::Recipe;

use crate::Options;
use crate::measure::{lexicon, median, ratio};
use crate::series::Series;

pub fn run(options: &Options) {
    let lexicon = lexicon(options);
    for (size, count) in [("7", 100), ("8x11", 100), ("10", 300), ("10x14", 100), ("13", 100)] {
        let recipe = |layout| Recipe::new(Some(layout), size.parse().ok(), None, Vec::new());
        let [mut kare, mut arrows] =
            [Layout::Kare, Layout::Cengel].map(|layout| Series::new(&lexicon, recipe(layout)));
        for _ in 0..count {
            kare.add_level();
            arrows.add_level();
        }
        arrows.report(&format!("{count} arrow-words of {size}"), median(&kare.times), "black cells'");
        println!(
            "    in all, {:.2} times their CPU",
            ratio(arrows.times.iter().sum(), kare.times.iter().sum())
        );
    }
}
