//! The documents that clients read, as Rust types and as published schemas.

#[macro_use]
mod named;

mod difficulty;
mod document;
mod form;
mod grid;
mod level;
mod profile;
mod settings;

pub use difficulty::{Difficulty, PerTier};
pub use document::{AnyAudience, LevelDocument};
pub use form::{Arrow, ArrowDirection, Features, Layout, MIN_SIDE, Shape, ShapeError};
pub use grid::{Cell, CellKind, Clue, Clues, Direction, EntryKey, Grid, Position};
pub use level::{Annoyances, Audience, ClueSource, Level, LevelContent, QualityParts, ReviewStatus};
pub use named::UnknownName;
pub use profile::{MAX_GRID_SIZE, MIN_GRID_SIZE, Profile, ProfileError};
pub use settings::{MAX_TAG_LENGTH, MAX_TAGS, ProfileSettings};

/// JSON Schema 2020-12 for the level that phones and admins read.
pub const LEVEL_SCHEMA: &str = include_str!("../level.schema.json");

/// JSON Schema 2020-12 for an event that the simulator reads.
pub const SNAPSHOT_SCHEMA: &str = include_str!("../snapshot.schema.json");

/// The HTTP interface. A test holds it equal to what the routers declare.
pub const OPENAPI: &str = include_str!("../openapi.json");
