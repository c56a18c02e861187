//! A level in forms that other programs, and paper, take.

use kare_contracts::{Clue, Features, LevelContent, Position};
use serde_json::Value;

use crate::print::{self, ACROSS, DOWN, Style};

/// The solved grid and the clues, for a terminal.
pub fn text(level: &LevelContent) -> String {
    let solution = level.clues_json.solution();
    let (rows, cols) = (level.grid_json.rows, level.grid_json.cols);
    let row = |row| {
        let symbols = (0..cols).map(|col| solution.get(&Position { row, col }).unwrap_or(&'#').to_string());
        symbols.collect::<Vec<_>>().join(" ") + "\n"
    };
    let list = |title, clues: &[Clue]| {
        let line = |clue: &Clue| {
            format!(
                "{:>3}. {} ({})\n",
                clue.number,
                clue.question,
                clue.answer.as_deref().unwrap_or_default()
            )
        };
        format!("\n{title}\n{}", clues.iter().map(line).collect::<String>())
    };
    let LevelContent { target_difficulty, word_count, quality_score, .. } = level;
    format!("{target_difficulty}, {cols}×{rows}, {word_count} words, quality {quality_score}\n\n")
        + &(0..rows).map(row).collect::<String>()
        + &list(ACROSS, &level.clues_json.across)
        + &list(DOWN, &level.clues_json.down)
}

/// The ipuz format, version 2, without the fields that [`crate::ipuz::write`] adds to it.
pub fn ipuz(level: &LevelContent, id: &str) -> Value {
    crate::ipuz::standard_fields(level, id)
}

/// The numbered grid.
pub fn svg(level: &LevelContent, solved: bool) -> String {
    print::svg(level, &Features::default(), solved)
}

/// One page to print, with the grid and the clues.
pub fn page(level: &LevelContent, solved: bool) -> String {
    print::page(level, &Features::default(), solved, Style::default())
}
