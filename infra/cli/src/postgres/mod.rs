//! A private Postgres in the data folder, on loopback and behind passwords.
//!
//! Commands share it. Each holds a shared lock while it needs the server, and the last one to
//! leave stops it. A server that a killed command left running is adopted by the next.

mod download;
mod installation;
mod server;

use std::fs::File;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kare_common::db::Connector;
use tokio::sync::Mutex;

use self::server::Server;
use crate::data_dir::DataDir;

const SUPERUSER: &str = "postgres";

/// Owns the tables. Like the master user on RDS, it may create roles and is no superuser.
pub const OWNER: &str = "kare_owner";

pub const DATABASE: &str = "kare";

const WATCH_PERIOD: Duration = Duration::from_secs(1);

pub struct PrivatePostgres {
    data_dir: DataDir,
    server: Mutex<Server>,
    port: u16,
    presence: File,
}

impl PrivatePostgres {
    /// Starts the server if it is not running, and migrates its database.
    pub async fn start(data_dir: &DataDir) -> Result<Self> {
        let turn = data_dir.lock("postgres.lock")?;
        let presence = data_dir.file("postgres-users.lock")?;
        presence.lock_shared()?;
        let mut server = Server::new(data_dir);
        let port = server.ensure_running(None).await?;
        let postgres = Self { data_dir: data_dir.clone(), server: server.into(), port, presence };
        let created = postgres.create_database().await;
        drop(turn);
        created.context("cannot set up the private Postgres")?;
        kare_migrate::migrate(&postgres.owner_url()).await?;
        Ok(postgres)
    }

    /// Starts the server again whenever it dies, on the port that its users know. Ends only by failing.
    pub(crate) async fn keep_alive(&self) -> Result<()> {
        let mut server = self.server.lock().await;
        loop {
            tokio::time::sleep(WATCH_PERIOD).await;
            if !server.is_alive() {
                tracing::warn!("Postgres has stopped, and is being started again");
                let _turn = self.data_dir.lock("postgres.lock")?;
                let port = server.ensure_running(Some(self.port)).await?;
                ensure!(port == self.port, "Postgres has moved to another port; start this command again");
            }
        }
    }

    pub fn url(&self, user: &str, database: &str) -> String {
        format!(
            "postgres://{user}:{}@127.0.0.1:{}/{database}?sslmode=disable",
            self.data_dir.key(user),
            self.port
        )
    }

    pub fn owner_url(&self) -> String {
        self.url(OWNER, DATABASE)
    }

    /// Gives the functions their own logins, as a deployment does.
    pub async fn open_logins(&self, functions: &[&str]) -> Result<()> {
        let passwords =
            functions.iter().map(|&function| (function, self.data_dir.key(&kare_migrate::login(function))));
        Ok(kare_migrate::set_passwords(&self.owner_url(), passwords).await?)
    }

    async fn create_database(&self) -> Result<()> {
        let client = Connector::new(&self.url(SUPERUSER, "postgres"))?.connect().await?;
        if client.query_opt("select from pg_roles where rolname = $1", &[&OWNER]).await?.is_none() {
            let password = self.data_dir.key(OWNER);
            client
                .batch_execute(&format!(
                    "create role {OWNER} login createrole createdb password '{password}'"
                ))
                .await?;
        }
        if client.query_opt("select from pg_database where datname = $1", &[&DATABASE]).await?.is_none() {
            client.batch_execute(&format!("create database {DATABASE} owner {OWNER}")).await?;
        }
        Ok(())
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        let _turn = self.data_dir.lock("postgres.lock");
        let is_last = self.presence.unlock().is_ok() && self.presence.try_lock().is_ok();
        if is_last {
            self.server.get_mut().stop();
            let _ = self.presence.unlock();
        }
    }
}
