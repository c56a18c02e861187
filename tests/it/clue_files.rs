//! The bank in files: adding clues, exporting them, and loading the bundled list again.

use kare_tests::{Run, World};
use serde_json::json;

use crate::clue_bank::{clues_of, edit};
use crate::fixtures::{Scratch, each};

const BANK: &str = "select string_agg(concat_ws('|', word, difficulty, spelling, words.tags, definition, text, source, clues.tags, status), E'\\n'
                                      order by word, text) from words left join clues on word_id = words.id";

#[tokio::test]
async fn add_clues_keeps_every_usable_clue_and_replaces_none() {
    let (world, scratch) = (World::without_words().await, Scratch::new());
    let kare =
        |args: &[&str], file| world.database.kare().args(["words", "import"]).args(args).arg(file).succeeds();
    kare(&[], scratch.file("one.tsv", "word\tclue\nev\tKonut\nev\tYuva\n"));
    assert_eq!(each(&clues_of(&world, "ev").await, "text"), json!(["Konut"]));

    let rows =
        scratch.file("rows.tsv", "word\tclue\nev\tYuva\nev\tKüçük ev\nev\tYuva\nev\t1. Hane 2. Mesken\n");
    let senses =
        scratch.file("senses.json", r#"[{"word": "oda", "meanings": ["Evin bir gözü", "Meslek birliği"]}]"#);
    for file in [&rows, &senses, &rows] {
        kare(&["--add-clues"], file.clone());
    }
    let sql = "select string_agg(text, ' ' order by word, place) from clues join words on words.id = word_id";
    let owner = world.database.owner().await;
    assert_eq!(owner.text(sql).await, "Konut Yuva Hane Mesken Evin bir gözü Meslek birliği");
    assert_eq!(owner.run("select definition from words order by word").await, ["Konut", "Evin bir gözü"]);

    let first = clues_of(&world, "ev")
        .await
        .as_array()
        .unwrap()
        .iter()
        .find(|clue| clue["is_first"] == true)
        .unwrap()["id"]
        .clone();
    edit(&world, &first, json!({"status": "retired"})).await.is(200);
    let before = owner.text(BANK).await;
    kare(&[], scratch.file("again.tsv", "word\tclue\nev\tKonut\n"));
    assert_eq!(owner.text(BANK).await, before);
    kare(&["--add-clues"], scratch.file("bank.tsv", "word\tclue\tclue_status\nev\tYuva\tretired\n"));
    assert_eq!(owner.text("select definition from words where word = 'EV'").await, "Hane");
}

#[tokio::test]
async fn the_exported_bank_imports_whole() {
    let (from, to, scratch) = (World::with_words().await, World::without_words().await, Scratch::new());
    let clues = clues_of(&from, "at").await;
    edit(&from, &clues[0]["id"], json!({"status": "retired"})).await.is(200);
    edit(&from, &clues[1]["id"], json!({"text": "=1+1", "tags": ["a, b"]})).await.is(200);
    from.admin.patch("/admin/words/ev", json!({"definition": null})).await.is(200);
    let exported = from.database.kare().args(["words", "export", "--clues", "--format", "csv"]).succeeds();
    assert!(exported.contains(",'=1+1,"));
    to.database
        .kare()
        .args(["words", "import", "--add-clues"])
        .arg(scratch.file("bank.csv", exported))
        .succeeds();
    let (before, after) =
        (from.database.owner().await.text(BANK).await, to.database.owner().await.text(BANK).await);
    assert_eq!(before.lines().zip(after.lines()).find(|(a, b)| a != b), None);
    assert_eq!(before.len(), after.len());
}

#[tokio::test]
async fn a_new_edition_of_the_bundled_list_adds_what_is_new_and_undoes_nothing() {
    let world = World::with_words().await;
    let owner = world.database.owner().await;
    let clues = clues_of(&world, "at").await;
    edit(&world, &clues[0]["id"], json!({"status": "retired"})).await.is(200);
    edit(&world, &clues[1]["id"], json!({"text": "Kişneyen dost"})).await.is(200);
    world.admin.patch("/admin/words/ev", json!({"definition": null})).await.is(200);
    world
        .admin
        .patch("/admin/words/elma", json!({"tags": [], "locked": true, "difficulty": "hard"}))
        .await
        .is(200);
    world.admin.delete("/admin/words/armut").await.is(204);
    let edited = owner.text(BANK).await;

    owner
        .run("delete from loaded_seeds where name like 'words-tr %'; delete from words where word = 'KEDİ';
              delete from clues where text <> (select definition from words where id = word_id and word = 'SU');
              delete from offered_seeds where key like E'KEDİ\\t%' or key like E'SU\\t_%'")
        .await;
    assert_ne!(owner.text(BANK).await, edited);
    kare_migrate::seed_words(&world.database.owner_url()).await.unwrap();
    assert!(owner.text(BANK).await == edited);
    assert_eq!(owner.count("word_usage where locked").await, 1);

    world.database.kare().args(["words", "seed"]).succeeds();
    assert_eq!(
        each(&clues_of(&world, "at").await, "text").as_array().unwrap().len(),
        clues.as_array().unwrap().len()
    );
    assert_eq!(owner.count("words where word = 'EV' and definition is null").await, 1);
}
