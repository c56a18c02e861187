//! The stored words and their usage, as the engine reads them.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use kare_common::db::{DbError, Tx};
use kare_contracts::{ClueSource, Difficulty};
use kare_crossword::{Crossword, History, Lexicon, Usage, Word, WordId};
use uuid::Uuid;

pub const WIKTIONARY_CREDIT: &str =
    "İpuçlarının bir bölümü Vikisözlük'ten (tr.wiktionary.org) alınmıştır, CC BY-SA 4.0.";

#[derive(Clone)]
pub struct Pool {
    pub lexicon: Arc<Lexicon>,
    pub history: History,
    /// The database's clock when the pool was read.
    pub now: Timestamp,
    from_wiktionary: Arc<[WordId]>,
    revision: Uuid,
}

impl Pool {
    /// What must be shown with a level, for the sources of its clues.
    pub fn credits(&self, crossword: &Crossword) -> Vec<String> {
        let is_credited = crossword.words().any(|word| self.from_wiktionary.binary_search(&word).is_ok());
        is_credited.then(|| WIKTIONARY_CREDIT.to_owned()).into_iter().collect()
    }
}

/// Keeps the pool between calls, so that a warm function reads only what ticks have used since.
#[derive(Clone, Default)]
pub struct PoolCache(Arc<Mutex<Option<Pool>>>);

#[derive(serde::Deserialize)]
struct Standing {
    revision: Uuid,
    levels_made: u64,
    now: Timestamp,
}

impl PoolCache {
    pub async fn load(&self, tx: &Tx) -> Result<Pool, DbError> {
        let sql = "select revision, clock_timestamp() as now, greatest(0,
                       (select max(tick_number) from levels), (select max(last_tick_number) from word_usage)
                   ) as levels_made
                   from word_list_revision";
        let Standing { revision, levels_made, now } = tx.one(sql, &[]).await?;
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let kept = kept.filter(|pool| pool.revision == revision && pool.history.levels_made <= levels_made);
        let known_until = kept.as_ref().map(|pool| pool.history.levels_made as i64);
        let mut pool = match kept {
            Some(pool) => pool,
            None => read_words(tx, revision).await?,
        };
        read_usage(tx, &mut pool, known_until).await?;
        (pool.history.levels_made, pool.now) = (levels_made, now);
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(pool.clone());
        Ok(pool)
    }
}

/// A seed for one search. It comes from the database, like the time, so that a test can fix both.
pub async fn fresh_seed(tx: &Tx) -> Result<u64, DbError> {
    tx.value("select fresh_seed()", &[]).await.map(i64::cast_unsigned)
}

async fn read_words(tx: &Tx, revision: Uuid) -> Result<Pool, DbError> {
    let sql = "select word, difficulty, definition, tags ? 'obscure', clue_source is not distinct from $1
               from words where language = 'tr' and length <= 15";
    let rows = tx.rows(sql, &[&ClueSource::Wiktionary.as_str()]).await?;
    let lexicon = Lexicon::new(rows.iter().map(|row| Word {
        text: row.get(0),
        tier: row.get::<_, &str>(1).parse().unwrap_or(Difficulty::Expert),
        clue: row.get(2),
        obscure: row.get(3),
    }));
    let mut from_wiktionary: Vec<WordId> =
        rows.iter().filter(|row| row.get(4)).filter_map(|row| lexicon.find(row.get(0))).collect();
    from_wiktionary.sort();
    let history = History::new(&lexicon);
    Ok(Pool {
        lexicon: Arc::new(lexicon),
        history,
        now: Timestamp::UNIX_EPOCH,
        from_wiktionary: from_wiktionary.into(),
        revision,
    })
}

async fn read_usage(tx: &Tx, pool: &mut Pool, after_tick: Option<i64>) -> Result<(), DbError> {
    let sql = "select word, used_count, last_tick_number, cooldown_until, locked
               from word_usage join words on id = word_id
               where language = 'tr' and ($1 is null or last_tick_number > $1)";
    for row in tx.rows(sql, &[&after_tick]).await? {
        if let Some(word) = pool.lexicon.find(row.get(0)) {
            *pool.history.usage_mut(word) = Usage {
                used_count: row.get::<_, i32>(1) as u32,
                last_level: row.get::<_, Option<i64>>(2).unwrap_or(0) as u64,
                // Only 'infinity' does not read as a time.
                cooldown_until: row
                    .try_get(3)
                    .map_or(i64::MAX, |until: Option<Timestamp>| until.map_or(0, Timestamp::as_second)),
                locked: row.get(4),
            };
        }
    }
    Ok(())
}
