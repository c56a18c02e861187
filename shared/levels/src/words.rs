//! Whole lists of words: storing them, and reading them back.

use kare_common::db::{DbError, Json, Lock, Tx};
use kare_contracts::{ClueSource, Difficulty};
pub use kare_contracts::{MAX_TAG_LENGTH, MAX_TAGS};
use kare_crossword::{Lexicon, Word};
pub use kare_seeds::is_offensive;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Rows a statement, which bounds memory on both sides.
pub(crate) const BATCH: usize = 5_000;

/// The least `freq_score` of each tier that a frequency can give. It never gives `easy`: rare
/// words are often spelled like common inflections.
const MEDIUM_FROM: f64 = 0.42;
const HARD_FROM: f64 = 0.25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewWord {
    /// Spelled for the grid.
    pub word: String,
    pub difficulty: Option<Difficulty>,
    pub freq_score: Option<f64>,
    pub definition: Option<String>,
    /// The definition was picked from a dictionary's senses, so it yields to any stored clue.
    #[serde(default)]
    pub is_sense: bool,
    /// `definition` if not given.
    pub clue_source: Option<ClueSource>,
    pub tags: Vec<String>,
    /// Applies to a word that is new; an import never changes a lock.
    pub locked: bool,
}

impl NewWord {
    /// The tier that the word gets if it has none yet.
    pub fn tier(&self) -> Difficulty {
        self.difficulty.unwrap_or_else(|| tier_by_frequency(self.freq_score))
    }
}

fn tier_by_frequency(score: Option<f64>) -> Difficulty {
    match score {
        Some(MEDIUM_FROM..) => Difficulty::Medium,
        Some(HARD_FROM..) => Difficulty::Hard,
        _ => Difficulty::Expert,
    }
}

/// What a row may change in a word that is already stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    /// Only what the word lacks.
    Nothing,
    /// Its tier, and its clue unless that is a bundled one or an admin's.
    Imported,
    Everything,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Stored {
    pub added: usize,
    pub updated: usize,
    /// Stored clues that stayed, although the row had another.
    pub clues_kept: usize,
}

/// Stores distinct words, and tells `progress` how many rows each step took.
pub async fn store(
    tx: &Tx,
    words: &[NewWord],
    replace: Replace,
    progress: impl Fn(usize),
) -> Result<Stored, DbError> {
    let sql = "
        with matched as materialized (
            select word, new_id, given.difficulty, tier, freq_score, given.definition, given.clue_source, given.tags, locked,
                   stored.id, stored.definition <> given.definition as clue_differs,
                   -- The planner takes nulls for rare, so it looks the stored words up and does not scan the list.
                   case when stored.id is null then true end as is_new,
                   case when stored.id is not null then (
                       select case when count(distinct tag) between 1 and $4 then jsonb_agg(distinct tag) else stored.tags end
                       from jsonb_array_elements(stored.tags || given.tags) tag) end as merged_tags,
                   given.difficulty is not null and ($2 or stored.difficulty_is_guessed) as takes_tier,
                   stored.id is not null and given.definition is not null and given.definition is distinct from stored.definition and ($3 or not exists (
                       -- The bank has it already, or an editor has retired or rewritten it.
                       select from clues where word_id = stored.id and not (was_emptied and $2)
                           and (text = given.definition or source = 'manual' and given.definition = any (former_texts))
                   )) and (
                       $3 or stored.definition is null
                       -- A bundled clue is one from a model that no tick sought.
                       or $2 and not is_sense and (stored.clue_source in ('definition', 'wiktionary')
                                  or stored.clue_source = 'llm' and stored.clue_sought_at is not null)
                   ) as takes_clue
            from unnest($1, $5, $6, $7, $8, $9, $10, $11, $12, $13)
                as given (word, new_id, difficulty, tier, freq_score, definition, is_sense, clue_source, tags, locked)
            -- The limit keeps this a lookup by index, whatever the statistics say in mid-import.
            left join lateral (select id, definition, clue_source, clue_sought_at, tags, difficulty_is_guessed
                               from words where language = 'tr' and word = given.word limit 1) stored on true
        ), updated as (
            update words set
                difficulty = case when takes_tier then matched.difficulty else words.difficulty end,
                difficulty_is_guessed = difficulty_is_guessed and not takes_tier,
                freq_score = coalesce(matched.freq_score, words.freq_score),
                tags = merged_tags,
                definition = case when takes_clue then matched.definition else words.definition end,
                clue_source = case when takes_clue then coalesce(matched.clue_source, 'definition') else words.clue_source end,
                clue_sought_at = case when not takes_clue then clue_sought_at end
            from matched
            where is_new is null and words.id = matched.id and (
                takes_clue or takes_tier and (matched.difficulty <> words.difficulty or difficulty_is_guessed)
                or matched.freq_score is distinct from words.freq_score and matched.freq_score is not null
                or not words.tags @> merged_tags)
            returning 1
        ), fresh as not materialized (
            select new_id, word, difficulty, tier, freq_score, tags, definition, clue_source, locked from matched where id is null
        ), added as (
            insert into words (id, word, length, difficulty, difficulty_is_guessed, freq_score, tags, definition, clue_source)
            select new_id, word, char_length(word), tier, difficulty is null, freq_score, tags, definition,
                   case when definition is not null then coalesce(clue_source, 'definition') end
            from fresh
        ), locks as (
            insert into word_usage (word_id, locked) select new_id, true from fresh where locked
        )
        select (select count(*) from fresh) as added, (select count(*) from updated) as updated,
               (select count(*) from matched where clue_differs and not takes_clue) as clues_kept";
    lock_list(tx).await?;
    // Compiling the plan would take ten times as long as running it.
    tx.execute("set local jit = off", &[]).await?;
    let mut total = Stored::default();
    // Ids that count up land side by side in three indexes, which random ones would scatter over.
    let mut ids = (Uuid::new_v4().as_u128() & !u128::from(u32::MAX)..).map(Uuid::from_u128);
    for batch in words.chunks(BATCH) {
        let stored: Stored = tx
            .one(
                sql,
                &[
                    &column(batch, |word| &word.word),
                    &(replace != Replace::Nothing),
                    &(replace == Replace::Everything),
                    &(MAX_TAGS as i64),
                    &ids.by_ref().take(batch.len()).collect::<Vec<_>>(),
                    &column(batch, |word| word.difficulty.map(Difficulty::as_str)),
                    &column(batch, |word| word.tier().as_str()),
                    &column(batch, |word| word.freq_score),
                    &column(batch, |word| &word.definition),
                    &column(batch, |word| word.is_sense),
                    &column(batch, |word| word.clue_source.map(ClueSource::as_str)),
                    &column(batch, |word| Json(&word.tags)),
                    &column(batch, |word| word.locked),
                ],
            )
            .await?;
        total.added += stored.added;
        total.updated += stored.updated;
        total.clues_kept += stored.clues_kept;
        progress(batch.len());
    }
    Ok(total)
}

