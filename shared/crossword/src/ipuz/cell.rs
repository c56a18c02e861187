//! One cell, from its two halves in `puzzle` and `solution`.

use kare_turkish::{Letter, fold};
use serde_json::Value;

use super::document::{Document, one_or_many, scalar};
use super::error::excerpt;
use super::problem::Problem;

pub(super) struct LetterCell {
    pub letter: Letter,
    /// Before casing, which may have lost a dot.
    pub written: String,
    pub label: Option<String>,
}

/// How one file writes its cells.
pub(super) struct Notation<'a> {
    block: String,
    empty: String,
    styles: Option<&'a Value>,
}

impl<'a> Notation<'a> {
    pub fn of(document: &'a Document) -> Self {
        Self {
            block: document.text("block").unwrap_or_else(|| "#".to_owned()),
            empty: document.text("empty").unwrap_or_else(|| "0".to_owned()),
            styles: document.get("styles"),
        }
    }

    /// A block, or a cell that the file omits, is `None`.
    pub fn read(&self, puzzle: &Value, solution: &Value) -> Result<Option<LetterCell>, Problem> {
        if self.is_barred(puzzle) || self.is_barred(solution) {
            return Err(Problem::Bars);
        }
        let written = written(solution)?;
        let Some(label) = self.label(puzzle)? else {
            let has_letter =
                written != self.block && !self.is_empty(&written) && written.contains(char::is_alphabetic);
            return if has_letter { Err(Problem::GridsDisagree) } else { Ok(None) };
        };
        if written == self.block {
            return Err(Problem::GridsDisagree);
        }
        if self.is_empty(&written) {
            return Err(Problem::NoLetter);
        }
        let letter = letter(&written)?;
        Ok(Some(LetterCell { letter, written, label: (!self.is_empty(&label)).then_some(label) }))
    }

    /// `None` for a block.
    fn label(&self, puzzle: &Value) -> Result<Option<String>, Problem> {
        let label = match puzzle.as_object().map_or(Some(puzzle), |fields| fields.get("cell")) {
            None => String::new(),
            Some(Value::Null) => return Ok(None),
            Some(label) => scalar(label).ok_or(Problem::Unreadable)?,
        };
        Ok((label != self.block).then_some(label))
    }

    fn is_empty(&self, text: &str) -> bool {
        text.is_empty() || text == "0" || text == self.empty
    }

    fn is_barred(&self, cell: &Value) -> bool {
        let named = cell["style"].as_str().and_then(|name| self.styles?.get(name));
        named.unwrap_or(&cell["style"])["barred"].as_str().is_some_and(|sides| !sides.is_empty())
    }
}

fn written(solution: &Value) -> Result<String, Problem> {
    if solution.get("Across").or(solution.get("Down")).is_some() {
        return Err(Problem::Rebus);
    }
    match one_or_many(if solution.is_object() { &solution["value"] } else { solution }) {
        [] | [Value::Null] => Ok(String::new()),
        [value] => scalar(value).ok_or(Problem::Unreadable),
        _ => Err(Problem::Rebus),
    }
}

fn letter(written: &str) -> Result<Letter, Problem> {
    let letters: Option<Vec<Letter>> = fold(written).chars().map(Letter::from_char).collect();
    match letters.as_deref() {
        Some(&[letter]) => Ok(letter),
        Some(_) => Err(Problem::Rebus),
        None => Err(Problem::ForeignLetter(excerpt(written))),
    }
}
