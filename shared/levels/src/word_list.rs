//! Words with all that the bank holds for them, as a file or the bundled list gives them.

use std::collections::HashMap;
use std::mem::take;

use kare_common::db::{DbError, Tx};
use kare_contracts::ClueSource;
use kare_crossword::{BankClue, BankWord, Word, clue};

use crate::clues::{self, NewClue};
use crate::words::{self, NewWord, Replace, Stored};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WordList {
    pub words: Vec<NewWord>,
    /// By word, for those that are written with spaces.
    pub spellings: HashMap<String, String>,
    /// Beside the words' definitions, which may stand here too.
    pub clues: Vec<NewClue>,
}

impl WordList {
    pub fn bundled() -> Self {
        let spellings =
            kare_seeds::rows().filter_map(|row| Some((row.word.to_owned(), row.spelling?.to_owned())));
        let clues = kare_seeds::further_clues().map(|(word, text, tags)| {
            let mut clue = NewClue::new(word.to_owned(), text.to_owned());
            (clue.source, clue.tags) = (Some(ClueSource::Llm), tags.map(str::to_owned).collect());
            clue
        });
        Self { words: words::bundled(), spellings: spellings.collect(), clues: clues.collect() }
    }

    pub fn clues_by_word(&self) -> HashMap<&str, Vec<&NewClue>> {
        let mut clues: HashMap<&str, Vec<&NewClue>> = HashMap::new();
        self.clues.iter().for_each(|clue| clues.entry(&clue.word).or_default().push(clue));
        clues
    }

    /// The words that are not locked, as the engine takes them.
    pub fn into_bank(self) -> Vec<BankWord> {
        let mut further = self.clues;
        further.retain(|clue| !clue.is_retired());
        further.sort_by(|one, other| one.word.cmp(&other.word));
        let listed = |new: NewWord| {
            let start = further.partition_point(|clue| clue.word < new.word);
            let count = further[start..].iter().take_while(|clue| clue.word == new.word).count();
            let own = &mut further[start..][..count];
            let (tier, spelling) = (new.tier(), self.spellings.get(&new.word));
            let first = new.definition.filter(|first| own.iter().all(|clue| clue.text != *first));
            let others = own.iter_mut().map(|clue| BankClue::new(take(&mut clue.text), take(&mut clue.tags)));
            let mut word = bank_word(new.word, tier, new.tags, spelling);
            word.clues.reserve_exact(usize::from(first.is_some()) + count);
            word.clues.extend(first.map(|first| BankClue::new(first, Vec::new())).into_iter().chain(others));
            word
        };
        self.words.into_iter().filter(|word| !word.locked).map(listed).collect()
    }

    /// Also gives how many clues were added beside the words' definitions.
    pub async fn store(
        &self,
        tx: &Tx,
        replace: Replace,
        progress: impl Fn(usize),
    ) -> Result<(Stored, usize), DbError> {
        let stored = words::store(tx, &self.words, replace, progress).await?;
        let (words, spellings): (Vec<&String>, Vec<&String>) = self.spellings.iter().unzip();
        let sql = "update words set spelling = given.spelling from unnest($1, $2) as given (word, spelling)
                   where language = 'tr' and words.word = given.word
                     and (words.spelling is null or $3 and words.spelling <> given.spelling)";
        tx.execute(sql, &[&words, &spellings, &(replace != Replace::Nothing)]).await?;
        Ok((stored, clues::add(tx, &self.clues).await?))
    }
}

/// Every Turkish word, with its spelling and all its clues.
pub async fn stored(tx: &Tx) -> Result<WordList, DbError> {
    let sql = "select word, spelling from words where language = 'tr' and spelling is not null";
    let spellings = tx.all::<(String, String)>(sql, &[]).await?.into_iter().collect();
    Ok(WordList { words: words::all(tx).await?, spellings, clues: clues::all(tx).await? })
}

pub(crate) fn bank_word(
    text: String,
    tier: kare_contracts::Difficulty,
    tags: Vec<String>,
    spelling: Option<&String>,
) -> BankWord {
    let obscure = tags.iter().any(|tag| tag == "obscure");
    let mut word = BankWord::from(Word { text, tier, clue: None, obscure });
    (word.tags, word.parts) = (tags, clue::parts(spelling.map(String::as_str)));
    word
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clues::ClueStatus;

    #[test]
    fn the_bank_has_each_open_word_with_its_definition_and_then_its_clues_in_use() {
        let word = |word: &str, definition: &str, locked| NewWord {
            word: word.into(),
            definition: Some(definition.into()),
            locked,
            ..NewWord::default()
        };
        let numbers = || (1..=40).rev().map(|number| number.to_string());
        let clues =
            numbers().flat_map(|text| ["SU", "EV"].map(|word| NewClue::new(word.into(), text.clone())));
        let mut list = WordList {
            words: vec![word("SU", "İçecek", false), word("AT", "Binek", true), word("EV", "7", false)],
            clues: clues.collect(),
            ..WordList::default()
        };
        list.clues[0].status = Some(ClueStatus::Retired);

        let [water, house] = <[BankWord; 2]>::try_from(list.into_bank()).unwrap();

        let texts = |word: BankWord| word.clues.into_iter().map(|clue| clue.text).collect::<Vec<_>>();
        assert_eq!(
            texts(water),
            ["İçecek".to_owned()].into_iter().chain(numbers().skip(1)).collect::<Vec<_>>()
        );
        assert_eq!(texts(house), numbers().collect::<Vec<_>>());
    }
}
