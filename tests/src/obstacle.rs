//! Forces an interleaving: an open transaction holds requests at a known statement.

use std::cell::Cell;

use crate::{Sql, TestDatabase, eventually};

pub struct Obstacle {
    holder: Sql,
    watcher: Sql,
}

impl Obstacle {
    /// Keeps the locks that `sql` takes.
    pub async fn new(database: &TestDatabase, sql: &str) -> Self {
        let holder = database.owner().await;
        holder.run(&format!("begin; {sql}")).await;
        Self { holder, watcher: Sql::connect(&database.url("postgres")).await }
    }

    /// Lets the table be read, and stops every write to it.
    pub async fn to_writing(database: &TestDatabase, table: &str) -> Self {
        Self::new(database, &format!("lock table {table} in share mode")).await
    }

    /// How many statements wait for any lock.
    pub async fn waiting(&self) -> usize {
        self.watcher
            .count("pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'")
            .await
    }

    pub async fn until_waiting(&self, count: usize) {
        eventually(&format!("{count} statements wait"), async || self.waiting().await >= count).await;
    }

    pub async fn lift(&self) {
        self.holder.run("commit").await;
    }

    /// Runs `requests`, and lets them go on only once `count` of them are under way.
    pub async fn overlap<T>(self, count: usize, requests: impl Future<Output = T>) -> T {
        let lift = async {
            self.until_waiting(count).await;
            self.lift().await;
        };
        tokio::join!(requests, lift).0
    }

    /// Runs `first` up to the obstacle, then `second` until it ends or waits too, and then the rest.
    pub async fn interleave<A, B>(
        self,
        first: impl Future<Output = A>,
        second: impl Future<Output = B>,
    ) -> (A, B) {
        let is_over = Cell::new(false);
        let second = async {
            self.until_waiting(1).await;
            let outcome = second.await;
            is_over.set(true);
            outcome
        };
        let lift = async {
            eventually("the second ends or waits", async || is_over.get() || self.waiting().await >= 2).await;
            self.lift().await;
        };
        let (first, second, ()) = tokio::join!(first, second, lift);
        (first, second)
    }
}
