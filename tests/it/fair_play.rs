//! What a player cannot reset, pass off or pile up.

use kare_tests::{Obstacle, World};
use serde_json::json;

use crate::fixtures::each;
use crate::level_play::solved;
use crate::puzzle_play::{Puzzle, Team, points};

#[tokio::test]
async fn deleting_an_account_resets_neither_hints_nor_paying_once_and_keeps_no_id() {
    let world = World::with_words().await;
    let (level, player, honest) = (world.approved_level("solo").await, world.player(), world.player());
    let (hint, submit) =
        (format!("/api/levels/{}/hint", level.id), format!("/api/levels/{}/submit", level.id));
    let full = honest.post(&submit, solved(&level)).await.is(200)["score"].as_u64().unwrap();
    for cell in level.content.clues_json.solution().keys().take(3) {
        player.post(&hint, json!(cell)).await.is(200);
        player.delete("/api/me").await.is(204);
    }
    assert_eq!(player.post(&submit, solved(&level)).await.is(200)["score"], full - 3 * 2);
    player.delete("/api/me").await.is(204);
    let everything = "select database_to_xml(true, false, '')";
    assert!(!world.database.owner().await.text(everything).await.contains(&player.id.to_string()));
    assert_eq!(player.post(&submit, solved(&level)).await.is(200), json!({"correct": true, "score": 0}));
    assert_eq!(points(&player).await, (0, 0));
}

#[tokio::test]
async fn deleting_an_account_does_not_reset_the_guess_limit() {
    let world = World::without_words().await;
    let (riddle, puzzle, player) =
        (Puzzle::new(&world, 1, json!({})).await, Puzzle::new(&world, 2, json!({})).await, world.player());
    for half in 0..3 {
        let team = Team::of(vec![player.clone()]).await;
        team.assign(&puzzle, &[0, 0]).await.is(201);
        for guess in 0..5 {
            let (guess, status) = (format!("{half} {guess}"), if half < 2 { 400 } else { 429 });
            riddle.answer_alone(&player, &guess).await.is(status);
            team.guess_as(&player, &puzzle, 0, &guess).await.is(status);
        }
        player.delete("/api/me").await.is(204);
    }
}

#[tokio::test]
async fn a_late_save_leaves_a_finished_levels_counts() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    let path = format!("/api/levels/{}/progress", level.id);
    player.put(&path, json!({"time_spent": 300, "mistakes": 2})).await.is(200);
    player.post(&format!("/api/levels/{}/submit", level.id), solved(&level)).await.is(200);
    let late =
        player.put(&path, json!({"time_spent": 5, "mistakes": 0, "state_json": {"a": 1}})).await.is(200);
    assert_eq!(json!([late["time_spent"], late["mistakes"], late["state_json"]]), json!([300, 2, {"a": 1}]));
}

#[tokio::test]
async fn saved_states_have_a_quota_and_any_number_can_be_saved() {
    let world = World::with_words().await;
    let player = world.player();
    let [first, second] = [world.approved_level("solo").await, world.approved_level("solo").await]
        .map(|level| format!("/api/levels/{}/progress", level.id));
    let largest = player.put(&first, json!({"state_json": f64::MAX})).await;
    assert!(largest.status == 200 && largest.text.contains("17976931348623157"), "{}", largest.text);
    let blanks = json!({"answers": {"1A": " ".repeat(200_000)}});
    player.post(&first.replace("progress", "submit"), blanks).await.is(200);
    assert_eq!(
        world.database.owner().await.count("level_progress where length(last_wrong_grid::text) < 100").await,
        1
    );
    // Postgres writes each of these out in 301 digits.
    let three_mib = json!({"state_json": vec![1e300; 10_000]});
    assert_eq!(player.put(&first, three_mib.clone()).await.status, 200);
    assert!(player.put(&second, three_mib.clone()).await.refused(400, "progress_full").contains("4 MiB"));
    player.put(&first, json!({"state_json": {}})).await.is(200);
    assert_eq!(player.put(&second, three_mib).await.status, 200);
}

