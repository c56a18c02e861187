//! Stores a level that was made in another editor.

use kare_common::db::{AdminTx, DbError, Lock};
use kare_common::ids::LevelId;
use kare_contracts::{Difficulty, Layout, Level, LevelDocument, ProfileSettings};
use kare_crossword::ipuz::Handmade;
use kare_crossword::{
    BankClue, Brief, Crossword, Entry, Fault, History, Lexicon, Made, Request, Track, Word,
};
use kare_crossword::{appraise, clue, faults_for};

use crate::stored_bank::StoredBank;
use crate::{levels, profiles};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("{0} stands twice in the grid")]
    WordTwice(String),
    #[error("level {0} has this grid already")]
    GridExists(LevelId),
    #[error("another level has this id")]
    IdTaken,
    #[error(transparent)]
    Database(#[from] DbError),
}

/// Stores it as pending. A repeat with the same id and grid gives the first result.
pub async fn import(
    tx: &AdminTx,
    id: LevelId,
    file: &Handmade,
    difficulty: Option<Difficulty>,
) -> Result<LevelDocument, ImportError> {
    let answers: Vec<String> = file.entries.iter().map(|entry| entry.answer.clone()).collect();
    if let Some(twice) = (0..answers.len()).find(|&index| answers[..index].contains(&answers[index])) {
        return Err(ImportError::WordTwice(answers[twice].clone()));
    }
    tx.hold(Lock::Words).await?;
    let listed = StoredBank::read(tx, Some(&answers)).await?.words;
    let lexicon = Lexicon::with_bank(file.entries.iter().map(|entry| {
        let unlisted =
            Word { text: entry.answer.clone(), tier: Difficulty::Medium, clue: None, obscure: false };
        let mut word =
            listed.iter().find(|word| word.word.text == entry.answer).cloned().unwrap_or(unlisted.into());
        word.clues = vec![BankClue::new(clue::bare(&entry.question).to_owned(), Vec::new())];
        word
    }));
    let entries = file
        .entries
        .iter()
        .filter_map(|entry| Some(Entry { slot: entry.slot, word: lexicon.find(&entry.answer)? }));
    let crossword = Crossword::new(file.shape.longer(), entries.collect());
    let profile = profiles::get(tx, difficulty.or(file.difficulty).unwrap_or(Difficulty::Medium)).await?;
    let mut settings = ProfileSettings::default();
    settings.size = Some(file.shape);
    settings.layout = if file.arrows.is_empty() { Layout::Kare } else { Layout::Cengel };
    let (history, track) = (History::new(&lexicon), Track::default());
    let made =
        appraise(&Brief::new(Request::new(&lexicon, &history, &profile, 0, 0), &settings, &track), crossword);

    let taken = levels::taken_words(&made, &lexicon);
    let Made { mut content, mut features, .. } = made;
    for (_, clue) in content.clues_json.iter_mut() {
        let own = file.entries.iter().find(|entry| clue.answer.as_ref() == Some(&entry.answer));
        own.into_iter().for_each(|entry| clue.question.clone_from(&entry.question));
    }
    content.credits.clone_from(&file.credits);
    (features.arrows, features.theme) = (file.arrows.clone(), file.theme.clone());
    let clause = "where id = $1 or solution_hash = $2 order by id <> $1 limit 1";
    match levels::documents(tx, clause, &[&id, &content.solution_hash]).await?.pop() {
        Some(other) if id != other.id.into() => Err(ImportError::GridExists(other.id.into())),
        Some(other) if other.content.solution_hash != content.solution_hash => Err(ImportError::IdTaken),
        Some(earlier) => Ok(earlier),
        None => {
            let now = tx.value("select clock_timestamp()", &[]).await?;
            let level = Level { auto_generated: false, ..Level::pending(id.into(), content, now) };
            let mut level = LevelDocument::new(level, features);
            levels::insert_made(tx, &mut level, taken, &answers).await?;
            Ok(level)
        }
    }
}

/// The rules of a good grid that a stored level breaks. Its words' tiers and clues are not judged.
pub fn grid_faults(level: &LevelDocument, profile: &kare_contracts::Profile) -> Vec<Fault> {
    let answers = level.content.clues_json.iter().filter_map(|(_, clue)| clue.answer.clone());
    let lexicon =
        Lexicon::new(answers.map(|text| Word { text, tier: Difficulty::Medium, clue: None, obscure: false }));
    let Some(crossword) = Crossword::from_clues(level.content.grid_size, &level.content.clues_json, &lexicon)
    else {
        return Vec::new();
    };
    let mut settings = ProfileSettings::default();
    (settings.layout, settings.size) = (level.features.layout.unwrap_or_default(), Some(level.shape()));
    let (history, track) = (History::new(&lexicon), Track::default());
    let mut faults = faults_for(
        &Brief::new(Request::new(&lexicon, &history, profile, 0, 0), &settings, &track),
        &crossword,
    );
    faults.retain(|&fault| fault != Fault::OffQuota);
    faults
}
