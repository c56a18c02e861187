//! Arrow-words, shapes, themes and chosen words, from the engine to the phone.

use kare_contracts::{Difficulty, Layout, Level, LevelDocument, Profile, ProfileSettings, Shape};
use kare_crossword::{Brief, History, Lexicon, Request, Track, make_with_retries};
use kare_levels::recipe::Recipe;
use kare_levels::word_list::WordList;
use kare_tests::{Run, World, assert_good_document, assert_level_schema, kare};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Map, Value, json};

use crate::fixtures::{answers, bundled_tier, each, generated, seeded, text};

fn mean(levels: &[LevelDocument], value: impl Fn(&LevelDocument) -> f64) -> f64 {
    levels.iter().map(value).sum::<f64>() / levels.len() as f64
}

#[test]
fn every_shape_makes_a_good_level_or_is_refused_with_its_reason() {
    let lexicon = Lexicon::with_bank(WordList::bundled().into_bank());
    let (history, track) = (History::new(&lexicon), Track::default());
    let try_out = |layout, cols, rows, seed: u64| {
        let (shape, profile) =
            (Shape::new(cols, rows).unwrap(), Profile::standard(Difficulty::in_turn(seed)));
        let recipe = Recipe::new(Some(layout), Some(shape), None, Vec::new());
        let settings = match recipe.applied_to(ProfileSettings::standard(profile.name)) {
            Ok(settings) => settings,
            Err(error) => {
                return assert!(error.field == "size" && layout == Layout::Cengel && shape.shorter() == 5);
            }
        };
        let made = make_with_retries(&Brief::new(
            Request::new(&lexicon, &history, &profile, 0, seed),
            &settings,
            &track,
        ))
        .unwrap();
        let level = Level::pending(uuid::Uuid::nil(), made.content, jiff::Timestamp::UNIX_EPOCH);
        let level = LevelDocument::new(level, made.features);
        assert_eq!((level.shape(), level.features.layout.unwrap_or_default()), (shape, layout));
        assert_good_document(&level, &bundled_tier);
    };
    for (layout, cols, rows) in
        [(Layout::Kare, 5, 5), (Layout::Kare, 15, 5), (Layout::Cengel, 5, 9), (Layout::Cengel, 6, 6)]
    {
        try_out(layout, cols, rows, 0);
    }
    let cases = (prop::sample::select(&Layout::ALL[..]), 5..=15u8, 5..=15u8, any::<u64>());
    let sample = |(layout, cols, rows, seed)| {
        try_out(layout, cols, rows, seed);
        Ok(())
    };
    TestRunner::new(seeded(48)).run(&cases, sample).unwrap();
}

#[test]
fn a_run_of_arrow_words_is_dense() {
    let levels = generated("--layout cengel --size 10 --count 40");
    levels.iter().for_each(|level| assert_good_document(level, &bundled_tier));
    let letters = |level: &LevelDocument| level.content.clues_json.solution().len() as f64;
    let written = |level: &LevelDocument| answers(level).concat().chars().count() as f64;
    assert!(
        mean(&levels, letters) >= 75.0
            && mean(&levels, |level| written(level) / letters(level) - 1.0) >= 0.79
    );
}

#[test]
fn a_theme_gives_a_quarter_of_the_entries_and_an_anchor() {
    let at_sea: Vec<&str> =
        kare_seeds::rows().filter(|row| row.tags().any(|tag| tag == "deniz")).map(|row| row.word).collect();
    let levels = generated("--theme deniz --size 10 --count 20");
    let themed = |level: &LevelDocument| {
        answers(level).into_iter().filter(|word| at_sea.contains(&word.as_str())).collect::<Vec<_>>()
    };
    assert!(mean(&levels, |level| themed(level).len() as f64 / f64::from(level.content.word_count)) >= 0.25);
    for level in &levels {
        assert_good_document(level, &bundled_tier);
        assert!(
            level.features.theme.as_deref() == Some("deniz")
                && themed(level).iter().any(|word| word.chars().count() >= 7)
        );
    }
}

#[test]
fn chosen_words_are_put_in_or_refused_with_the_reason() {
    for form in ["--difficulty easy", "--layout cengel --size 11x8", "--size 9"] {
        for level in generated(&format!("--count 3 {form} --with Zeynepsu=Kızımız --with çay --with bayram"))
        {
            assert!(
                ["ZEYNEPSU", "ÇAY", "BAYRAM"].iter().all(|word| answers(&level).contains(&word.to_string()))
            );
            assert_good_document(&level, &|word| {
                if word == "ZEYNEPSU" { Difficulty::Medium } else { bundled_tier(word) }
            });
        }
    }
    for (options, reason) in [
        ("--with Zeynepsu", "no clue"),
        ("--with taxi=Araç", "'X'"),
        ("--with bayram --size 5", "6 letters"),
        ("--with bayram=Bayramlık", "gives its answer away"),
        ("--with deniz --with denizci", "cannot share"),
        ("--with at --with ev --with su --with el", "At most 3"),
        ("--with at=Kişneyen-dört-ayaklı-dostumuz --layout cengel", "24 characters"),
        ("--theme uzaylılar", "No word has the tag"),
        ("--layout cengel --size 5x9", "6 or more"),
        ("--size 16x8", "from 5 to 15"),
    ] {
        let error = kare().arg("generate").args(options.split(' ')).fails();
        assert!(error.contains(reason), "{options}: {error}");
    }
}

