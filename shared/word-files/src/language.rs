//! Whether a clue is Turkish. It errs towards yes, since a clue may quote a foreign title.

use super::fields;

/// Common English, German and French words that Turkish lacks.
const FOREIGN: &[&str] = &[
    "the",
    "and",
    "with",
    "that",
    "which",
    "used",
    "from",
    "who",
    "for",
    "to",
    "or",
    "by",
    "something",
    "someone",
    "und",
    "eine",
    "das",
    "une",
    "les",
];

/// Common in English, but Turkish too.
const SHARED: &[&str] = &["a", "an", "of", "in", "is"];

pub fn is_turkish(name: &str) -> bool {
    ["tr", "tur", "trtr", "turkish", "turkce"].contains(&fields::plain(name).as_str())
}

pub fn has_turkish_letter(text: &str) -> bool {
    text.contains(['ç', 'ğ', 'ı', 'ö', 'ş', 'ü', 'Ç', 'Ğ', 'İ', 'Ö', 'Ş', 'Ü'])
}

pub fn is_foreign(clue: &str) -> bool {
    let letters = || clue.chars().filter(|c| c.is_alphabetic());
    let is_beyond_latin = |c: char| c >= '\u{370}';
    if clue.contains(is_beyond_latin)
        && 2 * letters().filter(|&c| is_beyond_latin(c)).count() > letters().count()
    {
        return true;
    }
    // Names and titles are left out: they are capitalised.
    let first = clue.split(' ').next().unwrap_or_default().to_lowercase();
    let rest = || clue.split(' ').skip(1).filter(|word| word.starts_with(char::is_lowercase));
    let (mut hints, mut turkish) = (0, 0);
    for word in std::iter::once(first.as_str()).chain(rest()) {
        hints += usize::from(FOREIGN.contains(&word));
        hints += usize::from(SHARED.contains(&word) || word.bytes().any(|byte| b"wqx".contains(&byte)));
        turkish += usize::from(!word.is_ascii() && has_turkish_letter(word));
    }
    let opens_a_phrase =
        FOREIGN.contains(&first.as_str()) && clue.split(' ').nth(1) == rest().next() && clue.contains(' ');
    hints + usize::from(opens_a_phrase) >= 2 + 2 * turkish
}
