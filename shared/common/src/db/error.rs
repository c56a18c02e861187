use std::error::Error;

use deadpool_postgres::PoolError;
use tokio_postgres::error::SqlState;

type Cause = Box<dyn Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub enum DbError {
    /// Trying again later may work.
    #[error("the database is unavailable")]
    Unavailable(#[source] Cause),
    #[error("the database refused a statement")]
    Refused(#[source] tokio_postgres::Error),
    #[error("a row is not what the code expects")]
    Unexpected(#[source] Cause),
}

impl DbError {
    /// Whether a policy refused a new row. A missing grant has the same state, and another routine.
    pub fn is_policy_refusal(&self) -> bool {
        let Self::Refused(error) = self else { return false };
        error.as_db_error().is_some_and(|error| {
            *error.code() == SqlState::INSUFFICIENT_PRIVILEGE
                && error.routine() == Some("ExecWithCheckOptions")
        })
    }

    /// The constraint that a statement broke, if that is why it was refused.
    pub fn constraint(&self) -> Option<&str> {
        match self {
            Self::Refused(error) => error.as_db_error()?.constraint(),
            _ => None,
        }
    }
}

impl From<tokio_postgres::Error> for DbError {
    fn from(error: tokio_postgres::Error) -> Self {
        let passes = |state: &SqlState| {
            // Connection trouble, a deadlock, a lack of resources, a timeout or shutdown, a fault of the system.
            ["08", "40", "53", "57", "58"].contains(&&state.code()[..2])
                || [
                    SqlState::LOCK_NOT_AVAILABLE,
                    SqlState::READ_ONLY_SQL_TRANSACTION,
                    SqlState::IDLE_IN_TRANSACTION_SESSION_TIMEOUT,
                ]
                .contains(state)
        };
        let is_io = error.is_closed() || error.source().is_some_and(|cause| cause.is::<std::io::Error>());
        if error.code().map_or(is_io, passes) {
            Self::Unavailable(error.into())
        } else {
            Self::Refused(error)
        }
    }
}

impl From<PoolError> for DbError {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Backend(error) => Self::Unavailable(error.into()),
            other => Self::Unavailable(other.into()),
        }
    }
}
