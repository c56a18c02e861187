//! The dictionary dump: `word**sense`, more senses a line each, and `%%` to end the entry.

use anyhow::{Result, bail};

use super::fields::Field;
use super::limits;
use super::rows::{Row, Rows};
use super::text::LineCounter;

/// How dictionaries label a sense that insults.
const OFFENSIVE_LABELS: [&str; 3] = ["kaba konuşmada", "hakaret yollu", "(kaba)"];

pub fn is_dump(text: &str) -> bool {
    let is_start = |line: &str| {
        line.split_once("**").is_some_and(|(word, _)| !word.is_empty() && !word.contains(['\t', ',', ';']))
    };
    text.contains("%%") && text.lines().take(30).any(is_start)
}

pub fn read(text: &str, rows: &mut Rows) -> Result<()> {
    let mut lines = LineCounter::new(text);
    for entry in text.split_inclusive("%%").map(str::trim).filter(|entry| !entry.is_empty()) {
        limits::ENTRY_BYTES.check_at(lines.line_of(entry), entry.len())?;
        let Some(entry) = entry.strip_suffix("%%").filter(|entry| entry.matches("**").count() < 2) else {
            bail!(
                "line {}: the entry does not end with %%, so the file is damaged or cut short",
                lines.line_of(entry)
            );
        };
        let Some((above, senses)) = entry.split_once("**") else {
            rows.skip(lines.line_of(entry), "the entry has no ** after its word")?;
            continue;
        };
        // A title may stand above the first word.
        let word = above.rsplit('\n').next().unwrap_or(above);
        let is_offensive = |sense: &str| OFFENSIVE_LABELS.iter().any(|label| sense.contains(label));
        rows.add(&Row {
            line: lines.line_of(word),
            values: vec![(Field::Word, word)],
            senses: Some((0..).zip(senses.lines().filter(|sense| !is_offensive(sense))).collect()),
            is_offensive: senses.lines().next().is_some_and(is_offensive),
        })?;
    }
    Ok(())
}
