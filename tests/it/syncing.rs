//! Two devices, and play that reaches the account later.

use kare_tests::{Obstacle, World};
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::each;
use crate::puzzle_play::points;
use crate::solving::{grid, path};

#[tokio::test]
async fn a_save_on_an_older_version_gets_what_is_stored_and_one_without_a_version_wins() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    let address = path(&level, "progress");
    let save = async |state: &str, version: Option<u32>| {
        player.put(&address, json!({"state_json": state, "version": version})).await
    };
    assert_eq!(player.get(&address).await.is(200)["version"], 0);

    let obstacle = Obstacle::to_writing(&world.database, "level_progress").await;
    let (phone, tablet) = obstacle.interleave(save("phone", Some(0)), save("tablet", Some(0))).await;
    assert_eq!(phone.is(200)["version"], 1);
    let stale = tablet.is(409);
    assert_eq!(
        (&stale["code"], &stale["progress"]["state_json"]),
        (&json!("stale_version"), &json!("phone"))
    );
    assert_eq!(save("phone", Some(0)).await.is(200)["version"], 1, "a retry is no conflict");

    let (cell, letter) = level.content.clues_json.solution().pop_last().unwrap();
    player.post(&path(&level, "hint"), json!(cell)).await.is(200);
    let merged = save("both", Some(1)).await.is(200);
    assert_eq!(merged["revealed"], json!([{"row": cell.row, "col": cell.col, "letter": letter}]));
    assert_eq!(player.get(&address).await.is(200), merged);
    assert_eq!(save("released app", None).await.is(200)["version"], 3);
}

#[tokio::test]
async fn a_sync_answers_each_item_and_pays_once_when_repeated_or_racing_with_itself() {
    let world = World::with_words().await;
    let (done, begun, player) =
        (world.approved_level("solo").await, world.approved_level("solo").await, world.player());
    let items = json!({"items": [
        {"level_id": done.id, "state_json": [1], "time_spent": 90, "version": 0, "answers": grid(&done)},
        {"level_id": Uuid::new_v4(), "state_json": [2]},
        {"level_id": begun.id, "state_json": [3], "version": 0},
    ]});
    player.put(&path(&begun, "progress"), json!({"state_json": "newer"})).await.is(200);
    let sync = async || player.post("/api/sync", items.clone()).await.is(200)["results"].take();
    let obstacle = Obstacle::to_writing(&world.database, "awards").await;
    let (first, second) = obstacle.overlap(2, async { tokio::join!(sync(), sync()) }).await;

    let paid = points(&player).await.0;
    for results in [first, second, sync().await] {
        assert_eq!(each(&results, "status"), json!([200, 404, 409]));
        assert_eq!(results[0]["verdict"], json!({"correct": true, "score": paid}));
        assert_eq!(results[2]["progress"]["state_json"], "newer");
    }
    assert!(paid > 0 && points(&player).await.0 == paid);
    assert_eq!(player.get("/api/me/stats").await.is(200)["difficulties"][0]["medianSeconds"], 90);

    let wrong = json!({"items": [{"level_id": begun.id, "state_json": [4], "mistakes": 0, "version": 1, "answers": {}}]});
    for _ in 0..2 {
        assert_eq!(player.post("/api/sync", wrong.clone()).await.is(200)["results"][0]["status"], 200);
    }

    let many = |count, id: fn() -> Uuid| json!({"items": (0..count).map(|_| json!({"level_id": id()})).collect::<Vec<_>>()});
    assert!(
        player.post("/api/sync", many(101, Uuid::new_v4)).await.refused(400, "invalid_sync").contains("100")
    );
    assert!(
        player.post("/api/sync", many(2, Uuid::max)).await.refused(400, "invalid_sync").contains("items[1]")
    );
}
