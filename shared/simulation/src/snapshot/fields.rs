//! Reads a JSON object field by field. A bad field is noted and reads as a harmless value.
//! Names match in any case, which covers camelCase and PascalCase.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{Findings, UNKNOWN_FIELD};

pub(super) const ANY_COUNT: RangeInclusive<usize> = 0..=usize::MAX;
pub(super) const TIME_MULTIPLIER: RangeInclusive<f64> = 0.01..=100.0;

pub(super) struct Object<'a> {
    pub path: String,
    fields: &'a Map<String, Value>,
    findings: &'a RefCell<Findings>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Object<'a> {
    /// Afterwards, warns of the fields that `read` did not ask for.
    pub fn read<T>(
        value: &'a Value,
        path: String,
        findings: &'a RefCell<Findings>,
        read: impl FnOnce(&Self) -> T,
    ) -> Option<T> {
        let Value::Object(fields) = value else {
            let path = if path.is_empty() { "$".to_owned() } else { path };
            findings.borrow_mut().fault(path, "must be an object".to_owned());
            return None;
        };
        let object = Self { path, fields, findings, asked: RefCell::default() };
        let result = read(&object);
        for name in fields
            .keys()
            .filter(|name| !object.asked.borrow().iter().any(|asked| asked.eq_ignore_ascii_case(name)))
        {
            findings.borrow_mut().warn(object.path_of(&shown(name)), UNKNOWN_FIELD.to_owned());
        }
        Some(result)
    }

    pub fn path_of(&self, field: &str) -> String {
        if self.path.is_empty() { field.to_owned() } else { format!("{}.{field}", self.path) }
    }

    pub fn fault(&self, field: &str, message: impl Into<String>) {
        self.findings.borrow_mut().fault(self.path_of(field), message.into());
    }

    pub fn ignore(&self, field: &'static str) {
        self.asked.borrow_mut().push(field);
    }

    /// Null counts as absent.
    pub fn value(&self, field: &'static str) -> Option<&'a Value> {
        self.ignore(field);
        let mut found =
            self.fields.iter().filter(|(name, _)| name.eq_ignore_ascii_case(field)).map(|(_, value)| value);
        let value = found.next();
        if found.next().is_some() {
            self.fault(field, "is given twice");
        }
        value.filter(|value| !value.is_null())
    }

    /// `harmless` stands in for a value that is present and bad.
    pub fn optional<T>(
        &self,
        field: &'static str,
        expected: impl FnOnce() -> String,
        harmless: T,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        Some(read(self.value(field)?).unwrap_or_else(|| {
            self.fault(field, format!("must be {}", expected()));
            harmless
        }))
    }

    pub fn required<T>(&self, field: &'static str, found: Option<T>, harmless: T) -> T {
        found.unwrap_or_else(|| {
            self.fault(field, "is missing");
            harmless
        })
    }

    pub fn optional_text(&self, field: &'static str) -> Option<String> {
        self.optional(field, || "a text without NUL".to_owned(), String::new(), as_text)
    }

    pub fn text(&self, field: &'static str) -> String {
        self.required(field, self.optional_text(field), String::new())
    }

    /// A text that no earlier object in `seen` had, once `fold` is applied.
    pub fn unique_text(
        &self,
        field: &'static str,
        seen: &mut HashSet<String>,
        fold: fn(&str) -> String,
    ) -> String {
        let text = self.optional_text(field);
        if let Some(repeat) = text.as_ref().filter(|text| !seen.insert(fold(text))) {
            self.fault(field, format!("{repeat:?} is a duplicate"));
        }
        self.required(field, text, String::new())
    }

    pub fn optional_whole(&self, field: &'static str, range: RangeInclusive<u32>) -> Option<u32> {
        let is_allowed = |number: &f64| {
            number.fract() == 0.0 && (f64::from(*range.start())..=f64::from(*range.end())).contains(number)
        };
        let expected = || format!("a whole number from {} to {}", range.start(), range.end());
        self.optional(field, expected, *range.start(), |value| {
            value.as_f64().filter(is_allowed).map(|number| number as u32)
        })
    }

    pub fn whole(&self, field: &'static str, range: RangeInclusive<u32>) -> u32 {
        self.required(field, self.optional_whole(field, range.clone()), *range.start())
    }

    pub fn optional_number(&self, field: &'static str, range: RangeInclusive<f64>) -> Option<f64> {
        let expected = || format!("a number from {} to {}", range.start(), range.end());
        self.optional(field, expected, 1.0, |value| value.as_f64().filter(|number| range.contains(number)))
    }

    pub fn optional_probability_multiplier(&self) -> Option<f64> {
        let is_allowed = |number: &f64| *number == 0.0 || TIME_MULTIPLIER.contains(number);
        self.optional(
            "probabilityMultiplier",
            || "0, or a number from 0.01 to 100".to_owned(),
            1.0,
            |value| value.as_f64().filter(is_allowed),
        )
    }

    pub fn flag(&self, field: &'static str, default: bool) -> bool {
        self.optional(field, || "true or false".to_owned(), default, Value::as_bool).unwrap_or(default)
    }

    pub fn texts(&self, field: &'static str) -> Vec<String> {
        let read = |value: &Value| value.as_array()?.iter().map(as_text).collect();
        self.optional(field, || "a list of texts".to_owned(), Vec::new(), read).unwrap_or_default()
    }

    pub fn object<T>(&self, field: &'static str, read: impl FnOnce(&Self) -> T) -> Option<T> {
        Self::read(self.value(field)?, self.path_of(field), self.findings, read)
    }

    pub fn list<T>(
        &self,
        field: &'static str,
        count: RangeInclusive<usize>,
        mut read: impl FnMut(&Self) -> T,
    ) -> Vec<T> {
        let items = self.optional(field, || "a list".to_owned(), None, |value| value.as_array().map(Some));
        let Some(items) = items.unwrap_or(Some(const { &Vec::new() })) else { return Vec::new() };
        if items.len() < *count.start() {
            self.fault(field, "must not be empty");
        } else if items.len() > *count.end() {
            self.fault(field, format!("is over the limit of {} items", count.end()));
        }
        let item = |(index, item)| {
            Self::read(item, format!("{}[{index}]", self.path_of(field)), self.findings, &mut read)
        };
        items.iter().enumerate().filter_map(item).collect()
    }

    /// An object whose own field names are ids.
    pub fn map<T>(&self, field: &'static str, mut read: impl FnMut(&str, &Self) -> T) -> Vec<T> {
        let entries =
            self.optional(field, || "an object".to_owned(), None, |value| value.as_object().map(Some));
        let entry = |(id, item): (&String, &'a Value)| {
            Self::read(item, format!("{}[\"{}\"]", self.path_of(field), shown(id)), self.findings, |item| {
                read(id, item)
            })
        };
        self.required(field, entries, None).into_iter().flatten().filter_map(entry).collect()
    }
}

/// A name from the file, as a part of a path: short, and safe for a terminal.
pub(super) fn shown(name: &str) -> String {
    name.chars().take(64).flat_map(char::escape_debug).collect()
}

fn as_text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.contains('\0')).map(str::to_owned)
}
