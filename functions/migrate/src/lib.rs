//! Brings a database up to date, as its owner.

mod deployment;

use std::time::Duration;

use kare_common::db::{Connector, Database, DbError, Operator, UrlError};

pub use self::deployment::handle;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Url(#[from] UrlError),
    #[error(transparent)]
    Database(#[from] DbError),
    #[error("a migration failed, and none was applied")]
    Migration(#[from] kare_sql::Error),
    #[error("{0:?} is not the name of a function")]
    UnknownFunction(String),
}

/// Applies the missing migrations, and gives their names.
pub async fn migrate(owner_url: &str) -> Result<Vec<String>, Error> {
    let connector = Connector::new(owner_url)?;
    let applied = kare_sql::migrate(&mut connector.connect().await?, &mut connector.connect().await?).await?;
    for name in &applied {
        tracing::info!(name, "applied a migration");
    }
    Ok(applied)
}

/// Adds what is new in the bundled word list.
pub async fn seed_words(owner_url: &str) -> Result<(), Error> {
    let database = Database::new(owner_url, 1)?.with_timeout(Duration::from_secs(120));
    let stored = database.writing(Operator, async |tx| kare_levels::seeds::load_words(&tx).await).await?;
    if stored.added > 0 {
        tracing::info!(words = stored.added, "loaded the bundled word list");
    }
    Ok(())
}

/// The database login of a function, such as `submit-part`.
pub fn login(function: &str) -> String {
    format!("kare_login_{}", function.replace('-', "_"))
}

/// Lets each function log in with its password.
pub async fn set_passwords(
    owner_url: &str,
    passwords: impl IntoIterator<Item = (&str, String)>,
) -> Result<(), Error> {
    let client = Connector::new(owner_url)?.connect().await?;
    for (function, password) in passwords {
        if !function.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
            return Err(Error::UnknownFunction(function.to_owned()));
        }
        // Hashed here, so that no password reaches the server's log.
        let verifier = postgres_protocol::password::scram_sha_256(password.as_bytes());
        let command = format!("alter role {} login password '{verifier}'", login(function));
        client.batch_execute(&command).await.map_err(DbError::from)?;
    }
    Ok(())
}
