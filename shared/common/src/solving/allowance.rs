//! Hints and guesses, by the size of the team.

use serde::Serialize;
use utoipa::ToSchema;

/// Wrong guesses count for this long.
pub const GUESS_WINDOW_SECONDS: i32 = 300;

/// How much help a team gets with each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Allowance {
    /// Null for all that a part has.
    pub hints: Option<usize>,
    /// Wrong guesses in five minutes.
    pub guesses: usize,
}

impl Allowance {
    pub const STANDARD: Self = Self { hints: None, guesses: 10 };

    /// For a puzzle with dynamic scaling. Until a team starts, it has no hints.
    pub fn scaled(starting_size: Option<usize>, parts: usize) -> Self {
        let (hints, guesses) = match starting_size {
            None => (0, Self::STANDARD.guesses),
            Some(members) if 3 * members <= parts => (3, 15),
            Some(members) if 3 * members <= 2 * parts => (2, 10),
            Some(_) => (1, 5),
        };
        Self { hints: Some(hints), guesses }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn help_shrinks_just_past_one_third_and_two_thirds() {
        let help = [1, 2, 3, 4, 5, 6]
            .map(|members| Allowance::scaled(Some(members), 6))
            .map(|help| (help.hints.unwrap(), help.guesses));
        assert_eq!(help, [(3, 15), (3, 15), (2, 10), (2, 10), (1, 5), (1, 5)]);
    }
}
