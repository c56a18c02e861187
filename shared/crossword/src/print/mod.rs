//! Levels on paper: a picture of the grid, a page, and a booklet.
//!
//! The documents run no script and bring no font, so nothing can be measured where they are shown.
//! Instead `measure` estimates how much room a text takes, and every size is chosen here to fit.

mod booklet;
mod clue_cell;
mod clue_list;
mod cover;
mod hyphenation;
mod measure;
mod picture;
mod puzzle;
mod sheet;
mod style;

use kare_contracts::{Features, LevelContent};

pub use booklet::booklet;
pub use style::{Numbering, Paper, Style};

pub(crate) const ACROSS: &str = "Soldan sağa";
pub(crate) const DOWN: &str = "Yukarıdan aşağıya";

#[derive(Clone, Copy)]
struct Level<'a> {
    content: &'a LevelContent,
    features: &'a Features,
}

impl Level<'_> {
    fn has_arrows(self) -> bool {
        !self.features.arrows.is_empty()
    }

    fn name(self) -> &'static str {
        if self.has_arrows() { "Çengel bulmaca" } else { "Kare bulmaca" }
    }
}

/// The grid, numbered or with an arrow-word's clues, as one line of SVG.
///
/// A cell is 40 units a side, from the origin. A clue's group has `data-entry`, and its cell
/// `data-clue-cell`. There is no CSS in it, so it shows under a strict Content-Security-Policy.
pub fn svg(level: &LevelContent, features: &Features, solved: bool) -> String {
    picture::puzzle(Level { content: level, features }, Numbering::Cells, solved).svg
}

/// One level on one page of self-contained HTML.
pub fn page(level: &LevelContent, features: &Features, solved: bool, style: Style) -> String {
    let level = Level { content: level, features };
    let (credits, room) = sheet::credits(&[level], style.paper);
    let puzzle = puzzle::puzzle(level, None, solved, room, style);
    sheet::document(level.name(), style.paper, &sheet::sheet(&puzzle, &credits))
}
