//! Sentences that apps show to people, in the language that the request asks for.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Turkish,
}

tokio::task_local! {
    static REQUEST_LANGUAGE: Language;
}

impl Language {
    /// The better liked of the two in an `Accept-Language` header; the earlier one on a tie.
    pub fn negotiate(header: &str) -> Self {
        let mut best = (Self::English, 0.0);
        for range in header.to_ascii_lowercase().split(',') {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let weight: f32 = weight.trim().trim_start_matches("q=").parse().unwrap_or(0.0);
            match tag.trim().split(['-', '_']).next() {
                Some("tr") if weight > best.1 => best = (Self::Turkish, weight),
                Some("en") if weight > best.1 => best = (Self::English, weight),
                _ => {}
            }
        }
        best.0
    }

    /// The language of the request that is being answered.
    pub fn of_request() -> Self {
        REQUEST_LANGUAGE.try_get().unwrap_or_default()
    }

    /// Sentences serialised inside `request` come out in this language.
    pub(crate) async fn scope<F: Future>(self, request: F) -> F::Output {
        REQUEST_LANGUAGE.scope(self, request).await
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub english: String,
    turkish: Option<String>,
}

impl Sentence {
    pub fn new(english: impl Into<String>, turkish: impl Into<String>) -> Self {
        Self { english: english.into(), turkish: Some(turkish.into()) }
    }

    pub fn text(&self, language: Language) -> &str {
        match (language, &self.turkish) {
            (Language::Turkish, Some(turkish)) => turkish,
            _ => &self.english,
        }
    }
}

/// A sentence in English alone.
impl From<String> for Sentence {
    fn from(english: String) -> Self {
        Self { english, turkish: None }
    }
}

impl From<&str> for Sentence {
    fn from(english: &str) -> Self {
        english.to_owned().into()
    }
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text(Language::of_request()))
    }
}

impl utoipa::PartialSchema for Sentence {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        String::schema()
    }
}

impl utoipa::ToSchema for Sentence {}

/// A [`Sentence`] from an English and a Turkish format string.
#[macro_export]
macro_rules! say {
    ($english:literal, $turkish:literal $(,)?) => {
        $crate::Sentence::new(format!($english), format!($turkish))
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_better_liked_language_wins() {
        for header in ["tr", "TR-tr, en;q=0.9", "de, en;q=0.2, tr; q=0.5", "tr,en"] {
            assert_eq!(Language::negotiate(header), Language::Turkish, "{header}");
        }
        for header in ["", "*", "en-US,tr;q=0.9", "tr;q=0", "trv"] {
            assert_eq!(Language::negotiate(header), Language::English, "{header}");
        }
    }
}
