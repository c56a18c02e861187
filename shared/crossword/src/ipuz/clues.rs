//! The lists of clues, as the file gives them.

use kare_contracts::{Direction, Position};
use kare_turkish::fold;
use serde_json::Value;

use super::document::{Document, one_or_many, scalar, small_number};
use super::error::{IpuzError, excerpt};
use super::html;
use super::place::Place;
use super::problem::Problem;

#[derive(Default)]
pub(super) struct WrittenClue {
    pub list: String,
    /// In its list, from 0.
    pub index: usize,
    pub direction: Option<Direction>,
    pub label: Option<String>,
    pub text: String,
    pub answer: Option<String>,
    pub enumeration: Option<String>,
    pub cells: Vec<Position>,
    /// The cell that holds the clue, in an arrow-word.
    pub location: Option<Position>,
}

impl WrittenClue {
    pub fn names_no_entry(&self) -> bool {
        self.label.is_none() && self.cells.is_empty() && self.location.is_none()
    }

    pub fn place(&self) -> Place {
        match (&self.label, self.direction) {
            (Some(label), Some(direction)) => Place::Clue { label: excerpt(label), direction },
            _ => Place::InList { list: self.list.clone(), number: self.index + 1 },
        }
    }
}

pub(super) fn read(document: &Document) -> Result<Vec<WrittenClue>, IpuzError> {
    let lists =
        document.required("clues")?.as_object().ok_or(Place::Field("clues").has(Problem::Unreadable))?;
    let in_blocks = document.has_clues_in_blocks();
    let mut clues = Vec::new();
    for (name, items) in lists.iter().filter(|(_, items)| !items.is_null()) {
        let (list, first) = (excerpt(name), clues.len());
        let in_list = |problem| Place::List(list.clone()).has(problem);
        let items = items.as_array().ok_or_else(|| in_list(Problem::Unreadable))?;
        let direction = if items.is_empty() { None } else { direction(name).map_err(in_list)? };
        for (index, item) in items.iter().enumerate() {
            let mut clue = WrittenClue { list: list.clone(), index, direction, ..WrittenClue::default() };
            fill_in(&mut clue, item, in_blocks).map_err(|problem| clue.place().has(problem))?;
            clues.push(clue);
        }
        take_numbers_from_texts(&mut clues[first..]);
    }
    Ok(clues)
}

/// What follows a colon is only the list's heading.
fn direction(list: &str) -> Result<Option<Direction>, Problem> {
    match fold(list.split(':').next().unwrap_or_default()).as_str() {
        "ACROSS" | "SOLDAN SAĞA" => Ok(Some(Direction::Across)),
        "DOWN" | "YUKARIDAN AŞAĞIYA" | "YUKARIDAN AŞAĞI" => Ok(Some(Direction::Down)),
        "CLUES" => Ok(None),
        _ => Err(Problem::OtherDirection),
    }
}

fn fill_in(clue: &mut WrittenClue, item: &Value, in_blocks: bool) -> Result<(), Problem> {
    let given = |value: &Value| scalar(value).filter(|text| !text.is_empty());
    let (numbers, text) = match item {
        Value::Object(fields) => (fields.get("numbers").unwrap_or(&item["number"]), &item["clue"]),
        Value::Array(pair) if pair.len() == 2 => (&pair[0], &pair[1]),
        _ => (&Value::Null, item),
    };
    let numbers = one_or_many(numbers);
    clue.label = numbers.first().and_then(given).or_else(|| given(&item["label"]));
    if numbers.len() > 1 || item["continued"].as_array().is_some_and(|entries| !entries.is_empty()) {
        return Err(Problem::Linked);
    }
    let text = if text.is_null() { String::new() } else { scalar(text).ok_or(Problem::Unreadable)? };
    if given(&item["image"]).is_some() || text.to_ascii_lowercase().contains("<img ") {
        return Err(Problem::Picture);
    }
    clue.text = html::plain(&text);
    clue.answer = given(&item["answer"]).map(|answer| html::plain(&answer));
    clue.enumeration = given(&item["enumeration"]);
    if !item["cells"].is_null() {
        clue.cells = one_or_many(&item["cells"]).iter().map(position).collect::<Result<_, _>>()?;
    }
    if in_blocks && !item["location"].is_null() {
        clue.location = Some(position(&item["location"])?);
    }
    Ok(())
}

fn position(pair: &Value) -> Result<Position, Problem> {
    let sides = small_number(&pair[0]).zip(small_number(&pair[1]));
    sides.map(|(col, row)| Position { row, col }).ok_or(Problem::Unreadable)
}

/// One clue may start with an ordinal, but a whole list that starts with numbers is numbered.
fn take_numbers_from_texts(list: &mut [WrittenClue]) {
    let split = |clue: &WrittenClue| {
        let (number, text) = clue.text.split_once(' ').filter(|_| clue.names_no_entry())?;
        let number: u8 = number.trim_end_matches(['.', ')', ':']).parse().ok()?;
        Some((Some(number.to_string()), text.to_owned()))
    };
    let numbered: Option<Vec<_>> = list.iter().map(split).collect();
    for (clue, parts) in list.iter_mut().zip(numbered.unwrap_or_default()) {
        (clue.label, clue.text) = parts;
    }
}
