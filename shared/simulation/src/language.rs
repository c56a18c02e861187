//! Reports are in English or Turkish, which writes 12,5 and %40.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Turkish,
}

impl Language {
    pub fn say<T>(self, english: T, turkish: T) -> T {
        if self == Self::Turkish { turkish } else { english }
    }

    /// For a text of numbers and signs alone.
    pub fn figures(self, text: String) -> String {
        self.say(None, Some(text.replace('.', ","))).unwrap_or(text)
    }

    /// To a tenth.
    pub fn share(self, rate: f64) -> String {
        let percent = 100.0 * rate;
        self.figures(self.say(format!("{percent:.1}%"), format!("%{percent:.1}")))
    }

    pub fn share_within(self, rate: f64, margin: f64) -> String {
        self.figures(format!("{} ± {:.1}", self.share(rate), 100.0 * margin))
    }

    /// As [`crate::percent`].
    pub fn percent(self, rate: f64) -> String {
        let english = crate::percent(rate);
        let (sign, digits) = english.split_at(usize::from(english.starts_with(['<', '>'])));
        self.say(english.clone(), format!("{sign}%{}", digits.trim_end_matches('%')))
    }

    pub fn hours(self, seconds: f64) -> String {
        format!("{} {}", self.figures(format!("{:.1}", seconds / 3600.0)), self.say("h", "sa"))
    }
}
