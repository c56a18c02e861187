//! A request with all else that may shape its level: clues, a solver's memory, a layout and a theme.

use std::collections::HashSet;
use std::sync::LazyLock;

use kare_contracts::{Layout, ProfileSettings, Shape};

use crate::{ClueId, Request, Track, WordId};

#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Brief<'a> {
    pub request: Request<'a>,
    /// Its layout and size are the level's.
    pub settings: &'a ProfileSettings,
    pub track: &'a Track,
    /// The clues that an editor has read.
    pub checked: &'a HashSet<ClueId>,
    /// Clues to take before any other of their words.
    pub preferred_clues: &'a [ClueId],
    /// A tag whose words are favoured.
    pub theme: Option<&'a str>,
    /// Words that must be in the level, whether or not they have rested.
    pub chosen: &'a [WordId],
}

impl<'a> From<Request<'a>> for Brief<'a> {
    fn from(request: Request<'a>) -> Self {
        static NO_SETTINGS: LazyLock<ProfileSettings> = LazyLock::new(ProfileSettings::default);
        static NO_CLUES: LazyLock<HashSet<ClueId>> = LazyLock::new(HashSet::new);
        Self {
            request,
            settings: &NO_SETTINGS,
            track: Track::EMPTY,
            checked: &NO_CLUES,
            preferred_clues: &[],
            theme: None,
            chosen: &[],
        }
    }
}

impl<'a> Brief<'a> {
    pub fn new(request: Request<'a>, settings: &'a ProfileSettings, track: &'a Track) -> Self {
        Self { settings, track, ..request.into() }
    }

    pub(crate) fn has_arrows(&self) -> bool {
        self.settings.layout == Layout::Cengel
    }

    pub(crate) fn longest_word(&self) -> usize {
        self.settings.size.map_or(self.request.profile.grid_max, Shape::longer).into()
    }
}
