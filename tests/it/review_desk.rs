//! Several admins at once: strict decisions, undo, claims and the daily schedule.

use kare_contracts::Level;
use kare_tests::{Caller, Reply, World};
use serde_json::{Value, json};

use crate::fixtures::{answers, each, text};
use crate::puzzle_play::Puzzle;

async fn post(admin: &Caller, level: &Level, route: &str, body: Value) -> Reply {
    admin.post(&format!("/admin/levels/{}/{route}", level.id), body).await
}

#[tokio::test]
async fn a_strict_decision_passes_as_ones_own_retry_and_not_as_a_colleagues_equal_one() {
    let world = World::with_words().await;
    let (level, colleague) = (world.tick().await, world.colleague());
    colleague.put("/admin/me", json!({"name": "İkinci editör"})).await.is(200);
    let approval = json!({"review_status": "approved", "version": 1, "strict": true});
    for _ in 0..2 {
        assert_eq!(post(&colleague, &level, "review", approval.clone()).await.is(200)["level"]["version"], 2);
    }
    post(&world.admin, &level, "review", approval).await.refused(409, "stale_version");
    post(&world.admin, &level, "review", json!({"review_status": "approved", "version": 1})).await.is(200);
    post(&world.admin, &level, "undo", json!({"version": 2})).await.refused(409, "not_undoable");
    let history = world.admin.get(&format!("/admin/levels/{}/history", level.id)).await.is(200);
    assert_eq!(each(&history["history"], "changed_by_name"), json!(["İkinci editör"]));
}

#[tokio::test]
async fn a_strict_approval_asks_about_a_locked_word() {
    let world = World::with_words().await;
    let level = world.tick().await;
    world.admin.patch(&format!("/admin/words/{}", answers(&level)[0]), json!({"locked": true})).await.is(200);
    let approve = async |accepts| {
        post(
            &world.admin,
            &level,
            "review",
            json!({"review_status": "approved", "strict": true, "accept_locked": accepts}),
        )
        .await
    };
    approve(false).await.refused(409, "locked_word");
    approve(true).await.is(200);
}

#[tokio::test]
async fn an_undo_frees_the_audience_until_a_player_has_used_the_level() {
    let world = World::with_words().await;
    let level = world.approved_level("team").await;
    for _ in 0..2 {
        let undone = post(&world.admin, &level, "undo", json!({"version": 2})).await.is(200)["level"].take();
        let fields = ["review_status", "audience", "sort_order", "reviewed_by", "version"];
        assert_eq!(json!(fields.map(|field| &undone[field])), json!(["pending", null, null, null, 3]));
    }
    post(&world.admin, &level, "undo", json!({"version": 3})).await.refused(409, "not_undoable");
    post(&world.admin, &level, "review", json!({"review_status": "approved", "audience": "solo"}))
        .await
        .is(200);
    world.player().put(&format!("/api/levels/{}/progress", level.id), json!({})).await.is(200);
    post(&world.admin, &level, "undo", json!({"version": 4})).await.refused(409, "level_in_use");

    world.reject(&level).await;
    let restored = post(&world.admin, &level, "undo", json!({"version": 5})).await.is(200)["level"].take();
    assert_eq!((&restored["review_status"], &restored["audience"]), (&json!("approved"), &json!("solo")));
}

#[tokio::test]
async fn undoing_a_rejection_takes_its_repair_along() {
    let world = World::with_words().await;
    let level = world.tick().await;
    world.reject(&level).await;
    post(&world.admin, &level, "repair", json!({"replace": [answers(&level)[0]]})).await.is(201);
    post(&world.admin, &level, "undo", json!({"version": 2})).await.is(200);
    let pending = world.admin.get("/admin/levels").await.is(200);
    assert_eq!(
        (each(&pending["levels"], "id"), each(&pending["levels"], "review_notes")),
        (json!([level.id]), json!([null]))
    );
}

#[tokio::test]
async fn a_claim_is_one_admins_until_it_is_released_or_lapses() {
    let world = World::with_words().await;
    let (path, colleague) = (format!("/admin/levels/{}/claim", world.tick().await.id), world.colleague());
    let claims = async |admin: &Caller| admin.put(&path, json!({})).await.is(200)["mine"] == true;
    assert!(claims(&world.admin).await && claims(&world.admin).await && !claims(&colleague).await);
    colleague.delete(&path).await.is(204);
    assert!(!claims(&colleague).await);
    world.admin.delete(&path).await.is(204);
    assert!(claims(&colleague).await);
    world.database.owner().await.run("update review_claims set held_until = now()").await;
    assert!(claims(&world.admin).await);
}

