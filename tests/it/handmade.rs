//! Levels from other editors, through the route and the command.

use kare_contracts::LevelDocument;
use kare_tests::{Run, World};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::fixtures::{Scratch, answers, each};

fn sparse() -> Value {
    let rows = ["KEDİ#", "U####", "Z#AT#", "U####", "CUMA#"]
        .map(|row| row.chars().map(String::from).collect::<Vec<_>>());
    let numbers = ["1000#", "0####", "0#20#", "0####", "3000#"]
        .map(|row| row.chars().map(String::from).collect::<Vec<_>>());
    json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 5, "height": 5},
        "puzzle": numbers, "solution": rows,
        "clues": {"Across": [[1, "Kedicik"], [2, "Kişner"], [3, "Bir gün"]], "Down": [[1, "Uydurma bir ad"]]},
    })
}

#[tokio::test]
async fn an_exported_level_imports_as_the_same_level() {
    let (from, to, scratch) = (World::with_words().await, World::without_words().await, Scratch::new());
    for job in [
        json!({"difficulty": "hard"}),
        json!({"difficulty": "easy", "layout": "cengel", "size": "8x11", "theme": "deniz"}),
    ] {
        let level = from.level_for(job).await;
        let file = from.admin.get(&format!("/admin/levels/{}/export?format=ipuz", level.id)).await.text;
        let twice = from.admin.send("POST", "/admin/levels", file.clone()).await;
        assert!(twice.refused(409, "grid_exists").contains(&level.id.to_string()));
        let printed = to
            .database
            .kare()
            .args(["levels", "import", "--format", "json"])
            .arg(scratch.file("a.ipuz", file))
            .succeeds();
        let stored = to.document(serde_json::from_str::<LevelDocument>(&printed).unwrap().id).await;
        let essence = |level: &LevelDocument| {
            json!([
                level.content.grid_json,
                level.content.clues_json,
                level.content.solution_hash,
                level.features,
                level.difficulty
            ])
        };
        assert_eq!(essence(&stored), essence(&level));
        assert!(!stored.auto_generated);
        assert_eq!(to.inspection(stored.id).await["warnings"], json!([]));
    }
    assert_eq!(to.admin.get("/admin/words").await.is(200)["total"], 0);
    assert_eq!(to.admin.get("/admin/pool").await.is(200)["total"]["without_clue"], 0);
}

#[tokio::test]
async fn a_broken_rule_of_quality_is_a_warning_and_a_broken_structure_an_error() {
    let (world, id) = (World::with_words().await, Uuid::new_v4());
    let import = async |file| {
        world.admin.in_turkish().post(&format!("/admin/levels?id={id}&difficulty=easy"), file).await
    };
    let level = import(sparse()).await.is(201);
    assert_eq!(
        (&level["level"]["difficulty"], &level["level"]["review_status"]),
        (&json!("easy"), &json!("pending"))
    );
    assert_eq!(import(sparse()).await.is(201)["level"]["id"], json!(id));
    let warnings = world.inspection(id).await["warnings"].take();
    let (codes, messages) = (each(&warnings, "code").to_string(), each(&warnings, "message").to_string());
    assert!(
        codes.contains("faulty_clue")
            && messages.contains("in pieces")
            && messages.contains("Too few letters"),
        "{messages}"
    );
    world.approve(id, None).await;
    let check = json!({"clue_number": 1, "direction": "down", "word": "kuzuc"});
    assert_eq!(world.guest.post(&format!("/api/levels/{id}/check"), check).await.is(200)["correct"], true);

    let locked = |word| json!({"word": word, "difficulty": "easy", "locked": true});
    assert_eq!(world.admin.post("/admin/words", locked("kuzuc")).await.is(201)["live_levels"], json!([id]));
    assert_eq!(world.admin.get("/admin/words/kuzuc").await.is(200)["live_levels"], json!([id]));

    let mut broken = sparse();
    broken["solution"][2][3] = json!("W");
    assert!(import(broken.clone()).await.refused(400, "invalid_ipuz").contains("satır"));
    let scratch = Scratch::new();
    let error = world
        .database
        .kare()
        .args(["levels", "import"])
        .arg(scratch.file("b.ipuz", broken.to_string()))
        .fails();
    assert!(error.to_lowercase().contains("row 3, column 4"), "{error}");
    broken["solution"][2][3] = json!("K");
    import(broken).await.refused(409, "id_taken");
}

#[tokio::test]
async fn a_word_that_is_respelled_to_an_unlisted_one_takes_over_its_levels() {
    let world = World::without_words().await;
    let id = world.admin.post("/admin/levels", sparse()).await.is(201)["level"]["id"].take();
    world.approve(serde_json::from_value(id.clone()).unwrap(), None).await;
    world.admin.post("/admin/words", json!({"word": "kuzuç", "difficulty": "easy"})).await.is(201);
    let mended = world.admin.patch("/admin/words/kuzuç", json!({"word": "kuzuc", "locked": true})).await;
    assert_eq!(mended.is(200)["live_levels"], json!([id]));
}

#[tokio::test]
async fn a_repair_keeps_an_authors_unlisted_words_with_their_credit() {
    let (from, to) = (World::with_words().await, World::with_words().await);
    let level = from.tick().await;
    let file = from.admin.get(&format!("/admin/levels/{}/export?format=ipuz", level.id)).await.text;
    let mut file: Value = serde_json::from_str(&file).unwrap();
    file["author"] = "Bulmaca servisi".into();
    let words = answers(&level);
    to.database
        .owner()
        .await
        .run(&format!("delete from words where word in ('{}')", words[words.len() - 4..].join("', '")))
        .await;
    let imported: LevelDocument =
        serde_json::from_value(to.admin.post("/admin/levels", file).await.is(201)["level"].take()).unwrap();
    to.reject(&imported).await;
    let repair =
        to.admin.post(&format!("/admin/levels/{}/repair", imported.id), json!({"replace": [words[0]]})).await;
    assert!(repair.is(201)["level"]["credits"].to_string().contains("Bulmaca servisi"));
}
