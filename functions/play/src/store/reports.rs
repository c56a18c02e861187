use kare_common::db::{DbError, PlayerTx};
use kare_common::ids::{LevelId, ReportId};
use kare_contracts::EntryKey;

pub struct NewReport<'a> {
    pub level: LevelId,
    pub entry: EntryKey,
    pub question: &'a str,
    pub reason: &'a str,
    pub note: Option<&'a str>,
}

/// The caller's first report on this clue stays as it is. Nothing if the level is no longer open.
pub async fn add(tx: &PlayerTx, new: &NewReport<'_>) -> Result<Option<ReportId>, DbError> {
    let sql = "with added as (
                   insert into clue_reports (user_id, level_id, direction, number, question, reason, note)
                   select caller_id(), id, $2, $3, $4, $5, $6 from levels where id = $1 on conflict do nothing returning id
               ) select id from added union all
               select id from clue_reports where (user_id, level_id, direction, number, question) = (caller_id(), $1, $2, $3, $4)";
    let (direction, number) = (new.entry.direction.as_str(), i32::from(new.entry.number));
    Ok(tx.column(sql, &[&new.level, &direction, &number, &new.question, &new.reason, &new.note]).await?.pop())
}
