//! The files that go with the bundled list keep its rules.

use std::collections::{HashMap, HashSet};

use kare_contracts::Difficulty;
use kare_crossword::clue;

const CLUES: &str = include_str!("../clues-tr.tsv");
const TAGS: &str = include_str!("../tags-tr.tsv");
const NAMES_AND_IDIOMS: &str = include_str!("../names-and-idioms-tr.tsv");

fn rows<const N: usize>(file: &str) -> impl Iterator<Item = [&str; N]> {
    file.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn all_clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    let first = kare_seeds::words().map(|(word, _, text)| (word, text));
    let further = rows(CLUES).map(|[word, text, _]| (word, text));
    first.chain(further).chain(rows(NAMES_AND_IDIOMS).map(|[word, _, text, _, _]| (word, text)))
}

#[test]
fn every_clue_is_short_keeps_its_secret_and_stands_once() {
    let mut seen = HashMap::new();
    for (word, text) in all_clues() {
        assert_eq!(clue::check(word, text), Ok(()), "{word}: {text}");
        assert!(clue::word_count(text) <= clue::MAX_WORDS, "{word}: {text}");
        assert_eq!(seen.insert(kare_turkish::tokens(text), word), None, "{word}: {text}");
    }
}

#[test]
fn clues_and_tags_are_for_listed_words_and_names_and_idioms_are_new() {
    let mut listed: HashSet<&str> = kare_seeds::words().map(|(word, ..)| word).collect();
    for word in rows(CLUES).map(|[word, _, _]| word).chain(rows(TAGS).map(|[word, _]| word)) {
        assert!(listed.contains(word), "{word}");
    }
    for [word, tier, _, _, spelling] in rows(NAMES_AND_IDIOMS) {
        assert!(
            listed.insert(word) && tier.parse::<Difficulty>().is_ok() && !kare_seeds::is_offensive(word),
            "{word}"
        );
        assert_eq!(
            kare_turkish::spell(if spelling.is_empty() { word } else { spelling }).as_deref(),
            Ok(word)
        );
    }
}

#[test]
fn short_words_have_several_clues_and_nearly_all_words_a_short_one() {
    let mut clues: HashMap<&str, Vec<&str>> = HashMap::new();
    all_clues().for_each(|(word, text)| clues.entry(word).or_default().push(text));
    let percent = |longest: usize, holds: &dyn Fn(usize, &[&str]) -> bool| {
        let words = clues
            .iter()
            .map(|(word, texts)| (word.chars().count(), texts))
            .filter(|(length, _)| *length <= longest);
        100 * words.clone().filter(|(length, texts)| holds(*length, texts)).count() / words.count()
    };
    assert!(percent(5, &|length, texts| texts.len() >= 7 - length.max(3)) >= 80);
    assert!(percent(10, &|_, texts| texts.iter().any(|text| text.chars().count() <= 24)) >= 97);
}
