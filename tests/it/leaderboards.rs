use kare_common::db::Database;
use kare_tests::World;
use serde_json::{Value, json};

use crate::fixtures::{each, text};
use crate::puzzle_play::{Puzzle, Team, board};

async fn riddle(world: &World, points: u32) -> Puzzle {
    Puzzle::new(
        world,
        1,
        json!({"parts": [{"title": "Bilmece", "content": "?", "answers": ["nar"], "pointsValue": points}]}),
    )
    .await
}

#[tokio::test]
async fn a_zero_point_solve_does_not_lose_a_tie() {
    let world = World::without_words().await;
    let (worth_ten, worth_nothing, first, second) =
        (riddle(&world, 10).await, riddle(&world, 0).await, world.player(), world.player());
    worth_ten.answer_alone(&first, "nar").await.is(201);
    worth_ten.answer_alone(&second, "nar").await.is(201);
    worth_nothing.answer_alone(&first, "nar").await.is(201);
    for period in ["all", "weekly"] {
        assert_eq!(
            board(&first, &format!("/api/leaderboards/solo?period={period}")).await,
            json!([[first.id, 10], [second.id, 10]])
        );
    }
}

#[tokio::test]
async fn ranks_run_on_across_pages_through_ties_and_while_the_board_changes() {
    let world = World::without_words().await;
    let (puzzle, me, owner) = (riddle(&world, 2).await, world.player(), world.database.owner().await);
    let fill = format!(
        "with new as (insert into users select md5(n::text)::uuid, n from generate_series(1, 24) n returning *)
         insert into awards (user_id, puzzle_id, points, awarded_at) select id, '{}', name::integer % 4, now() from new",
        puzzle.id
    );
    owner.run(&fill).await;
    puzzle.answer_alone(&me, "nar").await.is(201);
    let expected = owner.run("select user_id from awards order by points desc, awarded_at, user_id").await;

    let (mut entries, mut cursor): (Vec<Value>, _) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = me.get(&format!("/api/leaderboards/solo?limit=7&cursor={after}")).await.is(200);
        assert_eq!((&page["me"]["rank"], &page["me"]["points"]), (&json!(13), &json!(2)));
        entries.extend(page["entries"].as_array().unwrap().clone());
        cursor = page["nextCursor"].as_str().map(String::from);
    }
    assert_eq!(
        (each(&json!(entries), "id"), each(&json!(entries), "rank")),
        (json!(expected), Value::from_iter(1..=25))
    );

    let first_page = me.get("/api/leaderboards/solo?limit=7").await.is(200);
    riddle(&world, 99).await.answer_alone(&world.player(), "nar").await.is(201);
    let next = me
        .get(&format!("/api/leaderboards/solo?limit=1&cursor={}", text(&first_page["nextCursor"])))
        .await
        .is(200);
    assert_eq!((&next["entries"][0]["id"], &next["entries"][0]["rank"]), (&json!(expected[7]), &json!(9)));
}

#[tokio::test]
async fn a_week_starts_on_monday_in_istanbul_and_the_boards_are_separate() {
    let world = World::without_words().await;
    let (team, owner) = (Team::new(&world, 2).await, world.database.owner().await);
    team.complete(&Puzzle::new(&world, 2, json!({})).await).await;
    let me = &team.members[0];
    assert_eq!(
        me.get("/api/leaderboards/solo").await.is(200),
        json!({"entries": [], "me": null, "nextCursor": null})
    );
    assert_eq!(board(me, "/api/leaderboards/teams?period=weekly").await, json!([[team.id, 100]]));

    // Istanbul is three hours ahead of UTC all year.
    let monday = "date_trunc('week', now() + calendar_shift() + interval '3 hours') - interval '3 hours' - calendar_shift()";
    for (points, offset) in [(1, "0 s"), (20, "-1 s")] {
        let puzzle = riddle(&world, points).await.id;
        owner.run(&format!("insert into awards (user_id, puzzle_id, points, awarded_at) values ('{}', '{puzzle}', {points}, {monday} + '{offset}')", me.id)).await;
    }
    assert_eq!(board(me, "/api/leaderboards/solo").await, json!([[me.id, 21]]));
    assert_eq!(board(me, "/api/leaderboards/solo?period=weekly").await, json!([[me.id, 1]]));
}

#[tokio::test]
async fn every_rank_is_exact_before_and_after_a_fold_whatever_has_moved() {
    let world = World::without_words().await;
    let (puzzle, owner) = (riddle(&world, 2).await.id, world.database.owner().await);
    let database = Database::new(&world.database.function_url("events"), 1).unwrap();
    let some = |every: u32| format!("name::integer % {every} = 0");
    let changes = [
        format!(
            "with new as (insert into users select md5(n::text)::uuid, n from generate_series(1, 1500) n returning *)
             insert into awards (user_id, puzzle_id, points, awarded_at)
             select id, '{puzzle}', name::integer % 4, now() - name::integer % 187 * interval '1 s' from new"
        ),
        format!("select add_points('solo', id, 1, now(), false) from users where {}", some(7)),
        format!("update users set banned = true where {}", some(5)),
        format!("delete from users where not banned and {}", some(11)),
        format!("update users set banned = false where {}", some(10)),
        format!("select void_awards(id, '2000-01-01') from users where {}", some(13)),
    ];
    let wrong = "(select rank_on(board, deficit, reached_at, holder_id), row_number() over (order by deficit, reached_at, holder_id)
                  from standings where board = 'solo' and not is_hidden) ranks where rank_on <> row_number";
    for (step, change) in changes.iter().enumerate() {
        owner.run(change).await;
        assert_eq!(owner.count(wrong).await, 0, "{change}");
        if step % 3 == 0 {
            kare_events::every_minute(&database).await.unwrap();
            assert_eq!([owner.count(wrong).await, owner.count("rank_moves").await], [0, 0]);
            assert!(owner.count("rank_marks where board = 'solo'").await >= 2);
        }
    }
}
