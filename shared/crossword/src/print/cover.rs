//! A booklet's title page.

use html_escape::encode_text;
use kare_contracts::{Direction, Position};

use super::measure::{Area, CELL, POINT, fit, greatest_width};
use super::{Paper, picture, sheet};

/// How much wider a bold serif may be than the type that `measure` knows.
const BOLD_SERIF_WIDTH: f64 = 1.3;

/// The emblem's words, which cross in a square of seven cells.
const EMBLEM: [(&str, Position, Direction); 4] = [
    ("OYUN", Position { row: 0, col: 1 }, Direction::Down),
    ("HARF", Position { row: 1, col: 4 }, Direction::Down),
    ("ANLAM", Position { row: 2, col: 6 }, Direction::Down),
    ("BULMACA", Position { row: 2, col: 0 }, Direction::Across),
];

pub fn cover(title: &str, level_count: usize, solutions_page: usize, paper: Paper) -> String {
    let page = sheet::body(paper);
    let room = Area { width: page.width / BOLD_SERIF_WIDTH, height: page.height / 4.0 };
    let longest_word = title.split(' ').max_by_key(|word| word.chars().count()).unwrap_or_default();
    let largest = if paper == Paper::A4 { 48.0 } else { 34.0 } * POINT;
    // A word is broken only if it would otherwise be set at under a third of the full size.
    let unbroken = (room.width / greatest_width(longest_word)).clamp(largest / 3.0, largest);
    let (size, _) = fit(title, room, unbroken);
    let solutions =
        if level_count > 0 { format!("<p>Çözümler {solutions_page}. sayfada</p>") } else { String::new() };
    let body = format!(
        r#"<div class="cover"><h1 style="font-size:{size:.3}mm">{}</h1>{}<div><p class="count">{level_count} bulmaca</p>{solutions}</div></div>"#,
        encode_text(title),
        emblem(),
    );
    sheet::sheet(&body, "")
}

fn emblem() -> String {
    let word = |(word, start, direction): (&str, Position, Direction)| {
        let fill = if direction == Direction::Across { "#d9d9d9" } else { "white" };
        let cells = start.line(direction, word.len() as u8).zip(word.chars());
        cells
            .map(|(at, letter)| picture::square(at, fill, "") + &picture::letter(at, letter, 24, 29))
            .collect()
    };
    let cells: [String; 4] = EMBLEM.map(word);
    let side = 7 * CELL + 2;
    format!(
        r#"<svg viewBox="-1 -1 {side} {side}" font-weight="bold" aria-hidden="true">{}</svg>"#,
        cells.concat()
    )
}
