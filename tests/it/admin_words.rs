//! The admin routes for words, profiles and the pool.

use kare_contracts::{Difficulty, Profile};
use kare_tests::World;
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::{answers, each, text};

#[tokio::test]
async fn a_word_is_added_once_then_edited_and_locked() {
    let world = World::without_words().await;
    let new = json!({"id": Uuid::new_v4(), "word": "kâğıt gemi", "difficulty": "easy", "definition": " Katlanıp  yüzdürülür "});
    let added = world.admin.post("/admin/words", new.clone()).await.is(201);
    assert_eq!(world.admin.post("/admin/words", new).await.is(201), added);
    let word = &added["word"];
    assert_eq!(
        json!([word["word"], word["length"], word["definition"], word["clue_source"]]),
        json!(["KAĞITGEMİ", 9, "Katlanıp yüzdürülür", "manual"])
    );
    world
        .admin
        .post("/admin/words", json!({"word": "KAĞITGEMİ", "difficulty": "hard"}))
        .await
        .refused(409, "word_exists");
    assert!(
        world
            .admin
            .post("/admin/words", json!({"word": "wifi", "difficulty": "easy"}))
            .await
            .refused(400, "invalid_word")
            .contains("'W'")
    );

    let path = format!("/admin/words/{}", text(&word["id"]));
    world
        .admin
        .patch(&path, json!({"definition": "Kağıt gemiler", "locked": true}))
        .await
        .refused(400, "invalid_clue");
    assert_eq!(
        world.admin.get("/admin/words/kağıtgemi").await.is(200),
        added,
        "a refused edit changes nothing"
    );
    let edited = world
        .admin
        .patch(&path, json!({"difficulty": "hard", "locked": true, "tags": ["obscure"]}))
        .await
        .is(200);
    let word = &edited["word"];
    assert_eq!(
        json!([word["difficulty"], word["locked"], word["tags"], word["clue_source"]]),
        json!(["hard", true, ["obscure"], "manual"])
    );
    assert!(
        world.admin.patch(&path, json!({"definition": null})).await.is(200)["word"]["definition"].is_null()
    );

    let insult =
        world.admin.post("/admin/words", json!({"word": "dangalak", "difficulty": "medium"})).await.is(201);
    assert_eq!(insult["word"]["locked"], true);
}

#[tokio::test]
async fn words_are_searched_by_start_or_pattern_and_paged() {
    let world = World::with_words().await;
    let found = async |query: &str| {
        each(&world.admin.get(&format!("/admin/words?{query}")).await.is(200)["words"], "word")
    };
    assert_eq!(found("q=ıspan").await, json!(["ISPANAK"]));
    assert_eq!(found("q=k?leb?k").await, json!(["KELEBEK"]));
    assert_eq!(found("q=%25").await, json!([]));
    assert_eq!(found("locked=true").await, json!([]));

    let all = found("length=2&difficulty=hard&limit=100").await;
    let first = world.admin.get("/admin/words?length=2&difficulty=hard&limit=3").await.is(200);
    assert_eq!(
        (&first["total"], &first["words"][0]["clue_source"]),
        (&json!(all.as_array().unwrap().len()), &json!("llm"))
    );
    assert_eq!(
        found(&format!("length=2&difficulty=hard&cursor={}", text(&first["next_cursor"]))).await,
        json!(all.as_array().unwrap()[3..])
    );
}

#[tokio::test]
async fn stored_profiles_start_as_the_standard_ones_and_an_edit_reaches_the_next_tick() {
    let world = World::with_words().await;
    assert_eq!(
        world.admin.get("/admin/profiles").await.is(200)["profiles"],
        json!(Difficulty::ALL.map(Profile::standard))
    );
    let edit = async |changes| world.admin.patch("/admin/profiles/easy", changes).await;
    assert!(edit(json!({"grid_min": 11})).await.refused(400, "invalid_profile").contains("grid_max"));
    assert!(edit(json!({"grid_mn": 9})).await.refused(400, "invalid_request").contains("grid_mn"));
    edit(json!({"grid_min": 10, "ratios": {"easy": 50, "medium": 50, "hard": 0, "expert": 0}})).await.is(200);
    let level = world.tick().await.content;
    assert_eq!((level.grid_size, level.words_breakdown.hard), (10, 0));
}

#[tokio::test]
async fn the_pool_shows_what_a_tick_and_a_lock_take() {
    let world = World::with_words().await;
    let before = world.admin.get("/admin/pool").await.is(200);
    assert_eq!(before["total"]["free"], kare_seeds::words().count());
    let level = world.tick().await;
    world.admin.patch(&format!("/admin/words/{}", answers(&level)[0]), json!({"locked": true})).await.is(200);
    let after = world.admin.get("/admin/pool").await.is(200);
    assert_eq!(
        (&after["total"]["cooling"], &after["total"]["locked"]),
        (&json!(level.content.word_count - 1), &json!(1))
    );
    let cooling: u64 =
        after["groups"].as_array().unwrap().iter().map(|group| group["cooling"].as_u64().unwrap()).sum();
    assert_eq!(after["total"]["cooling"], cooling);

    for _ in 0..8 {
        world.tick().await;
    }
    let [before, later] = [before, world.admin.get("/admin/pool").await.is(200)]
        .map(|pool| pool["levels_before_reuse"].as_u64().unwrap());
    assert!((1..before).contains(&later), "{before}, then {later}");
}
