//! What is loaded once for a database.

use std::collections::HashSet;

use kare_common::db::{DbError, Tx};
use kare_common::http::version_of;

use crate::word_list::WordList;
use crate::words::{Replace, Stored, lock_list};

/// Whether this is the first time that a seed is loaded. A second caller waits for the first.
pub async fn claim(tx: &Tx, name: &str) -> Result<bool, DbError> {
    Ok(tx.execute("insert into loaded_seeds (name) values ($1) on conflict do nothing", &[&name]).await? == 1)
}

/// Adds the words, tags and clues of the bundled list that this database was never offered.
pub async fn load_words(tx: &Tx) -> Result<Stored, DbError> {
    let edition = version_of(&(kare_seeds::WORDS_TSV, kare_seeds::CLUES_TSV));
    if !claim(tx, &format!("words-tr {edition}")).await? {
        return Ok(Stored::default());
    }
    let was_loaded = !claim(tx, "words-tr").await?;
    lock_list(tx).await?;
    let sql = "select word from words where language = 'tr'";
    let listed: HashSet<String> = tx.column(sql, &[]).await?.into_iter().collect();

    let mut list = WordList::bundled();
    let key = |word: &str, part: &str| format!("{word}\t{part}");
    let words = list.words.iter().map(|word| key(&word.word, ""));
    let tags = list.words.iter().flat_map(|word| word.tags.iter().map(|tag| key(&word.word, tag)));
    let clues = list.clues.iter().map(|clue| key(&clue.word, &clue.text));
    let sql = "insert into offered_seeds (key) select unnest($1) on conflict do nothing returning key";
    let keys: Vec<String> = words.chain(tags).chain(clues).collect();
    let new: HashSet<String> = tx.column(sql, &[&keys]).await?.into_iter().collect();

    list.clues.retain(|clue| new.contains(&key(&clue.word, &clue.text)));
    list.words.retain_mut(|word| {
        let (is_new, is_listed) = (new.contains(&key(&word.word, "")), listed.contains(&word.word));
        word.tags.retain(|tag| new.contains(&key(&word.word, tag)));
        if is_listed && (was_loaded || !is_new) {
            // If it has no clue by now, an admin took that away.
            word.definition = None;
        }
        is_new || is_listed && !word.tags.is_empty()
    });
    Ok(list.store(tx, Replace::Nothing, |_| {}).await?.0)
}