fn column<'a, T>(words: &'a [NewWord], cell: impl Fn(&'a NewWord) -> T) -> Vec<T> {
    words.iter().map(cell).collect()
}

/// Makes writers of the word list take turns.
pub async fn lock_list(tx: &Tx) -> Result<(), DbError> {
    tx.hold(Lock::Words).await
}

/// Sets `freq_score`, and the tier of words whose tier nobody chose. Gives how many words changed.
pub async fn set_frequencies(tx: &Tx, scores: &[(String, f64)]) -> Result<u64, DbError> {
    let sql = "update words set freq_score = score, difficulty = case when difficulty_is_guessed then tier else difficulty end
               from unnest($1, $2, $3) as given (word, score, tier)
               where language = 'tr' and words.word = given.word and freq_score is distinct from score";
    let words: Vec<&str> = scores.iter().map(|(word, _)| word.as_str()).collect();
    let tiers: Vec<&str> = scores.iter().map(|&(_, score)| tier_by_frequency(Some(score)).as_str()).collect();
    let scores: Vec<f64> = scores.iter().map(|&(_, score)| score).collect();
    lock_list(tx).await?;
    tx.execute(sql, &[&words, &scores, &tiers]).await
}

/// Every Turkish word, by code point, with the tiers that somebody chose.
pub async fn all(tx: &Tx) -> Result<Vec<NewWord>, DbError> {
    let sql = "select word, case when not difficulty_is_guessed then difficulty end as difficulty,
                      freq_score, definition, clue_source, tags, coalesce(locked, false) as locked
               from words left join word_usage on word_id = id where language = 'tr' order by word";
    tx.all(sql, &[]).await
}

pub fn bundled() -> Vec<NewWord> {
    let words = kare_seeds::rows().map(|row| NewWord {
        word: row.word.to_owned(),
        difficulty: row.tier.parse().ok(),
        definition: Some(row.clue.to_owned()),
        clue_source: Some(ClueSource::Llm),
        tags: row.tags().map(str::to_owned).collect(),
        ..NewWord::default()
    });
    words.collect()
}

/// Of the words that are not locked.
pub fn lexicon(words: &[NewWord]) -> Lexicon {
    Lexicon::new(words.iter().filter(|word| !word.locked).map(|word| Word {
        text: word.word.clone(),
        tier: word.tier(),
        clue: word.definition.clone(),
        obscure: word.tags.iter().any(|tag| tag == "obscure"),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offence_is_found_by_word_or_stem_and_not_in_the_bundled_list() {
        assert!(is_offensive("OROSPULUK") && is_offensive("GÖT"));
        assert!(!is_offensive("GÖTÜRMEK") && !is_offensive("SİKKE"));
        assert_eq!(kare_seeds::words().find(|(word, ..)| is_offensive(word)), None);
    }

    #[test]
    fn frequency_alone_never_makes_a_word_easy() {
        let tiers = [Some(1.0), Some(0.3), Some(0.1), None].map(tier_by_frequency);
        assert_eq!(tiers, [Difficulty::Medium, Difficulty::Hard, Difficulty::Expert, Difficulty::Expert]);
    }
}
