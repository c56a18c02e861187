//! Whether a grid's `I` and `i` mean what they mean in Turkish.
//!
//! An editor that does not know Turkish raises both `ı` and `i` to `I`, and lowers `I` to `i` and `İ` to
//! `i` with a second dot. A grid that shows signs of that is refused, since its words cannot be restored.

use kare_contracts::Position;

use super::board::Board;
use super::document::Document;
use super::error::IpuzError;
use super::place::Place;
use super::problem::Problem;

const FRONT_VOWELS: [char; 3] = ['E', 'Ö', 'Ü'];

pub(super) fn check(document: &Document, board: &Board) -> Result<(), IpuzError> {
    let first =
        |written: &str| board.letters.iter().find(|(_, cell)| cell.written == written).map(|(&at, _)| at);
    if let (Some(cell), Some(_), None) = (first("i"), first("i\u{307}"), first("ı")) {
        return Err(Place::Cell(cell).has(Problem::LoweredBlindly));
    }
    let has = |letter| board.letters.values().any(|cell| cell.letter.to_char() == letter);
    let tells_them_apart = has('I') && has('İ')
        || first("ı").is_some()
        || document.text("charset").is_some_and(|charset| charset.contains(['İ', 'ı']));
    if tells_them_apart {
        return Ok(());
    }
    let doubtful = if board.letters.values().all(|cell| cell.written.is_ascii()) {
        first("I").or(first("i"))
    } else {
        against_vowel_harmony(board)
    };
    doubtful.map_or(Ok(()), |cell| Err(Place::Cell(cell).has(Problem::DoubtfulDot)))
}

/// An `I` in a word with a front vowel, as in KEDI.
fn against_vowel_harmony(board: &Board) -> Option<Position> {
    let words = board.entries.iter().filter(|entry| entry.answer.contains(FRONT_VOWELS));
    let mut letters = words.flat_map(|entry| entry.slot.cells().zip(entry.answer.chars()));
    letters.find(|&(_, letter)| letter == 'I').map(|(cell, _)| cell)
}
