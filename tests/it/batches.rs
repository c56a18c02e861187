//! Simulation batches, through the routes, Postgres and a queue.

use kare_tests::{Caller, Sqs, TestDatabase, World, eventually};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::events::{band, dig, example, in_groups};
use crate::fixtures::{each, text};
use crate::simulate_command::printed;

async fn start(admin: &Caller, snapshot: &Value, runs: u64) -> String {
    let order = json!({"snapshot": snapshot, "runs": runs, "seed": "kare"});
    format!("/admin/simulations/{}", text(&admin.post("/admin/simulations", order).await.is(202)["id"]))
}

async fn ended(admin: &Caller, path: &str) -> Value {
    let is_over = async || !["queued", "running"].contains(&text(&admin.get(path).await.is(200)["status"]));
    eventually("the batch ends", is_over).await;
    admin.get(path).await.is(200)
}

async fn assert_same_as_the_command(admin: &Caller, path: &str, snapshot: &Value, runs: u64) {
    assert_eq!(ended(admin, path).await["completedRuns"], runs);
    let report = printed(snapshot, &format!("--runs {runs} --seed kare --format json"));
    assert!(admin.get(path).await.text.contains(report.trim()));
}

fn start_workers(world: &World) {
    kare::stack::start_simulating(world.queue.clone(), &world.database.function_url("simulate-batch"), 2)
        .unwrap();
}

#[tokio::test]
async fn distributed_batch_group_snapshot_fields_present_and_used() {
    let (world, mut snapshot) = (World::without_words().await, in_groups(5, 4));
    dig(&mut snapshot)["groupScalingBands"] = json!([band(2, 4, 0.5, 1.0)]);
    let path = start(&world.admin, &snapshot, 100).await;
    assert_eq!(world.admin.get(&path).await.is(200)["status"], "queued");
    world.admin.get(&format!("{path}/report")).await.refused(409, "no_report");
    start_workers(&world);
    let team = ended(&world.admin, &path).await["report"]["teams"][0].take();
    assert_eq!([&team["groupAttempts"]["mean"], &team["soloAttempts"]["mean"]], [20.0, 10.0]);
    let page = printed(&snapshot, "--runs 100 --seed kare --format html");
    assert_eq!(world.admin.get(&format!("{path}/report")).await.text.trim(), page.trim());
}

#[tokio::test]
async fn a_batch_of_more_chunks_than_are_out_at_once_gives_the_commands_report() {
    let world = World::without_words().await;
    let (path, sql) = (start(&world.admin, &example(), 2000).await, world.database.owner().await);
    sql.run("delete from simulation_chunks; update simulation_batches set runs_a_chunk = 7, next_run = 7;
             insert into simulation_chunks (batch_id, first_run, runs) select id, 0, 7 from simulation_batches").await;
    start_workers(&world);
    assert_same_as_the_command(&world.admin, &path, &example(), 2000).await;
}

#[tokio::test]
async fn an_order_is_checked_is_safe_to_repeat_and_can_be_cancelled() {
    let (world, id) = (World::without_words().await, Uuid::new_v4());
    let order = async |snapshot: Value, runs: u64| {
        world.admin.post("/admin/simulations", json!({"id": id, "snapshot": snapshot, "runs": runs})).await
    };
    order(example(), 10_000_001).await.refused(400, "invalid_runs");
    let mut bad = example();
    (bad["durationSeconds"], bad["teams"]) = (json!(0), json!([]));
    assert_eq!(each(&order(bad, 1).await.is(400)["faults"], "path"), json!(["durationSeconds", "teams"]));
    for _ in 0..2 {
        assert_eq!(order(example(), 10_000_000).await.is(202), json!({"id": id}));
    }
    assert_eq!(each(&world.admin.get("/admin/simulations").await.is(200)["simulations"], "id"), json!([id]));

    let path = format!("/admin/simulations/{id}");
    start_workers(&world);
    eventually("it runs", async || world.admin.get(&path).await.is(200)["status"] == "running").await;
    assert_eq!(world.admin.delete(&path).await.is(200)["status"], "cancelled");
    let next = start(&world.admin, &example(), 10).await;
    assert_eq!(ended(&world.admin, &next).await["status"], "succeeded");
    assert_eq!(world.admin.delete(&next).await.is(200)["status"], "succeeded");
    assert_eq!(world.admin.get(&path).await.is(200)["status"], "cancelled");
}

#[tokio::test]
async fn a_chunk_that_keeps_failing_fails_the_batch_with_its_reason() {
    let world = World::without_words().await;
    let path = start(&world.admin, &example(), 1).await;
    world.database.owner().await.run("update simulation_batches set snapshot = '{}'").await;
    start_workers(&world);
    let batch = ended(&world.admin, &path).await;
    assert_eq!(batch["status"], "failed");
    assert!(text(&batch["error"]).contains("failed 5 times: the snapshot cannot be run"), "{batch}");
}

#[tokio::test]
#[ignore = "needs moto; tests/run includes it"]
async fn two_workers_on_sqs_give_the_same_report_despite_duplicates_losses_and_a_kill() {
    const RUNS: u64 = 200_000;
    let (sqs, database) = (Sqs::start().await, TestDatabase::without_words().await);
    let (api, sql) = (sqs.stack(&database, 0), database.owner().await);
    let path = start(&api.admin, &example(), RUNS).await;
    let taken = sqs.take().await;
    assert_eq!(taken.len(), 10);
    for body in taken[3..].iter().flat_map(|body| [body, body]) {
        sqs.send(body).await;
    }

    // Stopped first, so that it is seen to hold a chunk when it dies.
    let mut doomed = sqs.stack(&database, 1);
    let holds_a_chunk = async || {
        doomed.stack.signal(Signal::SIGSTOP);
        let leased = sql.count("simulation_chunks where lease_until > now()").await;
        (leased == 0).then(|| doomed.stack.signal(Signal::SIGCONT)).is_none()
    };
    eventually("a worker is in mid-chunk", holds_a_chunk).await;
    doomed.stack.stop(Signal::SIGKILL);

    let _workers = [sqs.stack(&database, 1), sqs.stack(&database, 1)];
    assert_same_as_the_command(&api.admin, &path, &example(), RUNS).await;
    sqs.send(&taken[0]).await;
    let next = start(&api.admin, &example(), 1000).await;
    assert_same_as_the_command(&api.admin, &next, &example(), 1000).await;
    assert_eq!(api.admin.get(&path).await.is(200)["completedRuns"], RUNS);
}

#[test]
fn a_runs_work_is_bounded_by_the_time_that_its_players_are_online() {
    let work =
        |snapshot: &Value| kare_simulation::Event::from_json(&snapshot.to_string()).unwrap().work_a_run();
    let mut always_online = example();
    for team in always_online["teams"].as_array_mut().unwrap() {
        team["players"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|player| player["schedule"]["sessions"] = json!([]));
    }
    assert!(5.0 * work(&example()) < work(&always_online));
}
