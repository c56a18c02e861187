//! `kare words`, on a database.

use std::process::Stdio;

use kare_tests::{Run, TestDatabase, World, eventually, kare};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::fixtures::{Scratch, answers};

fn import(database: &TestDatabase, text: &str, flags: &[&str]) -> String {
    database.kare().args(["words", "import"]).arg(Scratch::new().file("words", text)).args(flags).succeeds()
}

async fn stored(database: &TestDatabase, word: &str) -> String {
    let sql = format!(
        "select concat_ws('|', difficulty, definition, clue_source, locked) from words left join word_usage on word_id = id where word = '{word}'"
    );
    database.owner().await.text(&sql).await
}

#[test]
fn a_dry_run_prints_sorted_rows_and_touches_no_data_folder() {
    let scratch = Scratch::new();
    let (file, data_dir) = (
        scratch.file("words.csv", "kelime;zorluk;anlam\nçay;kolay;Demlenir\nzil;;Çalar\n"),
        scratch.0.path().join("data"),
    );
    let printed =
        kare().arg("--data-dir").arg(&data_dir).args(["words", "import", "--dry-run"]).arg(file).succeeds();
    assert_eq!(printed, "word\tdifficulty\tdefinition\nZİL\texpert\tÇalar\nÇAY\teasy\tDemlenir\n");
    assert!(!data_dir.exists());
}

#[tokio::test]
async fn importing_again_changes_nothing_and_never_resets_usage_or_locks() {
    let world = World::with_words().await;
    let (database, used) = (&world.database, answers(&world.tick().await).remove(0));
    let text = format!(
        "word,difficulty,definition,locked\nzımbırtık,hard,Uydurma şey\ndangalaklık,medium,Düşüncesizlik\n{used},,,true\nq,,\n"
    );
    assert_eq!(import(database, &text, &[]), "2 added, 0 updated, 1 unchanged, 1 skipped\n");
    assert_eq!(stored(database, "DANGALAKLIK").await, "medium|Düşüncesizlik|definition|t");

    world.admin.patch("/admin/words/dangalaklık", json!({"locked": false})).await.is(200);
    world.admin.patch("/admin/words/zımbırtık", json!({"locked": true})).await.is(200);
    let everything = "select md5(string_agg(concat(words, word_usage), '' order by word)) from words left join word_usage on word_id = id";
    let before = database.owner().await.text(everything).await;
    assert_eq!(import(database, &text, &["--overwrite"]), "0 added, 0 updated, 3 unchanged, 1 skipped\n");
    assert_eq!(database.owner().await.text(everything).await, before);
}

#[tokio::test]
async fn a_dictionary_replaces_a_bundled_or_an_admins_clue_only_on_request() {
    let world = World::with_words().await;
    let database = &world.database;
    world.admin.patch("/admin/words/kedi", json!({"definition": "Tekir"})).await.is(200);
    import(database, "word,definition\nzımbırtık,Eski", &[]);
    let bundled = stored(database, "ELMA").await;
    let text = "word,definition\nelma,Yeni bir\nkedi,Yeni iki\nzımbırtık,Yeni üç";
    assert_eq!(import(database, text, &[]), "0 added, 1 updated, 2 unchanged, 0 skipped\n");
    assert_eq!(
        [stored(database, "ELMA").await, stored(database, "KEDİ").await],
        [bundled.as_str(), "easy|Tekir|manual"]
    );
    import(
        database,
        r#"{"word": "zımbırtık", "lang_code": "tr", "senses": [{"glosses": ["Sözlükteki anlam"]}]}"#,
        &[],
    );
    assert_eq!(stored(database, "ZIMBIRTIK").await, "expert|Yeni üç|definition");
    assert_eq!(import(database, text, &["--overwrite"]), "0 added, 2 updated, 1 unchanged, 0 skipped\n");
    assert_eq!(stored(database, "ELMA").await, "easy|Yeni bir|definition");
}

#[tokio::test]
async fn frequencies_set_scores_and_only_the_tiers_that_nobody_chose() {
    let (database, scratch) = (TestDatabase::without_words().await, Scratch::new());
    import(&database, "word,difficulty,freq_score\nsu,\nışık,\nebe,\nev,hard\nat,,\"0,3\"", &[]);
    let file = scratch
        .file("counts", "sözcük;sayı\r\nsu;1.000.000\r\nev;900000\r\nIŞIK;60\r\nışık;39\r\nthe w;7\r\n");
    assert_eq!(
        database.kare().args(["words", "frequencies"]).arg(file).succeeds(),
        "3 words updated, from 3 in the file\n"
    );
    let rows = database
        .owner()
        .await
        .run("select concat_ws(' ', word, difficulty, freq_score) from words order by word")
        .await;
    assert_eq!(rows, ["AT hard 0.3", "EBE expert", "EV hard 0.9924", "IŞIK hard 0.3333", "SU medium 1"]);
    assert!(
        database
            .kare()
            .args(["words", "frequencies"])
            .arg(scratch.file("bad", "su 5\nev çok\n"))
            .fails()
            .contains("line 2")
    );
}

