use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Json, Param};
use kare_common::http::{ApiError, ApiResult, Order, Paged, SortKey, Window};
use kare_common::ids::{LevelId, WordId};
use kare_contracts::{ClueSource, Difficulty};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

const WORDS: &str = "from words left join word_usage on word_id = id";
const COLUMNS: &str = "id, word, spelling, length, difficulty, freq_score, tags, definition, clue_source,
    coalesce(used_count, 0) as used_count, last_used_at, cooldown_until, coalesce(locked, false) as locked,
    to_hex(hashtextextended(row(word, difficulty, definition, tags, coalesce(locked, false))::text, 0)) as version";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct StoredWord {
    pub id: WordId,
    pub word: String,
    /// With its spaces, for an idiom or a compound.
    spelling: Option<String>,
    length: u8,
    difficulty: Difficulty,
    freq_score: Option<f64>,
    tags: Vec<String>,
    pub definition: Option<String>,
    clue_source: Option<ClueSource>,
    used_count: u32,
    #[schema(value_type = Option<String>, format = DateTime)]
    last_used_at: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    cooldown_until: Option<Timestamp>,
    pub locked: bool,
    /// To send back with an edit.
    pub version: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// The start of a word, in any case. `?` stands for one letter and `*` for any number.
    q: Option<String>,
    #[param(inline)]
    difficulty: Option<Difficulty>,
    length: Option<i32>,
    locked: Option<bool>,
}

/// A cursor holds the word, and the query its place by `turkish_order`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Spelling {
    word: String,
    place: String,
}

impl From<String> for Spelling {
    fn from(word: String) -> Self {
        let places = [('Ç', "C~"), ('Ğ', "G~"), ('İ', "I~"), ('Ö', "O~"), ('Ş', "S~"), ('Ü', "U~")];
        Self {
            place: places.iter().fold(word.clone(), |text, &(letter, place)| text.replace(letter, place)),
            word,
        }
    }
}

impl From<Spelling> for String {
    fn from(spelling: Spelling) -> Self {
        spelling.word
    }
}

impl SortKey for Spelling {
    fn params(&self) -> Vec<&dyn Param> {
        vec![&self.place]
    }
}

pub const BY_SPELLING: Order<StoredWord, Spelling> =
    Order::rising(&["turkish_order(word)"], |word| word.word.clone().into());

/// With the count of all pages.
pub async fn search(
    tx: &AdminTx,
    search: &Search,
    window: &Window<StoredWord, Spelling>,
) -> Result<(Paged<StoredWord>, i64), DbError> {
    let matching = format!(
        "{WORDS} where language = 'tr' and word like $1 and ($2 is null or difficulty = $2)
         and ($3 is null or length = $3) and ($4 is null or coalesce(locked, false) = $4)"
    );
    let (pattern, tier) =
        (like_pattern(search.q.as_deref().unwrap_or_default()), search.difficulty.map(Difficulty::as_str));
    let params: [&dyn Param; 4] = [&pattern, &tier, &search.length, &search.locked];
    let words = window.read(tx, |page| format!("select {COLUMNS} {matching} and {page}"), &params).await?;
    Ok((words, tx.value(&format!("select count(*) {matching}"), &params).await?))
}

fn like_pattern(query: &str) -> String {
    let mut pattern = String::new();
    for symbol in kare_turkish::fold(query).chars() {
        match symbol {
            ' ' => {}
            '?' => pattern.push('_'),
            '*' => pattern.push('%'),
            '%' | '_' | '\\' => pattern.extend(['\\', symbol]),
            _ => pattern.push(symbol),
        }
    }
    if query.contains(['?', '*']) { pattern } else { pattern + "%" }
}

pub async fn get(tx: &AdminTx, id: WordId) -> Result<Option<StoredWord>, DbError> {
    tx.optional(&format!("select {COLUMNS} {WORDS} where id = $1"), &[&id]).await
}

