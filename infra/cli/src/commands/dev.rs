//! `kare dev`: the whole system on loopback.

use std::net::Ipv4Addr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use kare_common::db::Database;
use kare_generate_tick::{ClueSettings, Generator, Order};
use kare_simulate_batch::Queue;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::time::MissedTickBehavior;
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;
use uuid::Uuid;

use super::session::{self, Session};
use crate::arguments::Dev;
use crate::data_dir::DataDir;
use crate::postgres::DATABASE;
use crate::stack::demo::Demo;
use crate::stack::{self, Tokens};

const ENV_FILE: &str = "env.json";

/// The admin whom the printed link signs in.
const LOCAL_ADMIN: Uuid = Uuid::from_u128(0x0000_0000_0000_4000_8000_0000_0000_0001);

pub fn run(path: Option<&Path>, options: &Dev) -> Result<()> {
    let data_dir = DataDir::open(path)?;
    let only_one = data_dir.file("dev.lock")?;
    only_one
        .try_lock()
        .ok()
        .context("another `kare dev` is using this data folder; stop it, or give --data-dir")?;
    // The file says that the stack is ready, and a killed one leaves it behind.
    let withdraw = || drop(std::fs::remove_file(data_dir.join(ENV_FILE)));
    withdraw();
    let outcome = session::until_signal(path, async |session| serve(session, &data_dir, options).await);
    withdraw();
    outcome.map(drop)
}

async fn serve(session: &Session, data_dir: &DataDir, options: &Dev) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await;
    let listener = listener
        .with_context(|| format!("cannot listen on port {}; choose another with --port", options.port))?;
    match session {
        Session::Given(_) => session.migrate().await?,
        Session::Private(postgres) => postgres.open_logins(&stack::functions()).await?,
    }
    kare_migrate::seed_words(&session.url()).await?;
    let owner = Database::new(&session.url(), 1)?;
    stack::load_sample_puzzles(&owner).await?;
    let database_url = |function: &str| match session {
        Session::Given(url) => url.clone(),
        Session::Private(postgres) => postgres.url(&kare_migrate::login(function), DATABASE),
    };
    let tokens = Tokens::of(data_dir);
    let queue = Queue::from_env()?.unwrap_or_else(Queue::in_process);
    let api = stack::api(tokens.clone(), &queue, database_url)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    stack::start_simulating(
        queue,
        &database_url("simulate-batch"),
        options.workers.map_or(cores, usize::from),
    )?;
    tokio::spawn(stack::keep_settling(Database::new(&database_url("events"), 1)?));
    let generator = || {
        anyhow::Ok(Generator::new(
            Database::new(&database_url("generate-tick"), 1)?,
            ClueSettings::from_env()?,
        )?)
    };
    let admin_token = tokens.issue(LOCAL_ADMIN, true)?;
    if options.demo {
        Demo { api: api.clone(), admin_token: admin_token.clone(), generator: &generator()?, owner: &owner }
            .load_once()
            .with_subscriber(NoSubscriber::new())
            .await?;
    }
    if let Some(period) = options.tick.0 {
        let generator = generator()?;
        tick(&generator).await;
        tokio::spawn(keep_ticking(generator, period));
    }

    let api_url = format!("http://{}", listener.local_addr()?);
    data_dir.write(ENV_FILE, &format!("{:#}\n", json!({"apiUrl": api_url, "databaseUrl": session.url()})))?;
    super::print(format_args!("Kare is running at {api_url}. Ctrl-C stops it."))?;
    super::print(format_args!("Console: {api_url}/console/#token={admin_token}"))?;
    super::print(format_args!("Play: {api_url}/play/"))?;
    let served = async { Ok(axum::serve(listener, api).await?) };
    match session {
        Session::Given(_) => served.await,
        Session::Private(postgres) => tokio::try_join!(served, postgres.keep_alive()).map(drop),
    }
}

async fn keep_ticking(generator: Generator, period: Duration) {
    let mut schedule = tokio::time::interval_at(tokio::time::Instant::now() + period, period);
    schedule.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        schedule.tick().await;
        tick(&generator).await;
    }
}

/// This schedule never fires twice, and may fire more than once a minute, so it claims no minute.
async fn tick(generator: &Generator) {
    if let Err(error) = generator.tick(Order::unscheduled(None)).await {
        tracing::error!("the tick failed: {}", kare_common::logs::chain(&error));
    }
}
