//! Edits that must not erase a colleague's, and refusals that a form can place.

use kare_tests::World;
use serde_json::json;

use crate::clue_bank::{self, clues_of};
use crate::fixtures::{answers, each, text};
use crate::puzzle_play::{Puzzle, Team, draft, points};

#[tokio::test]
async fn an_edit_of_an_earlier_version_is_refused_and_its_own_retry_is_not() {
    let world = World::with_words().await;
    let puzzle = Puzzle::new(&world, 1, json!({})).await;
    let cup = json!({"name": "Kupa", "teamSize": 2, "startsAt": "2999-01-01T00:00:00Z", "endsAt": "2999-01-02T00:00:00Z"});
    let cup = world.admin.post("/admin/tournaments", cup).await.is(201);
    let (puzzle, tournament) =
        (format!("/admin/puzzles/{}", puzzle.id), format!("/admin/tournaments/{}", text(&cup["id"])));
    let version = async |path: &str, pointer: &str| {
        world.admin.get(path).await.is(200).pointer(pointer).unwrap().clone()
    };
    let cases = [
        (
            "/admin/words/ELMA",
            version("/admin/words/ELMA", "/word/version").await,
            "definition",
            [json!("Xq"), json!("Xw")],
        ),
        (
            "/admin/profiles/easy",
            version("/admin/profiles", "/versions/easy").await,
            "cooldown_days",
            [json!(1), json!(2)],
        ),
        (&puzzle, version(&puzzle, "/version").await, "title", [json!("Bir"), json!("İki")]),
        (&tournament, cup["version"].clone(), "name", [json!("Bir"), json!("İki")]),
    ];
    for (path, version, field, [first, second]) in cases {
        let edit = async |value| world.admin.patch(path, json!({field: value, "version": version})).await;
        let saved = edit(&first).await.is(200);
        edit(&second).await.refused(409, "stale_version");
        assert_eq!(edit(&first).await.is(200)["version"], saved["version"], "{path}");
    }
}

#[tokio::test]
async fn a_words_clue_is_not_overwritten_from_a_level_that_showed_an_earlier_one() {
    let world = World::with_words().await;
    let level = world.approved_level("solo").await;
    let (key, clue) = level.content.clues_json.iter().next().unwrap();
    world
        .admin
        .patch(&format!("/admin/words/{}", answers(&level)[0]), json!({"definition": "Xq"}))
        .await
        .is(200);
    let path = format!("/admin/levels/{}/clues/{key}", level.id);
    let edit = async |seen: &str| {
        world.admin.patch(&path, json!({"question": "Xw", "scope": "word", "seen_definition": seen})).await
    };
    edit(&clue.question).await.refused(409, "stale_version");
    edit("Xq").await.is(200);
}