#[tokio::test]
async fn a_history_is_paged_when_a_page_is_asked_for() {
    let world = World::with_words().await;
    let level = world.approved_level("solo").await;
    world.reject(&level).await;
    let path = format!("/admin/levels/{}/history", level.id);
    let first = world.admin.get(&format!("{path}?limit=1")).await.is(200);
    let second = world.admin.get(&format!("{path}?cursor={}", text(&first["next_cursor"]))).await.is(200);
    let whole = world.admin.get(&path).await.is(200);
    assert_eq!(
        [first, second, whole].map(|page| each(&page["history"], "version")),
        [json!([2]), json!([3]), json!([2, 3])]
    );
}

#[tokio::test]
async fn the_schedule_offers_what_is_free_and_a_strict_choice_names_what_is_not() {
    let world = World::with_words().await;
    let [first, second] = [world.approved_level("solo").await, world.approved_level("solo").await];
    let today = world.guest.get("/api/levels/daily").await.is(200)["day"].take();
    let schedule = world.admin.get("/admin/daily").await.is(200);
    let tomorrow = text(&today).parse::<jiff::civil::Date>().unwrap().tomorrow().unwrap();
    assert_eq!(
        (&schedule["next_free_day"], &schedule["unused_level_id"]),
        (&json!(tomorrow), &json!(second.id))
    );
    let choose = async |level: &Level| {
        world
            .admin
            .put(&format!("/admin/daily/{tomorrow}"), json!({"level_id": level.id, "strict": true}))
            .await
    };
    assert!(choose(&first).await.refused(409, "level_scheduled").contains(text(&today)));
    choose(&second).await.is(200);
    choose(&second).await.is(200);
    choose(&first).await.refused(409, "day_taken");
    let dependents = world.admin.get(&format!("/admin/levels/{}/dependents", first.id)).await.is(200);
    assert_eq!(dependents["daily_days"], json!([today]));
}

#[tokio::test]
async fn a_daily_that_was_withdrawn_and_unscheduled_is_never_picked_again() {
    let world = World::with_words().await;
    let [first, second] = [world.approved_level("solo").await, world.approved_level("solo").await];
    let today = world.guest.get("/api/levels/daily").await.is(200)["day"].take();
    world.reject(&first).await;
    world.admin.delete(&format!("/admin/daily/{}", text(&today))).await.is(204);
    post(&world.admin, &first, "review", json!({"review_status": "approved"})).await.is(200);
    let unused = world.admin.get("/admin/levels?never_daily=true").await.is(200);
    assert_eq!(each(&unused["levels"], "id"), json!([second.id]));
    assert_eq!(world.guest.get("/api/levels/daily").await.is(200)["level"]["id"], json!(second.id));
}

#[tokio::test]
async fn a_team_crossword_is_named_with_its_level_and_shows_the_withdrawal() {
    let world = World::with_words().await;
    let (level, _) = (world.approved_level("team").await, world.approved_level("solo").await);
    let crossword = Puzzle::from_draft(&world, json!({"levelId": level.id, "partCount": 2})).await;
    let later = Puzzle::new(&world, 1, json!({"prerequisites": [crossword.id]})).await;
    assert_eq!(
        each(&world.admin.get("/admin/levels?audience=team").await.is(200)["levels"], "id"),
        json!([level.id])
    );
    let dependents = world.admin.get(&format!("/admin/levels/{}/dependents", level.id)).await.is(200);
    assert_eq!(each(&dependents["puzzles"], "id"), json!([crossword.id]));
    world.reject(&level).await;
    let puzzles = world.admin.get("/admin/puzzles").await.is(200)["puzzles"].take();
    assert_eq!(each(&puzzles, "state"), json!(["blocked", "level_withdrawn"]));
    assert_eq!(each(&puzzles[1]["requiredBy"], "id"), json!([later.id]));
}

#[tokio::test]
async fn the_desks_tables_and_functions_are_closed_to_every_other_role() {
    let world = World::without_words().await;
    let roles = [
        ("play", "kare_guest"),
        ("play", "kare_player"),
        ("play", "kare_referee"),
        ("generate-tick", "kare_generator"),
        ("simulate-batch", "kare_simulator"),
        ("review", "kare_admin"),
    ];
    let readers = [
        ("admin_names", "kare_admin"),
        ("review_claims", "kare_admin"),
        ("former_dailies", "kare_admin kare_referee"),
        ("forgotten_play", ""),
        ("forgotten_guesses", "kare_referee"),
        ("undo_decision(null, 1)", "kare_admin"),
        ("level_player_count(null)", "kare_admin"),
        ("team_points_are_due()", "kare_referee"),
    ];
    for (function, role) in roles {
        let sql = world.database.acting(function, role, Some(world.admin.id)).await;
        for (source, allowed) in readers {
            let read = format!("select from {source}");
            if allowed.contains(role) { drop(sql.run(&read).await) } else { sql.is_denied(&read).await }
        }
        for table in ["admin_names", "former_dailies", "forgotten_play", "forgotten_guesses"] {
            sql.is_denied(&format!("delete from {table}")).await;
        }
        sql.is_denied("insert into admin_names values (gen_random_uuid(), 'başkası')").await;
    }
}
