//! A level as ipuz, version 2.

use html_escape::encode_text;
use kare_contracts::{Cell, CellKind, Clue, Features, LevelContent, Position};
use serde_json::{Value, json};

use super::{ARROWS_FIELD, CREDITS_FIELD, THEME_FIELD};

/// To a reader that does not know Kare's fields, an arrow-word is a crossword with black cells.
pub fn write(level: &LevelContent, features: &Features, id: &str) -> Value {
    let mut document = standard_fields(level, id);
    if !features.arrows.is_empty() {
        document[ARROWS_FIELD] = json!(features.arrows);
    }
    if let Some(theme) = &features.theme {
        document[THEME_FIELD] = json!(theme);
    }
    // `copyright` does not show where one credit ends.
    if level.credits.len() > 1 {
        document[CREDITS_FIELD] = json!(level.credits);
    }
    document
}

/// Clues and credits are HTML in ipuz, so they are escaped.
pub(crate) fn standard_fields(level: &LevelContent, id: &str) -> Value {
    let (grid, solution) = (&level.grid_json, level.clues_json.solution());
    let rows = |symbol: &dyn Fn(&Cell) -> Value| -> Vec<Vec<Value>> {
        let symbol = |cell: &Cell| if cell.kind == CellKind::Black { json!("#") } else { symbol(cell) };
        grid.cells.chunks(usize::from(grid.cols).max(1)).map(|row| row.iter().map(symbol).collect()).collect()
    };
    let clues = |clues: &[Clue]| -> Value {
        clues.iter().map(|clue| json!([clue.number, encode_text(&clue.question)])).collect()
    };
    let mut document = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Kare bulmaca",
        "uniqueid": id,
        "difficulty": level.target_difficulty,
        "charset": String::from_iter(kare_turkish::ALPHABET),
        "dimensions": {"width": grid.cols, "height": grid.rows},
        "puzzle": rows(&|cell| json!(cell.number.unwrap_or(0))),
        "solution": rows(&|cell| json!(solution.get(&Position { row: cell.row, col: cell.col }))),
        "clues": {"Across": clues(&level.clues_json.across), "Down": clues(&level.clues_json.down)},
    });
    if !level.credits.is_empty() {
        document["copyright"] = json!(encode_text(&level.credits.join(" ")));
    }
    document
}
