//! The local stack. It runs the functions' own handlers, and stands in only for what AWS would
//! put around them.

pub(crate) mod demo;
mod gateway;
mod local_sign_in;
mod openapi;
mod tokens;

use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use kare_authoring::PuzzleDraft;
use kare_common::db::{AdminTx, Database, Operator};
use kare_simulate_batch::{Batches, Queue};
use utoipa::openapi::OpenApi;

pub use self::openapi::openapi;
pub use self::tokens::Tokens;

/// One process serves many requests at once here, unlike a Lambda instance.
const CONNECTIONS: usize = 8;

const SWEEP_PERIOD: Duration = Duration::from_secs(3);

const SETTLING_PERIOD: Duration = Duration::from_secs(60);

pub struct HttpFunction {
    pub name: &'static str,
    pub openapi: fn() -> OpenApi,
    router: fn(Database, &Queue) -> Router,
}

macro_rules! http_function {
    ($name:literal, $function:ident) => {
        HttpFunction {
            name: $name,
            openapi: || $function::routes().into_openapi(),
            router: |database, _| $function::router().with_state(database.into()),
        }
    };
}

/// Its length is part of a released type, so later functions are only in [`http_functions`].
pub const HTTP_FUNCTIONS: [HttpFunction; 8] = [
    http_function!("play", kare_play),
    http_function!("teams", kare_teams),
    http_function!("team-validate", kare_team_validate),
    http_function!("assign-parts", kare_assign_parts),
    http_function!("submit-part", kare_submit_part),
    http_function!("review", kare_review),
    http_function!("authoring", kare_authoring),
    HttpFunction {
        name: "simulate-batch",
        openapi: || kare_simulate_batch::routes().into_openapi(),
        router: |database, queue| {
            kare_simulate_batch::router().with_state(Batches { database, queue: queue.clone() })
        },
    },
];

/// Those that have routes in `openapi.json`.
pub fn http_functions() -> Vec<HttpFunction> {
    HTTP_FUNCTIONS.into_iter().chain([http_function!("events", kare_events)]).collect()
}

/// The functions that have a database login of their own.
pub fn functions() -> Vec<&'static str> {
    http_functions().iter().map(|function| function.name).chain(["generate-tick"]).collect()
}

/// Every HTTP function behind the gateway. `database_url` gives a function's own login.
pub fn api(tokens: Tokens, queue: &Queue, database_url: impl Fn(&str) -> String) -> Result<Router> {
    let mut sign_in = kare_site::SignIn::from_env();
    sign_in.player.get_or_insert_with(local_sign_in::provider);
    let mut routes = kare_site::routes(sign_in).merge(local_sign_in::routes(tokens.clone()));
    for function in http_functions() {
        routes =
            routes.merge((function.router)(Database::new(&database_url(function.name), CONNECTIONS)?, queue));
    }
    Ok(gateway::in_front_of(kare_common::http::finish(routes), tokens))
}

/// Stands in for the queue's event source mapping and for the sweep's schedule.
pub fn start_simulating(queue: Queue, database_url: &str, workers: usize) -> Result<()> {
    let batches = Batches { database: Database::new(database_url, CONNECTIONS)?, queue };
    for _ in 0..workers {
        tokio::spawn(batches.clone().poll());
    }
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(SWEEP_PERIOD).await;
            if let Err(error) = batches.sweep().await {
                tracing::warn!("the sweep failed: {}", kare_common::logs::chain(&error));
            }
        }
    });
    Ok(())
}

/// Stands in for the schedule of `events`.
pub(crate) async fn keep_settling(database: Database) {
    loop {
        tokio::time::sleep(SETTLING_PERIOD).await;
        if let Err(error) = kare_events::every_minute(&database).await {
            tracing::warn!("settling failed: {}", kare_common::logs::chain(&error));
        }
    }
}

/// Once for a database. A deployment never does this.
pub async fn load_sample_puzzles(database: &Database) -> Result<()> {
    let load = async |tx: AdminTx| {
        if kare_levels::seeds::claim(&tx, "puzzles").await? {
            for draft in serde_json::from_str::<Vec<PuzzleDraft>>(kare_seeds::PUZZLES_JSON)? {
                kare_authoring::create(&tx, &draft)
                    .await
                    .map_err(|error| anyhow!(error.body.error.english))?;
            }
        }
        Ok(())
    };
    database.writing(Operator, load).await
}
