//! The clue bank, the tags and the spellings keep the bundled list's rules, and are as many as promised.

use std::collections::{HashMap, HashSet};

use kare_crossword::clue;
use kare_seeds::{CLUES_TSV, further_clues, rows};

fn all_clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows().map(|row| (row.word, row.clue)).chain(further_clues().map(|(word, text, _)| (word, text)))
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
fn every_further_clue_is_read_and_is_for_a_listed_word() {
    assert_eq!(further_clues().count(), CLUES_TSV.lines().count() - 1);
    let listed: HashSet<&str> = rows().map(|row| row.word).collect();
    for (word, ..) in further_clues() {
        assert!(listed.contains(word), "{word}");
    }
}

#[test]
fn there_are_names_idioms_and_themes_enough() {
    let mut tagged: HashMap<&str, usize> = HashMap::new();
    rows().flat_map(|row| row.tags()).for_each(|tag| *tagged.entry(tag).or_default() += 1);
    assert!(tagged.remove("proper").unwrap() >= 1_500);
    tagged.retain(|tag, count| !["derived", "idiom", "mature"].contains(tag) && *count >= 150);
    assert!(
        tagged.len() >= 20 && ["yemek", "hayvan", "deniz", "spor"].iter().all(|tag| tagged.contains_key(tag))
    );

    let phrases: Vec<_> = rows().filter_map(|row| Some((row.word, row.spelling?))).collect();
    for (word, spelling) in &phrases {
        assert!(spelling.contains(' ') && kare_turkish::spell(spelling).as_deref() == Ok(word), "{word}");
    }
    assert!(phrases.iter().filter(|(word, _)| word.chars().count() >= 9).count() >= 600);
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
