//! One level in the room that it is given: a heading, the grid and the clues. Lengths are millimetres.

use kare_contracts::Difficulty;

use super::clue_list::ClueList;
use super::measure::{Area, POINT, shrinking};
use super::picture::{self, Picture};
use super::{Level, Paper, Style, sheet};

/// Between the grid and its clues, as `print.css` sets it.
const GAP: f64 = 4.0;
/// A browser rounds each line's height.
const ROUNDING_ALLOWANCE: f64 = 0.98;
const LARGEST_ARROW_CELL: f64 = 24.0;

/// Grid and type shrink together, between these bounds, so that neither starves the other.
struct Proportions {
    largest_cell: f64,
    smallest_cell: f64,
    largest_type: f64,
    /// The type's size as a share of a cell.
    type_share: f64,
}

impl Proportions {
    fn on(paper: Paper) -> Self {
        match paper {
            Paper::A4 => {
                Self { largest_cell: 18.0, smallest_cell: 6.5, largest_type: 11.0 * POINT, type_share: 0.31 }
            }
            Paper::A5 => {
                Self { largest_cell: 13.0, smallest_cell: 4.8, largest_type: 9.0 * POINT, type_share: 0.36 }
            }
        }
    }
}

pub fn puzzle(level: Level, number: Option<usize>, solved: bool, room: Area, style: Style) -> String {
    let picture = picture::puzzle(level, style.numbering, solved);
    let (heading, below) = sheet::heading(number, level.name(), difficulty(level), room, style.paper);
    let body = if level.has_arrows() {
        picture.figure(picture.cell_within(below).min(LARGEST_ARROW_CELL))
    } else {
        let clues = ClueList::new(&level.content.clues_json, style.numbering);
        with_clues(&picture, &clues, below, style.paper).unwrap_or_default()
    };
    let Area { width, height } = room;
    format!(
        r#"<article class="puzzle" style="width:{width:.2}mm;height:{height:.2}mm">{heading}{body}</article>"#
    )
}

/// The largest grid and type that fit, with the clues under the grid or else beside it.
fn with_clues(picture: &Picture, clues: &ClueList, room: Area, paper: Paper) -> Option<String> {
    let Proportions { largest_cell, smallest_cell, largest_type, type_share } = Proportions::on(paper);
    let widest_cell = picture.cell_within(room);
    shrinking(largest_cell).find_map(|scale| {
        let cell = scale.max(smallest_cell).min(widest_cell);
        let size = (scale * type_share).min(largest_type);
        let grid = picture.area(cell);
        let under = room.shorter_by(grid.height + GAP);
        let beside = Area { width: room.width - grid.width - GAP, ..room };
        [("under", under), ("beside", beside)].into_iter().find_map(|(class, rest)| {
            let columns = clues.columns(Area { height: rest.height * ROUNDING_ALLOWANCE, ..rest }, size)?;
            Some(format!(
                r#"<div class="{class}">{}{}</div>"#,
                picture.figure(cell),
                clues.html(size, columns)
            ))
        })
    })
}

fn difficulty(level: Level) -> &'static str {
    match level.content.target_difficulty {
        Difficulty::Easy => "Kolay",
        Difficulty::Medium => "Orta",
        Difficulty::Hard => "Zor",
        Difficulty::Expert => "Çok zor",
    }
}
