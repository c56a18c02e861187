//! A level of any kind, as admins and the command line see it.

use std::ops::{Deref, DerefMut};

use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Audience, Features, Level, Shape};

named_enum! {
    /// Who may play a level. Its first approval fixes this.
    #[non_exhaustive]
    AnyAudience { Solo = "solo", Team = "team", Pack = "pack", Daily = "daily" }
}

impl From<Audience> for AnyAudience {
    fn from(audience: Audience) -> Self {
        match audience {
            Audience::Solo => Self::Solo,
            Audience::Team => Self::Team,
        }
    }
}

/// A level of a released kind is written exactly as a [`Level`] is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelDocument {
    pub level: Level,
    /// Written in place of the level's own, which is `team` for all that older programs must not show.
    pub audience: Option<AnyAudience>,
    pub features: Features,
}

impl LevelDocument {
    pub fn new(level: Level, features: Features) -> Self {
        Self { audience: level.audience.map(Into::into), level, features }
    }

    pub fn shape(&self) -> Shape {
        let grid = &self.content.grid_json;
        Shape::new(grid.cols, grid.rows).unwrap_or(Shape::square(self.content.grid_size))
    }
}

impl Deref for LevelDocument {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}

impl DerefMut for LevelDocument {
    fn deref_mut(&mut self) -> &mut Level {
        &mut self.level
    }
}

#[derive(Serialize, Deserialize)]
struct Flat<L> {
    #[serde(flatten)]
    level: L,
    #[serde(flatten)]
    features: Features,
}

impl Serialize for LevelDocument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let flat = Flat { level: &self.level, features: self.features.clone() };
        if self.audience == self.level.audience.map(Into::into) {
            return flat.serialize(serializer);
        }
        let mut fields = serde_json::to_value(flat).map_err(S::Error::custom)?;
        fields["audience"] = self.audience.map(AnyAudience::as_str).into();
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LevelDocument {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = |mut fields: Value| {
            let audience: Option<AnyAudience> = Deserialize::deserialize(&fields["audience"])?;
            if matches!(audience, Some(AnyAudience::Pack | AnyAudience::Daily)) {
                fields["audience"] = Audience::Team.as_str().into();
            }
            let Flat { level, features } = serde_json::from_value(fields)?;
            Ok::<_, serde_json::Error>(Self { level, audience, features })
        };
        read(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl ToSchema for LevelDocument {
    fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
        Level::schemas(schemas);
        Features::schemas(schemas);
        schemas.push((AnyAudience::name().into(), <AnyAudience as utoipa::PartialSchema>::schema()));
    }
}

impl utoipa::PartialSchema for LevelDocument {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        let level = serde_json::to_string(&Level::schema()).unwrap_or_default();
        let widened = level.replace("schemas/Audience", "schemas/AnyAudience");
        let level = serde_json::from_str(&widened).unwrap_or_else(|_| Level::schema());
        utoipa::openapi::AllOfBuilder::new().item(level).item(Features::schema()).into()
    }
}
