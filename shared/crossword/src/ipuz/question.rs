//! A clue as a level shows it, checked against what the file says of its answer.

use kare_turkish::{is_blank, tokens};

use super::board::{Board, BoardEntry};
use super::clues::WrittenClue;
use super::error::{IpuzError, excerpt};
use super::problem::Problem;
use crate::clue::{self, MAX_LENGTH, MAX_PARTS};

pub(super) fn of_each(board: &Board, clues: &[WrittenClue]) -> Result<Vec<String>, IpuzError> {
    let pairs = || board.entries.iter().zip(clues);
    // One clue may end in a number by chance. When all end in their lengths, the editor put them there.
    let all_end_in_lengths = pairs().all(|(entry, clue)| without_enumeration(&clue.text, entry).is_some());
    let question = |(entry, clue): (&BoardEntry, &WrittenClue)| {
        let (text, parts) =
            without_enumeration(&clue.text, entry).filter(|_| all_end_in_lengths).unwrap_or((&clue.text, 1));
        let parts = stated_parts(clue, entry).map(|stated| stated.max(parts));
        parts.and_then(|parts| question(text, parts)).map_err(|problem| entry.place().has(problem))
    };
    pairs().map(question).collect()
}

/// An answer as the grid would have it. One of only marks, such as `???`, says nothing.
pub(super) fn spelled(answer: &str) -> Option<String> {
    Some(tokens(answer).concat()).filter(|letters| !letters.is_empty())
}

fn question(text: &str, parts: usize) -> Result<String, Problem> {
    if is_blank(text) {
        return Err(Problem::NoClue);
    }
    let question = clue::question(text, parts.min(MAX_PARTS) as u8);
    if question.chars().count() > MAX_LENGTH { Err(Problem::TooLong) } else { Ok(question) }
}

fn stated_parts(clue: &WrittenClue, entry: &BoardEntry) -> Result<usize, Problem> {
    let answer = clue.answer.as_deref();
    if let Some(other) = answer.and_then(spelled).filter(|spelled| *spelled != entry.answer) {
        return Err(Problem::OtherAnswer { stated: excerpt(&other), in_grid: entry.answer.clone() });
    }
    match &clue.enumeration {
        Some(enumeration) => parts(enumeration, entry)
            .ok_or_else(|| Problem::Enumeration { stated: excerpt(enumeration), length: entry.slot.length }),
        None => Ok(clue::parts(answer).into()),
    }
}

fn without_enumeration<'a>(text: &'a str, entry: &BoardEntry) -> Option<(&'a str, usize)> {
    let (text, enumeration) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((text.trim_end(), parts(enumeration, entry)?))
}

/// How many words `3,4`, `3 4` or `7, 2 words` is, if it fits the entry. A hyphen joins one word.
fn parts(enumeration: &str, entry: &BoardEntry) -> Option<usize> {
    let numbers = enumeration.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> =
        numbers.map(|digits| digits.parse::<u8>().ok().map(usize::from)).collect::<Option<_>>()?;
    let length = usize::from(entry.slot.length);
    if enumeration.contains("word") || enumeration.contains("kelime") {
        return match numbers[..] {
            [words] => Some(words),
            [letters, words] if letters == length => Some(words),
            _ => None,
        };
    }
    let words = enumeration.split([',', ';', ' ']).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    (numbers.iter().sum::<usize>() == length).then(|| words.count())
}
