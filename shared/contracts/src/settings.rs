use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Difficulty, Layout, ProfileError, Shape};

pub const MAX_TAGS: usize = 20;

/// In characters.
pub const MAX_TAG_LENGTH: usize = 40;

/// A difficulty's settings that stand beside its [`crate::Profile`], whose fields are fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ProfileSettings {
    /// Words and clues with one of these tags are left out.
    pub exclude_tags: Vec<String>,
    pub checked_clues_only: bool,
    /// Levels of this difficulty that pass before a word of four or more letters returns in it.
    pub rest_in_difficulty: u32,
    pub rest_in_difficulty_three_letters: u32,
    pub rest_in_difficulty_two_letters: u32,
    /// Levels that nobody has touched are deleted at this age.
    pub prune_after_days: Option<u32>,
    /// For the levels that ticks make in turn.
    pub layout: Layout,
    /// In place of the profile's range of squares.
    pub size: Option<Shape>,
}

impl ProfileSettings {
    pub fn standard(name: Difficulty) -> Self {
        Self {
            exclude_tags: (name == Difficulty::Easy).then(|| "mature".to_owned()).into_iter().collect(),
            rest_in_difficulty: 100,
            rest_in_difficulty_three_letters: 40,
            rest_in_difficulty_two_letters: 15,
            ..Self::default()
        }
    }

    pub fn rest(&self, word_length: usize) -> u32 {
        match word_length {
            2 => self.rest_in_difficulty_two_letters,
            3 => self.rest_in_difficulty_three_letters,
            _ => self.rest_in_difficulty,
        }
    }

    pub fn validate(&self) -> Result<(), ProfileError> {
        let require =
            |holds: bool, field, expected| holds.then_some(()).ok_or(ProfileError { field, expected });
        let is_tag = |tag: &String| tag.trim() == tag && (1..=MAX_TAG_LENGTH).contains(&tag.chars().count());
        let are_tags = self.exclude_tags.len() <= MAX_TAGS && self.exclude_tags.iter().all(is_tag);
        require(are_tags, "exclude_tags", "at most 20 tags of 1 to 40 characters")?;
        for (field, levels) in [
            ("rest_in_difficulty", self.rest_in_difficulty),
            ("rest_in_difficulty_three_letters", self.rest_in_difficulty_three_letters),
            ("rest_in_difficulty_two_letters", self.rest_in_difficulty_two_letters),
        ] {
            require(levels <= 1_000_000, field, "at most 1000000")?;
        }
        let is_age = |days| (1..=3650).contains(&days);
        require(self.prune_after_days.is_none_or(is_age), "prune_after_days", "null, or from 1 to 3650")
    }
}
