//! From a player's report to a mended clue.

use kare_tests::World;
use serde_json::{Map, Value, json};

use crate::clue_bank::{edit, twin};
use crate::fixtures::text;

#[tokio::test]
async fn a_report_leads_to_a_clue_mended_in_every_live_level_with_progress_and_points_intact() {
    let world = World::with_words().await;
    let level = world.tick().await;
    let levels = [level.id, twin(&world, &level).await.id];
    let (key, clue) = level.content.clues_json.iter().next().unwrap();
    let (finisher, beginner) = (world.player(), world.player());
    for (id, player, note) in [(levels[0], &finisher, "<b>Yanlış</b>"), (levels[1], &beginner, " ")] {
        world.approve(id, None).await;
        let report = async |reason| {
            player
                .post(
                    &format!("/api/levels/{id}/reports"),
                    json!({"entry": key, "reason": reason, "note": note}),
                )
                .await
                .is(201)
        };
        assert_eq!(report("wrong").await, report("typo").await);
    }
    let answers: Map<String, Value> =
        level.content.clues_json.iter().map(|(key, clue)| (key.to_string(), json!(clue.answer))).collect();
    let submit = async || {
        finisher.post(&format!("/api/levels/{}/submit", levels[0]), json!({"answers": answers})).await.is(200)
    };
    let progress = format!("/api/levels/{}/progress", levels[1]);
    let (paid, saved) =
        (submit().await, beginner.put(&progress, json!({"state_json": {"a": 1}})).await.is(200));

    let group = world.admin.get("/admin/reports").await.is(200)["reports"][0].take();
    assert_eq!(
        [&group["count"], &group["question"], &group["reasons"], &group["notes"]],
        [&json!(2), &json!(clue.question), &json!({"wrong": 2}), &json!(["<b>Yanlış</b>"])]
    );
    assert_eq!(
        edit(&world, &group["clue_id"], json!({"text": "12 + 30", "apply": "everywhere"})).await.is(200)["mended"],
        2
    );
    for id in levels {
        let shown = world.guest.get(&format!("/api/levels/{id}")).await.is(200)["level"].take();
        assert_eq!(
            (&shown["clues_json"]["across"][0]["question"], &shown["version"]),
            (&json!("12 + 30"), &json!(3))
        );
    }
    assert_eq!(world.admin.get("/admin/reports").await.is(200)["total"], 0);
    assert_eq!((submit().await, beginner.get(&progress).await.is(200)), (paid, saved));
}

#[tokio::test]
async fn dismissing_closes_only_the_reports_that_were_seen() {
    let world = World::with_words().await;
    let level = world.approved_level("solo").await;
    let mut keys = level.content.clues_json.iter().map(|(key, _)| key);
    let (key, other) = (keys.next().unwrap(), keys.next().unwrap());
    let report = async |key| {
        world
            .player()
            .post(&format!("/api/levels/{}/reports", level.id), json!({"entry": key, "reason": "x"}))
            .await
            .is(201)
    };
    report(other).await;
    report(key).await;
    report(key).await;
    let seen = world.admin.get("/admin/reports").await.is(200)["reports"][0].take();
    report(key).await;
    let dismissal = format!("/admin/reports/{}/dismiss", text(&seen["id"]));
    for expected in [2, 0] {
        assert_eq!(
            world.admin.post(&dismissal, json!({"until": seen["latest_at"]})).await.is(200)["dismissed"],
            expected
        );
    }
    assert_eq!(world.admin.get("/admin/reports").await.is(200)["total"], 2);
}

#[tokio::test]
async fn a_report_needs_an_open_level_and_one_of_its_entries_and_is_its_writers_alone() {
    let world = World::with_words().await;
    let (open, hidden, player) = (world.approved_level("solo").await, world.tick().await, world.player());
    let report = async |level, body| player.post(&format!("/api/levels/{level}/reports"), body).await;
    let key = open.content.clues_json.iter().next().unwrap().0;
    report(hidden.id, json!({"entry": "1A", "reason": "wrong"})).await.refused(404, "not_found");
    for (body, field) in [
        (json!({"entry": "99A", "reason": "wrong"}), "entry"),
        (json!({"entry": "A", "reason": "wrong"}), "entry"),
        (json!({"entry": key, "reason": " "}), "reason"),
        (json!({"entry": key, "reason": "wrong", "note": "a".repeat(501)}), "note"),
    ] {
        assert_eq!(report(open.id, body).await.is(400)["field"], field);
    }
    report(open.id, json!({"entry": key, "reason": "wrong"})).await.is(201);

    let stranger = world.database.acting("play", "kare_player", Some(world.player().id)).await;
    assert_eq!(stranger.count("clue_reports").await, 0);
    let own = world.database.acting("play", "kare_player", Some(player.id)).await;
    own.is_denied("update clue_reports set status = 'mended'").await;
    let insert = |user, level| {
        format!(
            "insert into clue_reports (user_id, level_id, direction, number, question, reason) select '{user}', '{level}', 'down', n, 'q', 'r' from generate_series(1, 49) n"
        )
    };
    own.is_denied(&insert(player.id, hidden.id)).await;
    stranger.is_denied(&insert(player.id, open.id)).await;
    world
        .database
        .acting("review", "kare_admin", None)
        .await
        .is_denied("select user_id from clue_reports")
        .await;

    own.run(&insert(player.id, open.id)).await;
    player.delete("/api/me").await.is(204);
    assert_eq!(world.database.owner().await.count("clue_reports").await, 0);
}
