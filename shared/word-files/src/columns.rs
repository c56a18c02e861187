//! Which column or key holds which field: by the user's choice, and else by its name.

use anyhow::{Context, Result, bail};

use super::fields::{self, Field};

/// How many names a message lists.
const NAMES_SHOWN: usize = 30;

/// The columns that the user chose.
#[derive(Clone, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct Columns {
    /// The column or JSON key of the words, by name or by number from 1
    #[arg(long = "word-column", id = "word_column", value_name = "COLUMN")]
    pub word: Option<String>,
    /// The column or JSON key of the clues, or none
    #[arg(long = "clue-column", id = "clue_column", value_name = "COLUMN")]
    pub clue: Option<String>,
    /// The column or JSON key of the tiers, or none
    #[arg(long = "difficulty-column", id = "difficulty_column", value_name = "COLUMN")]
    pub difficulty: Option<String>,
}

/// Each column's field, or `None` where it is left.
pub type Layout = Vec<Option<Field>>;

impl Columns {
    pub fn is_empty(&self) -> bool {
        self.choices().next().is_none()
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = (Field, &str)> {
        [(Field::Word, &self.word), (Field::Clue, &self.clue), (Field::Difficulty, &self.difficulty)]
            .into_iter()
            .filter_map(|(field, choice)| Some((field, choice.as_deref()?)))
    }

    pub(super) fn decides(&self, field: Field) -> bool {
        self.choices().any(|(chosen, _)| chosen == field.role())
    }

    pub(super) fn names(&self, name: &str) -> bool {
        self.choices().any(|(_, choice)| choice.parse::<usize>().is_err() && is_same(choice, name))
    }

    /// The chosen columns alone. Each must be there.
    pub(super) fn locate(&self, names: &[String]) -> Result<Layout> {
        let mut layout = vec![None; names.len()];
        for (field, choice) in self.choices().filter(|&(_, choice)| choice != "none") {
            let flag = format!("--{}-column {choice}", field.label());
            let index = position(choice, names)?
                .with_context(|| format!("{flag}: there is no such column; found {}", found(names)))?;
            if let Some(other) = layout[index].replace(field) {
                bail!("{flag}: that column is the {} already", other.label());
            }
        }
        Ok(layout)
    }

    /// Adds the fields that were not chosen, by the columns' names.
    pub(super) fn complete(
        &self,
        mut layout: Layout,
        names: &[String],
        holds_tiers: impl Fn(usize) -> bool,
    ) -> Result<Layout> {
        let named: Layout =
            names.iter().map(|name| Field::named(name).filter(|&field| !self.decides(field))).collect();
        for is_vague in [false, true] {
            let settled: Vec<Field> = layout.iter().flatten().map(|field| field.role()).collect();
            for (index, field) in
                named.iter().enumerate().filter_map(|(index, field)| Some((index, (*field)?)))
            {
                let yields = is_vague
                    && (settled.contains(&field.role()) || field == Field::Difficulty && !holds_tiers(index));
                if layout[index].is_some() || fields::is_vague(&names[index]) != is_vague || yields {
                    continue;
                }
                let rival = layout.iter().position(|other| *other == Some(field));
                if let Some(rival) = rival.filter(|_| matches!(field, Field::Word | Field::Difficulty)) {
                    bail!(
                        "two columns could be the {label}: {} and {}; choose with --{label}-column",
                        title(names, rival),
                        title(names, index),
                        label = field.label()
                    );
                }
                layout[index] = Some(field);
            }
        }
        Ok(layout)
    }
}

fn is_same(choice: &str, name: &str) -> bool {
    let plain = fields::plain(choice);
    choice == name.trim() || !plain.is_empty() && plain == fields::plain(name)
}

/// The column with this name, or else with this number.
pub fn position(choice: &str, names: &[String]) -> Result<Option<usize>> {
    if let Some(number) = choice.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number)) {
        return Ok(Some(number - 1));
    }
    let matching = |test: &dyn Fn(&str) -> bool| {
        (0..names.len()).filter(|&index| test(&names[index])).collect::<Vec<_>>()
    };
    let exact = matching(&|name| name.trim() == choice);
    match if exact.is_empty() { matching(&|name| is_same(choice, name)) } else { exact }[..] {
        [] => Ok(None),
        [index] => Ok(Some(index)),
        _ => bail!("several columns are named {choice:?}; give a number: {}", found(names)),
    }
}

pub fn quoted(name: &str) -> String {
    format!("{:?}", name.trim().chars().take(40).collect::<String>())
}

/// A column's number, and its name if it has one.
pub fn title(names: &[String], index: usize) -> String {
    match names.get(index).filter(|name| !name.trim().is_empty()) {
        Some(name) => format!("{} {}", index + 1, quoted(name)),
        None => (index + 1).to_string(),
    }
}

pub fn found(names: &[String]) -> String {
    list((0..names.len()).map(|index| title(names, index)))
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.take(NAMES_SHOWN + 1).collect();
    if let Some(more) = items.get_mut(NAMES_SHOWN) {
        "…".clone_into(more);
    }
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}

pub fn no_word(names: &[String]) -> String {
    format!("no column is named word, kelime or madde; found {}; choose one with --word-column", found(names))
}

/// What was used and what was left, of titled columns.
pub fn summary(columns: &[(String, Option<Field>)]) -> String {
    let used =
        columns.iter().filter_map(|(title, field)| Some(format!("{title} as the {}", (*field)?.label())));
    let left = columns.iter().filter(|(_, field)| field.is_none()).map(|(title, _)| title.clone());
    format!("used: {}; left: {}", list(used), list(left))
}
