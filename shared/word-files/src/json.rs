//! Finds the entries in JSON, and in JSON Lines, which are read a line at a time.

use std::io::{BufRead, Read};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::value::RawValue;

use super::columns::{self, Columns};
use super::fields::{self, Field};
use super::json_entry::{Around, Entries, Members};
use super::limits;
use super::rows::Rows;
use super::table::{self, Cells, HEAD_RECORDS};
use super::text::LineCounter;
use super::wiktextract;

/// An object with more keys is a dictionary, even if "kelime" is one of its words.
const ENTRY_KEYS: usize = 64;

/// How many objects and lists may be wrapped around the entries.
const WRAPPERS: usize = 6;

type Member<'a> = (String, &'a RawValue);

/// Whether the first line is a whole entry by itself.
pub fn starts_like_lines(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let first = lines.next().and_then(|line| serde_json::from_slice::<Members<'_>>(line).ok());
    first.is_some_and(|entry| {
        is_entry(&entry.0, &Columns::default()) || lines.any(|line| !line.trim_ascii().is_empty())
    })
}

pub fn has_preamble(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_remark = |line: &&str| ["```", "//", "#"].iter().any(|mark| line.starts_with(mark));
    lines.find(|line| !is_remark(line)).is_some_and(|line| line.starts_with(['{', '[']))
}

fn names_the_word(key: &str, columns: &Columns) -> bool {
    columns.names(key) || Field::named(key) == Some(Field::Word)
}

fn is_entry(members: &[Member<'_>], columns: &Columns) -> bool {
    members.len() <= ENTRY_KEYS
        && members.iter().any(|(key, value)| value.get().starts_with('"') && names_the_word(key, columns))
}

pub fn read_lines(mut source: impl BufRead, columns: &Columns, rows: &mut Rows) -> Result<()> {
    let (mut entries, mut bytes, mut total) = (Entries::new(columns, rows), Vec::new(), 0);
    for line in 1.. {
        bytes.clear();
        let read = source.by_ref().take(limits::ENTRY_BYTES.most as u64 + 1).read_until(b'\n', &mut bytes);
        if read.with_context(|| format!("line {line}: the file is damaged or cut short"))? == 0 {
            break;
        }
        total += bytes.len();
        limits::ENTRY_BYTES.check_at(line, bytes.len())?;
        limits::STREAM_LINES.check(line).and(limits::STREAM_MIB.check(total >> 20))?;
        let text = str::from_utf8(&bytes)
            .map_err(|_| anyhow!("line {line}: this is not valid UTF-8; save the file as UTF-8"))?;
        let text = text.trim_start_matches('\u{feff}').trim();
        let is_left = entries.is_wiktextract() && wiktextract::is_of_another_language(text);
        if !text.is_empty() && !is_left {
            limits::check_json(text).with_context(|| format!("line {line}"))?;
            let entry = serde_json::from_str(text)
                .map_err(|error| anyhow!("line {line}, column {}: this is not valid JSON", error.column()))?;
            read_item(entry, &mut |_| line, None, &mut entries)?;
        }
    }
    entries.finish()
}

pub fn read_document(text: &str, columns: &Columns, rows: &mut Rows) -> Result<()> {
    limits::check_json(text)?;
    let whole: &RawValue = serde_json::from_str(text).context("this is not valid JSON")?;
    let mut lines = LineCounter::new(text);
    let line_of = &mut |value: &RawValue| lines.line_of(value.get());
    if first_item(whole) == Some('[') {
        return read_table(whole, line_of, columns, rows);
    }
    let mut entries = Entries::new(columns, rows);
    if whole.get().starts_with('[') {
        read_list(whole, line_of, None, &mut entries)?;
    } else {
        read_root(whole, line_of, &mut entries)?;
    }
    entries.finish()
}

type LineOf<'a> = &'a mut dyn FnMut(&RawValue) -> usize;

fn first_item(value: &RawValue) -> Option<char> {
    value.get().strip_prefix('[')?.trim_start().chars().next()
}

fn items(list: &RawValue) -> Result<Vec<&RawValue>> {
    let items: Vec<&RawValue> = serde_json::from_str(list.get())?;
    limits::ROWS.check(items.len())?;
    Ok(items)
}

fn members(value: &RawValue) -> Result<Vec<Member<'_>>> {
    Ok(if value.get().starts_with('{') {
        serde_json::from_str::<Members<'_>>(value.get())?.0
    } else {
        Vec::new()
    })
}

fn text_of(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

fn read_table(list: &RawValue, line_of: LineOf<'_>, columns: &Columns, rows: &mut Rows) -> Result<()> {
    let records = items(list)?.into_iter().map(|item| {
        let line = line_of(item);
        let cells =
            items(item).with_context(|| format!("line {line}: each row must be a list, like the first"))?;
        limits::COLUMNS.check_at(line, cells.len())?;
        let cell = |value: &RawValue| {
            text_of(value).or_else(|| (value.get() != "null").then(|| value.get().to_owned()))
        };
        Ok((line, cells.into_iter().map(|value| cell(value).unwrap_or_default()).collect()))
    });
    table::read(records, Cells::Exact, columns, rows)
}

fn read_list(
    list: &RawValue,
    line_of: LineOf<'_>,
    tier: Option<&str>,
    entries: &mut Entries<'_>,
) -> Result<()> {
    items(list)?.into_iter().try_for_each(|item| read_item(item, line_of, tier, entries))
}

/// An entry, or a group of them such as `{"difficulty": "easy", "words": [...]}`.
fn read_item(
    item: &RawValue,
    line_of: LineOf<'_>,
    tier: Option<&str>,
    entries: &mut Entries<'_>,
) -> Result<()> {
    let members = members(item)?;
    let is_group = |(_, value): &Member<'_>| first_item(value) == Some('{');
    if !is_entry(&members, &entries.columns)
        && members.iter().any(is_group)
        && read_wrapped(&members, line_of, tier, entries)?
    {
        return Ok(());
    }
    entries.read(line_of(item), item, Around { word: None, tier })
}

/// Whether entries with a word key stand in this member, however it wraps them.
fn holds_entries((key, value): &Member<'_>, columns: &Columns, depth: usize) -> bool {
    let holds = |members: &[Member<'_>]| {
        depth < WRAPPERS && members.iter().any(|member| holds_entries(member, columns, depth + 1))
    };
    match first_item(value) {
        Some('"') => {
            ["words", "kelimeler", "sozcukler"].contains(&fields::plain(key).as_str())
                || columns.word.as_ref() == Some(key)
        }
        Some('{') => {
            let items = items(value).unwrap_or_default();
            let mut head = items.into_iter().take(HEAD_RECORDS).filter_map(|item| members(item).ok());
            head.any(|members| is_entry(&members, columns) || holds(&members))
        }
        Some(_) => false,
        None => members(value).is_ok_and(|members| holds(&members)),
    }
}

/// Reads the members that hold entries, and says whether there were any.
fn read_wrapped(
    wrapper: &[Member<'_>],
    line_of: LineOf<'_>,
    tier: Option<&str>,
    entries: &mut Entries<'_>,
) -> Result<bool> {
    let holding: Vec<bool> =
        wrapper.iter().map(|member| holds_entries(member, &entries.columns, 0)).collect();
    if !holding.contains(&true) {
        return Ok(false);
    }
    let own_tier = wrapper
        .iter()
        .filter(|(key, _)| Field::named(key) == Some(Field::Difficulty))
        .find_map(|(_, value)| text_of(value).filter(|name| fields::tier(name).is_some()));
    for ((key, value), holds) in wrapper.iter().zip(holding) {
        let tier = fields::tier(key).map(|_| key.as_str()).or(own_tier.as_deref()).or(tier);
        let tier = tier.filter(|_| !entries.columns.decides(Field::Difficulty));
        if !holds {
            let field = Field::named(key).filter(|&field| field == Field::Difficulty && tier.is_some());
            entries.meet(format!("key {}", columns::quoted(key)), field);
        } else if first_item(value).is_some() {
            read_list(value, line_of, tier, entries)?;
        } else {
            read_wrapped(&members(value)?, line_of, tier, entries)?;
        }
    }
    Ok(true)
}

/// An object around entries, one entry, lists of words under headings, or words with their meanings.
fn read_root(root: &RawValue, line_of: LineOf<'_>, entries: &mut Entries<'_>) -> Result<()> {
    let members = members(root)?;
    let side = entries.columns.word.take_if(|choice| choice == "keys" || choice == "values");
    if side.is_none() {
        if read_wrapped(&members, line_of, None, entries)? {
            return Ok(());
        }
        let names =
            members.iter().filter(|(key, _)| Field::named(key).is_some() || entries.columns.names(key));
        if is_entry(&members, &entries.columns) && 2 * names.count() > members.len() {
            return entries.read(line_of(root), root, Around::default());
        }
        // Entries under keys that we do not know, which `finish` names unless they are chosen.
        let lists: Vec<_> = members.iter().filter(|(_, value)| first_item(value) == Some('{')).collect();
        if let [(_, list)] = lists[..] {
            return read_list(list, line_of, None, entries);
        }
    }
    let lists_are_words = match side {
        Some(side) => side == "values",
        None => are_headings(&members)?,
    };
    let has_lists = members.iter().any(|(_, value)| first_item(value).is_some());
    for (key, value) in &members {
        if !lists_are_words {
            entries.meet("each key".to_owned(), Some(Field::Word));
            entries.read(line_of(value), value, Around { word: Some(key), tier: None })?;
            continue;
        }
        let tier = fields::tier(key).map(|_| key.as_str());
        entries.meet(format!("key {}", columns::quoted(key)), tier.map(|_| Field::Difficulty));
        if first_item(value).is_some() {
            read_list(value, line_of, tier, entries)?;
        } else if !has_lists {
            read_item(value, line_of, tier, entries)?;
        }
    }
    Ok(())
}

/// Whether the keys are headings over lists of words, and not words with lists of meanings.
fn are_headings(members: &[Member<'_>]) -> Result<bool> {
    let lists: Vec<&Member<'_>> =
        members.iter().filter(|(_, value)| first_item(value) == Some('"')).collect();
    let (mut all, mut single, mut capitalised) = (0, 0, 0);
    for (_, list) in &lists {
        for text in items(list)?.into_iter().filter_map(text_of) {
            all += 1;
            single += usize::from(!text.trim().contains(' '));
            capitalised += usize::from(text.starts_with(char::is_uppercase));
        }
    }
    let is_heading = |key: &str| {
        let name = fields::plain(key);
        let is_plural = ["ler", "lar", "leri", "lari"]
            .iter()
            .any(|ending| name.len() > ending.len() + 1 && name.ends_with(ending));
        is_plural || fields::tier(key).is_some() || kare_turkish::spell(key).is_err()
    };
    let are_words = 2 * single > all && all > members.len() - lists.len();
    if are_words && lists.iter().all(|(key, _)| is_heading(key)) {
        return Ok(true);
    }
    // A word has few synonyms, and a dictionary has many words.
    let are_few = all < 2 * lists.len()
        || all < 3 * lists.len() && 2 * capitalised > all
        || lists.len() > ENTRY_KEYS && all < 10 * lists.len();
    if let Some((key, _)) = lists.first().filter(|_| members.len() == 1 || are_words && !are_few) {
        bail!(
            "{} could be a word with its meanings, or a list of words; name such a list \"words\", or choose \
             with --word-column keys or --word-column values",
            columns::quoted(key)
        );
    }
    Ok(false)
}
