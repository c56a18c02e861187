//! A word's tags in one cell: with commas between them, or as a JSON list where that would change them.

use kare_levels::words::{MAX_TAG_LENGTH, MAX_TAGS};

pub fn write(tags: &[String]) -> String {
    let joined = tags.join(",");
    if split(&joined) == tags { joined } else { serde_json::Value::from(tags).to_string() }
}

/// The tags that are within the API's limits, and why any others are not.
pub fn read<'a>(cells: impl Iterator<Item = &'a str>) -> (Vec<String>, Option<String>) {
    let (mut tags, mut fault) = (Vec::new(), None);
    for tag in cells.flat_map(split) {
        if tag.chars().count() > MAX_TAG_LENGTH {
            fault = Some(format!("a tag is over the limit of {MAX_TAG_LENGTH} characters"));
        } else if tags.contains(&tag) {
            continue;
        } else if tags.len() == MAX_TAGS {
            fault = Some(format!("they are over the limit of {MAX_TAGS} tags"));
        } else {
            tags.push(tag);
        }
    }
    (tags, fault)
}

fn split(cell: &str) -> Vec<String> {
    let mut tags: Vec<String> = match serde_json::from_str::<Vec<String>>(cell) {
        // Postgres stores no NUL.
        Ok(list) => list.iter().map(|tag| tag.replace('\0', "").trim().to_owned()).collect(),
        Err(_) => cell.split([',', ';']).map(kare_turkish::tidy).collect(),
    };
    tags.retain(|tag| !tag.is_empty());
    tags
}
