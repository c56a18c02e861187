//! A grid as SVG.

use std::collections::BTreeMap;

use html_escape::encode_text;
use kare_contracts::{Arrow, Cell, CellKind, Position};

use super::measure::{Area, CELL};
use super::{Level, Numbering, clue_cell};

/// Room for the outer half of the border.
const EDGE: u32 = 1;
/// Room for the numbers of rows and columns.
const MARGIN: u32 = 26;

const CLUE_TINT: &str = "#e9e9e9";
/// An arrow-word has no black cells.
const BLANK_TINT: &str = "#b5b5b5";

pub struct Picture {
    pub svg: String,
    width: u32,
    height: u32,
}

impl Picture {
    /// `margin` is left of the cells and above them.
    fn new(level: Level, margin: u32, content: &str) -> Self {
        let grid = &level.content.grid_json;
        let [width, height] = [grid.cols, grid.rows].map(|cells| margin + CELL * u32::from(cells) + EDGE);
        let font = if level.has_arrows() { "Arial,Helvetica,sans-serif" } else { "sans-serif" };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}" width="{width}" height="{height}" font-family="{font}" role="img"><title>{}</title>{content}</svg>"#,
            level.name(),
        );
        Self { svg, width, height }
    }

    /// The picture's size at `cell` millimetres a cell.
    pub fn area(&self, cell: f64) -> Area {
        let [width, height] =
            [self.width, self.height].map(|units| f64::from(units) / f64::from(CELL) * cell);
        Area { width, height }
    }

    /// The largest cell at which the picture fits.
    pub fn cell_within(&self, room: Area) -> f64 {
        let unit = self.area(1.0);
        (room.width / unit.width).min(room.height / unit.height)
    }

    pub fn figure(&self, cell: f64) -> String {
        let Area { width, height } = self.area(cell);
        format!(r#"<figure style="width:{width:.2}mm;height:{height:.2}mm">{}</figure>"#, self.svg)
    }
}

/// The grid as a solver gets it.
pub fn puzzle(level: Level, numbering: Numbering, solved: bool) -> Picture {
    let letters = if solved { level.content.clues_json.solution() } else { BTreeMap::new() };
    let clues = clues_by_cell(level);
    let numbers = Some(numbering).filter(|_| !level.has_arrows());
    let mut svg = String::new();
    for cell in &level.content.grid_json.cells {
        let position = Position { row: cell.row, col: cell.col };
        let (x, y) = corner(position);
        svg += &if clues.contains_key(&position) {
            square(position, CLUE_TINT, r#" data-clue-cell="""#)
        } else {
            square(position, fill(level, cell), "")
        };
        if let (Some(number), Some(Numbering::Cells)) = (cell.number, numbers) {
            svg += &format!(r#"<text x="{}" y="{}" font-size="10">{number}</text>"#, x + 2, y + 10);
        }
        svg.extend(letters.get(&position).map(|&symbol| letter(position, symbol, 22, 31)));
    }
    if level.has_arrows() {
        // Hinted glyphs would not scale with the picture.
        let clues: String = clues.into_values().map(clue_cell::draw).collect();
        svg += &format!(r#"<g text-rendering="geometricPrecision">{clues}</g>"#);
    }
    match numbers {
        Some(Numbering::Lines) => Picture::new(level, MARGIN, &(svg + &line_numbers(level))),
        _ => Picture::new(level, EDGE, &svg),
    }
}

/// The letters alone, large enough to read when the grid is small.
pub fn solution(level: Level) -> Picture {
    let cells = level.content.grid_json.cells.iter();
    let squares = cells.map(|cell| square(Position { row: cell.row, col: cell.col }, fill(level, cell), ""));
    let letters =
        level.content.clues_json.solution().into_iter().map(|(at, symbol)| letter(at, symbol, 27, 30));
    Picture::new(level, EDGE, &squares.chain(letters).collect::<String>())
}

fn clues_by_cell(level: Level<'_>) -> BTreeMap<Position, Vec<(Arrow, &str)>> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    for &arrow in &level.features.arrows {
        if let Some(clue) = level.content.clues_json.get(arrow.entry) {
            cells.entry(arrow.cell()).or_default().push((arrow, clue.question.as_str()));
        }
    }
    cells
}

fn fill(level: Level, cell: &Cell) -> &'static str {
    match cell.kind {
        CellKind::Letter => "white",
        CellKind::Black if level.has_arrows() => BLANK_TINT,
        CellKind::Black => "black",
    }
}

fn corner(position: Position) -> (u32, u32) {
    (CELL * u32::from(position.col), CELL * u32::from(position.row))
}

pub fn square(position: Position, fill: &str, attributes: &str) -> String {
    let (x, y) = corner(position);
    format!(
        r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="black"{attributes}/>"#
    )
}

pub fn letter(position: Position, symbol: char, size: u32, baseline: u32) -> String {
    let (x, y) = corner(position);
    format!(
        r#"<text x="{}" y="{}" font-size="{size}" text-anchor="middle">{}</text>"#,
        x + CELL / 2,
        y + baseline,
        encode_text(&symbol.to_string()),
    )
}

fn line_numbers(level: Level) -> String {
    let grid = &level.content.grid_json;
    let middle = |number: u8| CELL * u32::from(number) - CELL / 2;
    let cols = (1..=grid.cols).map(|col| format!(r#"<text x="{}" y="-7">{col}</text>"#, middle(col)));
    let rows = (1..=grid.rows).map(|row| format!(r#"<text x="-14" y="{}">{row}</text>"#, middle(row) + 5));
    let numbers: String = cols.chain(rows).collect();
    format!(r#"<g font-size="15" font-weight="bold" text-anchor="middle">{numbers}</g>"#)
}
