//! Editing clues, warnings, deciding many at once, and export.

use kare_contracts::{EntryKey, Level};
use kare_tests::World;
use serde_json::{Value, json};

use crate::fixtures::{answers, each};

fn first_key(level: &Level) -> EntryKey {
    level.content.clues_json.iter().next().unwrap().0
}

async fn warnings(world: &World, level: &Level, key: EntryKey) -> Vec<Value> {
    let inspection = world.admin.get(&format!("/admin/levels/{}/inspection", level.id)).await.is(200);
    inspection["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|warning| warning["key"] == json!(key))
        .map(|warning| warning["code"].clone())
        .collect()
}

async fn first_clue(world: &World, level: &Level) -> Value {
    world.admin.get(&format!("/admin/levels/{}", level.id)).await.is(200)["level"]["clues_json"]["across"][0]
        ["question"]
        .take()
}

/// Another pending level with the same words.
async fn twin(world: &World, level: &Level) -> Level {
    let mut twin = Level::pending(uuid::Uuid::new_v4(), level.content.clone(), jiff::Timestamp::now());
    twin.content.solution_hash = twin.id.simple().to_string().repeat(2);
    let database = kare_common::db::Database::new(&world.database.owner_url(), 1).unwrap();
    database
        .writing(kare_common::db::Generator, async |tx| kare_levels::levels::insert(&tx, &twin).await)
        .await
        .unwrap();
    twin
}

#[tokio::test]
async fn an_edited_clue_reaches_phones_with_a_new_version_and_keeps_the_rules() {
    let world = World::with_words().await;
    let level = world.approved_level("solo").await;
    let edit = async |body| {
        world.admin.patch(&format!("/admin/levels/{}/clues/{}", level.id, first_key(&level)), body).await
    };
    let other_answer =
        answers(&level).into_iter().skip(1).find(|answer| answer.chars().count() >= 4).unwrap();
    for leaking in
        [answers(&level).remove(0), other_answer, level.content.clues_json.down[0].question.clone()]
    {
        edit(json!({"question": leaking})).await.refused(400, "invalid_clue");
    }
    edit(json!({"question": "<b>1</b>", "version": 1})).await.refused(409, "stale_version");
    edit(json!({"question": "<b>1</b>", "version": 2})).await.is(200);
    let played = world.guest.get(&format!("/api/levels/{}", level.id)).await.is(200);
    assert_eq!(
        json!([played["level"]["version"], played["level"]["clues_json"]["across"][0]["question"]]),
        json!([3, "<b>1</b>"])
    );
    let history = world.admin.get(&format!("/admin/levels/{}/history", level.id)).await.is(200);
    assert_eq!(
        history["history"][1]["earlier_clues"]["across"][0]["question"],
        level.content.clues_json.across[0].question
    );

    let export =
        async |query: &str| world.admin.get(&format!("/admin/levels/{}/export?{query}", level.id)).await;
    let page = export("format=html").await.text;
    assert!(page.contains("&lt;b&gt;1&lt;/b&gt;") && !page.contains("<b>"));
    let letters = async |query| export(query).await.text.matches("text-anchor").count();
    assert_eq!(
        (letters("format=svg").await, letters("format=html&solution=true").await),
        (0, level.content.clues_json.solution().len())
    );
    assert_eq!(export("format=ipuz").await.is(200)["clues"]["Across"][0][1], "&lt;b&gt;1&lt;/b&gt;");
}

#[tokio::test]
async fn a_change_to_a_word_reaches_or_flags_every_pending_level_that_holds_it() {
    let world = World::with_words().await;
    let approved = world.approved_level("solo").await;
    let (edited, plain, customised) =
        (twin(&world, &approved).await, twin(&world, &approved).await, twin(&world, &approved).await);
    let key = first_key(&approved);
    let edit = async |level: &Level, body| {
        world.admin.patch(&format!("/admin/levels/{}/clues/{key}", level.id), body).await.is(200)
    };
    edit(&customised, json!({"question": "1 2 3 4 5 6 7 8 9"})).await;
    edit(&edited, json!({"question": "4 5 6", "scope": "word"})).await;

    assert_eq!(
        json!([first_clue(&world, &plain).await, first_clue(&world, &customised).await]),
        json!(["4 5 6", "1 2 3 4 5 6 7 8 9"])
    );
    assert_eq!(first_clue(&world, &approved).await, approved.content.clues_json.across[0].question);
    assert_eq!(warnings(&world, &plain, key).await, ["recent_word"]);
    assert_eq!(warnings(&world, &customised, key).await, ["word_changed", "long_clue", "recent_word"]);

    let word = &answers(&approved)[0];
    world.database.owner().await.run("update clues set source = 'wiktionary', status = 'unchecked'; update words set difficulty = 'expert' where id in (select word_id from level_words)").await;
    world.admin.patch(&format!("/admin/words/{word}"), json!({"locked": true})).await.is(200);
    assert_eq!(
        warnings(&world, &plain, key).await[..5],
        ["locked_word", "word_changed", "outside_clue", "recent_word", "obscure_crossing"]
    );
}

#[tokio::test]
async fn approving_many_passes_over_the_changed_and_those_with_a_locked_word() {
    let world = World::with_words().await;
    let (good, changed, locked) = (world.tick().await, world.tick().await, world.tick().await);
    world.reject(&changed).await;
    world
        .admin
        .patch(&format!("/admin/words/{}", answers(&locked)[0]), json!({"locked": true}))
        .await
        .is(200);
    let seen = [&good, &changed, &locked].map(|level| json!({"id": level.id, "version": 1}));
    let outcome = world
        .admin
        .post("/admin/reviews", json!({"levels": seen, "review_status": "approved"}))
        .await
        .is(200);
    assert_eq!(
        (&outcome["decided"], each(&outcome["refused"], "code")),
        (&json!([good.id]), json!(["stale_version", "locked_word"]))
    );
    let stock = world.admin.get("/admin/stock").await.is(200)["stock"].take();
    world.database.owner().await.run("select fold_counts()").await;
    assert_eq!(world.admin.get("/admin/stock").await.is(200)["stock"], stock);
    assert_eq!(
        ["approved_solo", "rejected", "pending"].map(|field| each(&stock, field)),
        [json!([1, 0, 0, 0]), json!([0, 1, 0, 0]), json!([0, 0, 1, 0])]
    );
}
