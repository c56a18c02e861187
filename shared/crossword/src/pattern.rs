//! Blocks, open squares and the slots that they form.

use std::fmt;
use std::str::FromStr;

use kare_contracts::{Direction, Position, Shape};
use kare_turkish::{Letter, MAX_WORD_LENGTH};

/// The longest side of a pattern given by a user.
const MAX_SIDE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Block,
    Open,
    Given(Letter),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    rows: u8,
    cols: u8,
    squares: Vec<Square>,
}

/// A line of two or more squares between blocks or edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub start: Position,
    pub direction: Direction,
    pub length: u8,
}

impl Slot {
    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        self.start.line(self.direction, self.length)
    }

    pub fn crosses(self, other: Self) -> bool {
        self.direction != other.direction && self.cells().any(|cell| other.cells().any(|own| own == cell))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { row, col } = self.start;
        write!(
            formatter,
            "the {} letters {} from row {}, column {}",
            self.length,
            self.direction,
            row + 1,
            col + 1
        )
    }
}

impl Pattern {
    pub(crate) fn all_blocks(shape: Shape) -> Self {
        Self { rows: shape.rows(), cols: shape.cols(), squares: vec![Square::Block; shape.area() as usize] }
    }

    pub(crate) fn area(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn index(&self, cell: Position) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// Whatever lies outside the grid counts as a block.
    pub fn get(&self, cell: Position) -> Square {
        let inside = cell.row < self.rows && cell.col < self.cols;
        if inside { self.squares[self.index(cell)] } else { Square::Block }
    }

    pub(crate) fn set(&mut self, cell: Position, square: Square) {
        let index = self.index(cell);
        self.squares[index] = square;
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Position { row, col }))
    }

    /// In reading order, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = self.runs(|square| square != Square::Block);
        slots.retain(|slot| slot.length >= 2);
        slots
    }

    /// Every longest line of squares that all pass the test.
    pub(crate) fn runs(&self, test: impl Fn(Square) -> bool) -> Vec<Slot> {
        let mut runs = Vec::new();
        for (direction, lines, length) in
            [(Direction::Across, self.rows, self.cols), (Direction::Down, self.cols, self.rows)]
        {
            for line in 0..lines {
                let first = match direction {
                    Direction::Across => Position { row: line, col: 0 },
                    Direction::Down => Position { row: 0, col: line },
                };
                let cells: Vec<Position> = first.line(direction, length).collect();
                let passing = cells.split(|&cell| !test(self.get(cell))).filter(|run| !run.is_empty());
                runs.extend(passing.map(|run| Slot { start: run[0], direction, length: run.len() as u8 }));
            }
        }
        runs.sort();
        runs
    }

    pub(crate) fn write(&mut self, slot: Slot, letters: &[Letter]) {
        for (cell, &letter) in slot.cells().zip(letters) {
            self.set(cell, Square::Given(letter));
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |square: &Square| match square {
            Square::Block => '#',
            Square::Open => '.',
            Square::Given(letter) => letter.to_char(),
        };
        let rows = self.squares.chunks(usize::from(self.cols));
        let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
        formatter.write_str(&rows.join("\n"))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("the pattern is empty")]
    Empty,
    #[error("line {line}: {found:?} is not '#', '.' or a Turkish letter")]
    UnknownSymbol { line: usize, found: char },
    #[error("line {line} has {found} squares, and the first row has {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("a pattern has at most {MAX_SIDE} rows and columns")]
    TooLarge,
    #[error("no word fits {0}: words have at most {MAX_WORD_LENGTH} letters")]
    SlotTooLong(Slot),
    #[error("the open square at row {}, column {} is in no word", .0.row + 1, .0.col + 1)]
    Stranded(Position),
}

impl FromStr for Pattern {
    type Err = PatternError;

    /// Reads `#`, `.` and letters in either case. Spaces and empty lines mean nothing.
    fn from_str(text: &str) -> Result<Self, PatternError> {
        let mut rows: Vec<Vec<Square>> = Vec::new();
        for (line, symbols) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let square = |found| match found {
                '#' => Ok(Square::Block),
                '.' => Ok(Square::Open),
                _ => Letter::from_char(found)
                    .map(Square::Given)
                    .ok_or(PatternError::UnknownSymbol { line, found }),
            };
            // Editors turn three dots into an ellipsis.
            let symbols = kare_turkish::fold(symbols).replace(' ', "").replace('…', "...");
            let row = symbols.chars().map(square).collect::<Result<Vec<_>, _>>()?;
            match rows.first().map(Vec::len) {
                _ if row.is_empty() => {}
                Some(expected) if expected != row.len() => {
                    return Err(PatternError::Ragged { line, found: row.len(), expected });
                }
                _ => rows.push(row),
            }
        }
        let cols = rows.first().ok_or(PatternError::Empty)?.len();
        if rows.len().max(cols) > MAX_SIDE {
            return Err(PatternError::TooLarge);
        }
        let pattern = Self { rows: rows.len() as u8, cols: cols as u8, squares: rows.concat() };
        let slots = pattern.slots();
        if let Some(&slot) = slots.iter().find(|slot| usize::from(slot.length) > MAX_WORD_LENGTH) {
            return Err(PatternError::SlotTooLong(slot));
        }
        let in_no_slot = |cell: &Position| !slots.iter().any(|slot| slot.cells().any(|own| own == *cell));
        match pattern.cells().filter(|&cell| pattern.get(cell) == Square::Open).find(in_no_slot) {
            Some(cell) => Err(PatternError::Stranded(cell)),
            None => Ok(pattern),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_reads_the_same_however_it_was_saved() {
        for text in ["İ..\n.#.", "\u{feff}i . .\r\n. # .\r\n\r\n", "\ri..\r.#.\r"] {
            assert_eq!(text.parse::<Pattern>().unwrap().to_string(), "İ..\n.#.");
        }
    }

    #[test]
    fn single_squares_are_no_slots() {
        let slots = "...\n.#.".parse::<Pattern>().unwrap().slots();
        let found: Vec<_> = slots.iter().map(|s| (s.start.col, s.direction, s.length)).collect();
        assert_eq!(found, [(0, Direction::Across, 3), (0, Direction::Down, 2), (2, Direction::Down, 2)]);
    }

    #[test]
    fn a_bad_pattern_names_the_place() {
        let error = |text: &str| text.parse::<Pattern>().unwrap_err().to_string();
        assert_eq!(error("..\n\n..."), "line 3 has 3 squares, and the first row has 2");
        assert_eq!(error("..\n.X"), "line 2: 'X' is not '#', '.' or a Turkish letter");
        assert_eq!(error("..#\n##."), "the open square at row 2, column 3 is in no word");
    }
}
