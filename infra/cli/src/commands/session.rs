//! The database for one command: the one that `DATABASE_URL` names, or the private one.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kare_common::db::{Connector, Database};

use crate::data_dir::DataDir;
use crate::postgres::PrivatePostgres;
use crate::signals;

/// Commands do bulk work, and wait for each other's.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(300);

pub enum Session {
    Given(String),
    Private(Box<PrivatePostgres>),
}

/// Runs a command. An interruption is an error, and undoes its open transaction.
pub fn run(data_dir: Option<&Path>, command: impl AsyncFnOnce(&Session) -> Result<()>) -> Result<()> {
    if until_signal(data_dir, command)? { Ok(()) } else { bail!("interrupted") }
}

/// Says whether the command ended by itself. Either way, what was started for it is stopped.
pub fn until_signal(
    data_dir: Option<&Path>,
    command: impl AsyncFnOnce(&Session) -> Result<()>,
) -> Result<bool> {
    let runtime = tokio::runtime::Runtime::new()?;
    let (session, outcome) = runtime.block_on(async {
        let ending = signals::ending()?;
        let session = match std::env::var("DATABASE_URL").ok().filter(|url| !url.is_empty()) {
            Some(url) => Session::Given(url),
            None => Session::Private(Box::new(PrivatePostgres::start(&DataDir::open(data_dir)?).await?)),
        };
        let outcome = tokio::select! {
            outcome = command(&session) => outcome.map(|()| true),
            () = ending => Ok(false),
        };
        anyhow::Ok((session, outcome))
    })?;
    // The tasks go first, so that none sees Postgres stop.
    runtime.shutdown_background();
    drop(session);
    outcome
}

impl Session {
    pub fn url(&self) -> String {
        match self {
            Self::Given(url) => url.clone(),
            Self::Private(postgres) => postgres.owner_url(),
        }
    }

    pub async fn migrate(&self) -> Result<()> {
        if let Self::Given(url) = self {
            connect(url).await?;
            kare_migrate::migrate(url).await?;
        }
        eprintln!("The database is up to date.");
        Ok(())
    }

    pub async fn database(&self) -> Result<Database> {
        if let Self::Given(url) = self {
            ensure!(
                connect(url).await?,
                "the database at DATABASE_URL has no tables yet; run `kare migrate`"
            );
        }
        Ok(Database::new(&self.url(), 2)?.with_timeout(STATEMENT_TIMEOUT))
    }
}

/// Says whether the database has ever been migrated.
async fn connect(url: &str) -> Result<bool> {
    let hint =
        if url.contains("sslmode=") { "" } else { " (for a server without TLS, add ?sslmode=disable)" };
    let client = Connector::new(url)?
        .connect()
        .await
        .with_context(|| format!("cannot connect to DATABASE_URL{hint}"))?;
    Ok(client.query_typed_one("select to_regproc('act_as') is not null", &[]).await?.get(0))
}
