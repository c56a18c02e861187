//! The scheduled function: duplicates, overlaps, deaths and failures.

use std::collections::HashSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use futures_util::future::join_all;
use kare_contracts::{Difficulty, Profile};
use kare_generate_tick::{ClueSettings, Generator, Order, Outcome, Reply, TickError, handle};
use kare_tests::{Obstacle, RunOfLevels, Sql, World, eventually};
use lambda_runtime::{Context, LambdaEvent};
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::{answers, bundled_tier, each, text};

/// Delivers an event as EventBridge writes it.
async fn deliver(generator: &Generator, time: &str) -> Result<Reply, String> {
    let event = json!({
        "version": "0", "id": Uuid::new_v4(), "detail-type": "Scheduled Event", "source": "aws.events",
        "account": "123456789012", "time": time, "region": "eu-central-1", "resources": [], "detail": {},
    });
    let mut context = Context::default();
    context.deadline =
        (SystemTime::now() + Duration::from_secs(120)).duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    handle(generator, LambdaEvent::new(serde_json::from_value(event).unwrap(), context))
        .await
        .map_err(|error| error.to_string())
}

async fn deliver_at_once(world: &World, times: impl Iterator<Item = String>) -> Vec<Reply> {
    let deliveries: Vec<_> = times
        .map(|time| async move { deliver(&world.generator(ClueSettings::default()), &time).await.unwrap() })
        .collect();
    let obstacle = Obstacle::to_writing(&world.database, "generation_jobs").await;
    obstacle.overlap(deliveries.len(), join_all(deliveries)).await
}

#[tokio::test]
async fn one_event_delivered_eight_times_at_once_makes_one_level() {
    let world = World::with_words().await;
    let replies = deliver_at_once(&world, (0..8).map(|second| format!("2026-03-01T09:30:0{second}Z"))).await;
    assert_eq!(replies.iter().filter(|reply| **reply == Reply::MinuteTaken).count(), 7);
    let late = deliver(&world.generator(ClueSettings::default()), "2026-03-01T09:30:59Z").await;
    assert_eq!(late, Ok(Reply::MinuteTaken));
    let owner = world.database.owner().await;
    assert_eq!(
        owner.run("select review_status || ' ' || tick_minute from levels").await,
        ["pending 2026-03-01 09:30:00+00"]
    );
    assert_eq!(owner.run("select status from generation_jobs").await, ["succeeded"]);
}

#[tokio::test]
async fn eight_ticks_at_once_share_no_word_and_take_the_difficulties_in_turn() {
    let world = World::with_words().await;
    deliver_at_once(&world, (0..8).map(|minute| format!("2026-03-01T09:0{minute}:00Z"))).await;
    let owner = world.database.owner().await;
    assert_eq!(owner.run("select count(*) from levels group by target_difficulty").await, ["2"; 4]);
    let words = owner.run("select answer from level_words").await;
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
    assert_eq!(
        owner
            .count("word_usage where used_count = 1 and cooldown_until = last_used_at + interval '30 days'")
            .await,
        words.len()
    );
}

#[tokio::test]
async fn a_tick_that_dies_half_way_leaves_nothing_and_its_job_is_taken_over() {
    let world = World::with_words().await;
    let (owner, obstacle) = (world.database.owner().await, world.database.owner().await);
    // The tick stores its level and words, and then waits here to count their use.
    obstacle.run("begin; lock word_usage in exclusive mode").await;
    let mut doomed = world.database.kare().arg("tick").spawn().unwrap();
    let is_waiting = "pg_locks where not granted and database = (select oid from pg_database where datname = current_database())";
    eventually("the tick waits", async || owner.count(is_waiting).await == 1).await;
    doomed.kill().unwrap();
    doomed.wait().unwrap();
    obstacle.run("rollback").await;

    assert_eq!((owner.count("levels").await, owner.count("level_words").await), (0, 0));
    let job = owner.text("select id from generation_jobs where status = 'running'").await;
    assert_eq!(
        world.tick().await.difficulty,
        Difficulty::Medium,
        "a job is left alone while its lease lasts"
    );
    owner.run("update generation_jobs set lease_until = now() where status = 'running'").await;
    let level = world.tick().await;
    let finished = owner
        .text(&format!(
            "select concat_ws(' ', status, attempts, level_id) from generation_jobs where id = '{job}'"
        ))
        .await;
    assert_eq!((finished, level.difficulty), (format!("succeeded 2 {}", level.id), Difficulty::Easy));
    assert_eq!(owner.count("word_usage").await, owner.count("level_words").await);
}

