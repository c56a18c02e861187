//! What `kare dev --demo` publishes, through the admin's own routes. Each step can be repeated, so a
//! start that was cut short goes on where it stopped.

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use kare_common::db::{AdminTx, Database, Operator};
use kare_generate_tick::{Generator, Order};
use lambda_http::Service;
use serde_json::{Value, json};
use uuid::Uuid;

const SEED_NAME: &str = "demo";

/// From six days ago until today, and then two that wait for their day.
const DAILIES: [&str; 9] = ["easy", "easy", "medium", "easy", "medium", "hard", "easy", "medium", "easy"];
const PAST_DAYS: i32 = 6;

const MOST_TICKS: usize = 100;

pub struct Demo<'a> {
    pub api: Router,
    pub admin_token: String,
    pub generator: &'a Generator,
    pub owner: &'a Database,
}

fn id(name: &str) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("kare demo {name}").as_bytes())
}

impl Demo<'_> {
    pub async fn load_once(&self) -> Result<()> {
        let is_loaded = async |tx: AdminTx| {
            tx.value("select exists (select from loaded_seeds where name = $1)", &[&SEED_NAME]).await
        };
        if self.owner.reading(Operator, is_loaded).await? {
            return Ok(());
        }
        eprintln!("Making the demo's levels…");
        self.dailies().await?;
        self.pack(json!({"name": "Isınma turu", "count": 6, "from": "easy", "to": "medium", "size": 6, "offline": true})).await?;
        self.pack(json!({"name": "Çengel bulmaca", "count": 4, "from": "easy", "to": "medium", "layout": "cengel", "size": "7x9"})).await?;
        self.pack(json!({"name": "Ustalar için", "count": 3, "from": "medium", "to": "expert", "size": 10, "unlock_after": 2})).await?;
        let level = self.level("team", "easy", "team").await?;
        let crossword =
            json!({"id": id("crossword"), "title": "Birlikte çözelim", "levelId": level, "partCount": 3});
        self.call("POST", "/admin/puzzles", crossword).await?;
        self.event().await?;
        self.owner.writing(Operator, async |tx| kare_levels::seeds::claim(&tx, SEED_NAME).await).await?;
        Ok(())
    }

    async fn dailies(&self) -> Result<()> {
        for (ahead, difficulty) in (-PAST_DAYS..).zip(DAILIES) {
            let level = self.level(&format!("daily {ahead}"), difficulty, "daily").await?;
            // No route schedules a day that is past.
            let sql = "insert into daily_levels (day, level_id) select istanbul_day(now()) + $1, $2
                       where $1 <= 0 and $2 not in (select daily_level_ids()) on conflict do nothing";
            self.owner.writing(Operator, async |tx| tx.execute(sql, &[&ahead, &level]).await).await?;
        }
        Ok(())
    }

    async fn pack(&self, mut order: Value) -> Result<()> {
        let id = id(&order["name"].to_string());
        order["id"] = json!(id);
        let path = format!("/admin/packs/{id}");
        self.call("POST", "/admin/packs", order).await?;
        let is_made = |pack: &Value| pack["made"] == pack["places"] || !pack["problem"].is_null();
        let pack = self.tick_until(async || self.call("GET", &path, json!({})).await, is_made).await?;
        for place in pack["levels"].as_array().into_iter().flatten() {
            self.approve(&place["id"], "pack").await?;
        }
        self.call("PATCH", &path, json!({"published": true})).await.map(drop)
    }

    async fn event(&self) -> Result<()> {
        let bindings = json!({"easy": {"kind": "level", "difficulty": "easy"}, "hard": {"kind": "level"}, "team": {"kind": "teamPuzzle"}});
        let snapshot: Value = serde_json::from_str(kare_seeds::EVENT_JSON)?;
        let event = json!({"id": id("event"), "snapshot": snapshot, "bindings": bindings, "startsAt": jiff::Timestamp::now(), "maxTeamSize": 6});
        self.call("POST", "/admin/events", event).await.map(drop)
    }

    async fn level(&self, name: &str, difficulty: &str, audience: &str) -> Result<Uuid> {
        let order = json!({"id": id(name), "target_difficulty": difficulty});
        let queue = async || Ok(self.call("POST", "/admin/jobs", order.clone()).await?["job"].take());
        let job =
            self.tick_until(queue, |job| job["status"] == "succeeded" || job["status"] == "failed").await?;
        self.approve(&job["level_id"], audience).await
    }

    async fn tick_until(
        &self,
        look: impl AsyncFn() -> Result<Value>,
        is_done: impl Fn(&Value) -> bool,
    ) -> Result<Value> {
        for _ in 0..MOST_TICKS {
            let seen = look().await?;
            if is_done(&seen) {
                return Ok(seen);
            }
            self.generator.tick(Order::unscheduled(None)).await?;
        }
        bail!("the demo's levels wait behind too many other jobs; start it again once those are done")
    }

    async fn approve(&self, level: &Value, audience: &str) -> Result<Uuid> {
        let level: Uuid = level
            .as_str()
            .context("a level of the demo could not be made; the console's Jobs page says why")?
            .parse()?;
        // In bulk, which marks no clue as read.
        self.call(
            "POST",
            "/admin/reviews",
            json!({"levels": [{"id": level}], "review_status": "approved", "audience": audience}),
        )
        .await?;
        Ok(level)
    }

    async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("authorization", format!("Bearer {}", self.admin_token));
        let response = self.api.clone().call(request.body(Body::from(body.to_string()))?).await?;
        let status = response.status();
        let reply: Value = serde_json::from_slice(&to_bytes(response.into_body(), usize::MAX).await?)?;
        if !status.is_success() {
            bail!("the demo's {method} {path} was refused: {}", reply["error"]);
        }
        Ok(reply)
    }
}
