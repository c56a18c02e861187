//! How often one player may do a thing. Each allowance is far above real play, and comes back evenly.

use crate::db::PlayerTx;
use crate::http::{ApiError, ApiResult, Problem};

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    action: &'static str,
    allowance: i32,
    hours: i32,
    in_words: &'static str,
}

macro_rules! rates {
    ($($name:ident: $allowance:literal $action:literal $period:literal, $hours:literal;)+) => {$(
        pub const $name: Self =
            Self { action: $action, allowance: $allowance, hours: $hours, in_words: concat!($allowance, " ", $action, " ", $period) };
    )+};
}

impl Rate {
    rates! {
        HINTS: 1200 "hints" "an hour", 1;
        GRIDS: 1200 "grids" "an hour", 1;
        SAVES: 7200 "saves" "an hour", 1;
        REPORTS: 50 "reports" "a day", 24;
        NEW_TEAMS: 60 "new teams" "an hour", 1;
        JOIN_CODES: 60 "join codes" "an hour", 1;
        RENAMES: 30 "renames" "an hour", 1;
    }

    /// It holds a row, so it comes before the transaction's other locks. A rollback gives it back.
    pub async fn spend(self, tx: &PlayerTx) -> ApiResult<()> {
        let sql = "select spend($1, $2, make_interval(hours => $3))";
        match tx.value(sql, &[&self.action, &self.allowance, &self.hours]).await? {
            0 => Ok(()),
            seconds => {
                Err(ApiError::from(Problem::RateLimited { limit: self.in_words, seconds })
                    .retry_after(seconds))
            }
        }
    }
}
