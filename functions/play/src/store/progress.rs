//! The caller's progress. What they save is theirs to say; hints and completion are the referee's.

use std::collections::BTreeMap;

use jiff::Timestamp;
use kare_common::db::{DbError, Json, PlayerTx, RefereeTx};
use kare_common::http::{self, ApiResult, Order, Paged, Window};
use kare_common::ids::LevelId;
use kare_contracts::{EntryKey, Position};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::levels::{self, IS_OPEN};

const COLUMNS: &str = "coalesce(state_json, '{}') as state_json, coalesce(time_spent, 0) as time_spent, coalesce(mistakes, 0) as mistakes,
    coalesce(cardinality(revealed_cells), 0) as hints_used, completed_at, coalesce(kept.version, 0) as version, clock_started_at,
    case when revealed_cells <> '{}' then revealed_letters(level_id) else '[]' end as revealed";

const UNFINISHED: &str = "user_id = caller_id() and level_id = $1 and completed_at is null";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Progress {
    /// As the app saved it.
    #[schema(value_type = Value)]
    state_json: Box<RawValue>,
    /// In seconds.
    time_spent: u32,
    hints_used: u32,
    mistakes: u32,
    #[schema(value_type = Option<String>, format = DateTime)]
    completed_at: Option<Timestamp>,
    /// Rises with each save that changes something.
    version: u32,
    #[schema(value_type = Option<String>, format = DateTime)]
    clock_started_at: Option<Timestamp>,
    revealed: Vec<RevealedCell>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct RevealedCell {
    row: u8,
    col: u8,
    letter: String,
}

/// Fields that are left out stay. `hints_used` and `completed_at` are ignored, and so are the counts of a finished level.
#[derive(Deserialize, ToSchema)]
pub struct ProgressToSave {
    pub state_json: Option<Value>,
    time_spent: Option<u32>,
    mistakes: Option<u32>,
    /// The version that this builds on. Without it, the save always wins.
    version: Option<u32>,
}

impl ProgressToSave {
    pub fn is_empty(&self) -> bool {
        self.state_json.is_none() && self.time_spent.is_none() && self.mistakes.is_none()
    }
}

/// Without `state_json`, a hundred of which would not fit a reply.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ProgressSummary {
    level_id: LevelId,
    time_spent: u32,
    hints_used: u32,
    mistakes: u32,
    #[schema(value_type = Option<String>, format = DateTime)]
    completed_at: Option<Timestamp>,
    score: Option<i32>,
    #[schema(value_type = String, format = DateTime)]
    started_at: Timestamp,
}

pub const EARLIEST_FIRST: Order<ProgressSummary, (Timestamp, LevelId)> =
    Order::rising(&["created_at", "level_id"], |progress| (progress.started_at, progress.level_id));

/// Nothing if the level is not playable, and zeros if it is not begun.
pub async fn get(tx: &PlayerTx, level: LevelId) -> Result<Option<Progress>, DbError> {
    let sql = format!(
        "select {COLUMNS} from levels left join level_progress kept on level_id = id and user_id = caller_id() where id = $1 and {IS_OPEN}"
    );
    tx.optional(&sql, &[&level]).await
}

