//! The migrations, and the one way to apply them.

mod impatient;

use std::time::Duration;

use tokio_postgres::Client;

use self::impatient::Impatient;

/// Readers catch up in the pause. The tries outlast three ticks that run to their limit.
const PAUSE: Duration = Duration::from_millis(1500);
const TRIES: u32 = 90;

/// Add to the end; a released migration is never edited.
const MIGRATIONS: &[(&str, &str)] = &[
    ("V1__roles", include_str!("../V1__roles.sql")),
    ("V2__words", include_str!("../V2__words.sql")),
    ("V3__levels", include_str!("../V3__levels.sql")),
    ("V4__players", include_str!("../V4__players.sql")),
    ("V5__teams", include_str!("../V5__teams.sql")),
    ("V6__puzzles", include_str!("../V6__puzzles.sql")),
    ("V7__standings", include_str!("../V7__standings.sql")),
    ("V8__simulations", include_str!("../V8__simulations.sql")),
    ("V9__shared_rules", include_str!("../V9__shared_rules.sql")),
    ("V10__review_desk", include_str!("../V10__review_desk.sql")),
    ("V11__fair_play", include_str!("../V11__fair_play.sql")),
    ("V12__clue_bank", include_str!("../V12__clue_bank.sql")),
    ("V13__packs_and_layouts", include_str!("../V13__packs_and_layouts.sql")),
    ("V14__player_loop", include_str!("../V14__player_loop.sql")),
    ("V15__hosted_events", include_str!("../V15__hosted_events.sql")),
    ("V16__running_counts", include_str!("../V16__running_counts.sql")),
    ("V17__name_search", include_str!("../V17__name_search.sql")),
    ("V18__planned_once", include_str!("../V18__planned_once.sql")),
    ("V19__open_levels", include_str!("../V19__open_levels.sql")),
    ("V20__first_requests", include_str!("../V20__first_requests.sql")),
];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Migration(#[from] refinery_core::Error),
    #[error("could not take the migration lock")]
    Lock(#[from] tokio_postgres::Error),
}

/// Applies what is missing, all or nothing, and gives the names applied. It never waits long for a
/// table, and tries again for three minutes.
///
/// The lock that makes a second run wait is held by a transaction on a second connection, since
/// a session's lock would be lost behind a transaction-mode pooler.
pub async fn migrate(client: &mut Client, lock_holder: &mut Client) -> Result<Vec<String>, Error> {
    let migrations = MIGRATIONS.iter().map(|(name, sql)| refinery_core::Migration::unapplied(name, sql));
    let mut runner =
        refinery_core::Runner::new(&migrations.collect::<Result<Vec<_>, _>>()?).set_grouped(true);
    // A rollback deploys older code onto a newer schema, which only ever adds.
    runner = runner.set_abort_missing(false);
    runner.set_migration_table_name("schema_history");

    let lock = lock_holder.transaction().await?;
    lock.batch_execute(
        "set local lock_timeout = '5min'; select pg_advisory_xact_lock(hashtext('kare.migrate'))",
    )
    .await?;
    let mut tries = 1;
    let report = loop {
        match runner.run_async(&mut Impatient(client)).await {
            Err(error) if impatient::gave_up(&error) && tries < TRIES => {
                tracing::warn!(tries, "a migration found its table in use, and will try again");
                tokio::time::sleep(PAUSE).await;
                tries += 1;
            }
            outcome => break outcome?,
        }
    };
    lock.commit().await?;
    Ok(report.applied_migrations().iter().map(ToString::to_string).collect())
}
