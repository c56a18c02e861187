//! One private Postgres for the whole run, and a database cloned from a template for each test.

use std::process::{Child, Command, Stdio};

use kare::data_dir::DataDir;
use kare::postgres::OWNER;
use kare_common::db::Connector;
use tokio::sync::OnceCell;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, SimpleQueryMessage};
use uuid::Uuid;

use crate::command::{kare, wait_for_env};

/// Runs `kare dev` until its own input ends, which happens however the tests end, then cleans up.
const KEEPER: &str = r#"exec 3<&0; "$0" --data-dir "$1" dev --port 0 --tick off & stack=$!
    (cat <&3; kill $stack) & wait $stack; rm -rf "$1""#;

struct Server {
    data_dir: DataDir,
    port: u16,
    _keeper: Child,
}

static SERVER: OnceCell<Server> = OnceCell::const_new();

impl Server {
    async fn start() -> Self {
        let (path, kare) = (tempfile::tempdir().unwrap().keep(), kare());
        let mut keeper = Command::new("sh");
        for (name, value) in kare.get_envs() {
            match value {
                Some(value) => keeper.env(name, value),
                None => keeper.env_remove(name),
            };
        }
        keeper.args(["-c", KEEPER]).arg(kare.get_program()).arg(&path).env("KARE_LOG", "error");
        let mut keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let url: reqwest::Url =
            wait_for_env(&path, &mut keeper)["databaseUrl"].as_str().unwrap().parse().unwrap();
        let server = Self {
            data_dir: DataDir::open(Some(&path)).unwrap(),
            port: url.port().unwrap(),
            _keeper: keeper,
        };

        let superuser = Sql::connect(&server.url("postgres", "postgres")).await;
        superuser.run("alter system set fsync = off").await;
        superuser.run("select pg_reload_conf()").await;
        for template in ["without_words", "with_words"] {
            superuser.run(&format!("create database {template} owner {OWNER}")).await;
            kare_migrate::migrate(&server.url(OWNER, template)).await.unwrap();
            Sql::connect(&server.url(OWNER, template)).await.run(include_str!("../repeatable.sql")).await;
        }
        kare_migrate::seed_words(&server.url(OWNER, "with_words")).await.unwrap();
        superuser
            .run("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname like 'with%'")
            .await;
        server
    }

    fn url(&self, user: &str, database: &str) -> String {
        format!(
            "postgres://{user}:{}@127.0.0.1:{}/{database}?sslmode=disable",
            self.data_dir.key(user),
            self.port
        )
    }
}

pub struct TestDatabase {
    server: &'static Server,
    name: String,
}

impl TestDatabase {
    pub async fn with_words() -> Self {
        Self::clone_of("with_words").await
    }

    pub async fn without_words() -> Self {
        Self::clone_of("without_words").await
    }

    pub async fn unmigrated() -> Self {
        Self::clone_of("template0").await
    }

    async fn clone_of(template: &str) -> Self {
        let (server, name) =
            (SERVER.get_or_init(Server::start).await, format!("test_{}", Uuid::new_v4().simple()));
        let superuser = Sql::connect(&server.url("postgres", "postgres")).await;
        superuser.run(&format!("create database {name} template {template} owner {OWNER}")).await;
        Self { server, name }
    }

    pub fn data_dir(&self) -> &DataDir {
        &self.server.data_dir
    }

    pub fn url(&self, user: &str) -> String {
        self.server.url(user, &self.name)
    }

    pub fn owner_url(&self) -> String {
        self.url(OWNER)
    }

    /// With the login of a function, such as `play`.
    pub fn function_url(&self, function: &str) -> String {
        self.url(&kare_migrate::login(function))
    }

    pub async fn owner(&self) -> Sql {
        Sql::connect(&self.owner_url()).await
    }

    /// Logs in as a function, and takes a role for a caller.
    pub async fn acting(&self, function: &str, role: &str, caller: Option<Uuid>) -> Sql {
        let sql = Sql::connect(&self.function_url(function)).await;
        let caller = caller.map(|id| id.to_string()).unwrap_or_default();
        sql.run(&format!("set role {role}; set kare.caller = '{caller}'")).await;
        sql
    }

    /// `kare`, on this database.
    pub fn kare(&self) -> Command {
        let mut command = kare();
        command.env("DATABASE_URL", self.owner_url());
        command
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let (url, command) =
            (self.server.url("postgres", "postgres"), format!("drop database {} with (force)", self.name));
        let drop_it = async move {
            Some(Connector::new(&url).ok()?.connect().await.ok()?.batch_execute(&command).await)
        };
        std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(drop_it)
        });
    }
}

/// Raw SQL, with values as text.
pub struct Sql(pub Client);

impl Sql {
    pub async fn connect(url: &str) -> Self {
        Self(Connector::new(url).unwrap().connect().await.unwrap())
    }

    /// The first column of every row; null is the empty text.
    pub async fn run(&self, sql: &str) -> Vec<String> {
        let messages = self.0.simple_query(sql).await.unwrap_or_else(|error| panic!("{sql}: {error:?}"));
        let first = |message| match message {
            SimpleQueryMessage::Row(row) => {
                Some(row.try_get(0).ok().flatten().unwrap_or_default().to_owned())
            }
            _ => None,
        };
        messages.into_iter().filter_map(first).collect()
    }

    pub async fn text(&self, sql: &str) -> String {
        self.run(sql).await.pop().unwrap_or_else(|| panic!("no row from {sql}"))
    }

    /// `rows` is what follows `from`.
    pub async fn count(&self, rows: &str) -> usize {
        self.text(&format!("select count(*) from {rows}")).await.parse().unwrap()
    }

    pub async fn fails_with(&self, state: SqlState, sql: &str) {
        let outcome = self.0.simple_query(sql).await;
        assert_eq!(outcome.as_ref().err().and_then(|error| error.code()), Some(&state), "{sql}: {outcome:?}");
    }

    /// By a missing grant or by a policy.
    pub async fn is_denied(&self, sql: &str) {
        self.fails_with(SqlState::INSUFFICIENT_PRIVILEGE, sql).await;
    }
}
