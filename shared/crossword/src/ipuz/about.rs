//! What a file says about its puzzle: difficulty, theme and credits.

use kare_contracts::Difficulty;
use kare_turkish::is_blank;
use serde_json::Value;

use super::document::{Document, one_or_many, scalar};
use super::error::IpuzError;
use super::place::Place;
use super::problem::Problem;
use super::{CREDITS_FIELD, THEME_FIELD, html};
use crate::clue::MAX_LENGTH;

const MAX_TEXTS: usize = 20;

/// The field is free text, and a scale such as stars has no known range.
pub(super) fn difficulty(document: &Document) -> Option<Difficulty> {
    match html::plain(&document.text("difficulty")?).to_lowercase().trim_end_matches(['.', '!']) {
        "kolay" => Some(Difficulty::Easy),
        "orta" | "moderate" => Some(Difficulty::Medium),
        "zor" | "difficult" => Some(Difficulty::Hard),
        "uzman" | "çok zor" => Some(Difficulty::Expert),
        name => name.parse().ok(),
    }
}

pub(super) fn theme(document: &Document) -> Result<Option<String>, IpuzError> {
    let theme = texts(document, THEME_FIELD)?;
    if theme.len() > 1 {
        return Err(Place::Field(THEME_FIELD).has(Problem::Unreadable));
    }
    Ok(kept(THEME_FIELD, theme)?.pop())
}

pub(super) fn credits(document: &Document) -> Result<Vec<String>, IpuzError> {
    let plain = |field| Ok(texts(document, field)?.iter().map(|text| html::plain(text)).collect::<Vec<_>>());
    let (copyright, listed) = (plain("copyright")?, texts(document, CREDITS_FIELD)?);
    // Another editor may have changed `copyright` and left Kare's list as it was.
    let notices = if listed.join(" ") == copyright.join(" ") { listed } else { copyright };
    let notices = kept("copyright", notices)?;
    let mut credits = kept("author", plain("author")?)?;
    credits.retain(|author| !notices.contains(author));
    credits.extend(notices);
    Ok(credits)
}

fn texts(document: &Document, field: &'static str) -> Result<Vec<String>, IpuzError> {
    let text = |value: &Value| scalar(value).ok_or(Place::Field(field).has(Problem::Unreadable));
    document.get(field).into_iter().flat_map(one_or_many).map(text).collect()
}

/// Every player is sent these, so they are bounded like a clue.
fn kept(field: &'static str, mut texts: Vec<String>) -> Result<Vec<String>, IpuzError> {
    texts.retain(|text| !is_blank(text));
    if texts.len() > MAX_TEXTS {
        return Err(Place::Field(field).has(Problem::TooMany(MAX_TEXTS)));
    }
    if texts.iter().any(|text| text.chars().count() > MAX_LENGTH) {
        return Err(Place::Field(field).has(Problem::TooLong));
    }
    Ok(texts)
}
