//! The words in levels.

use kare_common::db::{AdminTx, DbError, Json};
use kare_common::ids::{LevelId, WordId};
use kare_contracts::{ClueSource, Clues, Difficulty, EntryKey, Level};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const KEY: &str = "number || upper(left(direction, 1)) as key";

/// A word is familiar to players if it is in this many of a difficulty's last approved levels.
const RECENT_LEVELS: i64 = 20;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct InspectedEntry {
    #[schema(value_type = String)]
    pub key: EntryKey,
    pub word_id: WordId,
    /// The word's tier and clue as they are now.
    pub difficulty: Difficulty,
    pub definition: Option<String>,
    pub clue_source: Option<ClueSource>,
    pub locked: bool,
    /// It was still cooling down when the level took it.
    pub reused: bool,
    #[serde(skip_serializing)]
    pub tier_changed: bool,
    #[serde(skip_serializing)]
    pub clue_changed: bool,
    #[serde(skip_serializing)]
    pub is_fetched: bool,
    #[serde(skip_serializing)]
    pub is_recent: bool,
}

pub async fn inspect(tx: &AdminTx, level: &Level) -> Result<Vec<InspectedEntry>, DbError> {
    let sql = format!(
        "select {KEY}, word_id, words.difficulty, words.definition, clue_source,
                coalesce(locked, false) as locked, was_cooling as reused,
                words.difficulty is distinct from taken.difficulty as tier_changed,
                words.definition is distinct from taken.definition as clue_changed,
                clue_source is not distinct from 'wiktionary' or clue_sought_at is not null as is_fetched,
                word_id in (select word_id from level_words where level_id in (
                    select id from levels where review_status = 'approved' and target_difficulty = $2 and id <> $1
                    order by sort_order desc limit $3)) as is_recent
         from level_words taken join words on id = word_id left join word_usage using (word_id)
         where level_id = $1 order by direction, number"
    );
    tx.all(&sql, &[&level.id, &level.difficulty.as_str(), &RECENT_LEVELS]).await
}

pub async fn any_is_locked(tx: &AdminTx, level: LevelId) -> Result<bool, DbError> {
    let sql = "select exists (select from level_words join word_usage using (word_id) where level_id = $1 and locked)";
    tx.value(sql, &[&level]).await
}

/// Holds the pending levels that took the word with another clue.
pub async fn hold_outdated(tx: &AdminTx, word: WordId, clue: &str) -> Result<Vec<LevelId>, DbError> {
    let sql = "select level_id from level_words join levels on id = level_id
               where word_id = $1 and review_status = 'pending' and definition is distinct from $2
               order by level_id for no key update of levels";
    tx.column(sql, &[&word, &clue]).await
}

#[derive(Deserialize)]
pub struct EntryInLevel {
    level_id: LevelId,
    pub key: EntryKey,
    clues_json: Clues,
    /// In the order of the clues.
    answers: Vec<String>,
}

impl EntryInLevel {
    /// With their answers.
    pub fn clues(&self) -> Clues {
        let mut clues = self.clues_json.clone();
        clues
            .iter_mut()
            .zip(&self.answers)
            .for_each(|((_, clue), answer)| clue.answer = Some(answer.clone()));
        clues
    }
}

/// The word's entries in these levels, but for those where a reviewer has written another clue.
pub async fn showing_taken_clue(
    tx: &AdminTx,
    word: WordId,
    levels: &[LevelId],
) -> Result<Vec<EntryInLevel>, DbError> {
    let sql = format!(
        "select level_id, {KEY}, clues_json,
                array(select answer from level_words where level_id = id order by direction, number) as answers
         from level_words join levels on id = level_id
         where word_id = $1 and level_id = any ($2)
           and clues_json->direction @> jsonb_build_array(jsonb_build_object('number', number, 'question', definition))"
    );
    tx.all(&sql, &[&word, &levels]).await
}

pub async fn pass_clue(
    tx: &AdminTx,
    word: WordId,
    entries: &[EntryInLevel],
    clue: &str,
) -> Result<(), DbError> {
    let mended = |entry: &EntryInLevel| {
        let mut clues = entry.clues_json.clone();
        clues.set_question(entry.key, clue);
        (entry.level_id, Json(clues))
    };
    let (levels, clues): (Vec<LevelId>, Vec<Json<Clues>>) = entries.iter().map(mended).unzip();
    let sql = "with noted as (update level_words set definition = $4 where word_id = $3 and level_id = any ($1))
               update levels set clues_json = mended from unnest($1, $2) as given (level_id, mended) where id = level_id";
    tx.execute(sql, &[&levels, &clues, &word, &clue]).await.map(drop)
}

pub async fn note_taken_clue(tx: &AdminTx, level: LevelId, key: EntryKey, clue: &str) -> Result<(), DbError> {
    let sql = "update level_words set definition = $4 where level_id = $1 and number = $2 and direction = $3";
    tx.execute(sql, &[&level, &i32::from(key.number), &key.direction.as_str(), &clue]).await.map(drop)
}
