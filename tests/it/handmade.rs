//! Levels from other editors, through the route and the command.

use kare_contracts::LevelDocument;
use kare_tests::{Run, World};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::fixtures::{Scratch, each};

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

    world
        .admin
        .post("/admin/words", json!({"word": "kuzuc", "difficulty": "easy", "locked": true}))
        .await
        .is(201);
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
