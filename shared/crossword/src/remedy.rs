//! Finds which of a profile's rules stop a level, by easing them and trying.

use std::cell::Cell;

use kare_contracts::Profile;

use crate::{Brief, Request, make};

/// The engine looks up once a row, so this is about twenty searches. A standard profile needs a few.
const LOOKS_A_TRY: u32 = 400;

/// A field of the profile, and a value with which a level was made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remedy {
    pub field: &'static str,
    pub value: f64,
}

/// Sets one field to what the standard profile would have, if it is stricter. Gives the new value.
type Easing = fn(&mut Profile, &Profile) -> f64;

const EASINGS: [(&str, Easing); 6] = [
    ("max_words", |own, standard| {
        own.max_words = own.max_words.max(*standard.word_range(own.grid_max).end());
        own.max_words.into()
    }),
    ("min_words", |own, standard| {
        own.min_words = own.min_words.min(standard.min_words);
        own.min_words.into()
    }),
    ("max_word_density", |own, standard| {
        own.max_word_density = own.max_word_density.max(standard.max_word_density);
        own.max_word_density
    }),
    ("min_checked", |own, standard| {
        own.min_checked = own.min_checked.min(standard.min_checked);
        own.min_checked
    }),
    ("min_letters", |own, standard| {
        own.min_letters = own.min_letters.min(standard.min_letters);
        own.min_letters
    }),
    ("quality_threshold", |own, standard| {
        own.quality_threshold = own.quality_threshold.min(standard.quality_threshold);
        own.quality_threshold.into()
    }),
];

/// For a request that failed: changes that together give a level, none of them spare. Nothing if the
/// words are at fault, and not the rules.
pub fn remedies(brief: &Brief<'_>) -> Vec<Remedy> {
    let request = &brief.request;
    let usual = Profile::standard(request.profile.name);
    let sized = usual.clone().at_size(request.profile.grid_min);
    let standard = Profile { min_words: usual.min_words.max(sized.min_words), max_words: u32::MAX, ..usual };
    let eased = |easings: &[(&str, Easing)]| {
        let mut profile = request.profile.clone();
        easings.iter().for_each(|(_, ease)| _ = ease(&mut profile, &standard));
        profile
    };
    let works = |easings: &[(&str, Easing)]| {
        let looks = Cell::new(0);
        let should_stop = || looks.replace(looks.get() + 1) > LOOKS_A_TRY || (request.should_stop)();
        let trial = Request {
            profile: &eased(easings),
            failures: 0,
            draft: None,
            should_stop: &should_stop,
            ..*request
        };
        !easings.is_empty() && make(&Brief { request: trial, ..*brief }).is_ok()
    };
    let mut needed: Vec<_> =
        EASINGS.into_iter().filter(|&easing| eased(&[easing]) != *request.profile).collect();
    if !works(&needed) {
        return Vec::new();
    }
    for (field, _) in needed.clone().into_iter().rev() {
        let without: Vec<_> = needed.iter().copied().filter(|(other, _)| *other != field).collect();
        if works(&without) {
            needed = without;
        }
    }
    needed
        .into_iter()
        .map(|(field, ease)| Remedy { field, value: ease(&mut request.profile.clone(), &standard) })
        .collect()
}