#[tokio::test]
async fn only_a_lenient_puzzle_ignores_spaces_and_punctuation() {
    let world = World::without_words().await;
    for (matching, status) in [(json!("lenient"), 201), (json!(null), 400)] {
        let settings = json!({"matching": matching, "parts": [{"title": "Göz", "content": "?", "answers": ["göz bebeği"]}]});
        Puzzle::new(&world, 1, settings).await.answer_alone(&world.player(), "Gözbebeği!").await.is(status);
    }
}

#[tokio::test]
async fn a_blank_or_offensive_name_is_refused_and_equal_names_have_different_tags() {
    let world = World::without_words().await;
    let (riddle, players) = (Puzzle::new(&world, 1, json!({})).await, [world.player(), world.player()]);
    for (name, code) in [
        ("\u{2800}", "empty_field"),
        ("\u{200d} \u{fe0f}", "empty_field"),
        ("\u{115f}", "empty_field"),
        ("Pezevenkler", "offensive_name"),
    ] {
        players[0].patch("/api/me", json!({"name": name})).await.refused(400, code);
        players[0].post("/api/teams", json!({"name": name})).await.refused(400, code);
    }
    players[0].patch("/api/me", json!({"name": "🦅"})).await.is(200);
    for player in &players {
        player.patch("/api/me", json!({"name": "Işık"})).await.is(200);
        riddle.answer_alone(player, "yanıt 0").await.is(201);
    }
    let tags = each(&players[0].get("/api/leaderboards/solo").await.is(200)["entries"], "tag");
    assert!(tags[0] != tags[1] && tags[1].as_str().unwrap().len() == 6, "{tags}");
}

#[tokio::test]
async fn a_banned_admin_does_not_count_and_a_banned_teams_admin_removes_nobody() {
    let world = World::without_words().await;
    let team = Team::new(&world, 3).await;
    team.members[0].patch(&team.member_path(1), json!({"role": "admin"})).await.is(200);
    world.admin.patch(&format!("/admin/users/{}", team.members[1].id), json!({"banned": true})).await.is(200);
    team.members[0].patch(&team.member_path(0), json!({"role": "member"})).await.refused(400, "last_admin");
    world.admin.patch(&format!("/admin/teams/{}", team.id), json!({"banned": true})).await.is(200);
    team.members[0].delete(&team.member_path(2)).await.refused(403, "team_banned");
    team.leave(2).await;
}

#[tokio::test]
async fn a_player_is_in_twenty_teams_at_most_even_by_parallel_requests() {
    let world = World::without_words().await;
    let (player, other) = (world.player(), Team::new(&world, 1).await);
    let first = Team::of(vec![player.clone()]).await;
    let found = async || player.post("/api/teams", json!({"name": "Takım"})).await;
    for _ in 1..19 {
        found().await.is(201);
    }
    let both = futures_util::future::join(found(), found());
    let (one, another) = Obstacle::to_writing(&world.database, "teams").await.overlap(2, both).await;
    assert_eq!(one.status + another.status, 201 + 400);
    let join = async |team: &Team| player.post("/api/teams/join", json!({"joinCode": team.code})).await;
    assert!(join(&other).await.refused(400, "too_many_teams").contains("20"));
    join(&first).await.is(200);
    first.leave(0).await;
    join(&other).await.is(200);
}

#[tokio::test]
async fn reading_the_teams_board_calls_no_writer() {
    let world = World::without_words().await;
    Team::new(&world, 2).await.complete(&Puzzle::new(&world, 2, json!({})).await).await;
    world
        .database
        .owner()
        .await
        .run("revoke execute on function publish_team_points from kare_referee")
        .await;
    assert_eq!(world.player().get("/api/leaderboards/teams").await.is(200)["entries"][0]["points"], 100);
}

#[tokio::test]
async fn a_seeds_spaces_count_against_its_limit() {
    let world = World::without_words().await;
    let order = json!({"snapshot": crate::events::event(1), "runs": 1, "seed": format!("{:300}", 1)});
    world.admin.post("/admin/simulations", order).await.refused(400, "text_too_long");
}
