//! Reads the listed words with the clues that are in use.

use std::collections::HashMap;
use std::ops::Range;

use kare_common::db::{DbError, Json, Tx};
use kare_common::ids;
use kare_contracts::Difficulty;
use kare_crossword::{BankClue, BankWord, ClueId, Lexicon};

use crate::word_list::bank_word;

pub(crate) struct StoredBank {
    pub words: Vec<BankWord>,
    pub clues: StoredClues,
}

/// What the database knows of each clue and the engine does not.
#[derive(Default)]
pub(crate) struct StoredClues {
    /// Each clue's word and text, end to end.
    texts: String,
    clues: Vec<StoredClue>,
}

pub(crate) struct StoredClue {
    pub id: ids::ClueId,
    pub is_from_wiktionary: bool,
    word: Range<u32>,
    text: Range<u32>,
}

impl StoredClues {
    fn push(&mut self, id: ids::ClueId, word: &str, text: &str, is_from_wiktionary: bool) {
        let [word, text] = [word, text].map(|part| {
            let start = self.texts.len() as u32;
            self.texts.push_str(part);
            start..self.texts.len() as u32
        });
        self.clues.push(StoredClue { id, is_from_wiktionary, word, text });
    }

    pub fn count(&self) -> usize {
        self.clues.len()
    }

    /// Those that the lexicon has taken, each with its place there.
    pub fn within(&self, lexicon: &Lexicon) -> impl Iterator<Item = (&StoredClue, ClueId)> {
        let read = |span: &Range<u32>| &self.texts[span.start as usize..span.end as usize];
        self.clues.iter().filter_map(move |clue| {
            Some((clue, lexicon.find_clue(lexicon.find(read(&clue.word))?, read(&clue.text))?))
        })
    }
}

impl StoredBank {
    /// All words that fit a grid, or `only` these.
    pub async fn read(tx: &Tx, only: Option<&[String]>) -> Result<Self, DbError> {
        const WANTED: &str = "language = 'tr' and length <= 15 and ($1 is null or word = any ($1))";
        let (mut words, mut places) = (Vec::new(), HashMap::<ids::WordId, u32>::new());
        let sql = format!("select id, word, difficulty, tags, spelling from words where {WANTED}");
        tx.each_row(&sql, &[&only], |row| {
            places.insert(row.get(0), words.len() as u32);
            let tier = row.get::<_, &str>(2).parse().unwrap_or(Difficulty::Expert);
            let spelling: Option<String> = row.get(4);
            words.push(bank_word(row.get(1), tier, tags(row.try_get(3).ok()), spelling.as_ref()));
        })
        .await?;

        let mut clues = StoredClues::default();
        let sql = format!(
            "select clues.id, word_id, text, clues.tags, source = 'wiktionary', text is not distinct from definition
             from clues join words on words.id = word_id where status <> 'retired' and {WANTED} order by place"
        );
        tx.each_row(&sql, &[&only], |row| {
            let Some(&place) = places.get(&row.get(1)) else { return };
            let (word, text, is_first): (_, String, bool) =
                (&mut words[place as usize], row.get(2), row.get(5));
            clues.push(row.get(0), &word.word.text, &text, row.get(4));
            word.clues.reserve_exact(1);
            let turn = if is_first { 0 } else { word.clues.len() };
            word.clues.insert(turn, BankClue::new(text, tags(row.try_get(3).ok())));
        })
        .await?;
        words.shrink_to_fit();
        Ok(Self { words, clues })
    }
}

/// Only SQL can store a tag that is not text.
fn tags(stored: Option<Json<Vec<String>>>) -> Vec<String> {
    stored.map_or(Vec::new(), |Json(tags)| tags)
}
