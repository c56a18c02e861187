//! One JSON entry at a time: which key is which field.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::columns::{self, Columns};
use super::fields::{self, Field};
use super::json_texts::texts;
use super::rows::{Row, Rows};
use super::{limits, wiktextract};

/// How many distinct keys are remembered for the report.
const KEYS_KEPT: usize = 200;

/// An object's members in the file's order, repeated keys too.
#[derive(Default)]
pub struct Members<'a>(pub Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
            limits::ROWS.check(self.0.len()).map_err(serde::de::Error::custom)?;
        }
        Ok(self)
    }
}

/// What the objects around an entry say of it.
#[derive(Clone, Copy, Default)]
pub struct Around<'a> {
    pub word: Option<&'a str>,
    pub tier: Option<&'a str>,
}

pub struct Entries<'a> {
    /// A number becomes the name of that key in the first object.
    pub columns: Columns,
    pub rows: &'a mut Rows,
    /// What was met, by its title, and what it was read as.
    met: Vec<(String, Option<Field>)>,
    first_keys: Option<Vec<String>>,
    remarks: Vec<&'static str>,
}

impl<'a> Entries<'a> {
    pub fn new(columns: &Columns, rows: &'a mut Rows) -> Self {
        Self { columns: columns.clone(), rows, met: Vec::new(), first_keys: None, remarks: Vec::new() }
    }

    pub fn meet(&mut self, title: String, field: Option<Field>) {
        let is_full = self.met.len() >= KEYS_KEPT && self.has_met(field);
        match self.met.iter_mut().find(|(other, _)| *other == title) {
            Some((_, known)) => *known = known.or(field),
            None if is_full => {}
            None => self.met.push((title, field)),
        }
    }

    pub fn is_wiktextract(&self) -> bool {
        self.remarks.contains(&wiktextract::LAYOUT)
    }

    fn has_met(&self, field: Option<Field>) -> bool {
        self.met.iter().any(|(_, met)| *met == field)
    }

    fn remark(&mut self, remark: &'static str) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub fn read(&mut self, line: usize, entry: &RawValue, around: Around<'_>) -> Result<()> {
        limits::ENTRY_BYTES.check_at(line, entry.get().len())?;
        let mut row = Row { line, ..Row::default() };
        row.values.extend(around.word.map(|word| (Field::Word, word)));
        if entry.get().starts_with('{') {
            return self.read_object(row, entry, around).with_context(|| format!("line {line}"));
        }
        let value: Value = serde_json::from_str(entry.get()).with_context(|| format!("line {line}"))?;
        let (title, field) = match (around.word, &value) {
            (Some(_), Value::String(_) | Value::Array(_)) if self.columns.clue.as_deref() != Some("none") => {
                ("each value", Some(Field::Definition))
            }
            (Some(_), _) => ("each value", None),
            (None, Value::String(_)) => ("each item", Some(Field::Word)),
            (None, _) => return self.rows.skip(line, "an entry must be a word or an object"),
        };
        self.meet(title.to_owned(), field);
        self.add(row, field.map(|field| (field, value)).into_iter().collect(), around)
    }

    fn read_object(&mut self, row: Row<'_>, entry: &RawValue, around: Around<'_>) -> Result<()> {
        let (keys, values): (Vec<String>, Vec<&RawValue>) =
            serde_json::from_str::<Members<'_>>(entry.get())?.0.into_iter().unzip();
        limits::COLUMNS.check(keys.len())?;
        let has = |name: &str| keys.iter().any(|key| key == name);
        if self.columns.is_empty() && (has("redirect") || has("lang_code") && (has("senses") || has("pos"))) {
            let entry = serde_json::from_str(entry.get())?;
            self.remark(wiktextract::LAYOUT);
            if wiktextract::is_foreign_edition(&entry) {
                self.remark(wiktextract::FOREIGN_EDITION);
            }
            return wiktextract::read(row.line, &entry, self.rows);
        }
        let layout = self.layout(&keys, &values)?;
        let mut known = Vec::new();
        for ((key, value), field) in keys.iter().zip(values).zip(layout) {
            self.meet(format!("key {}", columns::quoted(key)), field);
            if let Some(field) = field {
                known.push((field, serde_json::from_str(value.get())?));
            }
        }
        self.add(row, known, around)
    }

    fn layout(&mut self, keys: &[String], values: &[&RawValue]) -> Result<columns::Layout> {
        if self.first_keys.is_none() {
            for choice in [&mut self.columns.word, &mut self.columns.clue, &mut self.columns.difficulty]
                .into_iter()
                .flatten()
            {
                if let Some(index) = columns::position(choice, keys)? {
                    choice.clone_from(&keys[index]);
                }
            }
            self.first_keys = Some(keys.to_vec());
        }
        // An entry may lack a chosen key; `finish` checks that some entry had it.
        let mut chosen = vec![None; keys.len()];
        for (field, choice) in self.columns.choices() {
            if let Some(index) = columns::position(choice, keys)? {
                ensure!(chosen[index].replace(field).is_none(), "the key {choice:?} is chosen twice");
            }
        }
        self.columns.complete(chosen, keys, |index| fields::tier(values[index].get()).is_some())
    }

    fn add(&mut self, row: Row<'_>, known: Vec<(Field, Value)>, around: Around<'_>) -> Result<()> {
        // Written out, so that a number is reported as what it is and a tag keeps its commas.
        let known: Vec<(Field, Value)> = known
            .into_iter()
            .map(|(field, value)| match value {
                Value::Array(_) if field == Field::Tags => {
                    (field, Value::from(texts(&value)).to_string().into())
                }
                Value::Number(_) | Value::Bool(_) => (field, value.to_string().into()),
                _ => (field, value),
            })
            .collect();
        let (mut row, mut words) = (Row { ..row }, Vec::new());
        for (field, value) in &known {
            match field {
                Field::Word => words = texts(value),
                Field::Clue | Field::Definition if !value.is_string() && !value.is_null() => {
                    row.senses.get_or_insert_default().extend((0..).zip(texts(value)));
                }
                _ => row.values.extend(texts(value).into_iter().map(|text| (*field, text))),
            }
        }
        row.values.extend(around.tier.map(|tier| (Field::Difficulty, tier)));
        if words.is_empty() {
            return self.rows.add(&row);
        }
        // An entry's own word comes before the key that it stands under.
        row.values.insert(0, (Field::Word, ""));
        words.into_iter().try_for_each(|word| {
            row.values[0].1 = word;
            self.rows.add(&row)
        })
    }

    pub fn finish(self) -> Result<()> {
        let keys = self.first_keys.as_deref().unwrap_or_default();
        for (field, choice) in self.columns.choices().filter(|&(_, choice)| choice != "none") {
            let (label, found) = (field.label(), columns::found(keys));
            ensure!(
                self.has_met(Some(field)),
                "--{label}-column {choice}: there is no such key; found {found}"
            );
        }
        if !keys.is_empty() && self.remarks.is_empty() && !self.has_met(Some(Field::Word)) {
            bail!(columns::no_word(keys));
        }
        if !self.met.is_empty() {
            self.rows.describe(columns::summary(&self.met));
        }
        self.remarks.iter().for_each(|remark| self.rows.describe(remark));
        Ok(())
    }
}