#[tokio::test]
async fn a_words_clue_reaches_pending_levels_by_the_thousand() {
    let world = World::with_words().await;
    let (level, owner) = (world.tick().await, world.database.owner().await);
    owner
        .run("insert into levels select (jsonb_populate_record(levels, jsonb_build_object('id', gen_random_uuid(), 'solution_hash', n, 'tick_number', null))).*
              from levels, generate_series(1, 1100) n;
              insert into level_words select (jsonb_populate_record(level_words, jsonb_build_object('level_id', id))).* from level_words join levels on id <> level_id")
        .await;
    world
        .admin
        .patch(&format!("/admin/words/{}", answers(&level)[0]), json!({"definition": "Xq"}))
        .await
        .is(200);
    assert_eq!(
        owner.count("levels where version = 2 and clues_json->'across'->0->>'question' = 'Xq'").await,
        1101
    );
}

#[tokio::test]
async fn words_sort_in_turkish_order_and_a_misspelled_one_can_be_mended() {
    let world = World::without_words().await;
    for word in ["zar", "çay", "ılık", "ince", "cam", "şal", "dal"] {
        world.admin.post("/admin/words", json!({"word": word, "difficulty": "easy"})).await.is(201);
    }
    for _ in 0..2 {
        world.admin.delete("/admin/words/dal").await.is(204);
    }
    world.admin.patch("/admin/words/ZAR", json!({"word": "cam"})).await.refused(409, "word_exists");
    world.admin.patch("/admin/words/ZAR", json!({"word": "zarf"})).await.is(200);
    let first = world.admin.get("/admin/words?limit=2").await.is(200);
    let rest = world.admin.get(&format!("/admin/words?cursor={}", text(&first["next_cursor"]))).await.is(200);
    assert_eq!(
        [first, rest].map(|page| each(&page["words"], "word")),
        [json!(["CAM", "ÇAY"]), json!(["ILIK", "İNCE", "ŞAL", "ZARF"])]
    );
}

#[tokio::test]
async fn a_spelling_that_levels_hold_is_locked_beside_its_correction() {
    let world = World::with_words().await;
    let level = world.tick().await;
    let path = format!("/admin/words/{}", answers(&level)[0]);
    world.admin.delete(&path).await.refused(409, "word_in_use");
    let first = clues_of(&world, &answers(&level)[0]).await;
    let first = first.as_array().unwrap().iter().find(|clue| clue["is_first"] == true).unwrap();
    clue_bank::edit(&world, &first["id"], json!({"tags": ["mature"], "status": "checked"})).await.is(200);
    let old = world.admin.get(&path).await.is(200)["word"].take();
    let edit = json!({"word": "zımbırtık", "version": old["version"]});
    let new = world.admin.patch(&path, edit.clone()).await.is(200);
    assert_eq!(world.admin.patch(&path, edit).await.is(200), new);
    assert_eq!((&new["word"]["word"], &new["word"]["definition"]), (&json!("ZIMBIRTIK"), &old["definition"]));
    assert_eq!(world.admin.get(&path).await.is(200)["word"]["locked"], true);
    let copied = clues_of(&world, "zımbırtık").await;
    let copied = copied.as_array().unwrap().iter().find(|clue| clue["is_first"] == true).unwrap();
    assert_eq!(json!([copied["tags"], copied["status"]]), json!([["mature"], "checked"]));
    let corrected = world.admin.patch(&path, json!({"word": "zımbırtık", "definition": "Xq"})).await.is(200);
    assert_eq!(
        (&corrected["word"]["id"], &corrected["word"]["definition"]),
        (&new["word"]["id"], &json!("Xq"))
    );
    let stale = json!({"word": "zımbırtık", "definition": "Xw", "version": old["version"]});
    world.admin.patch(&path, stale).await.refused(409, "stale_version");
    assert_eq!(world.admin.patch(&path, json!({"word": "zımbırtak"})).await.is(200)["word"]["locked"], true);
}

#[tokio::test]
async fn rules_that_allow_no_level_are_refused_with_a_value_that_works_and_a_failed_job_names_them() {
    let world = World::with_words().await;
    let edit = async |changes| world.admin.in_turkish().patch("/admin/profiles/hard", changes).await;
    let refusal =
        edit(json!({"grid_min": 13, "grid_max": 13, "max_words": 24, "strict": true})).await.is(400);
    assert_eq!((&refusal["code"], &refusal["field"]), (&json!("unworkable_profile"), &json!("max_words")));
    assert!(text(&refusal["detail"]).contains("70 olursa"), "{refusal}");
    edit(json!({"grid_min": 13, "grid_max": 13, "max_words": 70, "strict": true})).await.is(200);

    edit(json!({"max_words": 24})).await.is(200);
    let order = kare_generate_tick::Order::unscheduled(Some(kare_contracts::Difficulty::Hard));
    let order = kare_generate_tick::Order { time_limit: std::time::Duration::ZERO, ..order };
    world.generator(Default::default()).tick(order).await.unwrap_err();
    let reason = world.admin.get("/admin/jobs").await.is(200)["jobs"][0]["last_error"].take();
    assert!(text(&reason).contains("max_words = 70"), "{reason}");
}

#[tokio::test]
async fn a_refusal_names_its_field_and_has_a_turkish_detail_without_the_apis_names() {
    let world = World::without_words().await;
    let admin = world.admin.in_turkish();
    let mut puzzle = draft(2, json!({}));
    puzzle["parts"][1]["answers"] = json!([" "]);
    let refusals = [
        (admin.post("/admin/puzzles", puzzle).await, "parts[1].answers[0]", "Bu alanı doldurun."),
        (
            admin.post("/admin/words", json!({"word": "wifi", "difficulty": "easy"})).await,
            "word",
            "W Türk alfabesinde yok.",
        ),
        (
            admin.patch("/admin/profiles/easy", json!({"grid_min": 7})).await,
            "grid_min",
            "8 ile 15 arasında olmalı.",
        ),
        (
            admin.patch("/admin/profiles/easy", json!({"grid_min": "x"})).await,
            "grid_min",
            "Bu değer geçerli değil.",
        ),
    ];
    for (reply, field, detail) in refusals {
        assert_eq!((&reply.body["field"], &reply.body["detail"]), (&json!(field), &json!(detail)));
    }
}

#[tokio::test]
async fn a_begun_puzzles_wording_and_answers_are_mended_in_place_and_its_points_are_not() {
    let world = World::without_words().await;
    let (puzzle, team) = (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 2).await);
    team.assign(&puzzle, &[0, 1]).await.is(201);
    team.solve(0, &puzzle, 0).await.is(201);
    let (path, mut parts) = (format!("/admin/puzzles/{}", puzzle.id), draft(2, json!({}))["parts"].take());
    parts[1] = json!({"title": "Yeni", "content": "Düzeltildi", "answers": ["başka"], "hints": ["z"]});
    let mended = world.admin.patch(&path, json!({"parts": parts})).await.is(200);
    assert_eq!(
        (each(&mended["parts"], "id"), &mended["parts"][1]["hints"]),
        (json!(puzzle.parts), &json!(["z"]))
    );
    parts[1]["pointsValue"] = json!(1);
    world.admin.patch(&path, json!({"parts": parts})).await.refused(409, "puzzle_begun");
    team.solve(1, &puzzle, 1).await.refused(400, "wrong_answer");
    assert_eq!(
        team.guess_as(&team.members[1], &puzzle, 1, "başka").await.is(201)["teamPuzzleComplete"],
        true
    );
}

