//! Where in a form a refusal belongs, and what to say there without the API's names.

use serde::Serialize;

use super::Problem;
use crate::{Sentence, say};

#[derive(Clone, Debug, Serialize)]
pub(super) struct FieldFault {
    pub field: String,
    pub detail: Sentence,
}

impl FieldFault {
    pub fn of(problem: &Problem) -> Option<Self> {
        let own = |field: &str| (field.to_owned(), problem.sentence());
        let at = |field: &str, detail| (field.to_owned(), detail);
        let puzzle = |index: &usize, detail| (format!("puzzleIds[{index}]"), detail);
        let (field, detail) = match problem {
            Problem::EmptyField { field } => at(field, say!("Fill this in.", "Bu alanı doldurun.")),
            Problem::TextTooLong { field, limit } => {
                at(field, say!("At most {limit} characters.", "En çok {limit} karakter."))
            }
            Problem::UnknownActivity { activity }
            | Problem::ActivityBoundTwice { activity }
            | Problem::IdleBinding { activity, .. }
            | Problem::BindingWithDifficulty { activity } => own(&format!("bindings.{activity}")),
            Problem::UnfillableTile { .. } => own("bindings"),
            Problem::MaxTeamSizeOutOfRange { .. } => own("maxTeamSize"),
            Problem::StartTooFar => own("startsAt"),
            Problem::OffensiveName => own("name"),
            Problem::NotesRequired => at("review_notes", say!("Say why.", "Nedenini yazın.")),
            Problem::WordExists { word } => {
                at("word", say!("{word} is in the list already.", "{word} listede zaten var."))
            }
            Problem::TooManyTags { .. } => own("tags"),
            Problem::ClueClashes { .. } => own("question"),
            Problem::NotPlayable | Problem::LevelScheduled { .. } => own("level_id"),
            Problem::DayFixed { .. } | Problem::DayTaken { .. } => own("day"),
            Problem::SingleStep | Problem::NoParts | Problem::TooManyParts { .. } => own("parts"),
            Problem::MinTeamSizeOutOfRange { parts } => at(
                "minTeamSize",
                say!(
                    "From 1 to the number of parts, {parts}.",
                    "1 ile bölüm sayısı ({parts}) arasında olmalı."
                ),
            ),
            Problem::MinTeamSizeOfSolo => at(
                "minTeamSize",
                say!(
                    "Only a team puzzle can ask for more than 1.",
                    "Yalnızca takım bulmacalarında 1'den büyük olabilir."
                ),
            ),
            Problem::AnswerCount { part, limit } => (
                format!("{part}.answers"),
                say!("Give 1 to {limit} answers.", "1 ile {limit} arasında yanıt yazın."),
            ),
            Problem::TooManyHints { part, limit } => {
                (format!("{part}.hints"), say!("At most {limit} hints.", "En çok {limit} ipucu."))
            }
            Problem::TooManyPoints { part, limit } => {
                (format!("{part}.pointsValue"), say!("At most {limit}.", "En çok {limit}."))
            }
            Problem::InvalidRegex { field, cause } => at(
                field,
                say!("This is not a valid pattern: {cause}.", "Bu kalıp geçerli bir düzenli ifade değil."),
            ),
            Problem::NoRoomForAnswer { .. } => own("answer"),
            Problem::PartCountOutOfRange => at("partCount", say!("From 2 to 8.", "2 ile 8 arasında olmalı.")),
            Problem::TooFewEntries => at(
                "partCount",
                say!(
                    "The level has too few entries for so many parts.",
                    "Bulmacada bu kadar bölüme yetecek soru yok."
                ),
            ),
            Problem::LevelNotForTeams | Problem::LevelInTournament => own("levelId"),
            Problem::UnknownPrerequisite => {
                at("prerequisites", say!("One of these no longer exists.", "Bunlardan biri artık yok."))
            }
            Problem::CircularPrerequisites => at(
                "prerequisites",
                say!(
                    "These wait for this puzzle, so it could never open.",
                    "Bunlar bu bulmacayı beklediği için bulmaca hiç açılamaz."
                ),
            ),
            Problem::EndBeforeStart => {
                at("endsAt", say!("The end must be after the start.", "Bitiş, başlangıçtan sonra olmalı."))
            }
            Problem::FreezeOutsideTournament => at(
                "freezeAt",
                say!("It must lie from the start to the end.", "Başlangıç ile bitiş arasında olmalı."),
            ),
            Problem::TeamSizeOutOfRange { limit } => {
                at("teamSize", say!("From 1 to {limit}.", "1 ile {limit} arasında olmalı."))
            }
            Problem::TooManyPuzzles { .. } => own("puzzleIds"),
            Problem::UnknownPuzzle { index } => {
                puzzle(index, say!("It no longer exists.", "Bu bulmaca artık yok."))
            }
            Problem::NotForTeams { index } => {
                puzzle(index, say!("It is not a team puzzle.", "Bu bir takım bulmacası değil."))
            }
            Problem::BegunBeforeTournament { index } => {
                puzzle(index, say!("Somebody has begun it.", "Bu bulmacaya başlayan olmuş."))
            }
            Problem::InAnotherTournament { index } => {
                puzzle(index, say!("It is in a tournament already.", "Bu bulmaca zaten bir turnuvada."))
            }
            Problem::UnfitForTeamSize { index } => puzzle(
                index,
                say!("A team of this size cannot play it.", "Bu büyüklükte bir takımla oynanamaz."),
            ),
            Problem::SharesLevel { index } => puzzle(
                index,
                say!("Another puzzle has its level.", "Başka bir bulmaca aynı kareyi kullanıyor."),
            ),
            Problem::InvalidRuns => {
                at("runs", say!("From 1 to 10 million.", "1 ile 10 milyon arasında olmalı."))
            }
            _ => return None,
        };
        Some(Self { field, detail })
    }
}
