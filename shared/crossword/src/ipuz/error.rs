//! What is wrong with a file and where, in English and in Turkish.

use super::place::Place;
use super::problem::Problem;

const EXCERPT_LENGTH: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .place.words().0, .problem.words().0)]
pub struct IpuzError {
    place: Place,
    problem: Problem,
}

impl IpuzError {
    pub fn in_turkish(&self) -> String {
        format!("{}: {}.", kare_turkish::capitalise(&self.place.words().1), self.problem.words().1)
    }
}

/// As much of a file's text as a message repeats.
pub(super) fn excerpt(text: &str) -> String {
    let text = kare_turkish::tidy(text);
    text.char_indices().nth(EXCERPT_LENGTH).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

impl Place {
    pub fn has(self, problem: Problem) -> IpuzError {
        IpuzError { place: self, problem }
    }
}
