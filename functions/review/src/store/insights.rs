//! Counts of play. They name nobody.

use kare_common::db::{AdminTx, DbError};
use kare_common::ids::LevelId;
use kare_contracts::Direction;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tiers::PlayedWord;

/// Each entry's cells, as `revealed_cells` writes them.
const CELLS: &str = "level_words cross join lateral (
    select start_y + place * (direction = 'down')::integer || ',' || start_x + place * (direction = 'across')::integer as cell
    from generate_series(0, length - 1) place) cells";

/// The sample of play by which words are judged.
const LEVELS_SAMPLED: i32 = 1000;
const FINISHES_A_LEVEL: i32 = 200;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LevelPlay {
    starts: u64,
    finishes: u64,
    /// Of the finishes that were timed and not flagged.
    median_seconds: Option<u32>,
}

pub async fn level(tx: &AdminTx, level: LevelId) -> Result<Option<LevelPlay>, DbError> {
    let sql = "select starts, finishes, median_seconds from levels, (
                   select count(*) as starts, count(*) filter (where is_finished) as finishes,
                          percentile_disc(0.5) within group (order by seconds) as median_seconds from level_plays($1)) plays
               where id = $1";
    tx.optional(sql, &[&level]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct HintedEntry {
    #[serde(default)]
    #[schema(required)]
    pub entry: String,
    pub number: u16,
    pub direction: Direction,
    answer: String,
    question: String,
    /// How often one of its cells was revealed. A crossed cell counts for both entries.
    hints: u64,
}

/// Most hints first.
pub async fn hinted_entries(tx: &AdminTx, level: LevelId) -> Result<Vec<HintedEntry>, DbError> {
    let sql = format!(
        "select number, direction, answer, sum(times)::bigint as hints,
                (select question_of(clues_json, direction, number) from levels where id = $1) as question
         from {CELLS} join (select unnest(revealed_cells) as cell, count(*) as times from level_plays($1) group by 1) hinted using (cell)
         where level_id = $1 group by number, direction, answer order by hints desc, direction, number"
    );
    tx.all(&sql, &[&level]).await
}

/// The listed words that so many have finished a level with.
pub async fn words(tx: &AdminTx, least_finishes: i64) -> Result<Vec<PlayedWord>, DbError> {
    let sql = format!(
        "with finishes as materialized (select level_id, revealed_cells from sampled_finishes($1, $2)),
         met as (
             select word_id, sum(times)::bigint as met
             from (select level_id, count(*) as times from finishes group by 1) played join level_words using (level_id)
             group by word_id having sum(times) >= $3
         ), hinted as (
             select word_id, sum(times)::bigint as hints
             from {CELLS} join (select level_id, unnest(revealed_cells) as cell, count(*) as times from finishes group by 1, 2) hinted
                 using (level_id, cell)
             where level_id in (select level_id from finishes) group by word_id
         )
         select id, word, difficulty, met, coalesce(hints, 0) as hints
         from met left join hinted using (word_id) join words on id = word_id where language = 'tr'"
    );
    tx.all(&sql, &[&LEVELS_SAMPLED, &FINISHES_A_LEVEL, &least_finishes]).await
}