pub async fn find(tx: &AdminTx, id_or_spelling: &str) -> ApiResult<StoredWord> {
    named(tx, id_or_spelling).await?.ok_or_else(ApiError::not_found)
}

pub async fn named(tx: &AdminTx, id_or_spelling: &str) -> Result<Option<StoredWord>, DbError> {
    let (id, spelling) = (id_or_spelling.parse::<Uuid>().ok(), kare_turkish::spell(id_or_spelling).ok());
    let sql = format!("select {COLUMNS} {WORDS} where language = 'tr' and (id = $1 or word = $2)");
    tx.optional(&sql, &[&id, &spelling]).await
}

/// Says whether the word and its id were both new.
pub async fn insert(tx: &AdminTx, id: WordId, word: &str, tier: Difficulty) -> Result<bool, DbError> {
    let sql = "insert into words (id, word, length, difficulty) values ($1, $2, char_length($2), $3) on conflict do nothing";
    Ok(tx.execute(sql, &[&id, &word, &tier.as_str()]).await? == 1)
}

pub async fn set_clue(tx: &AdminTx, id: WordId, clue: Option<&str>) -> Result<(), DbError> {
    let sql = "update words set definition = $2, clue_source = case when $2 is not null then 'manual' end, clue_sought_at = null
               where id = $1 and definition is distinct from $2";
    tx.execute(sql, &[&id, &clue]).await.map(drop)
}

pub async fn set_tier(tx: &AdminTx, id: WordId, tier: Difficulty) -> Result<(), DbError> {
    let sql = "update words set difficulty = $2, difficulty_is_guessed = false where id = $1";
    tx.execute(sql, &[&id, &tier.as_str()]).await.map(drop)
}

pub async fn set_tags(tx: &AdminTx, id: WordId, tags: &[&str]) -> Result<(), DbError> {
    tx.execute("update words set tags = $2 where id = $1", &[&id, &Json(tags)]).await.map(drop)
}

pub async fn set_locked(tx: &AdminTx, id: WordId, locked: bool) -> Result<(), DbError> {
    let sql = "insert into word_usage (word_id, locked) values ($1, $2) on conflict (word_id) do update set locked = $2";
    tx.execute(sql, &[&id, &locked]).await.map(drop)
}

pub async fn is_in_a_level(tx: &AdminTx, id: WordId) -> Result<bool, DbError> {
    tx.value("select exists (select from level_words where word_id = $1)", &[&id]).await
}

/// The approved levels that hold the word, latest first.
pub async fn live_levels(tx: &AdminTx, id: WordId) -> Result<Vec<LevelId>, DbError> {
    let sql = "select id from level_words join levels on id = level_id where word_id = $1 and review_status = 'approved' order by sort_order desc";
    tx.column(sql, &[&id]).await
}

pub async fn with_spelling(tx: &AdminTx, word: &str) -> Result<Option<StoredWord>, DbError> {
    tx.optional(&format!("select {COLUMNS} {WORDS} where language = 'tr' and word = $1"), &[&word]).await
}

pub async fn respell(tx: &AdminTx, id: WordId, word: &str) -> Result<(), DbError> {
    tx.execute(
        "update words set word = $2, length = char_length($2), spelling = null where id = $1",
        &[&id, &word],
    )
    .await
    .map(drop)
}

/// A new word that is like the old in all but its id and its spelling.
pub async fn copy(tx: &AdminTx, old: WordId, new: WordId, word: &str) -> Result<(), DbError> {
    let sql = "insert into words (id, word, length, difficulty, difficulty_is_guessed, freq_score, tags, definition, clue_source)
               select $2, $3, char_length($3), difficulty, difficulty_is_guessed, freq_score, tags, definition, clue_source
               from words where id = $1";
    tx.execute(sql, &[&old, &new, &word]).await.map(drop)
}

pub async fn delete(tx: &AdminTx, id: WordId) -> Result<(), DbError> {
    tx.execute("delete from words where id = $1", &[&id]).await.map(drop)
}
