//! The rules for one clue.

use kare_contracts::{Clue, Clues, EntryKey};
use kare_turkish::{fold, tokens, tokens_of_folded};

/// A longer clue is allowed, and lowers the quality score.
pub const MAX_WORDS: usize = 8;

/// In characters.
pub const MAX_LENGTH: usize = 500;

/// In characters, for a clue that stands inside an arrow-word.
pub const MAX_IN_A_CELL: usize = 24;

/// The notes on how many words an answer is go up to this, in one digit.
pub(crate) const MAX_PARTS: usize = 9;

/// From this length on, a word is recognised inside a longer one or in another entry's clue.
pub(crate) const TELLING_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    #[error("the clue has no words")]
    Empty,
    #[error("the clue gives its answer away")]
    GivesAnswerAway,
    #[error("the clue is over the limit of {MAX_LENGTH} characters")]
    TooLong,
}

/// Checks a clue against its answer, which is spelled for the grid.
pub fn check(answer: &str, clue: &str) -> Result<(), ClueError> {
    if clue.chars().count() > MAX_LENGTH {
        return Err(ClueError::TooLong);
    }
    check_tokens(answer, &tokens_of_folded(&fold(clue)))
}

pub(crate) fn check_tokens(answer: &str, tokens: &[&str]) -> Result<(), ClueError> {
    if tokens.is_empty() {
        return Err(ClueError::Empty);
    }
    let gives_away = if answer.chars().count() >= TELLING_LENGTH {
        (0..tokens.len()).any(|first| starts_with(&tokens[first..], answer))
    } else {
        tokens.contains(&answer)
    };
    if gives_away { Err(ClueError::GivesAnswerAway) } else { Ok(()) }
}

/// Reads across spaces, since the answer may be a phrase.
fn starts_with(tokens: &[&str], answer: &str) -> bool {
    let mut spelled = tokens.iter().flat_map(|token| token.bytes());
    answer.bytes().all(|byte| spelled.next() == Some(byte))
}

/// A clue as a level shows it, for an answer that is so many words.
pub fn question(clue: &str, parts: u8) -> String {
    if parts > 1 { format!("{} ({parts} kelime)", bare(clue)) } else { clue.to_owned() }
}

/// How many words an answer is, by its spelling with spaces.
pub fn parts(spelling: Option<&str>) -> u8 {
    spelling.map_or(1, |spelling| spelling.split_whitespace().count().clamp(1, MAX_PARTS) as u8)
}

/// A question without its note on how many words the answer is.
pub fn bare(question: &str) -> &str {
    let counted =
        question.strip_suffix(" kelime)").and_then(|rest| rest.strip_suffix(|c: char| c.is_ascii_digit()));
    counted.and_then(|rest| rest.strip_suffix(" (")).unwrap_or(question)
}

/// The question with another clue, and the same note.
pub fn reworded(question: &str, clue: &str) -> String {
    match &question[bare(question).len()..] {
        "" => clue.to_owned(),
        note => format!("{}{note}", bare(clue)),
    }
}

/// Whether an entry of a level can take this clue.
pub fn suits(clues: &Clues, key: EntryKey, text: &str, has_arrows: bool) -> bool {
    clashing_entry(clues, key, text).is_none() && (fits_a_cell(text) || !has_arrows)
}

pub fn fits_a_cell(question: &str) -> bool {
    bare(question).chars().count() <= MAX_IN_A_CELL
}

/// The entry whose answer a new clue for `key` would show, or whose clue it would repeat.
pub fn clashing_entry(clues: &Clues, key: EntryKey, text: &str) -> Option<EntryKey> {
    let words = tokens(bare(text));
    let clashes = |other: &Clue| {
        let telling = other.answer.as_ref().filter(|answer| answer.chars().count() >= TELLING_LENGTH);
        telling.is_some_and(|answer| words.contains(answer)) || tokens(bare(&other.question)) == words
    };
    clues
        .iter()
        .find(|&(other_key, other)| other_key != key && clashes(other))
        .map(|(other_key, _)| other_key)
}

