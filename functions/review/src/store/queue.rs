//! Lists of levels, and how much each has left to read.

use std::collections::BTreeMap;

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Param};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{LevelId, Named, PackId};
use kare_contracts::{AnyAudience, Difficulty, LevelDocument, ReviewStatus, named_enum};
use kare_levels::levels::documents;
use serde::Deserialize;
use utoipa::IntoParams;

use super::entries::SHOWS_TAKEN;

named_enum! {
    QueueOrder { Oldest = "oldest", FewestUnchecked = "unchecked" }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    #[param(inline)]
    review_status: Option<ReviewStatus>,
    #[param(inline)]
    difficulty: Option<Difficulty>,
    #[param(inline)]
    audience: Option<AnyAudience>,
    /// Only squares of 8 to 15 with black cells that are not, and never were, a day's level.
    #[serde(default)]
    never_daily: bool,
    /// Only levels that hold this word.
    word: Option<String>,
    #[param(value_type = Option<uuid::Uuid>)]
    pack: Option<Named<PackId>>,
    /// `unchecked` puts the levels with the fewest clues to read first.
    #[param(inline)]
    pub order: Option<QueueOrder>,
}

const MATCHING: &str = "($1 is null or review_status = $1) and ($2 is null or target_difficulty = $2)
    and ($3 is null or coalesce(exact_audience, audience) = $3)
    and (not $4 or layout is null and levels.id not in (select daily_level_ids()))
    and ($5 is null or levels.id = any (array(
        select level_id from level_words where word_id in (select id from words where language in ('tr', 'tr-unlisted') and word = $5))))
    and ($6 is null or levels.id = any (array(select level_id from pack_places where pack_id = $6)))";

/// The parameters of [`MATCHING`].
pub struct Matching {
    review_status: Option<&'static str>,
    difficulty: Option<&'static str>,
    audience: Option<&'static str>,
    never_daily: bool,
    word: Option<String>,
    pack: Option<PackId>,
}

impl From<&Filter> for Matching {
    fn from(filter: &Filter) -> Self {
        Self {
            review_status: filter.review_status.map(ReviewStatus::as_str),
            difficulty: filter.difficulty.map(Difficulty::as_str),
            audience: filter.audience.map(AnyAudience::as_str),
            never_daily: filter.never_daily,
            word: filter.word.as_deref().map(|word| kare_turkish::spell(word).unwrap_or_default()),
            pack: filter.pack.map(|Named(pack)| pack),
        }
    }
}

impl Matching {
    fn params(&self) -> [&dyn Param; 6] {
        [&self.review_status, &self.difficulty, &self.audience, &self.never_daily, &self.word, &self.pack]
    }

    pub async fn count(&self, tx: &AdminTx) -> Result<i64, DbError> {
        tx.value(&format!("select count(*) from levels where {MATCHING}"), &self.params()).await
    }
}

pub const OLDEST_FIRST: Order<LevelDocument, (Timestamp, LevelId)> =
    Order::rising(&["created_at", "id"], |level| (level.created_at, level.id.into()));

pub async fn oldest(
    tx: &AdminTx,
    matching: &Matching,
    window: &Window<LevelDocument, (Timestamp, LevelId)>,
) -> Result<Paged<LevelDocument>, DbError> {
    let (page, params) = window.clause(&matching.params());
    Ok(window.cut(documents(tx, &format!("where {MATCHING} and {page}"), &params).await?))
}

#[derive(Deserialize)]
pub struct Unread {
    id: LevelId,
    created_at: Timestamp,
    unchecked: i64,
}

fn unread(condition: &str) -> String {
    format!(
        "select levels.id, levels.created_at, count(*) filter (where checked.id is null and {SHOWS_TAKEN}) as unchecked
         from levels join level_words taken on level_id = levels.id
         left join clues checked on checked.word_id = taken.word_id and text = taken.definition and status = 'checked'
         where {condition} group by levels.id"
    )
}

pub const FEWEST_UNCHECKED_FIRST: Order<Unread, (i64, Timestamp, LevelId)> =
    Order::rising(&["unchecked", "created_at", "id"], |level| (level.unchecked, level.created_at, level.id));

pub async fn least_unread(
    tx: &AdminTx,
    matching: &Matching,
    window: &Window<Unread, (i64, Timestamp, LevelId)>,
) -> Result<Paged<LevelDocument>, DbError> {
    let sql = |page: &str| {
        format!("select id, created_at, unchecked from ({}) unread where {page}", unread(MATCHING))
    };
    let Paged { rows, next_cursor } = window.read(tx, sql, &matching.params()).await?;
    let ids: Vec<LevelId> = rows.iter().map(|level| level.id).collect();
    Ok(Paged {
        rows: documents(tx, "where id = any ($1) order by array_position($1, id)", &[&ids]).await?,
        next_cursor,
    })
}

pub async fn unchecked_counts(
    tx: &AdminTx,
    levels: &[LevelDocument],
) -> Result<BTreeMap<LevelId, i64>, DbError> {
    let ids: Vec<_> = levels.iter().map(|level| level.id).collect();
    let rows: Vec<Unread> = tx.all(&unread("levels.id = any ($1)"), &[&ids]).await?;
    Ok(rows.into_iter().map(|level| (level.id, level.unchecked)).collect())
}
