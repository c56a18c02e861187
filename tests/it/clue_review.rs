//! An editor reads a clue once.

use kare_contracts::Difficulty;
use kare_tests::World;
use serde_json::{Value, json};

use crate::clue_bank::{edit, entry_with_a_choice, twin};
use crate::fixtures::each;

async fn checked_count(world: &World) -> Value {
    world.admin.get("/admin/clues?status=checked&limit=1").await.is(200)["total"].take()
}

#[tokio::test]
async fn a_single_approval_checks_the_levels_clues_and_taking_it_back_unchecks_just_those() {
    let world = World::with_words().await;
    let level = world.tick().await;
    let (other, count) = (twin(&world, &level).await, level.content.word_count);
    let (_, entry) = entry_with_a_choice(&world, &level).await;
    edit(&world, &entry["clue_id"], json!({"status": "checked"})).await.is(200);
    assert_eq!(world.inspection(other.id).await["unchecked_clues"], count - 1);

    let approved = world.approve(level.id, None).await;
    assert_eq!(
        (checked_count(&world).await, world.inspection(other.id).await["unchecked_clues"].take()),
        (json!(count), json!(0))
    );
    world
        .admin
        .post(&format!("/admin/levels/{}/undo", level.id), json!({"version": approved["version"]}))
        .await
        .is(200);
    assert_eq!(checked_count(&world).await, 1);

    world.approve(level.id, None).await;
    world
        .admin
        .post(&format!("/admin/levels/{}/review", level.id), json!({"review_status": "pending"}))
        .await
        .is(200);
    world
        .admin
        .post("/admin/reviews", json!({"review_status": "approved", "levels": [{"id": other.id}]}))
        .await
        .is(200);
    assert_eq!(checked_count(&world).await, 1);
}

#[tokio::test]
async fn the_queue_puts_the_least_reading_first_and_bulk_approval_can_take_only_what_needs_none() {
    let world = World::with_words().await;
    let (unread, read) = (world.tick().await, world.tick().await);
    let ready = twin(&world, &read).await;
    world.approve(read.id, None).await;
    let key = unread.content.clues_json.iter().next().unwrap().0;
    world
        .admin
        .patch(&format!("/admin/levels/{}/clues/{key}", unread.id), json!({"question": "12 + 30"}))
        .await
        .is(200);

    let first = world.admin.get("/admin/levels?review_status=pending&order=unchecked&limit=1").await.is(200);
    assert_eq!(first["unchecked_clues"], json!({ready.id.to_string(): 0}));
    let next = format!(
        "/admin/levels?review_status=pending&order=unchecked&cursor={}",
        first["next_cursor"].as_str().unwrap()
    );
    assert_eq!(
        world.admin.get(&next).await.is(200)["unchecked_clues"],
        json!({unread.id.to_string(): unread.content.word_count - 1})
    );
    assert_eq!(world.inspection(unread.id).await["unchecked_clues"], unread.content.word_count - 1);

    let bulk = json!({"review_status": "approved", "only_ready": true, "levels": [{"id": unread.id}, {"id": ready.id}]});
    // The twin's words are in an approved level, which is a warning.
    let warned = world.admin.post("/admin/reviews", bulk.clone()).await.is(200);
    assert_eq!(each(&warned["refused"], "code"), json!(["needs_reading", "needs_reading"]));
    let elsewhere = format!("update levels set target_difficulty = 'expert' where id = '{}'", read.id);
    world.database.owner().await.run(&elsewhere).await;
    assert_eq!(world.admin.post("/admin/reviews", bulk).await.is(200)["decided"], json!([ready.id]));
}

#[tokio::test]
async fn few_levels_carry_a_warning_and_the_most_used_words_make_levels_that_need_no_reading() {
    let (world, mut warned) = (World::with_words().await, 0);
    for _ in 0..160 {
        let level = world.tick().await;
        warned += usize::from(world.inspection(level.id).await["warnings"] != json!([]));
        world
            .admin
            .post("/admin/reviews", json!({"review_status": "approved", "levels": [{"id": level.id}]}))
            .await
            .is(200);
    }
    assert!((1..32).contains(&warned), "{warned}");
    let most_used = world.admin.get("/admin/clues?status=unchecked").await.is(200);
    let uses: Vec<u64> = serde_json::from_value(each(&most_used["clues"], "uses")).unwrap();
    assert!(uses.is_sorted_by(|a, b| a >= b) && uses[0] > 1, "{uses:?}");

    let sql = "update clues set status = 'checked', checked_at = now()
               where word_id in (select word_id from word_usage join words on id = word_id order by used_count desc, md5(word) limit 2000)";
    world.database.owner().await.run(sql).await;
    for name in Difficulty::ALL {
        world
            .admin
            .patch(&format!("/admin/profiles/{name}"), json!({"checked_clues_only": true}))
            .await
            .is(200);
    }
    for _ in 0..8 {
        assert_eq!(world.inspection(world.tick().await.id).await["unchecked_clues"], 0);
    }
}
