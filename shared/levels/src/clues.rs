//! Many clues at once: adding them to the bank, and reading it back.

use kare_common::db::{DbError, Json, Tx};
use kare_contracts::{ClueSource, named_enum};
use serde::{Deserialize, Serialize};

use crate::words::{BATCH, lock_list};

/// More would only slow the generator.
pub const MAX_CLUES_A_WORD: usize = 50;

named_enum! {
    #[non_exhaustive]
    ClueStatus { Unchecked = "unchecked", Checked = "checked", Retired = "retired" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NewClue {
    /// Spelled for the grid.
    pub word: String,
    pub text: String,
    /// `definition` if not given.
    pub source: Option<ClueSource>,
    pub tags: Vec<String>,
    /// Applies to a clue that is new or unchecked. An import never revives one.
    pub status: Option<ClueStatus>,
}

impl NewClue {
    pub fn new(word: String, text: String) -> Self {
        Self { word, text, source: None, tags: Vec::new(), status: None }
    }

    pub fn is_retired(&self) -> bool {
        self.status == Some(ClueStatus::Retired)
    }
}

/// Adds those that are new, to listed words, and gives how many. A text that a clue had before an edit
/// is not new, and a word whose clues were all taken away gets none.
pub async fn add(tx: &Tx, clues: &[NewClue]) -> Result<usize, DbError> {
    let sql = "
        with given as materialized (
            select listed.id as word_id, clue.text, source, clue.tags, clue.status, place,
                   known.id as known_id, known.status as known_status, known.tags as known_tags, known.text as known_text,
                   (select count(*) from clues where word_id = listed.id and status <> 'retired')
                   + count(*) filter (where known.id is null and clue.status is distinct from 'retired')
                         over (partition by listed.id order by place) as count_with_it
            from rows from (jsonb_to_recordset($1) as (word text collate \"C\", text text, source text, tags jsonb, status text))
                 with ordinality as clue (word, text, source, tags, status, place)
            -- The limits keep these lookups by index, whatever the statistics say in mid-import.
            cross join lateral (select id, definition from words where language = 'tr' and word = clue.word limit 1) listed
            left join lateral (select id, status, tags, text from clues
                               where word_id = listed.id and (text = clue.text or clue.text = any (former_texts))
                               order by text = clue.text desc limit 1) known on true
            where listed.definition is not null or clue.status = 'retired'
        ), noted as (
            update clues set tags = case when known_tags = '[]' then given.tags else known_tags end,
                status = case when known_status = 'unchecked' then coalesce(given.status, known_status) else clues.status end,
                checked_at = case when known_status = 'unchecked' and given.status = 'checked' then clock_timestamp() else checked_at end
            from given where clues.id = known_id and known_text = given.text
                and (known_tags = '[]' and given.tags <> '[]' or known_status = 'unchecked' and given.status <> 'unchecked')
        ), added as (
            insert into clues (word_id, text, source, tags, status, checked_at)
            select word_id, text, coalesce(source, 'definition'), tags, coalesce(status, 'unchecked'),
                   case when status = 'checked' then clock_timestamp() end
            from given where known_id is null and count_with_it <= $2 order by place
            on conflict do nothing returning 1
        )
        select count(*) from added";
    lock_list(tx).await?;
    let mut added = 0;
    for batch in clues.chunks(BATCH) {
        added += tx.value::<usize>(sql, &[&Json(batch), &(MAX_CLUES_A_WORD as i64)]).await?;
    }
    let retired: Vec<&str> =
        clues.iter().filter(|clue| clue.is_retired()).map(|clue| clue.word.as_str()).collect();
    let sql = "update words set (definition, clue_source) = (
                   select text, source from clues where word_id = words.id and status <> 'retired' order by place limit 1)
               where language = 'tr' and word = any ($1)
                 and exists (select from clues where word_id = words.id and text = definition and status = 'retired')";
    tx.execute(sql, &[&retired]).await.map(|_| added)
}

/// By word, with each word's first clue first and its retired ones last.
pub async fn all(tx: &Tx) -> Result<Vec<NewClue>, DbError> {
    let sql = "select word, text, source, clues.tags, status from clues join words on words.id = word_id
               where language = 'tr' order by word, text is distinct from definition, status = 'retired', place";
    tx.all(sql, &[]).await
}