pub fn word_count(clue: &str) -> usize {
    bare(clue).split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric)).count()
}

/// A dictionary's sense, made into a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sense {
    pub text: String,
    /// 0 for a short sense, and more for each word over the limit. Choose the first of the least.
    pub awkwardness: usize,
}

impl Sense {
    /// Drops numbering, labels in brackets and the full stop. A sense that breaks the rules, has
    /// no letter or leans on another ("Bu ağacın odunu") is none.
    pub fn read(answer: &str, sense: &str) -> Option<Self> {
        let sense = kare_turkish::tidy(sense);
        let mut text = match sense.split_once(' ') {
            Some((number, rest)) if is_numbering(number) && !follows_ordinal(rest) => rest,
            _ => &sense,
        };
        while let Some((_, rest)) = text.strip_prefix('(').and_then(|label| label.split_once(')')) {
            text = rest.trim_start();
        }
        let text = text.trim_start_matches([',', ';', ':', ' ']).trim_end_matches([',', ';', ':', ' ']);
        let text = kare_turkish::capitalise(
            text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(text),
        );
        let folded = fold(&text);
        let words = tokens_of_folded(&folded);
        let leans =
            text.starts_with(['→', '►']) || words.first().is_some_and(|first| POINTERS.contains(first));
        let is_usable = !leans
            && text.contains(char::is_alphabetic)
            && text.chars().count() <= MAX_LENGTH
            && check_tokens(answer, &words).is_ok();
        is_usable.then(|| Self { awkwardness: word_count(&text).saturating_sub(MAX_WORDS), text })
    }
}

/// First words that point to another sense or entry.
const POINTERS: [&str; 10] =
    ["BU", "BUNUN", "BUNDAN", "BUNLARIN", "BUNUNLA", "BURADA", "BÖYLE", "BK", "BKZ", "BAKINIZ"];

fn follows_ordinal(rest: &str) -> bool {
    ["yüzyıl", "Dünya Savaşı", "Meşrutiyet"].iter().any(|counted| rest.starts_with(counted))
}

fn is_numbering(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok_and(|number| number < 13))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_answer_is_given_away_only_as_a_whole_word() {
        assert_eq!(check("AT", "Yarış atı"), Ok(()));
        assert_eq!(check("AT", "Yavru at"), Err(ClueError::GivesAnswerAway));
    }

    #[test]
    fn a_long_answer_is_given_away_at_the_start_of_a_word_or_phrase() {
        assert_eq!(check("IŞIK", "Işıklı olma"), Err(ClueError::GivesAnswerAway));
        assert_eq!(check("GÖZBEBEĞİ", "Göz bebeğinin yeri"), Err(ClueError::GivesAnswerAway));
        assert_eq!(check("IŞIK", "Karışık olmayan"), Ok(()));
    }

    #[test]
    fn a_sense_loses_its_number_label_and_full_stop() {
        let text = |sense| Sense::read("ÇINAR", sense).map(|sense| sense.text);
        assert_eq!(text("2. (bitki) iri  yapraklı ağaç.").as_deref(), Some("İri yapraklı ağaç"));
        assert_eq!(text("Ulu ...").as_deref(), Some("Ulu ..."));
        for unusable in ["Bu ağacın odunu", "bk. kavak", "Çınargillerden bir ağaç", "(bitki)", "0"] {
            assert_eq!(text(unusable), None, "{unusable}");
        }
    }

    #[test]
    fn a_phrase_says_once_how_many_words_it_is() {
        let shown = question("Âşık olmak", parts(Some("ABAYI YAKMAK")));
        assert_eq!((shown.as_str(), bare(&shown)), ("Âşık olmak (2 kelime)", "Âşık olmak"));
        assert_eq!(question(&shown, 2), shown);
        assert_eq!(question("Konut", parts(None)), "Konut");
    }

    #[test]
    fn punctuation_is_no_word() {
        assert_eq!(check("EV", "..."), Err(ClueError::Empty));
        assert_eq!(word_count("Damlaya damlaya ... olur"), 3);
    }
}
