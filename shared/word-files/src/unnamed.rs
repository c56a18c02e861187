//! Tells columns apart by what they hold, where no name says which is the word.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::clues::LABELS;
use super::columns::{self, Columns, Layout};
use super::fields::{self, Field};
use super::record::{Record, filled, is_number};

const OTHER_LABELS: &str = "n|v|noun|verb|adj|adjective|adv|adverb|pron|propn|common|rare|true|false";

/// The word comes first, tiers are known by their names, and one more column of text is the clue.
pub fn guess(mut layout: Layout, body: &[Record], columns: &Columns) -> Result<Layout> {
    // A title or a stray note would make a column of its own.
    let full: Vec<&Record> = body.iter().filter(|(_, cells)| filled(cells) > 1).collect();
    let sample = if 2 * full.len() > body.len() { full } else { body.iter().collect() };
    let cells = |column: usize| -> Vec<&str> {
        sample
            .iter()
            .filter_map(|(_, cells)| cells.get(column))
            .map(|cell| cell.trim())
            .filter(|cell| !cell.is_empty())
            .collect()
    };
    let (mut tiers, mut texts) = (Vec::new(), Vec::new());
    for column in (0..layout.len()).filter(|&column| layout[column].is_none()) {
        let cells = cells(column);
        let has_word = columns.decides(Field::Word) || !texts.is_empty();
        if layout.len() > 1 && mostly(&cells, |cell| fields::tier(cell).is_some()) {
            tiers.extend(Some(column).filter(|_| !columns.decides(Field::Difficulty)));
        } else if layout.len() == 1
            || !(cells.is_empty() || mostly(&cells, is_number) || has_word && are_labels(&cells))
        {
            texts.push(column);
        }
    }
    let wanted: Vec<Field> =
        [Field::Word, Field::Definition].into_iter().filter(|&field| !columns.decides(field)).collect();
    let is_phrase = |cell: &str| cell.contains(' ');
    let may_be_swapped = matches!(texts[..], [first, second] if wanted.len() == 2
        && (are_labels(&cells(first))
            || sample.len() > 1 && mostly(&cells(first), is_phrase) && !mostly(&cells(second), is_phrase)));
    let found = || columns::found(sample.first().map_or(&[], |(_, cells)| cells));
    if may_be_swapped || !wanted.is_empty() && texts.len() > wanted.len() {
        bail!(
            "the columns cannot be told apart: {}; add a header, or choose with --word-column and --clue-column",
            found()
        );
    }
    ensure!(
        tiers.len() < 2,
        "two columns could be the difficulty: {}; choose with --difficulty-column",
        found()
    );
    for (column, field) in texts.into_iter().zip(wanted).chain(tiers.into_iter().zip([Field::Difficulty])) {
        layout[column] = Some(field);
    }
    ensure!(
        layout.contains(&Some(Field::Word)),
        "no column holds words: {}; choose with --word-column",
        found()
    );
    Ok(layout)
}

fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
}

/// Parts of speech, categories and the like: known by name, or by coming again and again.
fn are_labels(cells: &[&str]) -> bool {
    let is_label = |cell: &str| {
        LABELS.split('|').chain(OTHER_LABELS.split('|')).any(|label| label.eq_ignore_ascii_case(cell))
    };
    let repeats = cells.len() >= 6 && 3 * cells.iter().collect::<HashSet<_>>().len() <= cells.len();
    cells.iter().all(|cell| is_label(cell)) || repeats && !mostly(cells, |cell| cell.contains(' '))
}
