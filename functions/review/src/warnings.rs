//! What an editor would act on in a level.

use kare_common::{Sentence, say};
use kare_contracts::{Clue, Difficulty, EntryKey, LevelDocument, Position, Profile};
use kare_crossword::{Fault, clue, empty_cells};
use kare_levels::handmade;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::entries::InspectedEntry;

#[derive(Serialize, ToSchema)]
pub struct Warning {
    /// For a warning about the whole grid, the first entry.
    #[schema(value_type = String)]
    key: EntryKey,
    /// `locked_word`, `word_changed`, `long_clue`, `outside_clue`, `obscure_crossing` or `recent_word`; in a
    /// level made by hand also `faulty_clue` or `weak_grid`.
    code: &'static str,
    message: Sentence,
}

pub fn of(level: &LevelDocument, entries: &[InspectedEntry], profile: &Profile) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(first) = entries.first().filter(|_| !level.auto_generated) {
        let warning = |message| Warning { key: first.key, code: "weak_grid", message };
        warnings.extend(grid_faults(level, profile).map(warning));
    }
    for entry in entries {
        let Some(own) = level.content.clues_json.get(entry.key) else { continue };
        let found =
            entry_faults(level, entry, own).into_iter().chain([obscure_crossing(level, entry, entries)]);
        let applying = found.filter(|(applies, ..)| *applies);
        warnings.extend(applying.map(|(_, code, message)| Warning { key: entry.key, code, message }));
    }
    warnings
}

type Check = (bool, &'static str, Sentence);

fn entry_faults(level: &LevelDocument, entry: &InspectedEntry, own: &Clue) -> [Check; 8] {
    let shows_banked = entry.banked_text.as_deref().map(clue::bare) == Some(clue::bare(&own.question));
    let is_faulty = || {
        clue::check(own.answer.as_deref().unwrap_or_default(), clue::bare(&own.question)).is_err()
            || !clue::suits(
                &level.content.clues_json,
                entry.key,
                &own.question,
                !level.features.arrows.is_empty(),
            )
    };
    [
        (entry.locked, "locked_word", say!("The word is locked.", "Sözcük kilitli.")),
        (
            entry.tier_changed,
            "word_changed",
            say!("The word's tier has changed.", "Sözcüğün zorluğu değişti."),
        ),
        (
            entry.clue_changed && !shows_banked,
            "word_changed",
            say!("The word's own clue has changed.", "Sözcüğün kendi ipucu değişti."),
        ),
        (
            entry.clue_retired && shows_banked,
            "word_changed",
            say!("This clue has been retired.", "Bu ipucu kullanımdan kaldırıldı."),
        ),
        (
            clue::word_count(&own.question) > clue::MAX_WORDS && !entry.is_checked,
            "long_clue",
            say!("The clue has over eight words.", "İpucu sekiz sözcükten uzun."),
        ),
        (
            entry.is_fetched && shows_banked && !entry.is_checked,
            "outside_clue",
            say!("The clue came from an outside source.", "İpucu dış bir kaynaktan geldi."),
        ),
        (
            entry.is_recent,
            "recent_word",
            say!(
                "It is in one of this difficulty's last 20 approved levels.",
                "Bu zorluğun son 20 onaylı bulmacasından birinde var."
            ),
        ),
        (
            !level.auto_generated && is_faulty(),
            "faulty_clue",
            say!(
                "The clue shows an answer, repeats another clue or does not fit its cell.",
                "İpucu bir yanıtı gösteriyor, başka bir ipucunu yineliyor ya da karesine sığmıyor."
            ),
        ),
    ]
}

/// An expert level promises such words, so there a crossing counts only if the other words give one of
/// the two less than half of its letters.
fn obscure_crossing(level: &LevelDocument, entry: &InspectedEntry, all: &[InspectedEntry]) -> Check {
    let cells = |entry: &InspectedEntry| -> Vec<Position> {
        let clue = level.content.clues_json.get(entry.key);
        clue.into_iter().flat_map(|clue| clue.start.line(entry.key.direction, clue.answer_length)).collect()
    };
    let crossing = |entry: &InspectedEntry| -> Vec<&InspectedEntry> {
        let (own, direction) = (cells(entry), entry.key.direction);
        all.iter()
            .filter(|other| {
                other.key.direction != direction && cells(other).iter().any(|cell| own.contains(cell))
            })
            .collect()
    };
    let is_expert = |entry: &InspectedEntry| entry.difficulty == Difficulty::Expert;
    let is_helpless = |entry: &InspectedEntry| {
        2 * crossing(entry).into_iter().filter(|other| !is_expert(other)).count() < cells(entry).len()
    };
    let mut others = if is_expert(entry) { crossing(entry) } else { Vec::new() };
    others.retain(|other| {
        other.key > entry.key
            && is_expert(other)
            && (level.difficulty != Difficulty::Expert || is_helpless(entry) || is_helpless(other))
    });
    let keys = others.iter().map(|other| other.key.to_string()).collect::<Vec<_>>().join(", ");
    let (all, hepsi) = if others.len() == 1 { ("both", "ikisi de") } else { ("all", "hepsi") };
    let message = say!(
        "It crosses {keys}, and {all} are expert words.",
        "{keys} ile kesişiyor ve {hepsi} uzman sözcüğü."
    );
    (!others.is_empty(), "obscure_crossing", message)
}

fn grid_faults(level: &LevelDocument, profile: &Profile) -> impl Iterator<Item = Sentence> {
    let sentence = |fault| match fault {
        Fault::InPieces => say!("The grid is in pieces.", "Kare birbirinden kopuk parçalardan oluşuyor."),
        Fault::TooFewChecked => {
            say!("Too few letters are in two words.", "İki sözcükte birden geçen harf çok az.")
        }
        Fault::TooFewLetters => say!("Too few cells are letters.", "Harf karesi çok az."),
        Fault::WordCount => say!(
            "It has too few words for its size, or too many.",
            "Sözcük sayısı boyutuna göre çok az ya da çok fazla."
        ),
        Fault::TooFewAnchors => say!("It has fewer than two long words.", "İkiden az uzun sözcüğü var."),
        Fault::TooManyPairs => say!("Too many words have two letters.", "İki harfli sözcük çok fazla."),
        Fault::WordsClash => {
            say!("One answer starts another.", "Bir yanıt başka bir yanıtın başında geçiyor.")
        }
        Fault::LinesAreNotEntries | Fault::CrossingDisagrees | Fault::OffQuota => {
            say!("The words do not fit the grid.", "Sözcükler kareye uymuyor.")
        }
    };
    let arrows = &level.features.arrows;
    let is_hollow = !arrows.is_empty()
        && empty_cells(&level.content.grid_json, arrows) as u32 > level.shape().area().div_ceil(100);
    let hollow = is_hollow.then(|| {
        say!("Too many cells hold neither a letter nor a clue.", "Harfi de ipucu da olmayan kare çok fazla.")
    });
    handmade::grid_faults(level, profile).into_iter().map(sentence).chain(hollow)
}
