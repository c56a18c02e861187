//! How much room text takes, without a font to ask.

/// The side of a cell.
pub const CELL: u32 = 40;

/// A point, in millimetres.
pub const POINT: f64 = 25.4 / 72.0;

/// A line's height in ems, as `print.css` sets it.
pub const LEADING: f64 = 1.25;

/// In millimetres.
#[derive(Clone, Copy)]
pub struct Area {
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn shorter_by(self, height: f64) -> Self {
        Self { height: self.height - height, ..self }
    }

    /// One of so many equal parts, with `gap` between them.
    pub fn part(self, cols: usize, rows: usize, gap: f64) -> Self {
        let share = |length: f64, parts: usize| (length + gap) / parts as f64 - gap;
        Self { width: share(self.width, cols), height: share(self.height, rows) }
    }
}

/// In ems: in Arial, which the documents ask for, and in the widest likely substitute, DejaVu Sans.
fn advances(character: char) -> (f64, f64) {
    match character {
        '\u{300}'..='\u{36f}' => (0.0, 0.0),
        'i' | 'j' | 'l' | '\'' => (0.22, 0.28),
        '’' | '‘' => (0.22, 0.32),
        'ı' | 'î' | 'I' | 'İ' | 'Î' => (0.28, 0.3),
        ' ' | '\u{a0}' | '.' | ',' | ':' | ';' | '/' => (0.28, 0.33),
        'f' | 't' | '!' => (0.28, 0.4),
        'r' | '(' | ')' | '-' => (0.33, 0.41),
        '"' | '“' | '”' => (0.34, 0.52),
        'c' | 'ç' | 's' | 'ş' | 'z' | 'J' => (0.5, 0.55),
        'k' | 'v' | 'x' | 'y' => (0.5, 0.6),
        'a' | 'â' | 'e' | 'o' | 'ö' | 'L' | '?' | '_' | '•' => (0.56, 0.62),
        'F' | 'T' | 'Z' => (0.61, 0.69),
        'A' | 'Â' | 'B' | 'E' | 'K' | 'P' | 'S' | 'Ş' | 'V' | 'X' | 'Y' => (0.67, 0.7),
        'w' | 'G' | 'Ğ' | 'O' | 'Ö' | 'Q' => (0.77, 0.82),
        'm' | 'M' => (0.83, 0.98),
        'W' | '%' | '@' | '…' | '—' => (0.97, 1.0),
        'a'..='z' | '0'..='9' | 'ğ' | 'ü' | 'û' => (0.56, 0.64),
        'A'..='Z' | 'Ç' | 'Ü' | 'Û' => (0.72, 0.77),
        '!'..='~' => (0.58, 0.84),
        '\u{a1}'..='\u{52f}' | '–' => (0.62, 1.1),
        _ => (1.0, 1.4),
    }
}

/// In ems.
pub fn usual_width(text: &str) -> f64 {
    text.chars().map(|character| advances(character).0).sum()
}

/// In ems.
pub fn greatest_width(text: &str) -> f64 {
    text.chars().map(|character| advances(character).1).sum()
}

/// The most lines that a browser makes of `text` in a column of `width` ems.
pub fn line_count(text: &str, width: f64) -> usize {
    let (mut lines, mut used) = (1, 0.0);
    for word in text.split(' ') {
        if used > 0.0 && used + greatest_width(word) > width {
            (lines, used) = (lines + 1, 0.0);
        }
        // A word that is wider than the column breaks anywhere.
        for (_, advance) in word.chars().map(advances) {
            if used > 0.0 && used + advance > width {
                (lines, used) = (lines + 1, 0.0);
            }
            used += advance;
        }
        used += advances(' ').1;
    }
    lines
}

/// Sizes from `largest` down, in steps too small to see.
pub fn shrinking(largest: f64) -> impl Iterator<Item = f64> {
    /// The last is a hundredth of the first, far below what the longest accepted text needs.
    const STEPS: usize = 230;
    std::iter::successors(Some(largest), |size| Some(size * 0.98)).take(STEPS)
}

/// The largest type, up to `largest`, at which a paragraph fits, and its height there.
pub fn fit(text: &str, room: Area, largest: f64) -> (f64, f64) {
    let height = |size: f64| line_count(text, room.width / size) as f64 * size * LEADING;
    let size = shrinking(largest).find(|&size| height(size) <= room.height).unwrap_or_default();
    (size, height(size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_a_word_that_is_wider_than_the_column() {
        assert_eq!(line_count("bu bu", 3.0), 1);
        assert_eq!(line_count("bu bu bu", 3.0), 2);
        assert_eq!(line_count(&"W".repeat(10), 3.0), 4);
    }
}
