//! A transaction with its role in its type, so that a query's signature says who may run it.

use std::marker::PhantomData;
use std::ops::Deref;

use super::role::{Actor, Host, Referee, rights};
use super::{DbError, Tx};

pub struct Transaction<R> {
    tx: Tx,
    rights: PhantomData<fn() -> R>,
}

pub type GuestTx = Transaction<rights::Guest>;
pub type PlayerTx = Transaction<rights::Player>;
pub type RefereeTx = Transaction<rights::Referee>;
pub type AdminTx = Transaction<rights::Admin>;
pub type GeneratorTx = Transaction<rights::Generator>;
pub type SimulatorTx = Transaction<rights::Simulator>;
pub type HostTx = Transaction<rights::Host>;

impl<R> Transaction<R> {
    /// For entry points that take a plain [`Tx`]. If the role is another, Postgres still refuses.
    #[doc(hidden)]
    pub fn assume(tx: &Tx) -> Self {
        Self { tx: tx.clone(), rights: PhantomData }
    }
}

/// A query that more than one role runs takes the plain [`Tx`].
impl<R> Deref for Transaction<R> {
    type Target = Tx;

    fn deref(&self) -> &Tx {
        &self.tx
    }
}

impl PlayerTx {
    /// Goes on as the referee for the same player, once the policies have had their say.
    pub async fn into_referee(self) -> Result<RefereeTx, DbError> {
        self.go_on_as(Referee(self.caller()).database_role()).await?;
        Ok(Transaction::assume(&self))
    }

    /// The same, as the host of events.
    pub async fn into_host(self) -> Result<HostTx, DbError> {
        self.go_on_as(Host(self.caller()).database_role()).await?;
        Ok(Transaction::assume(&self))
    }
}
