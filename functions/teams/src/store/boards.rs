use kare_common::db::{DbError, RefereeTx};

pub async fn team_points_are_due(tx: &RefereeTx) -> Result<bool, DbError> {
    tx.value("select team_points_are_due()", &[]).await
}

/// Adds the completions that a freeze no longer holds back.
pub async fn publish_team_points(tx: &RefereeTx) -> Result<(), DbError> {
    tx.execute("select publish_team_points(null)", &[]).await.map(drop)
}
