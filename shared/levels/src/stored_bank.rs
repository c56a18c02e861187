//! Reads the listed words with the clues that are in use.

use std::collections::HashMap;

use kare_common::db::{DbError, Json, Tx};
use kare_contracts::Difficulty;
use kare_crossword::{BankClue, BankWord};
use uuid::Uuid;

use crate::word_list::bank_word;

pub(crate) struct StoredBank {
    pub words: Vec<BankWord>,
    pub clues: Vec<StoredClue>,
}

pub(crate) struct StoredClue {
    pub id: Uuid,
    pub word: String,
    pub text: String,
    pub is_from_wiktionary: bool,
}

impl StoredBank {
    /// All words that fit a grid, or `only` these.
    pub async fn read(tx: &Tx, only: Option<&[String]>) -> Result<Self, DbError> {
        const WANTED: &str = "language = 'tr' and length <= 15 and ($1 is null or word = any ($1))";
        let sql =
            format!("select id, word, difficulty, tags, spelling, definition from words where {WANTED}");
        let word_rows = tx.rows(&sql, &[&only]).await?;
        let mut words: Vec<BankWord> = Vec::new();
        let mut places: HashMap<Uuid, usize> = HashMap::new();
        for row in &word_rows {
            places.insert(row.get(0), words.len());
            let tier = row.get::<_, &str>(2).parse().unwrap_or(Difficulty::Expert);
            words.push(bank_word(
                row.get(1),
                tier,
                tags(row.try_get(3).ok()),
                row.get::<_, Option<String>>(4).as_ref(),
            ));
        }
        let sql = format!(
            "select id, word_id, text, tags, source = 'wiktionary' from clues
             where status <> 'retired' and ($1 is null or word_id in (select id from words where {WANTED})) order by place"
        );
        let mut clues = Vec::new();
        for row in tx.rows(&sql, &[&only]).await? {
            let Some(&place) = places.get(&row.get(1)) else { continue };
            let (word, text): (_, String) = (&mut words[place], row.get(2));
            let is_first = word_rows[place].get::<_, Option<&str>>(5) == Some(&text);
            word.clues.insert(
                if is_first { 0 } else { word.clues.len() },
                BankClue::new(text.clone(), tags(row.try_get(3).ok())),
            );
            clues.push(StoredClue {
                id: row.get(0),
                word: word.word.text.clone(),
                text,
                is_from_wiktionary: row.get(4),
            });
        }
        Ok(Self { words, clues })
    }
}

/// Only SQL can store a tag that is not text.
fn tags(stored: Option<Json<Vec<String>>>) -> Vec<String> {
    stored.map_or(Vec::new(), |Json(tags)| tags)
}
