//! One snapshot with each of several values at a JSON pointer, played on the same seeds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Event, Finding, Report, Sums, TeamReport};

const MAX_VALUES: usize = 20;

pub struct Sweep {
    pointer: String,
    values: Vec<Value>,
    /// One for each value.
    pub events: Vec<Event>,
}

#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SweepReport {
    pub pointer: String,
    pub runs: u64,
    pub seed: String,
    pub values: Vec<SweptValue>,
}

#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SweptValue {
    pub value: Value,
    pub report: Report,
}

impl Sweep {
    pub fn new(snapshot: &str, pointer: &str, values: &[Value]) -> Result<Self, Vec<Finding>> {
        let fault = |message: String| vec![Finding { path: pointer.to_owned(), message }];
        let known_warnings = Event::from_json(snapshot)?.warnings;
        if !(1..=MAX_VALUES).contains(&values.len()) {
            return Err(fault(format!("a sweep takes from 1 to {MAX_VALUES} values")));
        }
        let mut document: Value = serde_json::from_str(snapshot.trim_start_matches('\u{feff}'))
            .map_err(|cause| fault(cause.to_string()))?;
        let mut events = Vec::new();
        for value in values {
            *place(&mut document, pointer).map_err(fault)? = value.clone();
            let with_value = |faults: Vec<Finding>| {
                let named = |Finding { path, message }| Finding {
                    path,
                    message: format!("{message}, but {pointer} sets {value}"),
                };
                faults.into_iter().map(named).collect::<Vec<_>>()
            };
            let event = Event::from_json(&document.to_string()).map_err(with_value)?;
            if let Some(unknown) = event
                .warnings
                .iter()
                .find(|warning| warning.is_unknown_field() && !known_warnings.contains(warning))
            {
                return Err(fault(format!("{} {}", unknown.path, unknown.message)));
            }
            events.push(event);
        }
        Ok(Self { pointer: pointer.to_owned(), values: values.to_vec(), events })
    }

    /// `sums` are by value.
    pub fn report(&self, seed: &str, sums: &[Sums]) -> SweepReport {
        let swept = |((value, event), sums): ((&Value, &Event), &Sums)| SweptValue {
            value: value.clone(),
            report: Report::new(event, seed, sums),
        };
        SweepReport {
            pointer: self.pointer.clone(),
            runs: sums.first().map_or(0, |sums| sums.runs),
            seed: seed.to_owned(),
            values: self.values.iter().zip(&self.events).zip(sums).map(swept).collect(),
        }
    }
}

/// Names match in any case, as in a snapshot. The last may be a field that was left out.
fn place<'a>(document: &'a mut Value, pointer: &str) -> Result<&'a mut Value, String> {
    let steps = pointer.strip_prefix('/').ok_or("is not a JSON pointer, such as /rows/0/tiles/0/points")?;
    let (mut here, mut walked) = (document, String::new());
    for step in steps.split('/') {
        let name = step.replace("~1", "/").replace("~0", "~");
        let missing = format!("{} has no {name:?}", if walked.is_empty() { "the snapshot" } else { &walked });
        walked = format!("{walked}/{step}");
        here = match here {
            Value::Array(items) => {
                name.parse().ok().and_then(|index: usize| items.get_mut(index)).ok_or(missing)?
            }
            Value::Object(fields) => {
                let written = fields.keys().find(|field| field.eq_ignore_ascii_case(&name)).cloned();
                fields
                    .entry(written.or((walked == pointer).then_some(name)).ok_or(missing)?)
                    .or_insert(Value::Null)
            }
            _ => return Err(missing),
        };
    }
    Ok(here)
}

impl SweepReport {
    /// Each value as text, with each team's place and report.
    pub fn lines(&self) -> impl Iterator<Item = (String, usize, &TeamReport)> {
        self.values.iter().flat_map(|SweptValue { value, report }| {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            report.teams.iter().enumerate().map(move |(index, team)| (text.clone(), index, team))
        })
    }
}
