//! The local stack on a database of its own, with each function under its own login.

use std::time::{Duration, Instant};

use kare::stack::Tokens;
use kare_common::db::Database;
use kare_contracts::{Level, LevelDocument};
use kare_generate_tick::{ClueSettings, Generator, Order, Outcome};
use kare_simulate_batch::Queue;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{Caller, TestDatabase};

pub struct World {
    pub database: TestDatabase,
    pub tokens: Tokens,
    pub api_url: String,
    pub guest: Caller,
    pub admin: Caller,
    /// Nothing reads it until a test starts workers.
    pub queue: Queue,
    generator: Generator,
}

impl World {
    pub async fn with_words() -> Self {
        Self::on(TestDatabase::with_words().await).await
    }

    pub async fn without_words() -> Self {
        Self::on(TestDatabase::without_words().await).await
    }

    async fn on(database: TestDatabase) -> Self {
        // The causes that clients never see show up beside a failed test.
        let _ = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN).with_test_writer().try_init();
        let tokens = Tokens::of(database.data_dir());
        let queue = Queue::in_process();
        let api_url = serve(
            kare::stack::api(tokens.clone(), &queue, |function| database.function_url(function)).unwrap(),
        )
        .await;
        Self { queue, ..Self::behind(api_url, tokens, database) }
    }

    /// With routes that something else serves.
    pub fn behind(api_url: String, tokens: Tokens, database: TestDatabase) -> Self {
        let (guest, admin_id) = (Caller::new(&api_url), Uuid::new_v4());
        let admin = guest.signed_in(admin_id, &tokens.issue(admin_id, true).unwrap());
        let generator = generator(&database, ClueSettings::default());
        Self { database, tokens, api_url, guest, admin, queue: Queue::in_process(), generator }
    }

    /// Somebody new.
    pub fn player(&self) -> Caller {
        let id = Uuid::new_v4();
        self.guest.signed_in(id, &self.tokens.issue(id, false).unwrap())
    }

    /// Another admin.
    pub fn colleague(&self) -> Caller {
        let id = Uuid::new_v4();
        self.guest.signed_in(id, &self.tokens.issue(id, true).unwrap())
    }

    /// A cold instance of the function.
    pub fn generator(&self, clues: ClueSettings) -> Generator {
        generator(&self.database, clues)
    }

    pub async fn tick(&self) -> Level {
        match self.generator.tick(Order::unscheduled(None)).await.unwrap() {
            Outcome::Made(level) => *level,
            other => panic!("the tick made nothing: {other:?}"),
        }
    }

    /// `audience` is `solo` or `team`.
    pub async fn approved_level(&self, audience: &str) -> Level {
        let level = self.tick().await;
        let decision = json!({"review_status": "approved", "audience": audience});
        self.admin.post(&format!("/admin/levels/{}/review", level.id), decision).await.is(200);
        level
    }

    /// Queues a job, and makes its level.
    pub async fn level_for(&self, job: Value) -> LevelDocument {
        self.admin.post("/admin/jobs", job).await.is(201);
        self.document(self.tick().await.id).await
    }

    pub async fn document(&self, id: Uuid) -> LevelDocument {
        serde_json::from_value(self.admin.get(&format!("/admin/levels/{id}")).await.is(200)["level"].take())
            .unwrap()
    }

    /// Singly, and for its default audience unless that is given.
    pub async fn approve(&self, id: Uuid, audience: Option<&str>) -> Value {
        let decision = json!({"review_status": "approved", "audience": audience});
        self.admin.post(&format!("/admin/levels/{id}/review"), decision).await.is(200)["level"].take()
    }

    pub async fn inspection(&self, id: Uuid) -> Value {
        self.admin.get(&format!("/admin/levels/{id}/inspection")).await.is(200)
    }

    pub async fn reject(&self, level: &Level) {
        let decision = json!({"review_status": "rejected", "review_notes": "Zayıf köşe"});
        self.admin.post(&format!("/admin/levels/{}/review", level.id), decision).await.is(200);
    }
}

fn generator(database: &TestDatabase, clues: ClueSettings) -> Generator {
    Generator::new(Database::new(&database.function_url("generate-tick"), 1).unwrap(), clues).unwrap()
}

/// Serves a router on loopback until the test ends, and gives its address.
pub async fn serve(router: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}

/// Waits for something that another task or process brings about.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
