//! The clue bank.

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Json, Param};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{ClueId, LevelId, UserId, WordId};
use kare_contracts::{ClueSource, Difficulty};
use kare_levels::clues::ClueStatus;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const CLUES: &str = "(
    select clues.id, word_id, word, spelling, difficulty, text, source, clues.tags, coalesce(uses, 0) as uses, status,
           checked_by, checked_at, text is not distinct from definition as is_first, place,
           100 * coalesce(uses, 0)::bigint - length as rank
    from clues join words on words.id = word_id left join clue_usage on clue_id = clues.id where language = 'tr'
) clues";

/// Whether it is checked is left out of the version, since every approval changes that.
const COLUMNS: &str = "id, word_id, word, spelling, difficulty, text, source, tags, uses, status, checked_by, checked_at, is_first, rank,
    (select name from admin_names where id = checked_by) as checked_by_name,
    to_hex(hashtextextended(row(text, tags, status = 'retired')::text, 0)) as version";

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct BankedClue {
    pub id: ClueId,
    pub word_id: WordId,
    pub word: String,
    /// With its spaces, for an answer of several words.
    pub spelling: Option<String>,
    /// The word's tier.
    difficulty: Difficulty,
    pub text: String,
    pub source: ClueSource,
    tags: Vec<String>,
    uses: u32,
    pub status: ClueStatus,
    checked_by: Option<UserId>,
    checked_by_name: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    checked_at: Option<Timestamp>,
    /// It is the word's `definition`.
    pub is_first: bool,
    /// To send back with an edit.
    pub version: String,
    #[serde(skip_serializing)]
    rank: i64,
}

impl BankedClue {
    pub fn has_any_of(&self, tags: &[String]) -> bool {
        self.tags.iter().any(|tag| tags.contains(tag))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// A whole word, in any case.
    word: Option<String>,
    #[param(inline)]
    status: Option<ClueStatus>,
}

/// Among equals the shorter word comes first, since grids will need it sooner.
pub const MOST_USED_FIRST: Order<BankedClue, (i64, ClueId)> =
    Order::falling(&["rank", "id"], |clue| (clue.rank, clue.id));

/// With the count of all pages.
pub async fn list(
    tx: &AdminTx,
    filter: &Filter,
    window: &Window<BankedClue, (i64, ClueId)>,
) -> Result<(Paged<BankedClue>, i64), DbError> {
    let matching = format!("from {CLUES} where ($1 is null or word = $1) and ($2 is null or status = $2)");
    let word = filter.word.as_deref().map(|word| kare_turkish::spell(word).unwrap_or_default());
    let params: [&dyn Param; 2] = [&word, &filter.status.map(ClueStatus::as_str)];
    let clues = window.read(tx, |page| format!("select {COLUMNS} {matching} and {page}"), &params).await?;
    Ok((clues, tx.value(&format!("select count(*) {matching}"), &params).await?))
}

pub async fn get(tx: &AdminTx, id: ClueId) -> Result<Option<BankedClue>, DbError> {
    tx.optional(&format!("select {COLUMNS} from {CLUES} where id = $1"), &[&id]).await
}

/// Retired ones too, each word's first clue first.
pub async fn of_words(tx: &AdminTx, words: &Vec<WordId>) -> Result<Vec<BankedClue>, DbError> {
    tx.all(
        &format!("select {COLUMNS} from {CLUES} where word_id = any ($1) order by not is_first, place"),
        &[words],
    )
    .await
}

/// Says whether the id was new.
pub async fn insert(tx: &AdminTx, id: ClueId, word: WordId, text: &str) -> Result<bool, DbError> {
    let sql =
        "insert into clues (id, word_id, text, source) values ($1, $2, $3, 'manual') on conflict do nothing";
    Ok(tx.execute(sql, &[&id, &word, &text]).await? == 1)
}

pub async fn reword(tx: &AdminTx, id: ClueId, text: &str) -> Result<(), DbError> {
    let sql = "update clues set text = $2, former_texts = array_remove(former_texts, $2) || text, source = 'manual' where id = $1";
    tx.execute(sql, &[&id, &text]).await.map(drop)
}

pub async fn set_tags(tx: &AdminTx, id: ClueId, tags: &[&str]) -> Result<(), DbError> {
    tx.execute("update clues set tags = $2 where id = $1", &[&id, &Json(tags)]).await.map(drop)
}

pub async fn set_status(tx: &AdminTx, id: ClueId, status: ClueStatus) -> Result<(), DbError> {
    let sql = "update clues set status = $2, was_emptied = false, checked_in = null, checked_by = case when $2 = 'checked' then caller_id() end,
                                checked_at = case when $2 = 'checked' then clock_timestamp() end
               where id = $1";
    tx.execute(sql, &[&id, &status.as_str()]).await.map(drop)
}

/// Makes `definition` the text of a clue that is in use again: `preferred`, or else the oldest.
pub async fn settle_first(tx: &AdminTx, word: WordId, preferred: ClueId) -> Result<(), DbError> {
    let sql = "update words set clue_sought_at = null, (definition, clue_source) = (
                   select text, source from clues where word_id = $1 and status <> 'retired' order by id <> $2, place limit 1)
               where id = $1 and not exists (select from clues where word_id = $1 and status <> 'retired' and text = definition)";
    tx.execute(sql, &[&word, &preferred]).await.map(drop)
}

/// The texts that levels may have taken for this clue, but no other clue in use has now.
pub async fn outdated_texts(
    tx: &AdminTx,
    clue: &BankedClue,
    retired_too: bool,
) -> Result<Vec<String>, DbError> {
    let sql = "select unnest(former_texts || text) from clues where id = $1 or $3 and word_id = $2 and status = 'retired'
               except select text from clues where word_id = $2 and status <> 'retired'";
    tx.column(sql, &[&clue.id, &clue.word_id, &retired_too]).await
}

/// Checks the clues that a level shows. It waits for no row: whoever holds one is checking or editing it.
pub async fn check_shown(tx: &AdminTx, level: LevelId) -> Result<(), DbError> {
    let sql = "update clues set status = 'checked', checked_by = caller_id(), checked_at = clock_timestamp(), checked_in = $1
               where id in (
                   select clues.id from levels join level_words on level_id = levels.id join clues using (word_id)
                   where levels.id = $1 and status = 'unchecked' and bare_clue(text) = bare_clue(question_of(clues_json, direction, number))
                   for no key update of clues skip locked)";
    tx.execute(sql, &[&level]).await.map(drop)
}

/// Takes back the marks that a level's approval gave.
pub async fn uncheck_shown(tx: &AdminTx, level: LevelId) -> Result<(), DbError> {
    let sql = "update clues set status = 'unchecked', checked_by = null, checked_at = null, checked_in = null
               where id in (select id from clues where checked_in = $1 and status = 'checked' for no key update skip locked)";
    tx.execute(sql, &[&level]).await.map(drop)
}

pub async fn copy_to(tx: &AdminTx, old: WordId, new: WordId) -> Result<(), DbError> {
    let sql = "insert into clues (word_id, text, source, tags, status, checked_by, checked_at)
               select $2, text, source, tags, status, checked_by, checked_at from clues where word_id = $1 order by place
               -- The new word came with its first clue's text.
               on conflict (word_id, hashtextextended(text, 0)) do update
               set tags = excluded.tags, status = excluded.status, checked_by = excluded.checked_by, checked_at = excluded.checked_at";
    tx.execute(sql, &[&old, &new]).await.map(drop)
}