#[tokio::test]
async fn an_empty_or_tiny_pool_fails_the_job_with_advice_and_leaves_the_minute_free() {
    let world = World::without_words().await;
    let (generator, minute) = (world.generator(ClueSettings::default()), "2026-03-01T09:30:00Z");
    assert!(deliver(&generator, minute).await.unwrap_err().contains("kare words seed"));

    for (word, clue) in [("ev", "Konut"), ("kedi", "Miyavlar"), ("elma", "Kırmızı meyve")] {
        world
            .admin
            .post("/admin/words", json!({"word": word, "difficulty": "easy", "definition": clue}))
            .await
            .is(201);
    }
    deliver(&generator, minute).await.unwrap_err();
    let jobs = world.admin.get("/admin/jobs?status=failed").await.is(200)["jobs"].clone();
    assert_eq!(
        (each(&jobs, "attempts"), each(&jobs, "target_difficulty")),
        (json!([5, 5]), json!(["medium", "easy"]))
    );
    let advice = text(&jobs[0]["last_error"]);
    assert!(
        ["medium words of", "0 usable", "kare words import", "rest_levels"]
            .iter()
            .all(|part| advice.contains(part)),
        "{advice}"
    );

    kare_migrate::seed_words(&world.database.owner_url()).await.unwrap();
    assert!(matches!(deliver(&generator, minute).await, Ok(Reply::Made { .. })));
}

#[tokio::test]
async fn a_tick_out_of_time_stores_nothing_and_hands_its_job_on() {
    let world = World::with_words().await;
    let outcome = world
        .generator(ClueSettings::default())
        .tick(Order { time_limit: Duration::ZERO, ..Order::unscheduled(None) })
        .await;
    assert!(matches!(outcome, Err(TickError::OutOfTime)), "{outcome:?}");
    assert_eq!(world.tick().await.difficulty, Difficulty::Easy);
    assert_eq!(world.database.owner().await.run("select attempts from generation_jobs").await, ["2"]);
}

#[tokio::test]
async fn queued_jobs_come_first_and_english_is_refused() {
    let world = World::with_words().await;
    let job = json!({"id": Uuid::new_v4(), "target_difficulty": "expert"});
    assert_eq!(
        world.admin.post("/admin/jobs", job.clone()).await.is(201),
        world.admin.post("/admin/jobs", job).await.is(201)
    );
    assert_eq!(
        [world.tick().await.difficulty, world.tick().await.difficulty],
        [Difficulty::Expert, Difficulty::Easy]
    );

    world
        .admin
        .post("/admin/jobs", json!({"target_difficulty": "easy", "language": "en"}))
        .await
        .refused(400, "unsupported_language");
    let owner = world.database.owner().await;
    owner.run("insert into generation_jobs (language, target_difficulty) values ('en', 'easy')").await;
    world.generator(ClueSettings::default()).tick(Order::unscheduled(None)).await.unwrap_err();
    assert!(
        owner
            .text("select last_error from generation_jobs where status = 'failed'")
            .await
            .contains("Only Turkish")
    );
    world.tick().await;
}

#[tokio::test]
async fn ticks_skip_while_max_pending_levels_await_review() {
    let world = World::with_words().await;
    for name in Difficulty::ALL {
        world.admin.patch(&format!("/admin/profiles/{name}"), json!({"max_pending": 1})).await.is(200);
    }
    let level = world.tick().await;
    let outcome = world.generator(ClueSettings::default()).tick(Order::unscheduled(None)).await;
    assert!(matches!(outcome, Ok(Outcome::TooManyPending)), "{outcome:?}");
    world.reject(&level).await;
    world.tick().await;
}

#[tokio::test]
async fn warm_instances_see_each_others_levels_and_new_locks() {
    let world = World::with_words().await;
    let (other, mut run) = (world.generator(ClueSettings::default()), RunOfLevels::default());
    let owner: Sql = world.database.owner().await;
    for round in 0..12 {
        if round == 6 {
            owner.run("insert into word_usage (word_id, locked) select id, true from words where word like 'K%' on conflict (word_id) do update set locked = true").await;
        }
        let Ok(Outcome::Made(theirs)) = other.tick(Order::unscheduled(None)).await else {
            panic!("no level")
        };
        for level in [*theirs, world.tick().await] {
            run.push(&level.content, &Profile::standard(level.difficulty), &bundled_tier);
            assert!(round < 6 || !answers(&level).iter().any(|answer| answer.starts_with('K')));
        }
    }
}
