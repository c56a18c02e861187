//! Whether a guess is an accepted answer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use kare_contracts::named_enum;
use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Bounds the time and memory that a pattern can cost at play time.
const MAX_COMPILED_BYTES: usize = 4 << 20;

/// More than one part can have, so that its patterns stay together.
const MAX_KEPT_PATTERNS: usize = 64;

named_enum! {
    /// Whose casing rules a puzzle's answers follow.
    AnswerLanguage { Turkish = "tr", English = "en" }
}

impl AnswerLanguage {
    /// The form in which answers are compared.
    pub fn fold(self, text: &str) -> String {
        self.lower(&kare_turkish::tidy(text))
    }

    fn lower(self, text: &str) -> String {
        // Phones curl quotes as they are typed.
        let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
        match self {
            Self::Turkish => kare_turkish::lower(&text.replace("i\u{307}", "i"))
                .replace('â', "a")
                .replace('î', "i")
                .replace('û', "u"),
            // A Turkish keyboard types İ for a capital i.
            Self::English => text.replace('İ', "i").to_lowercase(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "a text, or an object with the field regex")]
pub enum Answer {
    Text(String),
    /// Must match the whole guess, in any case.
    Pattern {
        regex: String,
    },
}

impl Answer {
    /// `guess` is folded.
    pub fn accepts(&self, guess: &str, language: AnswerLanguage) -> bool {
        match self {
            Self::Text(text) => language.fold(text) == guess,
            Self::Pattern { regex } => compiled(regex, language).is_some_and(|regex| regex.is_match(guess)),
        }
    }
}

pub fn compile(pattern: &str, language: AnswerLanguage) -> Result<Regex, regex::Error> {
    // Alone first, since `a)|(b` would be valid once wrapped, and would escape the anchors.
    build(&lower_literals(&kare_turkish::tidy(pattern), language))?;
    build(&anchored(pattern, language))
}

/// A stored pattern, which [`compile`] has passed. An instance builds it once, not for every guess.
fn compiled(pattern: &str, language: AnswerLanguage) -> Option<Arc<Regex>> {
    static KEPT: Mutex<BTreeMap<String, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let pattern = anchored(pattern, language);
    if let Some(regex) = kept().get(&pattern) {
        return Some(Arc::clone(regex));
    }
    let (regex, mut kept) = (Arc::new(build(&pattern).ok()?), kept());
    if kept.len() >= MAX_KEPT_PATTERNS {
        kept.clear();
    }
    kept.insert(pattern, Arc::clone(&regex));
    Some(regex)
}

fn anchored(pattern: &str, language: AnswerLanguage) -> String {
    format!(r"\A(?:{})\z", lower_literals(&kare_turkish::tidy(pattern), language))
}

fn build(pattern: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build()
}

/// The crate's own case folding pairs i with I, so the pattern is lowered as guesses are, except
/// where case is syntax: `\D`, `\p{Lu}`, `(?P<`.
fn lower_literals(pattern: &str, language: AnswerLanguage) -> String {
    let mut lowered = String::new();
    let mut rest = pattern;
    while let Some(start) = rest.find(['\\', '(']) {
        let (literals, syntax) = rest.split_at(start);
        let length = match syntax.as_bytes() {
            [b'\\', b'p' | b'P', b'{', ..] => syntax.chars().take_while(|&c| c != '}').count(),
            [b'\\', b'p' | b'P', ..] | [b'(', b'?', b'P', ..] => 3,
            [b'\\', ..] => 2,
            _ => 1,
        };
        let kept: String = syntax.chars().take(length).collect();
        rest = &syntax[kept.len()..];
        lowered += &(language.lower(literals) + &kept);
    }
    lowered + &language.lower(rest)
}

#[cfg(test)]
mod tests {
    use super::AnswerLanguage::{English, Turkish};
    use super::*;

    #[test]
    fn a_text_matches_in_its_own_languages_casing() {
        let accepts = |answer: &str, guess, language: AnswerLanguage| {
            Answer::Text(answer.into()).accepts(&language.fold(guess), language)
        };
        assert!(accepts("İZMİR  Körfezi", " izmir körfezi\n", Turkish) && accepts("kâğıt", "KAĞIT", Turkish));
        assert!(accepts("Van'ın", "van’ın", Turkish));
        assert!(!accepts("şık", "sık", Turkish) && !accepts("İzmir", "IZMIR", Turkish));
        assert!(accepts("Paris", "PARIS", English) && !accepts("Paris", "PARIS", Turkish));
    }

    #[test]
    fn a_pattern_is_built_once_for_many_guesses() {
        assert!(Arc::ptr_eq(&compiled("a+", Turkish).unwrap(), &compiled("a+", Turkish).unwrap()));
    }

    #[test]
    fn a_pattern_matches_whole_and_keeps_its_syntax() {
        let accepts = |regex: &str, guess| {
            Answer::Pattern { regex: regex.into() }.accepts(&Turkish.fold(guess), Turkish)
        };
        assert!(accepts("İzmir|ISPARTA", "ısparta") && accepts("İzmir|ISPARTA", "İZMİR"));
        assert!(!accepts("İzmir|ISPARTA", "izmirli") && !accepts("İzmir|ISPARTA", "isparta"));
        assert!(accepts(r"(?P<il>\p{L}+)\D\d", "Muş-4") && !accepts(r"\D", "4"));
        assert!(accepts(r"\p{L}{1,40}", "Şanlıurfa"));
        assert!(compile("a)|(b", Turkish).is_err() && compile("(a{999}){999}", Turkish).is_err());
    }
}
