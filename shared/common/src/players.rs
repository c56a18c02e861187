//! Transactions for a signed-in player, whose record appears with their first request.
#![expect(clippy::disallowed_methods, reason = "a player's transactions begin here")]

use crate::db::{Database, DbError, Guest, Lock, PlayerTx, Tx};
use crate::http::{ApiResult, Player, Problem, Sharing, Visitor};

impl Visitor {
    /// Runs `work` read-only, as the player or else as a guest.
    pub async fn reading<T>(
        self,
        database: &Database,
        work: impl AsyncFnOnce(Tx) -> ApiResult<T>,
    ) -> ApiResult<T> {
        match self.0 {
            Some(player) => player.read(database, work).await,
            None => database.reading(Guest, async |tx| work(Tx::clone(&tx)).await).await,
        }
    }

    pub fn sharing(self) -> Sharing {
        if self.0.is_some() { Sharing::Private } else { Sharing::Public }
    }
}

impl Player {
    /// Runs `work` read-only, unless the player is banned.
    pub async fn reading<T>(
        self,
        database: &Database,
        work: impl AsyncFnOnce(PlayerTx) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let mut is_known = true;
        let read = async |tx: Tx| {
            is_known = self.admit(&tx).await?;
            work(PlayerTx::assume(&tx)).await
        };
        let outcome = database.read(self.role(), read).await;
        if !is_known {
            database.write(self.role(), async |tx| self.register(&tx).await).await?;
        }
        outcome
    }

    /// Runs `work`, unless the player is banned.
    pub async fn writing<T>(
        self,
        database: &Database,
        work: impl AsyncFnOnce(PlayerTx) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let write = async |tx: Tx| {
            tx.share(Lock::Account(self.id())).await?;
            if !self.admit(&tx).await? {
                self.register(&tx).await?;
            }
            work(PlayerTx::assume(&tx)).await
        };
        database.write(self.role(), write).await
    }

    /// [`Self::reading`], with a plain transaction.
    pub async fn read<T>(
        self,
        database: &Database,
        work: impl AsyncFnOnce(Tx) -> ApiResult<T>,
    ) -> ApiResult<T> {
        self.reading(database, async |tx| work(Tx::clone(&tx)).await).await
    }

    /// [`Self::writing`], with a plain transaction.
    pub async fn write<T>(
        self,
        database: &Database,
        work: impl AsyncFnOnce(Tx) -> ApiResult<T>,
    ) -> ApiResult<T> {
        self.writing(database, async |tx| work(Tx::clone(&tx)).await).await
    }

    pub fn account_lock(self) -> String {
        Lock::Account(self.id()).to_string()
    }

    /// Says whether the player has a record.
    pub async fn admit(self, tx: &Tx) -> ApiResult<bool> {
        match tx.value::<Option<bool>>("select is_banned($1)", &[&self.id()]).await? {
            Some(true) => Err(Problem::Banned.into()),
            known => Ok(known.is_some()),
        }
    }

    async fn register(self, tx: &Tx) -> Result<(), DbError> {
        let sql = "insert into users (id, name) values ($1, 'Oyuncu ' || upper(right($1::text, 4))) on conflict do nothing";
        tx.execute(sql, &[&self.id()]).await.map(drop)
    }
}
