//! Frequency lists: a word and its count on each line, in either order.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

/// Scores are logarithmic, with 1 for the commonest word. A list whose numbers all lie from 0 to
/// 1 holds scores already.
pub fn read(text: &str) -> Result<Vec<(String, f64)>> {
    let mut counts: BTreeMap<String, f64> = BTreeMap::new();
    let mut are_scores = true;
    for (line, row) in (1..).zip(text.lines()).filter(|(_, row)| row.chars().any(char::is_alphanumeric)) {
        match word_and_number(row) {
            // Such lists hold foreign words and single letters too, which match nothing.
            Some((word, count)) => {
                if let Ok(word) = kare_turkish::spell(word) {
                    *counts.entry(word).or_default() += count;
                    are_scores &= count <= 1.0;
                }
            }
            None if counts.is_empty() => {}
            None => bail!("line {line}: expected a word and its count"),
        }
    }
    ensure!(!counts.is_empty(), "no line has a Turkish word and its count");
    let most = counts.values().copied().fold(0.0, f64::max);
    let score = |count: f64| {
        if are_scores { count.min(1.0) } else { (count.ln_1p() / most.ln_1p() * 1e4).round() / 1e4 }
    };
    Ok(counts.into_iter().map(|(word, count)| (word, score(count))).collect())
}

fn word_and_number(row: &str) -> Option<(&str, f64)> {
    let is_filler = |c: char| c.is_whitespace() || ",;|\"".contains(c);
    let row = row.trim_matches(is_filler);
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let (before, after) = (row.trim_end_matches(is_numeric), row.trim_start_matches(is_numeric));
    let (word, digits) = if before.len() < row.len() {
        (before, &row[before.len()..])
    } else {
        (after, &row[..row.len() - after.len()])
    };
    let digits = digits.trim_matches(',');
    // "1.234" and "1,234" are thousands, since a count is whole; "0,5" is a score.
    let is_grouped =
        !digits.starts_with('0') && digits.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    let number = if is_grouped { digits.replace(['.', ','], "") } else { digits.replace(',', ".") };
    // A rank may stand before the word.
    Some((
        word.trim_start_matches(is_numeric).trim_matches(is_filler),
        number.parse().ok().filter(|n: &f64| n.is_finite())?,
    ))
}
