//! What whoever prints may choose.

use kare_contracts::named_enum;

named_enum! {
    #[derive(Default)]
    Paper { #[default] A4 = "a4", A5 = "a5" }
}

named_enum! {
    /// `cells` numbers each entry's first cell. `lines` numbers the rows and columns in the margins and
    /// groups the clues by line, as Turkish newspapers do. An arrow-word has no numbers either way.
    #[derive(Default)]
    Numbering { #[default] Cells = "cells", Lines = "lines" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    pub paper: Paper,
    pub numbering: Numbering,
}

impl Style {
    pub fn new(paper: Paper, numbering: Numbering) -> Self {
        Self { paper, numbering }
    }
}