#[tokio::test]
async fn each_new_kind_is_made_repaired_played_and_exported() {
    let world = World::with_words().await;
    for mut job in [
        json!({"layout": "cengel", "size": "8x11", "with": ["Zeynepsu=Kızımız"]}),
        json!({"size": "12x7", "theme": "yemek"}),
        json!({"size": 5}),
    ] {
        job["difficulty"] = json!("medium");
        let rejected = world.level_for(job.clone()).await;
        world.reject(&rejected).await;
        let weak = answers(&rejected).into_iter().min_by_key(String::len).unwrap();
        let repaired = world
            .admin
            .post(&format!("/admin/levels/{}/repair", rejected.id), json!({"replace": [weak]}))
            .await
            .is(201);
        let level: LevelDocument = serde_json::from_value(repaired["level"].clone()).unwrap();
        assert_good_document(&level, &|word| {
            if word == "ZEYNEPSU" { Difficulty::Medium } else { bundled_tier(word) }
        });
        assert_eq!(
            (level.shape(), level.features.layout, &level.features.theme),
            (rejected.shape(), rejected.features.layout, &rejected.features.theme)
        );
        assert_eq!(answers(&level).contains(&"ZEYNEPSU".to_owned()), job.get("with").is_some());
        assert_eq!(world.approve(level.id, None).await["audience"], "solo");

        let (player, path) = (world.player(), format!("/api/levels/{}", level.id));
        let shown = world.guest.get(&path).await.is(200)["level"].take();
        assert_eq!(
            [&shown["layout"], &shown["arrows"], &shown["theme"]],
            ["layout", "arrows", "theme"].map(|field| &repaired["level"][field])
        );
        let (key, clue) = level.content.clues_json.iter().last().unwrap();
        let check = json!({"clue_number": key.number, "direction": key.direction, "word": clue.answer});
        assert_eq!(world.guest.post(&format!("{path}/check"), check).await.is(200)["correct"], true);
        let hint = player.post(&format!("{path}/hint"), json!(clue.start)).await.is(200);
        assert!(clue.answer.as_ref().unwrap().starts_with(text(&hint["letter"])));
        let grid: Map<String, Value> = level
            .content
            .clues_json
            .iter()
            .map(|(key, clue)| (key.to_string(), json!(clue.answer)))
            .collect();
        let paid = player.post(&format!("{path}/submit"), json!({"answers": grid})).await.is(200);
        assert_eq!(paid["score"], 3 * (level.content.clues_json.solution().len() - 1));
        let svg = world.admin.get(&format!("/admin/levels/{}/export?format=svg", level.id)).await.text;
        assert_eq!(svg.matches("data-entry").count(), level.features.arrows.len());
    }
    world.admin.get("/admin/words/zeynepsu").await.refused(404, "not_found");
}

#[tokio::test]
async fn an_app_meets_a_new_kind_only_when_it_asks() {
    let world = World::with_words().await;
    world.admin.patch("/admin/profiles/easy", json!({"layout": "cengel", "size": "7x9"})).await.is(200);
    let arrows = world.approved_level("solo").await;
    let (mini, themed) = (
        world.level_for(json!({"difficulty": "hard", "size": 6})).await,
        world.level_for(json!({"difficulty": "hard", "theme": "spor"})).await,
    );
    world.approve(mini.id, Some("solo")).await;
    assert_level_schema("adminLevel", &world.approve(themed.id, None).await);
    for (query, expected) in [
        ("", json!([themed.id])),
        ("?layout=kare", json!([mini.id, themed.id])),
        ("?layout=cengel", json!([arrows.id])),
        ("?layout=any", json!([arrows.id, mini.id, themed.id])),
    ] {
        assert_eq!(
            each(&world.guest.get(&format!("/api/levels{query}")).await.is(200)["levels"], "id"),
            expected
        );
    }
    let daily = world.guest.get("/api/levels/daily").await.is(200)["level"].take();
    assert_eq!(daily["id"], json!(themed.id));
    assert_level_schema("playerLevel", &daily);
    world.admin.put("/admin/daily/2099-01-01", json!({"level_id": mini.id})).await.is(400);
    let key = arrows.content.clues_json.iter().next().unwrap().0;
    let long = world
        .admin
        .patch(&format!("/admin/levels/{}/clues/{key}", arrows.id), json!({"question": "1".repeat(25)}))
        .await;
    assert!(long.refused(400, "invalid_clue").contains("24"));

    let for_teams = world.level_for(json!({"difficulty": "easy"})).await;
    world.approve(for_teams.id, Some("team")).await;
    let puzzle = world
        .admin
        .post(
            "/admin/puzzles",
            json!({"title": "Çengel", "levelId": for_teams.id, "partCount": 2, "minTeamSize": 1}),
        )
        .await
        .is(201);
    let player = world.player();
    let team = player.post("/api/teams", json!({"name": "Oklar"})).await.is(201);
    let is_listed = async |query| player.get(&format!("/api/puzzles{query}")).await.text.contains("Çengel");
    assert_eq!(
        [is_listed("").await, is_listed("?layout=kare").await, is_listed("?layout=cengel").await],
        [false, false, true]
    );
    let opened = player
        .get(&format!("/api/puzzles/{}?teamId={}", text(&puzzle["id"]), text(&team["id"])))
        .await
        .is(200);
    assert_eq!(opened["crossword"]["arrows"], json!(for_teams.features.arrows));
}
