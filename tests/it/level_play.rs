//! Solo crosswords: hints, grids, progress and the daily level.

use kare_contracts::Level;
use kare_tests::{Obstacle, World};
use serde_json::{Value, json};

use crate::fixtures::{each, text};
use crate::puzzle_play::{board, points};

pub fn solved(level: &Level) -> Value {
    let answers = level
        .content
        .clues_json
        .iter()
        .map(|(key, clue)| (key.to_string(), kare_turkish::lower(clue.answer.as_ref().unwrap())));
    json!({"answers": Value::from_iter(answers)})
}

#[tokio::test]
async fn a_right_grid_pays_once_less_its_hints_and_a_withdrawal_takes_nothing_back() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    let (path, solution) = (format!("/api/levels/{}", level.id), level.content.clues_json.solution());
    let post = async |route: &str, body: Value| player.post(&format!("{path}/{route}"), body).await;
    let (cell, letter) = solution.first_key_value().unwrap();
    post("hint", json!({"row": 99, "col": 0})).await.refused(400, "not_a_letter_cell");
    let mut wrong = solved(&level);
    *wrong["answers"].as_object_mut().unwrap().values_mut().next().unwrap() = json!("ğğ");
    for _ in 0..2 {
        assert_eq!(post("hint", json!(cell)).await.is(200), json!({"letter": letter}));
        assert_eq!(post("submit", wrong.clone()).await.is(200), json!({"correct": false, "score": 0}));
    }

    let score = 2 * (solution.len() as u64 - 1);
    let (first, second) = Obstacle::to_writing(&world.database, "awards")
        .await
        .overlap(
            2,
            futures_util::future::join(post("submit", solved(&level)), post("submit", solved(&level))),
        )
        .await;
    assert_eq!([first.is(200), second.is(200)], [0, 1].map(|_| json!({"correct": true, "score": score})));
    let progress = player.get(&format!("{path}/progress")).await.is(200);
    assert!(progress["hints_used"] == 1 && progress["mistakes"] == 1 && progress["completed_at"].is_string());

    world.reject(&level).await;
    post("hint", json!(cell)).await.is(404);
    assert_eq!(
        (points(&player).await, board(&player, "/api/leaderboards/solo").await),
        ((score, 0), json!([[player.id, score]]))
    );
    assert_eq!(each(&player.get("/api/progress").await.is(200)["progress"], "score"), json!([score]));
}

#[tokio::test]
async fn a_wholly_revealed_grid_pays_nothing() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    for cell in level.content.clues_json.solution().keys() {
        player.post(&format!("/api/levels/{}/hint", level.id), json!(cell)).await.is(200);
    }
    assert_eq!(
        player.post(&format!("/api/levels/{}/submit", level.id), solved(&level)).await.is(200),
        json!({"correct": true, "score": 0})
    );
}

#[tokio::test]
async fn progress_is_the_callers_own_and_cannot_claim_a_completion() {
    let world = World::with_words().await;
    let (path, player) =
        (format!("/api/levels/{}/progress", world.approved_level("solo").await.id), world.player());
    let untouched = player.get(&path).await.is(200);
    player.put(&path, json!({"state_json": {"1A": "KA"}, "time_spent": 40, "hints_used": 7, "completed_at": "2026-01-01T00:00:00Z"})).await.is(200);
    player.put(&path, json!({"mistakes": 2})).await.is(200);
    let expected = json!({"state_json": {"1A": "KA"}, "time_spent": 40, "hints_used": 0, "mistakes": 2, "completed_at": null,
                          "version": 2, "clock_started_at": null, "revealed": []});
    assert_eq!(
        (player.get(&path).await.is(200), world.player().get(&path).await.is(200)),
        (expected, untouched)
    );
    player.put(&format!("/api/levels/{}/progress", world.tick().await.id), json!({})).await.is(404);
}

#[tokio::test]
async fn the_daily_level_is_one_for_all_new_each_day_and_may_be_scheduled() {
    let world = World::with_words().await;
    world.approved_level("team").await;
    world.guest.get("/api/levels/daily").await.refused(404, "no_daily_level");
    let mut levels = Vec::new();
    for _ in 0..4 {
        levels.push(world.approved_level("solo").await);
    }
    let daily = async || world.guest.get("/api/levels/daily").await.is(200)["level"]["id"].take();
    assert_eq!(
        Obstacle::to_writing(&world.database, "daily_levels")
            .await
            .overlap(6, futures_util::future::join_all((0..6).map(|_| daily())))
            .await,
        vec![json!(levels[0].id); 6]
    );

    let today: jiff::civil::Date =
        text(&world.admin.get("/admin/daily").await.is(200)["today"]).parse().unwrap();
    let schedule = async |day, level: &Level| {
        world.admin.put(&format!("/admin/daily/{day}"), json!({"level_id": level.id})).await
    };
    schedule(today, &levels[1]).await.refused(409, "day_fixed");
    schedule(today.tomorrow().unwrap(), &world.tick().await).await.refused(400, "not_playable");
    schedule(today.tomorrow().unwrap(), &levels[1]).await.is(200);
    world.reject(&levels[0]).await;
    assert_eq!(daily().await, json!(levels[2].id), "a withdrawn level is replaced, and not by tomorrow's");

    let approval = json!({"review_status": "approved"});
    world.admin.post(&format!("/admin/levels/{}/review", levels[0].id), approval).await.is(200);
    let owner = world.database.owner().await;
    for next in [&levels[1], &levels[3]] {
        owner.run("update daily_levels set day = day - 1000; update daily_levels set day = day + 999").await;
        assert_eq!(daily().await, json!(next.id));
    }
}
