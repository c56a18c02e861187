//! What was sought for a word, and what was found.

use kare_common::db::{DbError, GeneratorTx};
use kare_contracts::ClueSource;

/// The words that no source had a clue for, not long ago.
pub async fn recently_missed(tx: &GeneratorTx) -> Result<Vec<String>, DbError> {
    let sql =
        "select word from words where definition is null and clue_sought_at > now() - interval '7 days'";
    tx.column(sql, &[]).await
}

/// Says whether the word was still without a clue.
pub async fn record(
    tx: &GeneratorTx,
    word: &str,
    clue: Option<&str>,
    source: Option<ClueSource>,
) -> Result<bool, DbError> {
    let sql = "update words set clue_sought_at = now(), (definition, clue_source) = (
                   -- A clue that an editor has retired counts as none.
                   select $2, $3 where not exists (select from clues where word_id = words.id and text = $2 and not was_emptied))
               where language = 'tr' and word = $1 and definition is null";
    Ok(tx.execute(sql, &[&word, &clue, &source.map(ClueSource::as_str)]).await? == 1)
}
