//! One row of a table, before its columns have a meaning.

/// A line number and its cells. Records with no text are left out before they get here.
pub type Record = (usize, Vec<String>);

pub fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E')
}
