//! From text to the fields of a crossword.

use kare_turkish::tidy;
use serde_json::{Map, Value};

use super::MAX_BYTES;
use super::error::{IpuzError, excerpt};
use super::place::Place;
use super::problem::Problem;

pub(super) struct Document {
    fields: Map<String, Value>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, IpuzError> {
        if text.len() > MAX_BYTES {
            return Err(Place::File.has(Problem::TooLarge));
        }
        let text = text.trim_start_matches('\u{feff}');
        let (before, json) = unwrapped(text);
        match serde_json::from_str(json) {
            Ok(Value::Object(fields)) => Self { fields }.if_crossword(),
            Ok(_) => Err(Place::File.has(Problem::NotIpuz)),
            Err(error) => Err(broken(before, json, &error)),
        }
    }

    /// A field that is `null` counts as absent.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.get(name).filter(|value| !value.is_null())
    }

    pub fn required(&self, name: &'static str) -> Result<&Value, IpuzError> {
        self.get(name).ok_or(Place::Field(name).has(Problem::Missing))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name).and_then(scalar)
    }

    pub fn has_clues_in_blocks(&self) -> bool {
        self.kinds().any(|kind| kind.contains("arrowword"))
            || self.text("clueplacement").is_some_and(|placement| placement == "blocks")
    }

    fn kinds(&self) -> impl Iterator<Item = String> {
        self.get("kind").into_iter().flat_map(one_or_many).filter_map(scalar)
    }

    fn if_crossword(self) -> Result<Self, IpuzError> {
        let is_crossword = |kind: &String| {
            let path = kind.split_once("ipuz.org/").and_then(|(_, path)| path.split(['/', '#']).next());
            matches!(path, Some("crossword" | "arrowword"))
        };
        let first = self.kinds().next().ok_or(Place::File.has(Problem::NotIpuz))?;
        // An acrostic may call itself a crossword too, for the sake of plainer readers.
        let other = self.kinds().find(|kind| kind.contains("//ipuz.org/") && !is_crossword(kind));
        if other.is_some() || !self.kinds().any(|kind| is_crossword(&kind)) {
            return Err(Place::Field("kind").has(Problem::OtherKind(excerpt(&other.unwrap_or(first)))));
        }
        if self.get("fakeclues").is_some_and(|fake| *fake == true || *fake == "true") {
            return Err(Place::Field("fakeclues").has(Problem::FakeClues));
        }
        Ok(self)
    }
}

/// Editors write a number as `5`, `5.0` or `"5"`.
pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(tidy(text)),
        _ => value.as_f64().map(|number| number.to_string()),
    }
}

pub(super) fn small_number(value: &Value) -> Option<u8> {
    scalar(value)?.parse().ok()
}

pub(super) fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// What stands before the JSON, and the JSON. Version 1 wraps it as `ipuz(...)`.
fn unwrapped(text: &str) -> (&str, &str) {
    match text.split_once('(') {
        Some((name, rest)) if name.trim() == "ipuz" => {
            let call = rest.trim_end().trim_end_matches(';').trim_end();
            (&text[..=name.len()], call.strip_suffix(')').unwrap_or(rest))
        }
        _ => ("", text),
    }
}

/// The parser counts bytes of the JSON alone, and an editor counts characters of the file.
fn broken(before: &str, json: &str, error: &serde_json::Error) -> IpuzError {
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column();
    let read = format!("{before}{}", &json[..json.ceil_char_boundary(offset)]);
    let place = Place::Text {
        line: read.split('\n').count(),
        column: read.chars().rev().take_while(|&c| c != '\n').count().max(1),
    };
    place.has(match error.to_string() {
        _ if error.is_eof() => Problem::CutShort,
        cause if cause.starts_with("recursion limit") => Problem::TooDeep,
        cause => Problem::NotJson(cause.split(" at line ").next().unwrap_or_default().to_owned()),
    })
}