#[tokio::test]
async fn an_export_holds_no_formula_and_imports_as_it_was() {
    let original = TestDatabase::without_words().await;
    let rows = json!([
        {"word": "iki", "difficulty": "easy", "clue": "=1+1", "tags": ["@sayı", "obscure"], "freq_score": 0.5},
        {"word": "eksi", "difficulty": "hard", "clue": "'-' imi, \"tire\"", "locked": true, "clue_source": "manual"},
        {"word": "boş", "freq_score": 0.5},
    ]);
    import(&original, &rows.to_string(), &[]);
    for format in ["tsv", "csv"] {
        let export = |database: &TestDatabase| {
            database.kare().args(["words", "export", "--format", format]).succeeds()
        };
        let (text, copy) = (export(&original), TestDatabase::without_words().await);
        assert!(text.contains("'=1+1") && text.contains("'@sayı"), "{text}");
        assert_eq!(import(&copy, &text, &[]), "3 added, 0 updated, 0 unchanged, 0 skipped\n");
        assert_eq!(export(&copy), text);
        assert_eq!(
            copy.owner().await.run("select word from words where difficulty_is_guessed").await,
            ["BOŞ"]
        );
        assert_eq!(stored(&copy, "EKSİ").await, "hard|'-' imi, \"tire\"|manual|t");
    }
    let stats = original.kare().args(["words", "stats"]).succeeds();
    let total = stats.lines().find(|line| line.starts_with("all")).unwrap();
    assert_eq!(total.split_whitespace().collect::<Vec<_>>(), ["all", "1", "0", "0", "1", "1"]);
}

#[tokio::test]
async fn any_tags_survive_an_export_and_no_import_takes_a_word_past_the_limit() {
    let (original, copy) = (TestDatabase::without_words().await, TestDatabase::without_words().await);
    let tags = json!(["=x", "[\"a\"]", "acı, ekşi", "iki  boşluk", "yaz;kış"]);
    import(&original, &json!([{"word": "erik", "tags": tags}]).to_string(), &[]);
    import(&copy, &original.kare().args(["words", "export", "--format", "csv"]).succeeds(), &[]);
    let more: Vec<String> = (0..16).map(|number| format!("t{number}")).collect();
    let more = json!([{"word": "erik", "tags": more}]).to_string();
    assert_eq!(import(&copy, &more, &[]), "0 added, 0 updated, 1 unchanged, 0 skipped\n");
    let stored = copy.owner().await.text("select tags::text from words").await;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&stored).unwrap(), tags);
}

#[test]
fn an_import_takes_columns_by_flag_and_says_which_it_used_and_left() {
    let scratch = Scratch::new();
    let file = scratch.file("list", "50;Demlenir;ÇAY;zor\n25;Çalar;ZİL;orta\n");
    let flags = "words import --dry-run --word-column 3 --clue-column 2 --difficulty-column none";
    let output = kare().args(flags.split(' ')).arg(file).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).ends_with("ZİL\texpert\tÇalar\nÇAY\texpert\tDemlenir\n"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("used: column 2 as the clue, column 3 as the word; left: column 1, column 4"),
        "{said}"
    );
    assert!(kare().args(["generate", "--word-column", "1"]).fails().contains("only with --words"));
}

#[tokio::test]
async fn a_broken_or_interrupted_import_changes_nothing() {
    let (database, scratch) = (TestDatabase::without_words().await, Scratch::new());
    let broken = scratch.file("broken.jsonl", "{\"word\": \"ev\"}\n{\"word\": \"su\"}\n{\"word\"");
    assert!(database.kare().args(["words", "import"]).arg(broken).fails().contains("broken.jsonl: line 3"));

    // The last batch waits for this row, after the earlier ones are written.
    let (owner, obstacle) = (database.owner().await, database.owner().await);
    owner.run("insert into words (word, length, difficulty) values ('ŞİŞE', 4, 'expert')").await;
    obstacle.run("begin; select from words for update").await;
    let mut import = database.kare();
    let mut import = import
        .args(["words", "import"])
        .arg(scratch.file("all.tsv", kare_seeds::WORDS_TSV))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let is_waiting = "pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    eventually("the import waits", async || owner.count(is_waiting).await == 1).await;
    kill(Pid::from_raw(import.id() as i32), Signal::SIGINT).unwrap();
    assert!(!import.wait().unwrap().success());
    obstacle.run("rollback").await;
    assert_eq!(owner.run("begin; lock words; select difficulty from words").await, ["expert"]);
}
