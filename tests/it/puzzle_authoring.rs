use kare_common::db::Database;
use kare_tests::{Obstacle, World};
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::each;
use crate::puzzle_play::{Puzzle, Team, draft};

#[tokio::test]
async fn a_draft_that_cannot_be_played_is_refused_with_its_field() {
    let world = World::without_words().await;
    let refusal = async |draft, code| world.admin.post("/admin/puzzles", draft).await.refused(400, code);
    assert!(refusal(draft(2, json!({"minTeamSize": 3})), "invalid_puzzle").await.contains("minTeamSize"));
    assert!(refusal(draft(51, json!({})), "too_many_parts").await.contains("50"));
    assert!(
        refusal(
            draft(1, json!({"parts": [{"title": "a", "content": "b", "answers": []}]})),
            "invalid_puzzle"
        )
        .await
        .contains("parts[0].answers")
    );
    assert!(
        refusal(
            draft(1, json!({"parts": [{"title": "a", "content": "b", "answers": ["\u{200b} "]}]})),
            "empty_field"
        )
        .await
        .contains("answers[0]")
    );
    assert!(
        refusal(draft(1, json!({"prerequisites": [Uuid::new_v4()]})), "invalid_puzzle")
            .await
            .contains("prerequisites")
    );
    assert_eq!(world.admin.get("/admin/puzzles").await.is(200)["puzzles"], json!([]));

    let retried = draft(2, json!({"id": Uuid::new_v4()}));
    let (first, second) = Obstacle::to_writing(&world.database, "puzzles")
        .await
        .overlap(
            2,
            futures_util::future::join(
                Puzzle::from_draft(&world, retried.clone()),
                Puzzle::from_draft(&world, retried),
            ),
        )
        .await;
    assert_eq!(first.parts, second.parts);
    let sequel = Puzzle::new(&world, 1, json!({"prerequisites": [first.id]})).await;
    let path = format!("/admin/puzzles/{}", first.id);
    assert!(
        world
            .admin
            .patch(&path, json!({"prerequisites": [sequel.id]}))
            .await
            .refused(400, "invalid_puzzle")
            .contains("circle")
    );
    world.admin.delete(&path).await.refused(409, "is_prerequisite");
    world.admin.delete(&format!("/admin/puzzles/{}", sequel.id)).await.is(204);
}

#[tokio::test]
async fn once_somebody_has_begun_only_an_accepted_answer_can_be_added() {
    let world = World::without_words().await;
    let (mut puzzle, team) = (Puzzle::new(&world, 3, json!({})).await, Team::new(&world, 1).await);
    let path = format!("/admin/puzzles/{}", puzzle.id);
    let edited = world.admin.patch(&path, json!({"parts": draft(2, json!({}))["parts"]})).await.is(200);
    puzzle.parts = serde_json::from_value(each(&edited["parts"], "id")).unwrap();
    team.assign(&puzzle, &[0, 0]).await.is(201);
    team.guess_as(&team.members[0], &puzzle, 0, "cevap").await.refused(400, "wrong_answer");

    world
        .admin
        .patch(&path, json!({"parts": draft(3, json!({}))["parts"]}))
        .await
        .refused(409, "puzzle_begun");
    world.admin.delete(&path).await.refused(409, "puzzle_begun");
    world
        .admin
        .post(&format!("{path}/parts/{}/answers", puzzle.parts[0]), json!({"answer": "Cevap"}))
        .await
        .is(201);
    team.guess_as(&team.members[0], &puzzle, 0, "cevap").await.is(201);
    world.admin.patch(&path, json!({"published": false})).await.is(200);
    team.solve(0, &puzzle, 1).await.is(404);
}

#[tokio::test]
async fn the_four_samples_load_once_and_only_when_asked_for() {
    let world = World::with_words().await;
    assert_eq!(world.database.owner().await.count("puzzles").await, 0);
    for _ in 0..2 {
        kare::stack::load_sample_puzzles(&Database::new(&world.database.owner_url(), 1).unwrap())
            .await
            .unwrap();
    }
    let puzzles = world.player().get("/api/puzzles").await.is(200)["puzzles"].take();
    assert_eq!(
        (each(&puzzles, "partCount"), each(&puzzles, "minTeamSize")),
        (json!([1, 5, 2, 10]), json!([1, 1, 2, 10]))
    );
}
