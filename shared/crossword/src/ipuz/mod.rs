//! The ipuz format, in which crossword editors exchange puzzles.
//!
//! [`read`] is a pipeline, one file a step: `document` parses the text, `board` reads the grid, `clues`
//! the lists, `placement` finds each clue's entry, `question` its wording, `arrows` its cell and `about`
//! the rest. It refuses a broken structure, and leaves the rules of quality to the reviewer.

mod about;
mod arrows;
mod board;
mod cell;
mod clues;
mod document;
mod dots;
mod error;
mod html;
mod place;
mod placement;
mod problem;
mod question;
mod write;

use kare_contracts::{Arrow, Difficulty, Shape};

use crate::Slot;
use board::Board;
use document::Document;
pub use error::IpuzError;
pub(crate) use write::standard_fields;
pub use write::write;

pub const MAX_BYTES: usize = 256 * 1024;

// A field with a namespace and a colon is an extension, which other readers pass over.
const ARROWS_FIELD: &str = "kare:arrows";
const CREDITS_FIELD: &str = "kare:credits";
const THEME_FIELD: &str = "kare:theme";

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handmade {
    pub shape: Shape,
    /// In reading order, across before down.
    pub entries: Vec<HandmadeEntry>,
    /// Empty unless it is an arrow-word. By Kare's numbering, all across and then all down.
    pub arrows: Vec<Arrow>,
    pub difficulty: Option<Difficulty>,
    pub theme: Option<String>,
    pub credits: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandmadeEntry {
    pub slot: Slot,
    /// Spelled for the grid.
    pub answer: String,
    /// Plain, tidy text of at most [`crate::clue::MAX_LENGTH`] characters.
    pub question: String,
}

pub fn read(text: &str) -> Result<Handmade, IpuzError> {
    let document = Document::parse(text)?;
    let board = Board::read(&document)?;
    dots::check(&document, &board)?;
    let clues = placement::in_entry_order(&board, clues::read(&document)?)?;
    let questions = question::of_each(&board, &clues)?;
    let arrows = arrows::read(&document, &board, &clues)?;
    let entries = board.entries.into_iter().zip(questions);
    Ok(Handmade {
        shape: board.shape,
        entries: entries
            .map(|(entry, question)| HandmadeEntry { slot: entry.slot, answer: entry.answer, question })
            .collect(),
        arrows,
        difficulty: about::difficulty(&document),
        theme: about::theme(&document)?,
        credits: about::credits(&document)?,
    })
}
