//! Layouts and shapes, and what a level of a newer kind carries beside the released fields.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Direction, EntryKey, MAX_GRID_SIZE, MIN_GRID_SIZE, PerTier, Position};

pub const MIN_SIDE: u8 = 5;

named_enum! {
    /// `kare` has black cells and lists of clues. `cengel` has its clues inside the grid.
    #[derive(Default)]
    #[non_exhaustive]
    Layout { #[default] Kare = "kare", Cengel = "cengel" }
}

/// A grid's size: `10`, or `"8x11"` for 8 columns by 11 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenShape", into = "WrittenShape")]
pub struct Shape {
    cols: u8,
    rows: u8,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "a side such as 10, or columns by rows such as \"8x11\"")]
enum WrittenShape {
    Side(u32),
    Sides(String),
}

impl utoipa::PartialSchema for Shape {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        WrittenShape::schema()
    }
}

impl ToSchema for Shape {}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a side from {MIN_SIDE} to {MAX_GRID_SIZE}, or columns by rows such as 8x11")]
#[non_exhaustive]
pub struct ShapeError;

impl Shape {
    pub fn new(cols: u8, rows: u8) -> Result<Self, ShapeError> {
        let fits = [cols, rows].iter().all(|side| (MIN_SIDE..=MAX_GRID_SIZE).contains(side));
        fits.then_some(Self { cols, rows }).ok_or(ShapeError)
    }

    /// Unchecked, for a side that a valid profile or a stored level gives.
    pub fn square(side: u8) -> Self {
        Self { cols: side, rows: side }
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn longer(self) -> u8 {
        self.cols.max(self.rows)
    }

    pub fn shorter(self) -> u8 {
        self.cols.min(self.rows)
    }

    pub fn area(self) -> u32 {
        u32::from(self.cols) * u32::from(self.rows)
    }

    /// The same sides, with the longer one down.
    pub fn upright(self) -> Self {
        Self { cols: self.shorter(), rows: self.longer() }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| ShapeError);
        Self::new(side(cols)?, side(rows)?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.cols, self.rows)
    }
}

impl TryFrom<WrittenShape> for Shape {
    type Error = ShapeError;

    fn try_from(written: WrittenShape) -> Result<Self, ShapeError> {
        match written {
            WrittenShape::Side(side) => side.to_string().parse(),
            WrittenShape::Sides(sides) => sides.parse(),
        }
    }
}

impl From<Shape> for WrittenShape {
    fn from(shape: Shape) -> Self {
        if shape.cols == shape.rows { Self::Side(shape.cols.into()) } else { Self::Sides(shape.to_string()) }
    }
}

named_enum! {
    /// Where an entry starts, seen from its clue, and then which way it runs.
    ArrowDirection { Right = "right", Down = "down", RightDown = "right_down", DownRight = "down_right" }
}

impl ArrowDirection {
    pub fn starts_right(self) -> bool {
        matches!(self, Self::Right | Self::RightDown)
    }

    pub fn runs(self) -> Direction {
        if matches!(self, Self::Right | Self::DownRight) { Direction::Across } else { Direction::Down }
    }
}

/// The cell that holds an entry's clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Arrow {
    #[schema(value_type = String)]
    pub entry: EntryKey,
    pub row: u8,
    pub col: u8,
    pub direction: ArrowDirection,
}

impl Arrow {
    pub fn cell(self) -> Position {
        Position { row: self.row, col: self.col }
    }

    /// The entry's first cell.
    pub fn target(self) -> Position {
        let right = u8::from(self.direction.starts_right());
        Position { row: self.row.saturating_add(1 - right), col: self.col.saturating_add(right) }
    }
}

/// A square of 8 to 15 with black cells, made without a theme or a pack, has none of these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Features {
    /// Present unless the level is a square of 8 to 15 with black cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// One for each entry of an arrow-word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<Arrow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The tiers' shares that a pack's level was made with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratios: Option<PerTier>,
}

impl Features {
    pub fn of(layout: Layout, shape: Shape) -> Self {
        let is_classic = layout == Layout::Kare && shape.cols == shape.rows && shape.cols >= MIN_GRID_SIZE;
        Self { layout: (!is_classic).then_some(layout), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_is_columns_by_rows_and_each_side_runs_from_5_to_15() {
        let shape: Shape = "8x11".parse().unwrap();
        assert_eq!((shape.cols(), shape.rows()), (8, 11));
        assert_eq!("5".parse(), Ok(Shape::square(5)));
        for refused in ["4", "16x8", "8x", "8x8x8", "-8", ""] {
            assert_eq!(refused.parse::<Shape>(), Err(ShapeError), "{refused}");
        }
    }
}
