//! Daily levels, the archive and streaks.

use kare_contracts::Level;
use kare_tests::{Caller, World};
use serde_json::{Value, json};

use crate::fixtures::each;
use crate::packs::visible_rows;
use crate::puzzle_play::board;
use crate::solving::{grid, path, set_calendar, solve_in, submit};

async fn scheduled(world: &World, day: &str) -> Level {
    let level = world.approved_level("daily").await;
    world.admin.put(&format!("/admin/daily/{day}"), json!({"level_id": level.id})).await.is(200);
    level
}

async fn streaks(player: &Caller) -> Value {
    let stats = player.get("/api/me/stats").await.is(200);
    json!([stats["streak"], stats["longestStreak"], stats["finishedToday"]])
}

#[tokio::test]
async fn before_its_day_a_daily_level_is_hidden_from_every_route_and_every_mobile_role() {
    let world = World::with_words().await;
    set_calendar(&world, "2027-01-05 23:50").await;
    let (level, player) = (scheduled(&world, "2027-01-06").await, world.player());
    assert_eq!(world.document(level.id).await.audience.unwrap().as_str(), "daily");

    player.get(&format!("/api/levels/{}", level.id)).await.refused(404, "not_found");
    for action in ["progress", "leaderboard"] {
        player.get(&path(&level, action)).await.refused(404, "not_found");
    }
    for (action, body) in [
        ("start", json!({})),
        ("check", json!({"clue_number": 1, "direction": "across", "word": "EV"})),
        ("hint", json!({"row": 0, "col": 0})),
        ("submit", json!({"answers": grid(&level)})),
        ("reports", json!({"entry": "1A", "reason": "typo"})),
    ] {
        player.post(&path(&level, action), body).await.refused(404, "not_found");
    }
    player.put(&path(&level, "progress"), json!({"time_spent": 1})).await.refused(404, "not_found");
    let synced =
        player.post("/api/sync", json!({"items": [{"level_id": level.id, "answers": grid(&level)}]})).await;
    assert_eq!(synced.is(200)["results"][0]["status"], 404);
    for query in ["", "?day=2027-01-06"] {
        player.get(&format!("/api/levels/daily{query}")).await.refused(404, "no_daily_level");
    }
    assert_eq!(player.get("/api/daily").await.is(200)["days"], json!([]));
    assert_eq!(player.get("/api/levels?layout=any").await.is(200)["total"], 0);
    world
        .admin
        .post("/admin/puzzles", json!({"levelId": level.id, "partCount": 2}))
        .await
        .refused(400, "level_not_for_teams");

    assert_eq!(visible_rows(&world, level.id).await, [0; 5]);
    for role in ["kare_guest", "kare_player", "kare_referee"] {
        assert_eq!(
            world.database.acting("play", role, Some(player.id)).await.count("daily_levels").await,
            0,
            "{role}"
        );
    }
    let referee = world.database.acting("play", "kare_referee", Some(player.id)).await;
    referee.run(&format!("insert into level_progress (user_id, level_id, revealed_cells) values ('{}', '{}', '{{\"1,1\",\"2,2\",\"2,3\"}}')", player.id, level.id)).await;
    let phone = world.database.acting("play", "kare_player", Some(player.id)).await;
    assert_eq!(phone.text(&format!("select revealed_letters('{}')", level.id)).await, "[]");

    set_calendar(&world, "2027-01-06 00:00:01").await;
    assert_eq!(visible_rows(&world, level.id).await, [1, 1, 1, 1, 0]);
    assert_eq!(world.guest.get("/api/levels/daily").await.is(200)["level"]["id"], json!(level.id));
}

