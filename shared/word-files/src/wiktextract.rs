//! An entry of wiktextract, the JSON form of Wiktionary.

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use super::fields::{self, Field};
use super::json_texts::texts;
use super::rows::{Row, Rows};

const OFFENSIVE_TAGS: [&str; 7] =
    ["offensive", "vulgar", "slur", "derogatory", "pejorative", "kaba konuşma", "hakaret"];

pub const LAYOUT: &str =
    "read as wiktextract; used: \"word\" and \"senses\"; left: other keys, languages and inflected forms";
pub const FOREIGN_EDITION: &str = "the senses are from a Wiktionary in another language, and are left";

/// Whether a line is an entry of another language. Most of a dump is, so this reads nothing else of it.
pub fn is_of_another_language(line: &str) -> bool {
    #[derive(Deserialize)]
    struct Head<'a> {
        lang_code: &'a str,
    }
    line.starts_with('{') && serde_json::from_str::<Head<'_>>(line).is_ok_and(|head| head.lang_code != "tr")
}

/// Each edition names languages in its own, and writes its senses in it.
pub fn is_foreign_edition(entry: &Value) -> bool {
    entry["lang_code"] == "tr" && entry["lang"].as_str().is_some_and(|name| fields::plain(name) != "turkce")
}

pub fn read(line: usize, entry: &Value, rows: &mut Rows) -> Result<()> {
    let has_tag = |item: &Value, wanted: &[&str]| {
        ["tags", "raw_tags"].iter().flat_map(|key| texts(&item[key])).any(|tag| wanted.contains(&tag))
    };
    let is_inflection = |item: &Value| {
        item.get("form_of").is_some() || has_tag(item, &["form-of", "misspelling", "inflection"])
    };
    let is_offensive = |item: &Value| has_tag(item, &OFFENSIVE_TAGS);
    let all_senses = entry["senses"].as_array().map_or(&[][..], Vec::as_slice);
    let senses: Vec<&Value> = all_senses.iter().filter(|sense| !is_inflection(sense)).collect();
    // Other languages and inflected forms are most of such a file, and no fault of it.
    if entry["lang_code"] != "tr" || is_inflection(entry) || senses.is_empty() && !all_senses.is_empty() {
        return Ok(());
    }
    let usable = senses.iter().filter(|sense| !is_offensive(sense) && !is_foreign_edition(entry));
    // A sub-sense repeats its parents' glosses before its own.
    let glosses = usable.filter_map(|sense| texts(&sense["glosses"]).pop());
    rows.add(&Row {
        line,
        values: vec![
            (Field::Word, entry["word"].as_str().unwrap_or_default()),
            (Field::ClueSource, "wiktionary"),
        ],
        senses: Some((0..).zip(glosses).collect()),
        is_offensive: is_offensive(entry) || senses.first().is_some_and(|sense| is_offensive(sense)),
    })
}
