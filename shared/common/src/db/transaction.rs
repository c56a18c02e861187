//! Statements inside one transaction. They are unnamed and carry their parameters' types, so
//! that they take one round trip and work behind a transaction-mode pooler.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use deadpool_postgres::Object;
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Row};

use super::{Acting, CONNECT_TIMEOUT, DbError, Lock, Param, Role, rows};
use crate::ids::UserId;

/// How much longer than the server's own timeout a silent server is waited for.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) enum Begin {
    Read,
    Write,
}

#[derive(Clone)]
pub struct Tx(Arc<Open>);

struct Open {
    connection: Option<Object>,
    timeout: Duration,
    caller: Option<UserId>,
    locks: Mutex<Vec<Lock>>,
    is_ended: AtomicBool,
    is_silent: AtomicBool,
}

impl Drop for Open {
    /// A connection in mid-transaction is closed, so that no later caller inherits its role.
    fn drop(&mut self) {
        if !*self.is_ended.get_mut() {
            drop(self.connection.take().map(Object::take));
        }
    }
}

impl Tx {
    pub(super) async fn begin(
        connection: Object,
        begin: Begin,
        role: Acting,
        timeout: Duration,
    ) -> Result<Self, DbError> {
        let tx = Self(Arc::new(Open {
            connection: Some(connection),
            timeout,
            caller: role.user.map(UserId::from),
            locks: Mutex::default(),
            is_ended: false.into(),
            is_silent: false.into(),
        }));
        let mode = match begin {
            Begin::Read => "repeatable read, read only",
            Begin::Write => "read committed",
        };
        let command = format!("begin isolation level {mode}; {}", tx.act_as(role));
        tx.within(CONNECT_TIMEOUT, tx.client().batch_execute(&command)).await?;
        Ok(tx)
    }

    pub(super) fn caller(&self) -> Option<UserId> {
        self.0.caller
    }

    /// Goes on in another role that the login may take.
    pub async fn switch_to(&self, role: Role) -> Result<(), DbError> {
        self.go_on_as(role.into()).await
    }

    pub(super) async fn go_on_as(&self, role: Acting) -> Result<(), DbError> {
        self.in_time(self.client().batch_execute(&self.act_as(role))).await
    }

    // Only a constant, a UUID and a number are written into this text.
    fn act_as(&self, Acting { name, user }: Acting) -> String {
        let user = user.map_or_else(|| "null".to_owned(), |user| format!("'{user}'"));
        format!("select act_as('{name}', {user}, {})", self.0.timeout.as_millis())
    }

    pub(super) async fn commit(&self) -> Result<(), DbError> {
        self.in_time(self.client().batch_execute("commit")).await?;
        self.0.is_ended.store(true, Ordering::Relaxed);
        Ok(())
    }

    pub(super) async fn roll_back(&self) {
        if !self.0.is_silent.load(Ordering::Relaxed) {
            let outcome = self.within(CONNECT_TIMEOUT, self.client().batch_execute("rollback")).await;
            self.0.is_ended.store(outcome.is_ok(), Ordering::Relaxed);
        }
    }

    /// Gives the number of rows changed.
    pub async fn execute(&self, sql: &str, params: &[&dyn Param]) -> Result<u64, DbError> {
        self.in_time(self.client().execute_typed(sql, &typed(params))).await
    }

    /// The driver's own rows, for reads too large to go through `serde`.
    pub async fn rows(&self, sql: &str, params: &[&dyn Param]) -> Result<Vec<Row>, DbError> {
        self.in_time(self.client().query_typed(sql, &typed(params))).await
    }

    /// Hands over each row as it arrives, so that a long list is never held twice. The time
    /// that `take` needs counts against the timeout, and it may have had some rows before an error.
    pub async fn each_row(
        &self,
        sql: &str,
        params: &[&dyn Param],
        mut take: impl FnMut(Row),
    ) -> Result<(), DbError> {
        self.in_time(async {
            let mut rows = pin!(self.client().query_typed_raw(sql, typed(params)).await?);
            while let Some(row) = rows.try_next().await? {
                take(row);
            }
            Ok(())
        })
        .await
    }

