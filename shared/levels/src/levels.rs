//! Levels with their answers, which are stored apart so that phones cannot read them.

use std::collections::HashMap;

use kare_common::db::{DbError, Json, Lock, Param, Tx};
use kare_common::ids::LevelId;
use kare_contracts::{AnyAudience, Audience, Difficulty, EntryKey, Features, Level, LevelDocument, Profile};
use kare_crossword::{Lexicon, Made, clue};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

const COLUMNS: &str = "id, version, language, target_difficulty, computed_difficulty_score, grid_size, word_count,
    words_breakdown, reused_words, quality_score, quality_parts, grid_json, clues_json, credits, solution_hash, seed,
    generator_version, auto_generated, tick_number, tick_minute, repaired_from, review_status, review_notes,
    reviewed_by, reviewed_at, audience, sort_order, created_at, layout, theme, ratios";

#[derive(Deserialize)]
struct Stored {
    #[serde(flatten)]
    level: Level,
    #[serde(flatten)]
    features: Features,
    exact_audience: Option<AnyAudience>,
    answers: HashMap<EntryKey, String>,
}

/// The levels that a `where …` clause selects. The clause is the caller's own text.
pub async fn documents(tx: &Tx, clause: &str, params: &[&dyn Param]) -> Result<Vec<LevelDocument>, DbError> {
    let sql = format!(
        "select {COLUMNS}, exact_audience, coalesce(arrows, '[]') as arrows, target_difficulty as difficulty, (
             select coalesce(jsonb_object_agg(number || upper(left(direction, 1)), answer), '{{}}')
             from level_words where level_id = levels.id
         ) as answers
         from levels {clause}"
    );
    let whole = |Stored { mut level, features, exact_audience, mut answers }| {
        level.content.clues_json.iter_mut().for_each(|(key, clue)| clue.answer = answers.remove(&key));
        if exact_audience == Some(AnyAudience::Solo) {
            level.audience = Some(Audience::Solo);
        }
        let mut document = LevelDocument::new(level, features);
        document.audience = exact_audience.or(document.audience);
        document
    };
    Ok(tx.all(&sql, params).await?.into_iter().map(whole).collect())
}

pub async fn document(tx: &Tx, id: LevelId) -> Result<Option<LevelDocument>, DbError> {
    Ok(documents(tx, "where id = $1", &[&id]).await?.pop())
}

/// [`documents`], without what newer kinds of level carry.
pub async fn select(tx: &Tx, clause: &str, params: &[&dyn Param]) -> Result<Vec<Level>, DbError> {
    Ok(documents(tx, clause, params).await?.into_iter().map(|document| document.level).collect())
}

pub async fn get(tx: &Tx, id: Uuid) -> Result<Option<Level>, DbError> {
    Ok(document(tx, id.into()).await?.map(|document| document.level))
}

/// A word as a level has it, so that review can see what has changed since.
#[derive(Debug, Serialize, Deserialize)]
pub struct TakenWord {
    word: String,
    difficulty: Difficulty,
    /// The clue that the level took from the bank.
    definition: Option<String>,
}

pub fn taken_words(made: &Made, lexicon: &Lexicon) -> Vec<TakenWord> {
    let taken = |(word, clue): (_, Option<_>)| TakenWord {
        word: lexicon.text(word),
        difficulty: lexicon.tier(word),
        definition: clue.map(|clue| lexicon.clue_text(clue).to_owned()),
    };
    made.entries().map(taken).collect()
}

/// Stores a pending level, taking its words as they are now.
pub async fn insert(tx: &Tx, level: &Level) -> Result<(), DbError> {
    let answers: Vec<&str> =
        level.content.clues_json.iter().filter_map(|(_, clue)| clue.answer.as_deref()).collect();
    let sql = "select word, difficulty, definition from words where language = 'tr' and word = any ($1)";
    let words = tx.all(sql, &[&answers]).await?;
    insert_taking(tx, &LevelDocument::new(level.clone(), Features::default()), &words).await
}