#[tokio::test]
async fn accepting_an_answer_can_judge_earlier_guesses_again_and_pays_once() {
    let world = World::without_words().await;
    let (riddle, puzzle, team) = (
        Puzzle::new(&world, 1, json!({})).await,
        Puzzle::new(&world, 2, json!({})).await,
        Team::new(&world, 2).await,
    );
    let [early, solver, banned] = [(); 3].map(|()| world.player());
    for player in [&early, &solver, &banned] {
        riddle.answer_alone(player, "Smyrna").await.is(400);
    }
    for guess in 0..9 {
        riddle.answer_alone(&early, &guess.to_string()).await.is(400);
    }
    riddle.answer_alone(&solver, "yanıt 0").await.is(201);
    world.admin.patch(&format!("/admin/users/{}", banned.id), json!({"banned": true})).await.is(200);
    team.assign(&puzzle, &[0, 1]).await.is(201);
    team.guess_as(&team.members[0], &puzzle, 0, "smyrna").await.is(400);
    team.solve(1, &puzzle, 1).await.is(201);
    for puzzle in [&riddle, &puzzle] {
        let path = format!("/admin/puzzles/{}/parts/{}/answers", puzzle.id, puzzle.parts[0]);
        let publish = async |is| {
            world.admin.patch(&format!("/admin/puzzles/{}", puzzle.id), json!({"published": is})).await
        };
        publish(false).await.is(200);
        world
            .admin
            .post(&path, json!({"answer": "smyrna", "rejudge": true}))
            .await
            .refused(409, "puzzle_unpublished");
        publish(true).await.is(200);
        for (rejudge, count) in [(false, 0), (true, 1), (true, 0)] {
            assert_eq!(
                world.admin.post(&path, json!({"answer": "smyrna", "rejudge": rejudge})).await.is(201)["rejudged"],
                count
            );
        }
    }
    assert_eq!(
        (points(&early).await, points(&solver).await, team.members_points().await),
        ((50, 0), (50, 0), vec![100, 100])
    );
}
