//! Names that strangers see on the boards.

use kare_common::http::{self, ApiResult, MAX_NAME_LENGTH, Problem};

/// Kept out of crosswords, and harmless in a name. A final * stands for any ending.
const INNOCENT: [&str; 7] = ["AM", "MONGOL", "MORUK", "YUMOŞ", "GAVURDAĞ*", "GAVURGA", "ZENCİR*"];

/// No dictionary has these, so the list of words lacks them.
const ABBREVIATED: [&str; 3] = ["AMK", "AMQ", "AMINAKOYAYIM"];

/// Without their dots these start harmless words, such as SIKILMAK and SIKIŞIK.
const LIKE_INNOCENT_WORDS: [&str; 4] = ["SİKİL", "SİKİŞ", "DÜZÜŞ", "PUŞT"];

pub fn read(typed: &str) -> ApiResult<String> {
    let name = http::line("name", typed, MAX_NAME_LENGTH)?;
    if is_offensive(&name) { Err(Problem::OffensiveName.into()) } else { Ok(name) }
}

/// By whole words, since Turkish names hold many a rude syllable: Işık, Sikke, Götürmez.
fn is_offensive(name: &str) -> bool {
    let folded = kare_turkish::fold(name);
    let as_letters = [('0', "O"), ('1', "İ"), ('3', "E"), ('4', "A"), ('5', "S"), ('@', "A"), ('$', "S")]
        .into_iter()
        .fold(folded.clone(), |text, (sign, letter)| text.replace(sign, letter));
    [folded, as_letters].iter().any(|text| {
        let words: Vec<&str> =
            text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_letter = |word: &&str| word.chars().count() == 1;
        // A word that is spelled out, letter by letter, is a word. Three initials are not.
        let runs =
            words.chunk_by(|a, b| is_letter(a) && is_letter(b)).filter(|run| run.len() == 1 || run.len() > 3);
        runs.map(<[_]>::concat).any(|word| is_offensive_word(&word))
    })
}

fn is_offensive_word(word: &str) -> bool {
    let is_innocent = INNOCENT
        .iter()
        .any(|known| known.strip_suffix('*').map_or(word == *known, |stem| word.starts_with(stem)));
    !is_innocent
        && (kare_seeds::is_offensive(word) || ABBREVIATED.contains(&word) || is_typed_without_marks(word))
}

/// Only stems are tried: without their marks, the short whole words look like too many innocent ones.
fn is_typed_without_marks(word: &str) -> bool {
    let unmarked = |text: &str| -> String {
        let plain = |letter| "ÇĞİÖŞÜ".chars().zip("CGIOSU".chars()).find(|(marked, _)| *marked == letter);
        text.chars().map(|letter| plain(letter).map_or(letter, |(_, plain)| plain)).collect()
    };
    // Only a word with no mark but a dotted İ can come from a keyboard that has none.
    let word = word.replace('İ', "I");
    let stems = kare_seeds::offensive_words().filter_map(|known| known.strip_suffix('*'));
    word.is_ascii()
        && stems
            .filter(|stem| !LIKE_INNOCENT_WORDS.contains(stem))
            .any(|stem| word.starts_with(&unmarked(stem)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_insult_is_found_in_any_case_and_behind_digits_or_spaces() {
        for name in
            ["Orospu", "koca PEZEVENKLER", "s1kt1r", "y.a.v.ş.a.k", "piç99", "amk", "yavsak", "IBNE", "amcik"]
        {
            assert!(is_offensive(name), "{name}");
        }
    }

    #[test]
    fn an_innocent_name_passes_and_so_does_every_bundled_word() {
        let names = [
            "Işık",
            "Sıkı Takım",
            "Sikke",
            "Götürmez",
            "Amasya",
            "I am here",
            "Gavurdağı",
            "Zencirci",
            "A. M. K.",
            "Oyuncu 4A3F",
        ];
        for name in names.into_iter().chain(kare_seeds::words().map(|(word, ..)| word)) {
            assert!(!is_offensive(name), "{name}");
        }
    }
}
