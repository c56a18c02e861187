//! The ways in which a file can be broken, each with its sentence in English and in Turkish.

use kare_contracts::{MAX_GRID_SIZE, MIN_SIDE, Position};

use super::MAX_BYTES;
use super::place::{Place, both};
use crate::clue::MAX_LENGTH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    TooLarge,
    NotJson(String),
    CutShort,
    TooDeep,
    NotIpuz,
    OtherKind(String),
    FakeClues,
    Missing,
    Unreadable,
    Sides,
    Height { found: usize, expected: u8 },
    Width { found: usize, expected: u8 },
    GridsDisagree,
    NoLetter,
    ForeignLetter(String),
    DoubtfulDot,
    LoweredBlindly,
    Rebus,
    Bars,
    NoEntries,
    Stranded,
    OtherDirection,
    Linked,
    Picture,
    Count { clues: usize, entries: usize },
    NoEntry,
    SeveralEntries,
    NoClue,
    TwoClues,
    TooLong,
    TooMany(usize),
    OtherAnswer { stated: String, in_grid: String },
    Enumeration { stated: String, length: u8 },
    NoArrow,
    TwoArrows,
    ArrowMisses(Position),
    ArrowOnLetter(Position),
    Crowded,
}

impl Problem {
    pub fn words(&self) -> (String, String) {
        match self {
            Self::TooLarge => {
                let limit = MAX_BYTES / 1024;
                both!("it is over the limit of {limit} KiB", "{limit} KiB sınırını aşıyor")
            }
            Self::NotJson(cause) => both!("the JSON is broken ({cause})", "JSON bozuk"),
            Self::CutShort => both!("the file ends too early", "dosya yarıda kesiliyor"),
            Self::TooDeep => both!("the JSON is nested too deeply", "JSON çok derin iç içe geçmiş"),
            Self::NotIpuz => both!(
                "it is not ipuz, which is one JSON object with a \"kind\"",
                "ipuz değil; \"kind\" alanı olan tek bir JSON nesnesi olmalı",
            ),
            Self::OtherKind(kind) => {
                both!("\"{kind}\" is not a crossword", "\"{kind}\" bir kare bulmaca değil")
            }
            Self::FakeClues => both!(
                "clues that do not belong to entries are not supported",
                "kelimelere bağlı olmayan ipuçları desteklenmiyor",
            ),
            Self::Missing => both!("the field is missing", "dosyada yok"),
            Self::Unreadable => {
                both!("the value is not of the expected form", "değer beklenen biçimde değil")
            }
            Self::Sides => both!(
                "width and height must be whole numbers from {MIN_SIDE} to {MAX_GRID_SIZE}",
                "en ve boy, {MIN_SIDE} ile {MAX_GRID_SIZE} arasında tam sayılar olmalı",
            ),
            Self::Height { found, expected } => both!(
                "it has {found} rows, and the height is {expected}",
                "{expected} satır olmalı, {found} satır var",
            ),
            Self::Width { found, expected } => both!(
                "it has {found} cells, and the width is {expected}",
                "{expected} kare olmalı, {found} kare var",
            ),
            Self::GridsDisagree => both!(
                "the cell is a block in only one of \"puzzle\" and \"solution\"",
                "kare, \"puzzle\" ve \"solution\" alanlarının yalnız birinde kapalı",
            ),
            Self::NoLetter => both!("the solution has no letter here", "çözümde bu karenin harfi yok"),
            Self::ForeignLetter(found) => {
                both!("\"{found}\" is not a Turkish letter", "\"{found}\" Türk alfabesinde yok")
            }
            Self::DoubtfulDot => both!(
                "this may be I or İ, since the grid never tells them apart. Write İ where it is meant or, if the grid is right, add \"charset\": \"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ\" to the file",
                "bu harf I da olabilir İ de; bulmaca ikisini hiç ayırmıyor. Gereken yerlere İ yazın; harfler doğruysa dosyaya \"charset\": \"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ\" ekleyin",
            ),
            Self::LoweredBlindly => both!(
                "this i may be I or İ, since the grid was put in lower case without Turkish rules. Write it in capitals",
                "bu harf I da olabilir İ de; bulmaca Türkçe kurallarına uymadan küçük harfe çevrilmiş. Büyük harfle yazın",
            ),
            Self::Rebus => both!(
                "a cell holds one letter, and a rebus is not supported",
                "bir karede yalnız bir harf olabilir"
            ),
            Self::Bars => both!(
                "bars are not supported, so part the entries with blocks",
                "kalın çizgiler desteklenmiyor; kelimeleri kapalı karelerle ayırın",
            ),
            Self::NoEntries => {
                both!("the grid has no entry of two letters or more", "en az iki harfli hiçbir kelime yok")
            }
            Self::Stranded => both!("the letter is in no entry", "bu harf hiçbir kelimede değil"),
            Self::OtherDirection => {
                both!("only Across and Down are supported", "yalnız Across ve Down yönleri destekleniyor")
            }
            Self::Linked => both!(
                "one clue for several entries is not supported",
                "bir ipucu yalnız bir kelimeye ait olabilir"
            ),
            Self::Picture => both!("a picture in a clue is not supported", "resimli ipuçları desteklenmiyor"),
            Self::Count { clues, entries } => both!(
                "it has {clues} clues for {entries} entries, and without numbers they cannot be matched",
                "{entries} kelime için {clues} ipucu var; numarasız ipuçları eşleştirilemiyor",
            ),
            Self::NoEntry => both!("the grid has no such entry", "bulmacada böyle bir kelime yok"),
            Self::SeveralEntries => both!(
                "the clue could be for more than one entry, so give it a direction and a number of its own",
                "ipucu birden çok kelimeye ait olabilir; yönünü ve yalnız ona ait bir numara yazın",
            ),
            Self::NoClue => both!("the entry has no clue", "ipucu yok"),
            Self::TwoClues => both!("the entry has two clues", "iki ipucu var"),
            Self::TooLong => both!(
                "the text is over the limit of {MAX_LENGTH} characters",
                "metin {MAX_LENGTH} karakter sınırını aşıyor",
            ),
            Self::TooMany(limit) => both!("it has more than {limit} items", "en çok {limit} öge olabilir"),
            Self::OtherAnswer { stated, in_grid } => both!(
                "the clue's answer is {stated}, and the grid has {in_grid}",
                "ipucunun cevabı {stated}, karelerde ise {in_grid} yazıyor",
            ),
            Self::Enumeration { stated, length } => both!(
                "the enumeration \"{stated}\" does not fit {length} letters",
                "\"{stated}\" harf sayısı, {length} harfli kelimeye uymuyor",
            ),
            Self::NoArrow => both!("no cell holds the entry's clue", "ipucunun duracağı kare yok"),
            Self::TwoArrows => both!("the entry has two arrows", "iki oku var"),
            Self::ArrowMisses(cell) => {
                let (english, turkish) = Place::Cell(*cell).words();
                both!("the arrow at {english} misses the entry", "ok ({turkish}) bu kelimeyi göstermiyor")
            }
            Self::ArrowOnLetter(cell) => {
                let (english, turkish) = Place::Cell(*cell).words();
                both!(
                    "the arrow at {english} stands on a letter",
                    "ok ({turkish}) bir harfin üstünde duruyor"
                )
            }
            Self::Crowded => both!("a cell holds two clues at most", "bir karede en çok iki ipucu olabilir"),
        }
    }
}
