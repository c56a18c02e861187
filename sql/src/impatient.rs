//! A connection whose statements give up on a lock. While `alter table` waits behind a tick, every
//! reader of that table waits behind it.

use refinery_core::Migration;
use refinery_core::traits::r#async::{AsyncMigrate, AsyncQuery, AsyncTransaction};
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Error};

/// Under Postgres' default `deadlock_timeout`, so that in a deadlock the migration yields, not a player.
const LOCK_TIMEOUT: &str = "set local lock_timeout = '500ms'";

pub(crate) struct Impatient<'a>(pub &'a mut Client);

impl AsyncTransaction for Impatient<'_> {
    type Error = Error;

    async fn execute<'a, T: Iterator<Item = &'a str> + Send + 'a>(
        &'a mut self,
        queries: T,
    ) -> Result<usize, Error> {
        AsyncTransaction::execute(self.0, std::iter::once(LOCK_TIMEOUT).chain(queries)).await
    }
}

impl AsyncQuery<Vec<Migration>> for Impatient<'_> {
    async fn query<'a>(&'a mut self, query: &'a str) -> Result<Vec<Migration>, Error> {
        AsyncQuery::query(self.0, query).await
    }
}

impl AsyncMigrate for Impatient<'_> {}

pub(crate) fn gave_up(error: &refinery_core::Error) -> bool {
    let state = std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<Error>()?.code());
    matches!(state, Some(&SqlState::LOCK_NOT_AVAILABLE | &SqlState::T_R_DEADLOCK_DETECTED))
}
