//! The stored words, their clues and their usage, as the engine reads them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use kare_common::db::{DbError, Tx};
use kare_common::ids;
use kare_contracts::Difficulty;
use kare_crossword::{BankWord, ClueId, Crossword, History, Lexicon, Made, Track, Usage};
use uuid::Uuid;

use crate::stored_bank::StoredBank;

pub const WIKTIONARY_CREDIT: &str =
    "İpuçlarının bir bölümü Vikisözlük'ten (tr.wiktionary.org) alınmıştır, CC BY-SA 4.0.";

#[derive(Clone)]
pub struct Pool {
    pub lexicon: Arc<Lexicon>,
    pub history: History,
    /// The database's clock when the pool was read.
    pub now: Timestamp,
    /// From easy to expert.
    tracks: [Arc<Track>; 4],
    checked: Arc<HashSet<ClueId>>,
    clue_ids: Arc<HashMap<ids::ClueId, ClueId>>,
    from_wiktionary: Arc<HashSet<ClueId>>,
    revision: Uuid,
    checks: Option<String>,
}

impl Pool {
    /// What must be shown with a level that has its words' first clues.
    pub fn credits(&self, crossword: &Crossword) -> Vec<String> {
        self.credit(crossword.words().filter_map(|word| self.lexicon.first_clue(word)))
    }

    /// What must be shown with a level, for the sources of its clues.
    pub fn credits_for(&self, made: &Made) -> Vec<String> {
        self.credit(made.clues.iter().flatten().copied())
    }

    fn credit(&self, mut clues: impl Iterator<Item = ClueId>) -> Vec<String> {
        let is_credited = clues.any(|clue| self.from_wiktionary.contains(&clue));
        is_credited.then(|| WIKTIONARY_CREDIT.to_owned()).into_iter().collect()
    }

    pub fn track(&self, difficulty: Difficulty) -> &Track {
        &self.tracks[difficulty as usize]
    }

    pub fn checked(&self) -> &HashSet<ClueId> {
        &self.checked
    }

    /// Read afresh, with `guests` in place of any listed words of their spelling.
    pub async fn with_guests(tx: &Tx, guests: Vec<BankWord>) -> Result<Self, DbError> {
        let standing = Standing::read(tx).await?;
        Self::unused(StoredBank::read(tx, None).await?, guests, standing.revision)
            .catch_up(tx, standing, None)
            .await
    }

    fn unused(mut bank: StoredBank, guests: Vec<BankWord>, revision: Uuid) -> Self {
        bank.words.splice(..0, guests);
        let lexicon = Lexicon::with_bank(bank.words);
        let (mut clue_ids, mut from_wiktionary) =
            (HashMap::with_capacity(bank.clues.count()), HashSet::new());
        for (stored, clue) in bank.clues.within(&lexicon) {
            clue_ids.insert(stored.id, clue);
            from_wiktionary.extend(stored.is_from_wiktionary.then_some(clue));
        }
        Self {
            history: History::new(&lexicon),
            lexicon: Arc::new(lexicon),
            now: Timestamp::UNIX_EPOCH,
            tracks: Default::default(),
            checked: Arc::default(),
            clue_ids: Arc::new(clue_ids),
            from_wiktionary: Arc::new(from_wiktionary),
            revision,
            checks: None,
        }
    }

    async fn catch_up(
        mut self,
        tx: &Tx,
        standing: Standing,
        after_tick: Option<i64>,
    ) -> Result<Self, DbError> {
        self.read_usage(tx, after_tick).await?;
        self.read_tracks(tx, after_tick).await?;
        if self.checks != standing.checks {
            let rows = tx.rows("select id from clues where status = 'checked'", &[]).await?;
            self.checked =
                Arc::new(rows.iter().filter_map(|row| self.clue_ids.get(&row.get(0))).copied().collect());
        }
        (self.history.levels_made, self.now, self.checks) =
            (standing.levels_made, standing.now, standing.checks);
        Ok(self)
    }

    async fn read_usage(&mut self, tx: &Tx, after_tick: Option<i64>) -> Result<(), DbError> {
        // The limit keeps this a lookup by index. A plain join reads the whole list for one level's words.
        let sql = "select word, used_count, last_tick_number, cooldown_until, locked from word_usage
                   cross join lateral (select word from words where id = word_id and language = 'tr' limit 1) listed
                   where $1 is null or last_tick_number > $1";
        tx.each_row(sql, &[&after_tick], |row| {
            if let Some(word) = self.lexicon.find(row.get(0)) {
                *self.history.usage_mut(word) = Usage {
                    used_count: row.get::<_, i32>(1) as u32,
                    last_level: row.get::<_, Option<i64>>(2).unwrap_or(0) as u64,
                    // Only 'infinity' does not read as a time.
                    cooldown_until: row
                        .try_get(3)
                        .map_or(i64::MAX, |until: Option<Timestamp>| until.map_or(0, Timestamp::as_second)),
                    locked: row.get(4),
                };
            }
        })
        .await
    }

    async fn read_tracks(&mut self, tx: &Tx, after_tick: Option<i64>) -> Result<(), DbError> {
        let sql = "select (select word from words where id = (select word_id from clues where id = clue_id)), clue_id, last_in_difficulty
                   from clue_usage where $1 is null or last_tick_number > $1";
        tx.each_row(sql, &[&after_tick], |row| {
            let Some(word) = self.lexicon.find(row.get(0)) else { return };
            let clue = self.clue_ids.get(&row.get(1)).copied();
            for (track, last) in
                self.tracks.iter_mut().zip(row.get::<_, Vec<i64>>(2)).filter(|(_, last)| *last > 0)
            {
                Arc::make_mut(track).note(last as u64, word, clue);
            }
        })
        .await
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
    /// Differs whenever the set of checked clues does.
    checks: Option<String>,
}

impl Standing {
    async fn read(tx: &Tx) -> Result<Self, DbError> {
        let sql = "select revision, clock_timestamp() as now, greatest(0,
                       (select max(tick_number) from levels), (select max(last_tick_number) from word_usage)
                   ) as levels_made,
                   (select concat_ws(' ', count(*), max(checked_at)) from clues where status = 'checked') as checks
                   from word_list_revision";
        tx.one(sql, &[]).await
    }
}

impl PoolCache {
    pub async fn load(&self, tx: &Tx) -> Result<Pool, DbError> {
        let standing = Standing::read(tx).await?;
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let kept = kept.filter(|pool| {
            pool.revision == standing.revision && pool.history.levels_made <= standing.levels_made
        });
        let known_until = kept.as_ref().map(|pool| pool.history.levels_made as i64);
        let pool = match kept {
            Some(pool) => pool,
            None => Pool::unused(StoredBank::read(tx, None).await?, Vec::new(), standing.revision),
        };
        let pool = pool.catch_up(tx, standing, known_until).await?;
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(pool.clone());
        Ok(pool)
    }
}

/// A seed for one search. It comes from the database, like the time, so that a test can fix both.
pub async fn fresh_seed(tx: &Tx) -> Result<u64, DbError> {
    tx.value("select fresh_seed()", &[]).await.map(i64::cast_unsigned)
}
