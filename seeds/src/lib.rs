//! What Kare ships with, embedded so that an installed binary needs no file beside it.

use std::sync::LazyLock;

/// Tab-separated `word`, `difficulty`, `definition`, `tags` and `spelling`, under a header. Nothing is quoted.
pub const WORDS_TSV: &str = include_str!("../words-tr.tsv");

/// Likewise `word`, `clue` and `clue_tags`, for clues beside the first.
pub const CLUES_TSV: &str = include_str!("../clues-tr.tsv");

/// Four sample puzzles, each a body for `POST /admin/puzzles`.
pub const PUZZLES_JSON: &str = include_str!("../puzzles.json");

/// A sample event for the simulator.
pub const EVENT_JSON: &str = include_str!("../event.json");

const OFFENSIVE: &str = include_str!("../offensive-tr.txt");

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    pub word: &'static str,
    pub tier: &'static str,
    pub clue: &'static str,
    /// With its spaces, if it has any.
    pub spelling: Option<&'static str>,
    tags: &'static str,
}

impl Row {
    pub fn tags(self) -> impl Iterator<Item = &'static str> {
        self.tags.split_terminator(',')
    }
}

fn cells<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    file.lines().skip(1).filter_map(|line| line.split('\t').collect::<Vec<_>>().try_into().ok())
}

pub fn rows() -> impl Iterator<Item = Row> {
    cells(WORDS_TSV).map(|[word, tier, clue, tags, spelling]| Row {
        word,
        tier,
        clue,
        tags,
        spelling: Some(spelling).filter(|spelling| !spelling.is_empty()),
    })
}

/// The bundled words, each with its tier and its first clue.
pub fn words() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    rows().map(|row| (row.word, row.tier, row.clue))
}

/// Each with its word and its tags.
pub fn further_clues()
-> impl Iterator<Item = (&'static str, &'static str, impl Iterator<Item = &'static str>)> {
    cells(CLUES_TSV).map(|[word, clue, tags]| (word, clue, tags.split_terminator(',')))
}

/// Slurs, insults and obscenities, spelled for the grid. One that ends in `*` stands for every
/// word that it starts.
pub fn offensive_words() -> impl Iterator<Item = &'static str> {
    OFFENSIVE.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

/// Whether a word, spelled for the grid, is a known slur, insult or obscenity.
pub fn is_offensive(word: &str) -> bool {
    // By first byte, since an import asks this of every word of every clue.
    static KNOWN: LazyLock<[Vec<&str>; 256]> = LazyLock::new(|| {
        let mut known = [const { Vec::new() }; 256];
        offensive_words().for_each(|word| known[usize::from(word.as_bytes()[0])].push(word));
        known
    });
    let matches =
        |known: &&str| known.strip_suffix('*').map_or(word == *known, |stem| word.starts_with(stem));
    word.bytes().next().is_some_and(|first| KNOWN[usize::from(first)].iter().any(matches))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use kare_contracts::{Difficulty, PerTier};
    use kare_crossword::clue;

    use super::*;

    #[test]
    fn every_row_has_a_spelled_word_a_tier_and_a_short_clue_that_keeps_the_secret() {
        assert_eq!(words().count(), WORDS_TSV.lines().count() - 1);
        for (word, tier, text) in words() {
            assert_eq!(kare_turkish::spell(word).as_deref(), Ok(word));
            assert!(word.chars().count() <= 15, "{word} fits no grid");
            assert!(tier.parse::<Difficulty>().is_ok(), "{word}");
            assert_eq!(clue::check(word, text), Ok(()), "{word}");
            assert!(clue::word_count(text) <= clue::MAX_WORDS, "{word}");
            assert_eq!(kare_turkish::capitalise(&kare_turkish::tidy(text)), text, "{word}");
            assert!(!text.contains('"'), "{word}");
        }
    }

    #[test]
    fn no_clue_holds_the_stem_of_a_derived_answer() {
        let suffixes = "MAK MEK LIK LİK LUK LÜK SIZ SİZ SUZ SÜZ LI Lİ LU LÜ CI Cİ CU CÜ ÇI Çİ ÇU ÇÜ";
        for (word, _, text) in words() {
            for stem in suffixes.split(' ').filter_map(|suffix| word.strip_suffix(suffix)) {
                assert!(stem.chars().count() < 4 || clue::check(stem, text).is_ok(), "{word}: {text}");
            }
        }
    }

    #[test]
    fn rows_are_in_dictionary_order_and_no_word_or_clue_stands_twice() {
        let spellings: Vec<_> =
            words().map(|(word, ..)| (kare_turkish::letters(word).unwrap(), word)).collect();
        for pair in spellings.windows(2) {
            assert!(pair[0].0 < pair[1].0, "{} before {}", pair[0].1, pair[1].1);
        }
        let mut clues = HashMap::new();
        for (word, _, text) in words() {
            assert_eq!(clues.insert(kare_turkish::tokens(text), word), None, "{word}");
        }
    }

    #[test]
    fn every_tier_has_words_of_every_length_that_grids_need() {
        assert!(words().count() >= 12_000);
        for (lengths, least) in [(2..=2, 95), (3..=3, 700), (4..=4, 1_900), (5..=8, 8_000), (9..=12, 1_300)] {
            let fitting = words().filter(|(word, ..)| lengths.contains(&word.chars().count()));
            let tiers: PerTier = fitting.map(|(_, tier, _)| tier.parse().unwrap()).collect();
            assert!(tiers.to_array().iter().sum::<u32>() >= least, "{lengths:?}: {tiers:?}");
            assert!(!tiers.to_array().contains(&0), "{lengths:?}: {tiers:?}");
        }
    }
}
