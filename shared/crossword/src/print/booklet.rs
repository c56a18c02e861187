//! Levels as a book: the title, the levels in their order, and the solutions.

use kare_contracts::{Features, LevelContent};

use super::cover::cover;
use super::measure::Area;
use super::puzzle::puzzle;
use super::{Level, Paper, Style, picture, sheet};

const UNTITLED: &str = "Bulmaca kitabı";
const LONGEST_MINI_SIDE: u8 = 6;
const MINIS_A_PAGE: usize = 4;
/// The title page is the first.
const FIRST_LEVEL_PAGE: usize = 2;

// In millimetres.
const MINI_GAP: f64 = 7.0;
const SOLUTION_GAP: f64 = 4.0;
const SOLUTION_LABEL_HEIGHT: f64 = 4.5;
const LARGEST_SOLUTION_CELL: f64 = 7.5;

/// Self-contained HTML that prints as a book. Minis that follow one another share a page.
pub fn booklet(title: &str, levels: &[(&LevelContent, &Features)], style: Style) -> String {
    let title = if kare_turkish::is_blank(title) { UNTITLED.to_owned() } else { kare_turkish::tidy(title) };
    let levels: Vec<Level> = levels.iter().map(|&(content, features)| Level { content, features }).collect();
    let runs = levels.chunk_by(|&left, &right| is_mini(left) && is_mini(right));
    let pages: Vec<&[Level]> = runs.flat_map(|run| run.chunks(MINIS_A_PAGE)).collect();
    let book = Book { title: &title, style, solutions_page: FIRST_LEVEL_PAGE + pages.len() };

    let mut sheets = cover(&title, levels.len(), book.solutions_page, style.paper);
    let mut number = 1;
    for (page, levels) in (FIRST_LEVEL_PAGE..).zip(pages) {
        sheets += &book.level_sheet(levels, number, page);
        number += levels.len();
    }
    let a_page = book.solutions_a_page();
    for (levels, number) in levels.chunks(a_page).zip((1..).step_by(a_page)) {
        sheets += &book.solution_sheet(levels, number);
    }
    sheet::document(&title, style.paper, &sheets)
}

fn is_mini(level: Level) -> bool {
    let grid = &level.content.grid_json;
    !level.has_arrows() && grid.rows.max(grid.cols) <= LONGEST_MINI_SIDE
}

struct Book<'a> {
    title: &'a str,
    style: Style,
    solutions_page: usize,
}

impl Book<'_> {
    /// Columns and rows.
    fn solution_grid(&self) -> (usize, usize) {
        match self.style.paper {
            Paper::A4 => (3, 4),
            Paper::A5 => (2, 3),
        }
    }

    fn solutions_a_page(&self) -> usize {
        let (cols, rows) = self.solution_grid();
        cols * rows
    }

    fn page_of_solution(&self, number: usize) -> usize {
        self.solutions_page + (number - 1) / self.solutions_a_page()
    }

    fn level_sheet(&self, levels: &[Level], first_number: usize, page: usize) -> String {
        let (credits, room) = sheet::credits(levels, self.style.paper);
        let room = match levels.len() {
            1 => room,
            2 => room.part(1, 2, MINI_GAP),
            _ => room.part(2, 2, MINI_GAP),
        };
        let puzzles: String = (first_number..)
            .zip(levels)
            .map(|(number, &level)| puzzle(level, Some(number), false, room, self.style))
            .collect();
        let note = match [first_number, first_number + levels.len() - 1].map(|n| self.page_of_solution(n)) {
            [first, last] if first == last => format!("Çözüm: sayfa {first}"),
            [first, last] => format!("Çözüm: sayfa {first}–{last}"),
        };
        sheet::sheet(&puzzles, &(credits + &sheet::foot(self.title, page, &note, self.style.paper)))
    }

    fn solution_sheet(&self, levels: &[Level], first_number: usize) -> String {
        let paper = self.style.paper;
        let (heading, room) = sheet::heading(None, "Çözümler", "", sheet::body(paper), paper);
        let (cols, rows) = self.solution_grid();
        let room @ Area { height, .. } = room.part(cols, rows, SOLUTION_GAP);
        let solution = |(number, &level): (usize, &Level)| {
            let picture = picture::solution(level);
            let cell = picture.cell_within(room.shorter_by(SOLUTION_LABEL_HEIGHT)).min(LARGEST_SOLUTION_CELL);
            format!(r#"<div class="solution"><h3>{number}</h3>{}</div>"#, picture.figure(cell))
        };
        let solutions: String = (first_number..).zip(levels).map(solution).collect();
        let body = format!(
            r#"<div class="solutions">{heading}<div style="grid:auto-flow {height:.2}mm/repeat({cols},1fr);gap:{SOLUTION_GAP}mm">{solutions}</div></div>"#
        );
        sheet::sheet(&body, &sheet::foot(self.title, self.page_of_solution(first_number), "", paper))
    }
}
