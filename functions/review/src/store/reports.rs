//! Players' open reports, grouped by the clue that they are about.

use std::collections::BTreeMap;

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{ClueId, LevelId, ReportId, WordId};
use kare_contracts::EntryKey;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const OPEN: &str = "(
    select report.id, level_id, number || upper(left(direction, 1)) as entry, bare_clue(question) as question,
           reason, note, status, created_at, word_id, answer
    from clue_reports report join level_words using (level_id, direction, number)
)";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ReportedClue {
    /// Its first open report's.
    id: ReportId,
    word_id: WordId,
    word: String,
    /// As players saw it.
    question: String,
    /// The bank's clue that has, or had, this text.
    clue_id: Option<ClueId>,
    count: i64,
    /// How often each of the ten commonest was given.
    reasons: BTreeMap<String, u32>,
    /// The latest twenty.
    notes: Vec<String>,
    /// At most a hundred.
    entries: Vec<ReportedEntry>,
    #[schema(value_type = String, format = DateTime)]
    latest_at: Timestamp,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct ReportedEntry {
    level_id: LevelId,
    #[schema(value_type = String)]
    entry: EntryKey,
}

pub const MOST_REPORTED_FIRST: Order<ReportedClue, (i64, ReportId)> =
    Order::falling(&["count", "id"], |clue| (clue.count, clue.id));

/// With the count of all pages.
pub async fn list(
    tx: &AdminTx,
    window: &Window<ReportedClue, (i64, ReportId)>,
) -> Result<(Paged<ReportedClue>, i64), DbError> {
    let groups = format!(
        "select (array_agg(id order by created_at))[1] as id, word_id, answer as word, question, count(*), max(created_at) as latest_at,
                array_agg(reason) as all_reasons, array_agg(distinct jsonb_build_object('level_id', level_id, 'entry', entry)) as all_entries,
                (array_remove(array_agg(note order by created_at desc), null))[:20] as notes
         from {OPEN} open where status = 'open' group by word_id, answer, question"
    );
    let sql = |page: &str| {
        format!(
            "select id, word_id, word, question, count, latest_at, notes, to_jsonb(all_entries[:100]) as entries,
                    (select jsonb_object_agg(reason, times) from (
                         select reason, count(*) as times from unnest(all_reasons) reason group by 1 order by 2 desc limit 10) counted) as reasons,
                    (select id from clues where word_id = grouped.word_id and (bare_clue(text) = question or question = any (former_texts))
                     order by text = question desc limit 1) as clue_id
             from ({groups}) grouped where {page}"
        )
    };
    Ok((
        window.read(tx, sql, &[]).await?,
        tx.value(&format!("select count(*) from ({groups}) grouped"), &[]).await?,
    ))
}

/// Closes the open reports on the same clue as this one. Nothing if there is no such report.
pub async fn dismiss(tx: &AdminTx, id: ReportId, until: Option<Timestamp>) -> Result<Option<u64>, DbError> {
    let sql = format!(
        "with named as (select word_id, question from {OPEN} report where id = $1), closed as (
             update clue_reports set status = 'dismissed' where status = 'open' and ($2 is null or created_at <= $2)
                 and id in (select id from {OPEN} report join named using (word_id, question)) returning 1
         ) select (select count(*) from closed) from named"
    );
    Ok(tx.column(&sql, &[&id, &until.map(|until| until.max(Timestamp::UNIX_EPOCH))]).await?.pop())
}
