//! The bank's routes, and how it keeps in step with a word's definition and with levels.

use kare_contracts::{EntryKey, Level};
use kare_tests::{Reply, World};
use serde_json::{Value, json};

use crate::fixtures::{each, text};

pub async fn clues_of(world: &World, word: &str) -> Value {
    world.admin.get(&format!("/admin/clues?word={word}")).await.is(200)["clues"].take()
}

pub async fn edit(world: &World, id: &Value, change: Value) -> Reply {
    world.admin.patch(&format!("/admin/clues/{}", text(id)), change).await
}

async fn definition(world: &World, word: &str) -> Value {
    world.admin.get(&format!("/admin/words/{word}")).await.is(200)["word"]["definition"].take()
}

async fn house() -> (World, Value, Value) {
    let world = World::without_words().await;
    world
        .admin
        .post("/admin/words", json!({"word": "ev", "difficulty": "easy", "definition": "Konut"}))
        .await
        .is(201);
    let first = clues_of(&world, "ev").await[0].take();
    let second =
        world.admin.post("/admin/clues", json!({"word": "ev", "text": "Yuva"})).await.is(201)["clue"].take();
    (world, first, second)
}

#[tokio::test]
async fn the_definition_is_the_first_clue_whichever_route_changes_it() {
    let (world, first, second) = house().await;
    assert_eq!((&first["is_first"], &second["is_first"]), (&json!(true), &json!(false)));
    assert_eq!((&second["status"], &second["checked_by"]), (&json!("checked"), &json!(world.admin.id)));

    world.admin.patch("/admin/words/ev", json!({"definition": "Mesken"})).await.is(200);
    assert_eq!(edit(&world, &first["id"], json!({})).await.is(200)["clue"]["text"], "Mesken");
    edit(&world, &first["id"], json!({"text": "Hane"})).await.is(200);
    edit(&world, &second["id"], json!({"text": "Ocak"})).await.is(200);
    assert_eq!(definition(&world, "ev").await, "Hane");
    edit(&world, &first["id"], json!({"status": "retired"})).await.is(200);
    assert_eq!(definition(&world, "ev").await, "Ocak");

    world.admin.patch("/admin/words/ev", json!({"definition": null})).await.is(200);
    assert_eq!(each(&clues_of(&world, "ev").await, "status"), json!(["retired", "retired"]));
    edit(&world, &first["id"], json!({"status": "checked"})).await.is(200);
    assert_eq!(definition(&world, "ev").await, "Hane");
}

#[tokio::test]
async fn a_bad_clue_names_its_field_and_a_retry_adds_nothing() {
    let (world, first, second) = house().await;
    let add = async |body| world.admin.post("/admin/clues", body).await;
    for (word, clue, status, field) in [
        ("ev", "Küçük ev", 400, "text"),
        ("ev", " ", 400, "text"),
        ("ev", "Yuva", 409, "text"),
        ("oda", "Göz", 400, "word"),
    ] {
        assert_eq!(add(json!({"word": word, "text": clue})).await.is(status)["field"], field, "{clue}");
    }
    assert_eq!(add(json!({"id": second["id"], "word": "ev", "text": "Yuva"})).await.is(201)["clue"], second);
    edit(&world, &first["id"], json!({"text": "Yuva"})).await.refused(409, "clue_exists");
    edit(&world, &first["id"], json!({"text": "Ev"})).await.refused(400, "invalid_clue");
    for turn in 3..=50 {
        add(json!({"word": "ev", "text": format!("Adres {turn}")})).await.is(201);
    }
    add(json!({"word": "ev", "text": "Fazlası"})).await.refused(400, "too_many_clues");
    edit(&world, &second["id"], json!({"status": "retired"})).await.is(200);
    add(json!({"word": "ev", "text": "Fazlası"})).await.is(201);
    for revival in [json!({"status": "checked"}), json!({"text": "Barınak"})] {
        edit(&world, &second["id"], revival).await.refused(400, "too_many_clues");
    }
}

#[tokio::test]
async fn an_editor_neither_overwrites_nor_checks_a_text_that_they_have_not_seen() {
    let (world, first, _) = house().await;
    let mine = json!({"text": "Hane", "status": "unchecked", "version": first["version"]});
    for _ in 0..2 {
        edit(&world, &first["id"], mine.clone()).await.is(200);
    }
    for mut theirs in [json!({"text": "Mesken"}), json!({"status": "checked"}), json!({"status": "retired"})]
    {
        theirs["version"] = first["version"].clone();
        edit(&world, &first["id"], theirs).await.refused(409, "stale_version");
    }
}

/// A copy of a level under another id, which shows the same clues.
pub async fn twin(world: &World, level: &Level) -> Level {
    let mut twin = Level::pending(uuid::Uuid::new_v4(), level.content.clone(), level.created_at);
    twin.content.solution_hash = twin.id.simple().to_string().repeat(2);
    let owner = world.database.owner().await;
    let (old, new, hash) = (level.id, twin.id, &twin.content.solution_hash);
    owner
        .run(&format!(
            r#"insert into levels select (jsonb_populate_record(levels, '{{"id": "{new}", "solution_hash": "{hash}", "tick_number": null}}')).*
               from levels where id = '{old}';
               insert into level_words select (jsonb_populate_record(level_words, '{{"level_id": "{new}"}}')).*
               from level_words where level_id = '{old}'"#
        ))
        .await;
    twin
}

