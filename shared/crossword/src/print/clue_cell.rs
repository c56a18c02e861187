//! An arrow-word's cell of clues, with their arrows. Lengths are the picture's units.

use html_escape::encode_text;
use kare_contracts::{Arrow, ArrowDirection};

use super::hyphenation::{self, Spare};
use super::measure::{CELL, shrinking, usual_width};

const SIDE: f64 = CELL as f64;
const LINE_WIDTH: f64 = SIDE - 4.0;
/// Above and below a clue, together.
const PADDING: f64 = 2.4;
const LEADING: f64 = 1.1;
/// From a line's top to its baseline, in ems.
const BASELINE: f64 = 0.86;
/// Most clues fit at this size, so that a page's type looks even.
const LARGEST_TYPE: f64 = 6.8;
/// A line may be condensed to this share of its width, which spares many hyphens.
const NARROWEST: f64 = 0.88;

/// A cell's clues, broken into lines at one size.
struct Setting {
    size: f64,
    clues: Vec<Vec<String>>,
}

impl Setting {
    fn largest(questions: &[String]) -> Option<Self> {
        let set = |size: f64, spare| {
            let width = LINE_WIDTH / NARROWEST / size;
            let clues = questions.iter().map(|question| hyphenation::lines(question, width, spare)).collect();
            Self { size, clues }
        };
        // Sizes at which even full lines overflow are not worth breaking.
        let length: f64 = questions.iter().map(|question| usual_width(question)).sum();
        shrinking(LARGEST_TYPE)
            .filter(|size| length * size * size * NARROWEST <= SIDE * SIDE)
            .flat_map(|size| [Spare::Words, Spare::Lines].into_iter().map(move |spare| set(size, spare)))
            .find(|setting| setting.height() <= SIDE)
    }

    fn height_of(&self, lines: &[String]) -> f64 {
        lines.len() as f64 * self.size * LEADING + PADDING
    }

    fn height(&self) -> f64 {
        self.clues.iter().map(|lines| self.height_of(lines)).sum()
    }

    /// Each line has a `textLength`, which holds it inside the cell in any font.
    fn text(&self, lines: &[String], x: f64, middle: f64) -> String {
        let top = middle - (self.height_of(lines) - PADDING) / 2.0;
        let line = |(index, line): (usize, &String)| {
            format!(
                r#"<text x="{x}" y="{:.2}" textLength="{:.2}" lengthAdjust="spacingAndGlyphs">{}</text>"#,
                top + (index as f64 * LEADING + BASELINE) * self.size,
                (usual_width(line) * self.size).min(LINE_WIDTH),
                encode_text(line),
            )
        };
        lines.iter().enumerate().map(line).collect()
    }
}

/// Draws clues that share a cell. Each gets a part as tall as its share of the lines.
pub fn draw(mut clues: Vec<(Arrow, &str)>) -> String {
    // An arrow that leaves by the bottom needs the bottom part.
    clues.sort_by_key(|(arrow, _)| match arrow.direction {
        ArrowDirection::RightDown => 0,
        ArrowDirection::Right => 1,
        ArrowDirection::DownRight => 2,
        ArrowDirection::Down => 3,
    });
    let questions: Vec<String> = clues.iter().map(|(_, question)| kare_turkish::tidy(question)).collect();
    let Some(setting) = Setting::largest(&questions) else { return String::new() };

    let mut svg = String::new();
    let mut above = 0.0;
    for ((arrow, _), lines) in clues.iter().zip(&setting.clues) {
        let (left, top) = (SIDE * f64::from(arrow.col), SIDE * f64::from(arrow.row) + above);
        let height = SIDE * setting.height_of(lines) / setting.height();
        if above > 0.0 {
            svg += &format!(r#"<path d="M{left} {top:.2}h{SIDE}" stroke="black" stroke-width="0.5"/>"#);
        }
        svg += &format!(
            r#"<g data-entry="{}" font-size="{:.2}" text-anchor="middle">{}{}</g>"#,
            arrow.entry,
            setting.size,
            setting.text(lines, left + SIDE / 2.0, top + height / 2.0),
            pointer(*arrow, top, height),
        );
        above += height;
    }
    svg
}

/// The arrow, along the edge of the entry's first cell so that a letter still has room.
fn pointer(arrow: Arrow, part_top: f64, part_height: f64) -> String {
    const HEAD_RIGHT: &str = "v-2.8l4.6 2.8l-4.6 2.8z";
    const HEAD_DOWN: &str = "h-2.8l2.8 4.6l2.8 -4.6z";
    let (left, bottom) = (SIDE * f64::from(arrow.col), SIDE * (f64::from(arrow.row) + 1.0));
    let (x, y, shaft, head) = match arrow.direction {
        ArrowDirection::Right => (left + SIDE, part_top + part_height / 2.0, (1.5, 0.0), HEAD_RIGHT),
        ArrowDirection::Down => (left + SIDE / 2.0, bottom, (0.0, 1.5), HEAD_DOWN),
        ArrowDirection::RightDown => (left + SIDE, part_top + 5.0, (5.5, 4.5), HEAD_DOWN),
        ArrowDirection::DownRight => (left + 5.0, bottom, (4.5, 5.5), HEAD_RIGHT),
    };
    let (across, down) = shaft;
    let bend = if arrow.direction.starts_right() {
        format!("h{across}v{down}")
    } else {
        format!("v{down}h{across}")
    };
    format!(
        r#"<path d="M{x} {y:.2}{bend}" fill="none" stroke="black"/><path d="M{} {:.2}{head}"/>"#,
        x + across,
        y + down,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_of_the_longest_clues_fit_at_six_points_on_a4() {
        // A cell of a 10×14 is 18 mm there.
        let six_points = 6.0 * super::super::measure::POINT * SIDE / 18.0;
        let longest = ["Kahramanmaraş dondurması (2 kelime)", "Muhammed'in memleketinde (3 kelime)"];
        assert!(Setting::largest(&longest.map(String::from)).unwrap().size >= six_points);
    }

    #[test]
    fn a_long_clue_shrinks_and_keeps_every_letter() {
        let question = "uzun bir açıklama ".repeat(28).trim().to_owned();
        let setting = Setting::largest(std::slice::from_ref(&question)).unwrap();
        assert_eq!(setting.clues[0].concat().replace([' ', '-'], ""), question.replace(' ', ""));
    }
}