#[tokio::test]
async fn an_empty_day_takes_a_waiting_daily_level_before_a_solo_one_and_stock_counts_the_days() {
    let world = World::with_words().await;
    set_calendar(&world, "2027-01-05 12:00").await;
    let (solo, waiting) = (world.approved_level("solo").await, world.approved_level("daily").await);
    let covered = async || world.admin.get("/admin/stock").await.is(200)["daily_days_covered"].take();
    assert_eq!(covered().await, 1);
    let booked = scheduled(&world, "2027-01-06").await;
    assert_eq!(covered().await, 2);

    for (day, level) in [("2027-01-05", &waiting), ("2027-01-06", &booked), ("2027-01-07", &solo)] {
        set_calendar(&world, &format!("{day} 12:00")).await;
        assert_eq!(
            world.guest.get(&format!("/api/levels/daily?day={day}")).await.is(200)["level"]["id"],
            json!(level.id)
        );
    }
    assert_eq!(
        world.guest.get("/api/levels/daily?day=2027-01-05").await.is(200)["level"]["id"],
        json!(waiting.id)
    );
    world.guest.get("/api/levels/daily?day=2027-01-04").await.refused(404, "no_daily_level");
    assert_eq!(
        each(&world.guest.get("/api/daily?month=2027-01").await.is(200)["days"], "level_id"),
        json!([waiting.id, booked.id, solo.id])
    );
    assert!(
        world.guest.get("/api/daily?month=2027-13").await.refused(400, "invalid_request").contains("2027-01")
    );

    let mini = world.level_for(json!({"target_difficulty": "easy", "size": 5})).await;
    let as_daily = json!({"review_status": "approved", "audience": "daily"});
    world
        .admin
        .post(&format!("/admin/levels/{}/review", mini.id), as_daily)
        .await
        .refused(400, "not_playable");
}

#[tokio::test]
async fn streaks_and_boards_cross_midnight_a_weeks_end_and_a_withdrawn_day() {
    let world = World::with_words().await;
    set_calendar(&world, "2027-01-03 23:50").await;
    let (sunday, monday) = (scheduled(&world, "2027-01-03").await, scheduled(&world, "2027-01-04").await);
    let (tuesday, wednesday) = (scheduled(&world, "2027-01-05").await, scheduled(&world, "2027-01-06").await);
    let (loyal, late) = (world.player(), world.player());
    let on_sunday = solve_in(&world, &loyal, &sunday, 100).await;
    assert_eq!(streaks(&loyal).await, json!([1, 1, true]));

    set_calendar(&world, "2027-01-04 00:00:01").await;
    assert_eq!(streaks(&loyal).await, json!([1, 1, false]));
    assert_eq!(board(&loyal, "/api/leaderboards/solo?period=weekly").await, json!([]));
    assert_eq!(solve_in(&world, &late, &sunday, 60).await, on_sunday);
    assert_eq!(streaks(&late).await, json!([0, 0, false]));
    assert_eq!(board(&late, &path(&sunday, "leaderboard")).await, json!([[loyal.id, on_sunday]]));
    let days = late.get("/api/daily").await.is(200)["days"].take();
    assert_eq!(
        [each(&days, "finished"), each(&days, "finished_on_the_day")],
        [json!([true, false]), json!([false, false])]
    );
    submit(&loyal, &monday).await;

    set_calendar(&world, "2027-01-05 12:00").await;
    solve_in(&world, &late, &tuesday, 100).await;
    world.reject(&tuesday).await;
    late.get(&path(&tuesday, "leaderboard")).await.refused(404, "not_found");
    assert_eq!(streaks(&late).await, json!([1, 1, true]));

    set_calendar(&world, "2027-01-06 12:00").await;
    submit(&loyal, &wednesday).await;
    assert_eq!(streaks(&loyal).await, json!([3, 3, true]));
    assert_eq!(
        each(&loyal.get("/api/me/daily").await.is(200)["days"], "day"),
        json!(["2027-01-03", "2027-01-04", "2027-01-06"])
    );
    set_calendar(&world, "2027-01-07 12:00").await;
    loyal.get("/api/levels/daily").await.refused(404, "no_daily_level");
    set_calendar(&world, "2027-01-08 12:00").await;
    assert_eq!(streaks(&loyal).await, json!([3, 3, false]), "a day that had no level to give is excused");
    set_calendar(&world, "2027-01-09 00:00:01").await;
    assert_eq!(streaks(&loyal).await, json!([0, 3, false]));
}

#[tokio::test]
async fn a_function_of_an_earlier_release_cannot_replace_a_daily_level_that_it_does_not_know() {
    let world = World::with_words().await;
    let (solo, daily) = (world.approved_level("solo").await, world.approved_level("daily").await);
    world.guest.get("/api/levels/daily").await.is(200);
    world
        .database
        .acting("play", "kare_referee", None)
        .await
        .run(&format!("update daily_levels set level_id = '{}'", solo.id))
        .await;
    assert_eq!(world.guest.get("/api/levels/daily").await.is(200)["level"]["id"], json!(daily.id));
}
