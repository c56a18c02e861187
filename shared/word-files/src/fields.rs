//! The names of columns and tiers, in English and Turkish.

use kare_contracts::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Word,
    Difficulty,
    /// Preferred where a row has a definition too.
    Clue,
    Definition,
    Frequency,
    ClueSource,
    Tags,
    Locked,
    Language,
    Spelling,
    ClueTags,
    ClueStatus,
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        // "Kelime (TR)" is a header; "Kelime listesi" is a title.
        let (name, qualifier) = name.split_once(['(', '[']).unwrap_or((name, ""));
        if ["en", "eng", "english", "ingilizce", "de", "almanca", "fr"].contains(&plain(qualifier).as_str()) {
            return None;
        }
        let name = plain(name);
        Self::spelled(&name).or_else(|| Self::spelled(name.strip_suffix("tr")?))
    }

    fn spelled(name: &str) -> Option<Self> {
        Some(match name {
            "word" | "words" | "headword" | "answer" | "kelime" | "kelimeler" | "madde" | "sozcuk"
            | "cevap" | "lemma" | "solution" | "maddebasi" | "sozcukler" => Self::Word,
            "difficulty" | "tier" | "level" | "zorluk" | "seviye" | "zorlukseviyesi" | "zorlukderecesi" => {
                Self::Difficulty
            }
            "clue" | "clues" | "hint" | "question" | "ipucu" | "soru" => Self::Clue,
            "definition" | "definitions" | "meaning" | "meanings" | "senses" | "glosses" | "anlam"
            | "anlami" | "anlamlar" | "anlamlarliste" | "tanim" | "aciklama" | "description" | "gloss"
            | "text" => Self::Definition,
            "freqscore" => Self::Frequency,
            "cluesource" => Self::ClueSource,
            "tags" | "etiketler" => Self::Tags,
            "locked" | "kilitli" => Self::Locked,
            "language" | "langcode" | "dil" => Self::Language,
            "spelling" => Self::Spelling,
            "cluetags" => Self::ClueTags,
            "cluestatus" => Self::ClueStatus,
            _ => return None,
        })
    }

    /// A clue and a definition fill the same place.
    pub fn role(self) -> Self {
        if self == Self::Definition { Self::Clue } else { self }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Difficulty => "difficulty",
            Self::Clue | Self::Definition => "clue",
            Self::Frequency => "freq_score",
            Self::ClueSource => "clue_source",
            Self::Tags => "tags",
            Self::Locked => "locked",
            Self::Language => "language",
            Self::Spelling => "spelling",
            Self::ClueTags => "clue_tags",
            Self::ClueStatus => "clue_status",
        }
    }
}

/// A name that often means something else, and so yields to any other name for its field.
pub fn is_vague(name: &str) -> bool {
    ["level", "seviye", "text", "lemma", "solution", "gloss"].contains(&plain(name).as_str())
}

/// A name that shows its row to be a header, though we read no such column.
pub fn is_other_name(name: &str) -> bool {
    const NAMES: &str = "id rank band pos count freq frequency score type category length term entry name \
        title value source note notes example def english turkish kategori frekans";
    let is_identifier = name.contains('_')
        && name.split('_').all(|part| !part.is_empty() && part.chars().all(char::is_alphanumeric));
    let name = plain(name);
    is_identifier || NAMES.split(' ').any(|known| known == name)
}

pub fn tier(name: &str) -> Option<Difficulty> {
    Some(match plain(name).as_str() {
        "kolay" => Difficulty::Easy,
        "orta" => Difficulty::Medium,
        "zor" => Difficulty::Hard,
        "uzman" => Difficulty::Expert,
        english => return english.parse().ok(),
    })
}

/// Lower-case ASCII letters and digits, so that neither language's casing matters.
pub fn plain(name: &str) -> String {
    let ascii = |letter| {
        "ÇĞİÖŞÜ"
            .chars()
            .zip("CGIOSU".chars())
            .find(|(turkish, _)| *turkish == letter)
            .map_or(letter, |(_, ascii)| ascii)
    };
    // No name is this long, and a cell may be very long.
    kare_turkish::fold(&name[..name.floor_char_boundary(200)])
        .chars()
        .map(ascii)
        .filter(|c| c.is_alphanumeric())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