/// An entry whose word has another clue that suits the level.
pub async fn entry_with_a_choice(world: &World, level: &Level) -> (EntryKey, Value) {
    let mut inspection = world.inspection(level.id).await;
    let mut entries = inspection["entries"].as_array_mut().unwrap().iter_mut();
    let entry = entries.find(|entry| entry["other_clues"][0]["suits"] == true).unwrap().take();
    (text(&entry["key"]).parse().unwrap(), entry)
}

pub async fn question(world: &World, level: &Level, key: EntryKey) -> String {
    world.document(level.id).await.content.clues_json.get(key).unwrap().question.clone()
}

#[tokio::test]
async fn an_edit_reaches_pending_levels_and_live_ones_only_when_asked_and_names_the_clashes() {
    let world = World::with_words().await;
    let pending = world.tick().await;
    let [live, clashing, rewritten, swapped] = [
        twin(&world, &pending).await,
        twin(&world, &pending).await,
        twin(&world, &pending).await,
        twin(&world, &pending).await,
    ];
    let (key, entry) = entry_with_a_choice(&world, &pending).await;
    let other_key =
        pending.content.clues_json.iter().map(|(key, _)| key).find(|&other| other != key).unwrap();
    let other_clue = text(&entry["other_clues"][0]["text"]);
    for (level, key, question) in
        [(&clashing, other_key, "12 + 30"), (&rewritten, key, "7 × 6"), (&swapped, key, other_clue)]
    {
        world
            .admin
            .patch(&format!("/admin/levels/{}/clues/{key}", level.id), json!({"question": question}))
            .await
            .is(200);
    }
    world.approve(live.id, None).await;

    let edited = edit(&world, &entry["clue_id"], json!({"text": "12 + 30"})).await.is(200);
    assert_eq!(
        (&edited["mended"], &edited["clashes"]),
        (&json!(1), &json!([{"id": clashing.id, "entry": key}]))
    );
    assert_eq!(question(&world, &live, key).await, entry["banked_text"]);
    assert!(
        each(&world.inspection(clashing.id).await["warnings"], "code")
            .as_array()
            .unwrap()
            .contains(&json!("word_changed"))
    );

    assert_eq!(
        edit(&world, &entry["clue_id"], json!({"text": "12 + 30", "apply": "everywhere"})).await.is(200)["mended"],
        1
    );
    for (level, expected) in
        [(&pending, "12 + 30"), (&live, "12 + 30"), (&rewritten, "7 × 6"), (&swapped, other_clue)]
    {
        assert_eq!(question(&world, level, key).await, expected);
    }
    let history = world.admin.get(&format!("/admin/levels/{}/history", live.id)).await.is(200);
    assert_eq!(each(&history["history"], "version"), json!([2, 3]));
}

#[tokio::test]
async fn a_retired_clue_leaves_pending_levels_and_is_never_taken_again() {
    let world = World::with_words().await;
    let level = world.tick().await;
    let (key, entry) = entry_with_a_choice(&world, &level).await;
    let mature = json!({"word": entry["word_id"], "text": "18 + 1", "tags": ["mature"]});
    world.admin.post("/admin/clues", mature).await.is(201);
    assert_eq!(edit(&world, &entry["clue_id"], json!({"status": "retired"})).await.is(200)["mended"], 1);
    assert_eq!(question(&world, &level, key).await, entry["other_clues"][0]["text"]);

    let word = level.content.clues_json.get(key).unwrap().answer.clone();
    let next = world.level_for(json!({"difficulty": "hard", "with": [word]})).await;
    let (_, again) = next.content.clues_json.iter().find(|(_, clue)| clue.answer == word).unwrap();
    assert_ne!(again.question, entry["banked_text"]);
}

#[tokio::test]
async fn the_desk_rewrites_the_clue_that_the_entry_took_and_a_phrase_keeps_its_note() {
    let world = World::with_words().await;
    let level = world.level_for(json!({"difficulty": "hard", "size": 11, "with": ["abayı yakmak"]})).await;
    let (key, _) = level
        .content
        .clues_json
        .iter()
        .find(|(_, clue)| clue.answer.as_deref() == Some("ABAYIYAKMAK"))
        .unwrap();
    let save = async |question, seen| {
        let body = json!({"question": question, "scope": "clue", "seen_definition": seen});
        world.admin.patch(&format!("/admin/levels/{}/clues/{key}", level.id), body).await
    };
    save("12 + 30 (2 kelime)", "Âşık olmak").await.is(200);
    assert_eq!(question(&world, &level, key).await, "12 + 30 (2 kelime)");
    assert_eq!(each(&clues_of(&world, "abayıyakmak").await, "text"), json!(["12 + 30"]));
    save("7 × 6", "Âşık olmak").await.refused(409, "stale_version");
}

#[tokio::test]
async fn a_word_finds_its_levels_and_locking_it_names_the_live_ones() {
    let world = World::with_words().await;
    let pending = world.tick().await;
    let live = twin(&world, &pending).await;
    world.approve(live.id, None).await;
    world.tick().await;
    let word = crate::fixtures::answers(&pending).remove(0);
    let found = world.admin.get(&format!("/admin/levels?word={}", kare_turkish::lower(&word))).await.is(200);
    assert_eq!(found["total"], 2);
    let locked = world.admin.patch(&format!("/admin/words/{word}"), json!({"locked": true})).await.is(200);
    assert_eq!(locked["live_levels"], json!([live.id]));
}