    /// Reads each row into a struct by column name, or into a tuple by position.
    pub async fn all<T: DeserializeOwned>(
        &self,
        sql: &str,
        params: &[&dyn Param],
    ) -> Result<Vec<T>, DbError> {
        self.rows(sql, params).await?.iter().map(rows::record).collect()
    }

    pub async fn optional<T: DeserializeOwned>(
        &self,
        sql: &str,
        params: &[&dyn Param],
    ) -> Result<Option<T>, DbError> {
        Ok(self.all(sql, params).await?.into_iter().next())
    }

    pub async fn one<T: DeserializeOwned>(&self, sql: &str, params: &[&dyn Param]) -> Result<T, DbError> {
        self.optional(sql, params).await?.ok_or_else(no_row)
    }

    /// The first column of every row.
    pub async fn column<T: DeserializeOwned>(
        &self,
        sql: &str,
        params: &[&dyn Param],
    ) -> Result<Vec<T>, DbError> {
        self.rows(sql, params).await?.iter().map(rows::first).collect()
    }

    /// The first column of the first row.
    pub async fn value<T: DeserializeOwned>(&self, sql: &str, params: &[&dyn Param]) -> Result<T, DbError> {
        self.column(sql, params).await?.into_iter().next().ok_or_else(no_row)
    }

    /// Waits until no other transaction has the lock, and holds it to the end.
    #[expect(clippy::disallowed_methods, reason = "the order is checked here")]
    pub async fn hold(&self, lock: Lock) -> Result<(), DbError> {
        self.check_order(lock);
        self.lock(&lock.to_string()).await
    }

    /// The same, except that others may share it.
    #[expect(clippy::disallowed_methods, reason = "the order is checked here")]
    pub async fn share(&self, lock: Lock) -> Result<(), DbError> {
        self.check_order(lock);
        self.lock_shared(&lock.to_string()).await
    }

    /// A wrong order deadlocks only now and then, so tests fail on it every time.
    fn check_order(&self, lock: Lock) {
        let mut taken = self.0.locks.lock().unwrap_or_else(PoisonError::into_inner);
        if !taken.contains(&lock) {
            debug_assert!(
                taken.iter().all(|&earlier| lock.may_follow(earlier)),
                "{lock:?} comes before one of {taken:?}"
            );
            taken.push(lock);
        }
    }

    /// [`Self::hold`], by name and in any order.
    pub async fn lock(&self, name: &str) -> Result<(), DbError> {
        self.execute("select pg_advisory_xact_lock(hashtextextended($1, 0))", &[&name]).await.map(drop)
    }

    /// [`Self::share`], by name and in any order.
    pub async fn lock_shared(&self, name: &str) -> Result<(), DbError> {
        self.execute("select pg_advisory_xact_lock_shared(hashtextextended($1, 0))", &[&name]).await.map(drop)
    }

    fn client(&self) -> &Client {
        self.0.connection.as_ref().expect("the connection is taken only on drop")
    }

    async fn in_time<T>(
        &self,
        call: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, DbError> {
        self.within(self.0.timeout + GRACE, call).await
    }

    async fn within<T>(
        &self,
        limit: Duration,
        call: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, DbError> {
        let answer = tokio::time::timeout(limit, call).await.map_err(|late| {
            self.0.is_silent.store(true, Ordering::Relaxed);
            DbError::Unavailable(late.into())
        });
        Ok(answer??)
    }
}

fn typed<'a>(params: &[&'a dyn Param]) -> Vec<(&'a (dyn ToSql + Sync), Type)> {
    params.iter().map(|&param| (param as &(dyn ToSql + Sync), param.sql_type())).collect()
}

fn no_row() -> DbError {
    DbError::Unexpected("a query that always gives a row gave none".into())
}