/// Stores a level whose lexicon may have aged during the search. A clue that was edited meanwhile
/// reaches the level as it would a pending one. `guests` need not be listed.
pub async fn insert_made(
    tx: &Tx,
    level: &mut LevelDocument,
    mut words: Vec<TakenWord>,
    guests: &[String],
) -> Result<(), DbError> {
    // An edit that comes later waits here, and then finds the level among the pending ones.
    tx.share(Lock::Clues).await?;
    let sql = "select taken.word, text from jsonb_to_recordset($1) as taken (word text, definition text)
               cross join lateral (select id from words where language = 'tr' and word = taken.word limit 1) listed
               cross join lateral (select text from clues where word_id = listed.id and status <> 'retired'
                                   and (text = definition or definition = any (former_texts))
                                   order by text = definition desc limit 1) clue
               where text <> definition and taken.word <> all ($2)";
    for (word, newest) in tx.all::<(String, String)>(sql, &[&Json(&words), &guests]).await? {
        words
            .iter_mut()
            .filter(|taken| taken.word == word)
            .for_each(|taken| pass_clue(level, taken, &newest));
    }
    if !guests.is_empty() {
        let sql = "select add_unlisted_word(word, difficulty)::text from jsonb_to_recordset($1) as taken (word text, difficulty text)
                   where word = any ($2) and not exists (
                       select from words where language in ('tr', 'tr-unlisted') and word = taken.word)";
        tx.execute(sql, &[&Json(&words), &guests]).await?;
    }
    insert_taking(tx, level, &words).await
}

fn pass_clue(level: &mut LevelDocument, taken: &mut TakenWord, newest: &str) {
    let has_arrows = !level.features.arrows.is_empty();
    let clues = &mut level.content.clues_json;
    let showing = clues.iter().find(|(_, clue)| {
        clue.answer.as_ref() == Some(&taken.word)
            && taken.definition.as_deref() == Some(clue::bare(&clue.question))
    });
    if let Some((key, question)) = showing.map(|(key, clue)| (key, clue::reworded(&clue.question, newest)))
        && clue::suits(clues, key, newest, has_arrows)
    {
        clues.set_question(key, &question);
        taken.definition = Some(newest.to_owned());
    }
}

async fn insert_taking(tx: &Tx, level: &LevelDocument, words: &Vec<TakenWord>) -> Result<(), DbError> {
    let mut row = level.clone();
    row.content.clues_json = row.content.clues_json.clone().without_answers();
    let sql = format!(
        "insert into levels ({COLUMNS}, arrows) select {COLUMNS}, arrows from jsonb_populate_record(null::levels, $1)"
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
               cross join lateral (select id from words where language in ('tr', 'tr-unlisted') and word = answer
                                   order by language <> 'tr' limit 1) listed";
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

/// The same for its clues. A pack's level has no number in its difficulty.
pub async fn record_clue_usage(
    tx: &Tx,
    level: &Level,
    number_in_difficulty: Option<u64>,
) -> Result<(), DbError> {
    let sql = "insert into clue_usage as usage (clue_id, uses, last_tick_number, last_in_difficulty)
               select clue.id, 1, $2, $4 from level_words taken
               cross join lateral (select id from clues where word_id = taken.word_id and text = definition limit 1) clue
               where level_id = $1
               on conflict (clue_id) do update set uses = usage.uses + 1, last_tick_number = $2,
                   last_in_difficulty[$3] = greatest(usage.last_in_difficulty[$3], $4[$3])";
    let mut numbers = vec![0; 4];
    numbers[level.difficulty as usize] = number_in_difficulty.unwrap_or(0) as i64;
    tx.execute(sql, &[&level.id, &level.tick_number, &(level.difficulty as i32 + 1), &numbers])
        .await
        .map(drop)
}
