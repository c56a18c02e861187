use kare_tests::{Obstacle, World};
use serde_json::json;

use crate::fixtures::each;
use crate::puzzle_play::{Puzzle, points};

#[tokio::test]
async fn a_solo_puzzle_of_several_parts_pays_once_with_its_last() {
    let world = World::without_words().await;
    let (puzzle, player) = (Puzzle::new(&world, 2, json!({"isTeamPuzzle": false})).await, world.player());
    let path = format!("/api/puzzles/{}", puzzle.id);
    let answer = async |part: usize| {
        player
            .post(
                &format!("{path}/answers"),
                json!({"partId": puzzle.parts[part], "answer": format!("YANIT {part}")}),
            )
            .await
            .is(201)
    };
    puzzle.answer_alone(&player, "yanıt 0").await.refused(400, "part_required");
    assert_eq!((answer(1).await["puzzleComplete"].take(), points(&player).await), (json!(false), (0, 0)));
    let opened = player.get(&path).await;
    assert!(each(&opened.body["parts"], "solved") == json!([false, true]) && !opened.text.contains("yanıt"));

    let (first, second) = Obstacle::to_writing(&world.database, "submissions")
        .await
        .overlap(2, futures_util::future::join(answer(0), answer(0)))
        .await;
    assert_eq!(
        (first["puzzleComplete"].as_bool(), &first, points(&player).await),
        (Some(true), &second, (100, 0))
    );
    Puzzle::new(&world, 2, json!({})).await.answer_alone(&player, "yanıt 0").await.refused(400, "team_only");
}

#[tokio::test]
async fn parallel_solo_guesses_keep_the_limit_and_are_refused_in_turkish() {
    let world = World::without_words().await;
    let (puzzle, player) = (Puzzle::new(&world, 1, json!({})).await, world.player().in_turkish());
    let guess = async |n: u32| puzzle.answer_alone(&player, &n.to_string()).await;
    for n in 0..9 {
        guess(n).await.is(400);
    }
    let replies = Obstacle::to_writing(&world.database, "submissions")
        .await
        .overlap(5, futures_util::future::join_all((9..14).map(guess)))
        .await;
    let refused: Vec<_> = replies
        .into_iter()
        .filter(|reply| reply.status != 400)
        .map(|reply| reply.refused(429, "too_many_guesses"))
        .collect();
    assert!(refused.len() == 4 && refused[0].starts_with("Çok fazla yanlış tahmin"), "{refused:?}");
}
