//! One type of id for each kind of thing, so that a team's cannot stand in for a puzzle's.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        pub struct $name(Uuid);

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )+};
}

macro_rules! for_every_id {
    ($each:ident) => {
        $each!(
            BatchId,
            ClueId,
            EventId,
            FlagId,
            JobId,
            LevelId,
            PackId,
            PartId,
            PlaceId,
            PuzzleId,
            ReportId,
            TeamId,
            TournamentId,
            UserId,
            WordId
        );
    };
}

pub(crate) use for_every_id;

for_every_id!(ids);

/// An id that a client names. A malformed one is hashed into an id that nothing has, so it gets
/// the same answer as one that is absent or hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<I>(pub I);

impl<'de, I: From<Uuid>> Deserialize<'de> for Named<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Ok(Self(text.parse().unwrap_or_else(|_| Uuid::new_v5(&Uuid::NAMESPACE_URL, text.as_bytes())).into()))
    }
}

/// An id that a client makes for something new, so that a retry gives the first result.
#[derive(Clone, Copy, Debug)]
pub struct Fresh<I>(pub I);

impl<I: From<Uuid>> Default for Fresh<I> {
    fn default() -> Self {
        Self(Uuid::new_v4().into())
    }
}

impl<I: From<Uuid>> Fresh<I> {
    /// Nil is refused: it is what a client sends that forgot to make an id.
    pub(crate) fn given(id: Option<Uuid>) -> Result<Self, &'static str> {
        match id {
            Some(id) if id.is_nil() => Err("the nil UUID cannot be an id"),
            id => Ok(id.map_or_else(Self::default, |id| Self(id.into()))),
        }
    }
}

impl<'de, I: From<Uuid>> Deserialize<'de> for Fresh<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::given(Option::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
