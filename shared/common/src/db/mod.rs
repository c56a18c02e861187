//! Postgres: one pool, and transactions that take a role and name the caller.

mod connect;
mod error;
mod lock;
mod role;
mod rows;
mod transaction;
mod typed;
mod values;

use std::time::Duration;

use deadpool_postgres::{Manager, Pool, Runtime};

pub use self::connect::{Connector, UrlError};
pub use self::error::DbError;
pub use self::lock::Lock;
pub use self::role::{Acting, Actor, Generator, Guest, Host, Operator, Referee, Role, Simulator, rights};
use self::transaction::Begin;
pub use self::transaction::Tx;
pub use self::typed::{AdminTx, GeneratorTx, GuestTx, HostTx, PlayerTx, RefereeTx, SimulatorTx, Transaction};
pub use self::values::{Json, Param};

/// The longest wait for a connection, or for a kept one to show that it is alive.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

/// The longest statement, unless the caller asks for more. A request has 30 s in all.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Clone)]
pub struct Database {
    pool: Pool,
    timeout: Duration,
}

impl Database {
    pub fn new(url: &str, connections: usize) -> Result<Self, UrlError> {
        let Connector { config, tls } = Connector::new(url)?;
        let pool = Pool::builder(Manager::new(config, tls))
            .max_size(connections)
            .runtime(Runtime::Tokio1)
            .wait_timeout(Some(STATEMENT_TIMEOUT))
            .create_timeout(Some(CONNECT_TIMEOUT))
            .build()
            .map_err(|error| UrlError::Invalid(error.to_string()))?;
        Ok(Self { pool, timeout: STATEMENT_TIMEOUT })
    }

    /// The same pool, with another limit on a statement and on a pause between two.
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { pool: self.pool.clone(), timeout }
    }

    /// Begins to log in, and does not wait. The first transaction gets this connection, or makes its
    /// own if this one failed.
    pub(crate) async fn connect_ahead(&self) {
        let pool = self.pool.clone();
        tokio::spawn(async move { drop(pool.get().await) });
        // On a single thread, the task would not start until the caller waits for something.
        tokio::task::yield_now().await;
    }

    /// Runs `work` read-only, on one snapshot.
    pub async fn reading<A: Actor, T, E: From<DbError>>(
        &self,
        actor: A,
        work: impl AsyncFnOnce(Transaction<A::Rights>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.run(Begin::Read, actor.database_role(), async |tx| work(Transaction::assume(&tx)).await).await
    }

    /// Commits if `work` succeeds, and rolls back if not.
    pub async fn writing<A: Actor, T, E: From<DbError>>(
        &self,
        actor: A,
        work: impl AsyncFnOnce(Transaction<A::Rights>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.run(Begin::Write, actor.database_role(), async |tx| work(Transaction::assume(&tx)).await).await
    }

    /// [`Self::reading`], with a plain transaction.
    pub async fn read<T, E: From<DbError>>(
        &self,
        role: Role,
        work: impl AsyncFnOnce(Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.run(Begin::Read, role.into(), work).await
    }

    /// [`Self::writing`], with a plain transaction.
    pub async fn write<T, E: From<DbError>>(
        &self,
        role: Role,
        work: impl AsyncFnOnce(Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.run(Begin::Write, role.into(), work).await
    }

    // The transaction is ended here and not on drop: a function is frozen once it has answered,
    // and would keep its locks.
    async fn run<T, E: From<DbError>>(
        &self,
        begin: Begin,
        role: Acting,
        work: impl AsyncFnOnce(Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        let tx = self.begin(begin, role).await?;
        let outcome = work(tx.clone()).await;
        match &outcome {
            Ok(_) => tx.commit().await?,
            Err(_) => tx.roll_back().await,
        }
        outcome
    }

    async fn begin(&self, begin: Begin, role: Acting) -> Result<Tx, DbError> {
        match Tx::begin(self.pool.get().await?, begin, role, self.timeout).await {
            // A kept connection may have died unseen, and then so have the others.
            Err(DbError::Unavailable(_)) => {
                drop(self.pool.retain(|_, _| false));
                Tx::begin(self.pool.get().await?, begin, role, self.timeout).await
            }
            outcome => outcome,
        }
    }
}
