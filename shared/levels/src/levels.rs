//! Levels with their answers, which are stored apart so that phones cannot read them.

use std::collections::HashMap;

use kare_common::db::{DbError, Json, Lock, Param, Tx};
use kare_contracts::{Difficulty, EntryKey, Level, Profile};
use kare_crossword::{Lexicon, clue};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

const COLUMNS: &str = "id, version, language, target_difficulty, computed_difficulty_score, grid_size, word_count,
    words_breakdown, reused_words, quality_score, quality_parts, grid_json, clues_json, credits, solution_hash, seed,
    generator_version, auto_generated, tick_number, tick_minute, repaired_from, review_status, review_notes,
    reviewed_by, reviewed_at, audience, sort_order, created_at";

#[derive(Deserialize)]
struct Stored {
    #[serde(flatten)]
    level: Level,
    answers: HashMap<EntryKey, String>,
}

/// The levels that a `where …` clause selects. The clause is the caller's own text.
pub async fn select(tx: &Tx, clause: &str, params: &[&dyn Param]) -> Result<Vec<Level>, DbError> {
    let sql = format!(
        "select {COLUMNS}, target_difficulty as difficulty, (
             select coalesce(jsonb_object_agg(number || upper(left(direction, 1)), answer), '{{}}')
             from level_words where level_id = levels.id
         ) as answers
         from levels {clause}"
    );
    let with_answers = |Stored { mut level, mut answers }| {
        level.content.clues_json.iter_mut().for_each(|(key, clue)| clue.answer = answers.remove(&key));
        level
    };
    Ok(tx.all(&sql, params).await?.into_iter().map(with_answers).collect())
}

pub async fn get(tx: &Tx, id: Uuid) -> Result<Option<Level>, DbError> {
    Ok(select(tx, "where id = $1", &[&id]).await?.pop())
}

/// A word as a level has it, so that review can see what has changed since.
#[derive(Debug, Serialize, Deserialize)]
struct TakenWord {
    word: String,
    difficulty: Difficulty,
    definition: Option<String>,
}

/// Stores a pending level, taking its words as they are now.
pub async fn insert(tx: &Tx, level: &Level) -> Result<(), DbError> {
    insert_taking(tx, level, &listed_words(tx, level).await?).await
}

/// Stores a level that was made from `lexicon`, which may have aged during the search. A word's clue
/// that was edited meanwhile reaches the level as it would a pending one.
pub async fn insert_made_from(tx: &Tx, level: &mut Level, lexicon: &Lexicon) -> Result<(), DbError> {
    // An edit that comes later waits here, and then finds the level among the pending ones.
    tx.share(Lock::Clues).await?;
    let mut words = listed_words(tx, level).await?;
    let clues = &mut level.content.clues_json;
    for taken in &mut words {
        let Some(read) = lexicon.find(&taken.word).map(|word| &lexicon[word]) else { continue };
        let shows_it = clues.iter().find(|(_, clue)| {
            clue.answer.as_ref() == Some(&read.text) && read.clue.as_ref() == Some(&clue.question)
        });
        match (shows_it.map(|(key, _)| key), &taken.definition) {
            (_, newest) if *newest == read.clue => {}
            (Some(key), Some(newest))
                if clue::check(&read.text, newest).is_ok()
                    && clue::clashing_entry(clues, key, newest).is_none() =>
            {
                clues.set_question(key, newest);
            }
            _ => taken.definition.clone_from(&read.clue),
        }
        taken.difficulty = read.tier;
    }
    insert_taking(tx, level, &words).await
}

async fn listed_words(tx: &Tx, level: &Level) -> Result<Vec<TakenWord>, DbError> {
    let answers: Vec<&str> =
        level.content.clues_json.iter().filter_map(|(_, clue)| clue.answer.as_deref()).collect();
    tx.all(
        "select word, difficulty, definition from words where language = 'tr' and word = any ($1)",
        &[&answers],
    )
    .await
}

async fn insert_taking(tx: &Tx, level: &Level, words: &[TakenWord]) -> Result<(), DbError> {
    let mut row = level.clone();
    row.content.clues_json = row.content.clues_json.without_answers();
    let sql = format!(
        "insert into levels ({COLUMNS}) select {COLUMNS} from jsonb_populate_record(null::levels, $1)"
    );
    tx.execute(&sql, &[&Json(&row)]).await?;
    let sql = "insert into level_words (level_id, word_id, number, direction, start_x, start_y, length, answer,
                                        difficulty, definition, was_cooling)
               select $1, id, number, direction, (start->'col')::integer, (start->'row')::integer, answer_length, answer,
                      difficulty, definition, coalesce(
                          -- A word that a repair keeps is cooling because of this very level.
                          (select was_cooling from level_words where level_id = $4 and word_id = id),
                          (select cooldown_until > $3 from word_usage where word_id = id), false)
               from jsonb_each($2) as lists (direction, clues)
               cross join jsonb_to_recordset(clues) as entry (number integer, start jsonb, answer_length integer, answer text)
               join jsonb_to_recordset($5) as taken (word text, difficulty text, definition text) on taken.word = answer
               cross join lateral (select id from words where language = 'tr' and word = answer limit 1) listed";
    let clues = Json(&level.content.clues_json);
    let stored =
        tx.execute(sql, &[&level.id, &clues, &level.created_at, &level.repaired_from, &Json(words)]).await?;
    if stored as usize == level.content.clues_json.iter().count() {
        Ok(())
    } else {
        Err(DbError::Unavailable("a word of the level was deleted or respelled while it was made".into()))
    }
}

/// Counts a use of each of a stored level's words, and starts their cooldown.
pub async fn record_usage(tx: &Tx, level: &Level, profile: &Profile) -> Result<(), DbError> {
    let sql = "insert into word_usage as usage (word_id, used_count, last_used_at, last_tick_number, cooldown_until)
               select word_id, 1, $2, $3, $2 + make_interval(hours => 24 * $4) from level_words where level_id = $1
               on conflict (word_id) do update set
                   used_count = usage.used_count + 1, last_used_at = excluded.last_used_at,
                   last_tick_number = excluded.last_tick_number, cooldown_until = excluded.cooldown_until";
    let days = profile.cooldown_days as i32;
    tx.execute(sql, &[&level.id, &level.created_at, &level.tick_number, &days]).await.map(drop)
}