/// Nothing if the level is not playable, or the save is stale. One statement looks and writes, so nothing
/// comes between. A save that changes nothing is a retry, whatever version it names.
pub async fn save(tx: &PlayerTx, level: LevelId, new: &ProgressToSave) -> Result<Option<Progress>, DbError> {
    const IS_CURRENT: &str = "coalesce($5, kept.version) = kept.version";
    // A wrong grid may have added a mistake since the first try.
    let wanted = format!(
        "coalesce($2, kept.state_json), coalesce(case when kept.completed_at is null then $3 end, kept.time_spent),
         case when kept.completed_at is not null then kept.mistakes when {IS_CURRENT} then coalesce($4, kept.mistakes)
              else greatest($4, kept.mistakes) end"
    );
    let changes = format!("(kept.state_json, kept.time_spent, kept.mistakes) <> ({wanted})");
    let sql = format!(
        "insert into level_progress as kept (user_id, level_id, state_json, state_bytes, time_spent, mistakes, version)
         select caller_id(), id, coalesce($2, '{{}}'), octet_length($2::text), coalesce($3, 0), coalesce($4, 0), 1
         from levels where id = $1 and {IS_OPEN}
         on conflict (user_id, level_id) do update
         set (state_json, time_spent, mistakes) = ({wanted}), state_bytes = coalesce(excluded.state_bytes, kept.state_bytes),
             version = kept.version + ({changes})::integer
         where {IS_CURRENT} or not {changes}
         returning {COLUMNS}"
    );
    let [time_spent, mistakes, version] = [new.time_spent, new.mistakes, new.version]
        .map(|count| count.map(|count| i32::try_from(count).unwrap_or(i32::MAX)));
    tx.optional(&sql, &[&level, &new.state_json.as_ref().map(Json), &time_spent, &mistakes, &version]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Clock {
    /// Null if the level was finished without it.
    #[schema(value_type = Option<String>, format = DateTime)]
    started_at: Option<Timestamp>,
    /// Since then, or until the finish.
    seconds: Option<u32>,
}

/// Nothing if the level is not playable.
pub async fn start(tx: &RefereeTx, level: LevelId) -> Result<Option<Clock>, DbError> {
    let sql = format!(
        "insert into level_progress as kept (user_id, level_id, clock_started_at)
         select caller_id(), id, now() from levels where id = $1 and {IS_OPEN}
         on conflict (user_id, level_id) do update
         set clock_started_at = coalesce(kept.clock_started_at, case when kept.completed_at is null then excluded.clock_started_at end)
         returning clock_started_at as started_at,
                   floor(extract(epoch from greatest(coalesce(completed_at, clock_timestamp()), clock_started_at) - clock_started_at))::integer as seconds"
    );
    tx.optional(&sql, &[&level]).await
}

pub async fn list(
    tx: &PlayerTx,
    window: &Window<ProgressSummary, (Timestamp, LevelId)>,
) -> Result<Paged<ProgressSummary>, DbError> {
    let sql =
        "select level_id, time_spent, cardinality(revealed_cells) as hints_used, mistakes, completed_at,
                      points as score, created_at as started_at
               from level_progress left join awards using (user_id, level_id) where user_id = caller_id()";
    window.read(tx, |page| format!("{sql} and {page}"), &[]).await
}

#[derive(Deserialize)]
pub struct Held {
    pub hints: usize,
    pub is_finished: bool,
    /// By the server's clock, if it runs.
    pub seconds: Option<f64>,
}

/// Holds the caller's row until the transaction ends.
pub async fn hold(tx: &RefereeTx, level: LevelId) -> ApiResult<Held> {
    let sql = "insert into level_progress as kept (user_id, level_id) values (caller_id(), $1)
               on conflict (user_id, level_id) do update set mistakes = kept.mistakes
               returning cardinality(revealed_cells) as hints, completed_at is not null as is_finished,
                         extract(epoch from clock_timestamp() - clock_started_at)::float8 as seconds";
    let held = tx.one(sql, &[&level]).await?;
    // The row keeps the approval from being undone, unless that came first.
    levels::require_open(tx, level).await.map(|()| held)
}

pub async fn reveal(tx: &RefereeTx, level: LevelId, cell: Position) -> Result<(), DbError> {
    let sql = format!(
        "update level_progress set revealed_cells = revealed_cells || $2 where {UNFINISHED} and $2 <> all (revealed_cells)"
    );
    tx.execute(&sql, &[&level, &format!("{},{}", cell.row, cell.col)]).await.map(drop)
}

/// The same wrong grid again is a retry, and no second mistake. Its hash is kept, since a grid can be large.
pub async fn count_mistake(
    tx: &RefereeTx,
    level: LevelId,
    grid: &BTreeMap<EntryKey, String>,
) -> Result<(), DbError> {
    let sql = format!(
        "update level_progress set mistakes = least(mistakes, 2147483646) + 1, last_wrong_grid = $2
         where {UNFINISHED} and last_wrong_grid is distinct from $2"
    );
    tx.execute(&sql, &[&level, &Json(http::version_of(grid))]).await.map(drop)
}

pub async fn complete(tx: &RefereeTx, level: LevelId) -> Result<(), DbError> {
    let sql = format!(
        "update level_progress set completed_at = clock_timestamp(), last_wrong_grid = null where {UNFINISHED}"
    );
    tx.execute(&sql, &[&level]).await.map(drop)
}

/// The size of all the caller's saved states.
pub async fn bytes_used(tx: &PlayerTx) -> Result<i64, DbError> {
    let sql = "select coalesce(sum(coalesce(state_bytes, octet_length(state_json::text))), 0) from level_progress where user_id = caller_id()";
    tx.value(sql, &[]).await
}
