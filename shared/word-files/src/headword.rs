//! Takes a dictionary's marks off a word.

use std::sync::LazyLock;

use regex::Regex;

use super::markup;

/// A list's bullet or number.
const BEFORE: &str = r"^(?:[0-9]+[.)] ?|[-*•] )";

/// A homograph's number, attributes in brackets, affix flags, or the ending of `kitap, -bı`.
const AFTER: &str = r"(?: ?\((?:[IVX]+|[0-9]+)\)|[¹²³⁴]| ?\[[^\[\]]*\]|/[0-9,]+|, -\w+)+$";

static MARKS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("{BEFORE}|{AFTER}")).expect("the pattern is valid"));

pub fn bare(written: &str) -> String {
    if written.chars().all(|c| c.is_alphabetic() || c == ' ') {
        return written.to_owned();
    }
    MARKS.replace_all(&markup::strip(written), "").into_owned()
}
