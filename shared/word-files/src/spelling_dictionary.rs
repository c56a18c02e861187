//! A spell checker's list: Hunspell's `word/FLAGS` under a count, or Zemberek's `word [P:Adj]`.

use anyhow::Result;

use super::fields::Field;
use super::limits;
use super::rows::{Row, Rows};
use super::separated::DELIMITERS;
use super::table::HEAD_RECORDS;

/// Some word has marks, whose commas would split it as a table, and the rest is no table.
pub fn is_one(text: &str) -> bool {
    let has_count = has_count(text);
    let words = || entries(text).map(|(_, entry)| (entry, word(entry, has_count)));
    words().take(HEAD_RECORDS).all(|(_, word)| !word.contains(DELIMITERS.map(char::from)) || word.len() == 1)
        && words().take(limits::ROWS.most).any(|(entry, word)| {
            word.len() < entry.len()
                && !word.contains(DELIMITERS.map(char::from))
                && !entry[word.len()..].starts_with('\t')
        })
}

pub fn read(text: &str, rows: &mut Rows) -> Result<()> {
    let has_count = has_count(text);
    for (line, entry) in entries(text).skip(has_count.into()) {
        rows.add(&Row { line, values: vec![(Field::Word, word(entry, has_count))], ..Row::default() })?;
    }
    Ok(())
}

fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn has_count(text: &str) -> bool {
    entries(text).next().is_some_and(|(_, line)| line.parse::<u32>().is_ok())
}

fn word(entry: &str, has_count: bool) -> &str {
    if let Some((word, _)) =
        entry.split_once('[').filter(|(_, rest)| rest.contains(':') && rest.ends_with(']'))
    {
        return word;
    }
    if has_count {
        // Fields such as `po:noun` follow a tab or a space.
        let field = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
        return &entry[..entry.find(['/', '\t']).into_iter().chain(field).min().unwrap_or(entry.len())];
    }
    // Without the count, `ve/veya` is no word with flags.
    let are_flags = |flags: &str| flags.chars().all(|c| c.is_ascii_digit() || c == ',');
    entry.split_once('/').filter(|(_, flags)| are_flags(flags)).map_or(entry, |(word, _)| word)
}
