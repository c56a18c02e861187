//! How large a file may be. Each limit is above any public word list, and keeps an import within 2 GB.

use anyhow::{Context, Result, ensure};

pub struct Limit {
    pub most: usize,
    unit: &'static str,
}

pub const BYTES: Limit = Limit { most: 256 << 20, unit: "bytes after unpacking" };
pub const ENTRY_BYTES: Limit = Limit { most: 8 << 20, unit: "bytes in one row or entry" };
pub const ROWS: Limit = Limit { most: 3_000_000, unit: "rows" };
pub const COLUMNS: Limit = Limit { most: 16_384, unit: "columns" };
pub const CELLS: Limit = Limit { most: 20_000_000, unit: "cells or values" };
pub const TAGS: Limit = Limit { most: 5_000_000, unit: "tags in all" };
pub const NESTING: Limit = Limit { most: 100, unit: "levels of nesting" };

/// Each synonym is a possible clue for every other.
pub const SYNONYMS: Limit = Limit { most: 1_000, unit: "words in one synset" };

/// The reader of xls and ods holds a sheet's whole rectangle in memory.
pub const SPANNED_CELLS: Limit = Limit { most: 5_000_000, unit: "cells, counting the empty ones between" };

/// JSON Lines are not held in memory, and a dump of all Wiktionary is mostly other languages.
pub const STREAM_LINES: Limit = Limit { most: 30_000_000, unit: "lines of JSON" };
pub const STREAM_MIB: Limit = Limit { most: 32 << 10, unit: "MiB of JSON Lines after unpacking" };

impl Limit {
    pub fn check(&self, count: usize) -> Result<()> {
        ensure!(count <= self.most, "the file is over the limit of {} {}", self.most, self.unit);
        Ok(())
    }

    pub fn check_at(&self, line: usize, count: usize) -> Result<()> {
        self.check(count).with_context(|| format!("line {line}"))
    }
}

/// Measures JSON before a parser builds anything from it.
pub fn check_json(text: &str) -> Result<()> {
    let (mut depth, mut values, mut in_string) = (0_usize, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (in_string, byte) {
            (true, b'\\') => drop(bytes.next()),
            (_, b'"') => in_string = !in_string,
            (false, b'[' | b'{') => {
                depth += 1;
                NESTING.check(depth)?;
            }
            (false, b']' | b'}') => depth = depth.saturating_sub(1),
            (false, b',') => {
                values += 1;
                CELLS.check(values)?;
            }
            _ => {}
        }
    }
    Ok(())
}
