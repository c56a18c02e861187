//! What a level is asked for beside its difficulty, and why that may be impossible.

use kare_common::{Sentence, say};
use kare_contracts::{Difficulty, Layout, Profile, ProfileSettings, Shape};
use kare_crossword::{BankClue, BankWord, Lexicon, MIN_ARROW_SIDE, Word, clue};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const MAX_CHOSEN_WORDS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Recipe {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Shape>,
    /// A tag whose words are favoured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// Words to put in the grid, each as `WORD` or `WORD=its clue`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{field}: {}", why.english)]
#[non_exhaustive]
pub struct RecipeError {
    pub field: &'static str,
    pub why: Sentence,
}

fn require(holds: bool, field: &'static str, why: Sentence) -> Result<(), RecipeError> {
    if holds { Ok(()) } else { Err(RecipeError { field, why }) }
}

/// Refuses a layout and a size that give no good level.
pub fn check_form(settings: &ProfileSettings) -> Result<(), RecipeError> {
    require(
        settings.layout != Layout::Cengel
            || settings.size.is_none_or(|size| size.shorter() >= MIN_ARROW_SIDE),
        "size",
        say!(
            "An arrow-word needs sides of {MIN_ARROW_SIDE} or more, since its first row and column cross nothing.",
            "Çengel bulmacanın kenarları en az {MIN_ARROW_SIDE} olmalı; ilk satırı ve sütunu hiçbir sözcükle kesişmez."
        ),
    )
}

impl Recipe {
    pub fn new(
        layout: Option<Layout>,
        size: Option<Shape>,
        theme: Option<String>,
        with: Vec<String>,
    ) -> Self {
        Self { layout, size, theme, with }
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn applied_to(&self, mut settings: ProfileSettings) -> Result<ProfileSettings, RecipeError> {
        (settings.layout, settings.size) =
            (self.layout.unwrap_or(settings.layout), self.size.or(settings.size));
        check_form(&settings).map(|()| settings)
    }

    pub fn require_theme(&self, has_words: bool) -> Result<(), RecipeError> {
        let Some(theme) = &self.theme else { return Ok(()) };
        require(
            has_words,
            "theme",
            say!("No word has the tag {theme:?}.", "Hiçbir sözcükte {theme:?} etiketi yok."),
        )
    }

    /// The chosen words, spelled for the grid.
    pub fn spellings(&self) -> Vec<String> {
        self.with.iter().filter_map(|wish| kare_turkish::spell(split(wish).0).ok()).collect()
    }

    /// The chosen words as the engine is to see them, for levels of any of `profiles`.
    pub fn guests(
        &self,
        listed: &[BankWord],
        profiles: &[Profile],
        settings: &ProfileSettings,
    ) -> Result<Vec<BankWord>, RecipeError> {
        let too_many = say!(
            "At most {MAX_CHOSEN_WORDS} words can be chosen.",
            "En çok {MAX_CHOSEN_WORDS} sözcük seçilebilir."
        );
        require(self.with.len() <= MAX_CHOSEN_WORDS, "with", too_many)?;
        let guests: Vec<BankWord> =
            self.with.iter().map(|wish| guest(wish, listed, profiles, settings)).collect::<Result<_, _>>()?;
        let together = Lexicon::with_bank(guests.clone());
        let ids: Vec<_> = guests.iter().filter_map(|guest| together.find(&guest.word.text)).collect();
        for (index, &one) in ids.iter().enumerate() {
            for &other in &ids[..index] {
                let (a, b) = (together.text(other), together.text(one));
                let why = say!(
                    "{a} and {b} cannot share a grid: one starts the other, or stands in its clue.",
                    "{a} ile {b} aynı bulmacada olamaz: biri ötekinin başında ya da ipucunda geçiyor."
                );
                require(!together.clash(one, other), "with", why)?;
            }
        }
        Ok(guests)
    }
}

fn split(wish: &str) -> (&str, Option<&str>) {
    wish.split_once('=').map_or((wish, None), |(word, clue)| (word, Some(clue)))
}

fn guest(
    wish: &str,
    listed: &[BankWord],
    profiles: &[Profile],
    settings: &ProfileSettings,
) -> Result<BankWord, RecipeError> {
    let (written, own_clue) = split(wish);
    let text = kare_turkish::spell(written).map_err(|cause| {
        let shown: String = written.chars().take(40).collect();
        let why = say!(
            "{shown:?} cannot stand in a grid: {cause}.",
            "{shown:?} bulmacaya yazılamaz: 2 ile 15 arasında Türkçe harften oluşmalı."
        );
        RecipeError { field: "with", why }
    })?;
    let least_of = |side: fn(&Profile) -> u8| profiles.iter().map(side).min().unwrap_or(0);
    let (length, side) =
        (text.chars().count(), settings.size.map_or(least_of(|profile| profile.grid_max), Shape::longer));
    let why = say!(
        "{text} has {length} letters, and the grid's longer side is {side}.",
        "{text} {length} harfli; karenin uzun kenarı {side}."
    );
    require(length <= side.into(), "with", why)?;

    let unlisted =
        || BankWord::from(Word { text: text.clone(), tier: Difficulty::Medium, clue: None, obscure: false });
    let mut word = listed.iter().find(|word| word.word.text == text).cloned().unwrap_or_else(unlisted);
    word.parts = word.parts.max(clue::parts(Some(written)));
    // It was asked for, so neither the limit on names nor a tier without a share may keep it out.
    word.tags.retain(|tag| tag != "proper");
    let least_share = |tier: Difficulty| profiles.iter().map(|profile| profile.ratios[tier]).min();
    if least_share(word.word.tier) == Some(0) {
        word.word.tier =
            Difficulty::ALL.into_iter().max_by_key(|&tier| least_share(tier)).unwrap_or(Difficulty::Medium);
    }
    if let Some(own) = own_clue.map(kare_turkish::tidy) {
        clue::check(&text, &own).map_err(|cause| RecipeError {
            field: "with",
            why: say!(
                "For {text}, {cause}.",
                "{text} için yazılan ipucu boş, çok uzun ya da yanıtı ele veriyor."
            ),
        })?;
        word.clues = vec![BankClue::new(own, Vec::new())];
    }
    let why = say!(
        "{text} has no clue in the list. Write {text}=its clue.",
        "{text} için listede ipucu yok. {text}=ipucu biçiminde yazın."
    );
    require(!word.clues.is_empty(), "with", why)?;
    word.clues.retain(|clue| settings.layout != Layout::Cengel || clue::fits_a_cell(&clue.text));
    let most = clue::MAX_IN_A_CELL;
    let why = say!(
        "In an arrow-word, {text} needs a clue of at most {most} characters.",
        "Çengel bulmacada {text} için en çok {most} karakterlik bir ipucu gerekiyor."
    );
    require(!word.clues.is_empty(), "with", why).map(|()| word)
}
