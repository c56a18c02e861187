use kare_tests::World;
use serde_json::json;

use crate::solving::{path, solve_in, start};

#[tokio::test]
async fn insights_count_a_levels_play_and_name_a_word_that_is_harder_than_its_tier() {
    let world = World::with_words().await;
    let (level, [quick, slow, stuck]) =
        (world.approved_level("solo").await, [(); 3].map(|()| world.player()));
    let (key, clue) = level.content.clues_json.iter().max_by_key(|(_, clue)| clue.answer_length).unwrap();
    for cell in clue.start.line(key.direction, clue.answer_length) {
        slow.post(&path(&level, "hint"), json!(cell)).await.is(200);
    }
    solve_in(&world, &quick, &level, 100).await;
    solve_in(&world, &slow, &level, 900).await;
    start(&world, &stuck, &level, 5).await;

    let seen = world.admin.get(&format!("/admin/levels/{}/insights", level.id)).await.is(200);
    assert_eq!([&seen["starts"], &seen["finishes"]], [3, 2]);
    assert!((100..200).contains(&seen["median_seconds"].as_u64().unwrap()), "{seen}");
    assert_eq!(
        [&seen["entries"][0]["entry"], &seen["entries"][0]["hints"]],
        [&json!(key), &json!(clue.answer_length)]
    );

    let words = async || world.admin.get("/admin/insights/words").await.is(200);
    assert_eq!(words().await["judged"], 0);
    let many_more = format!(
        "update words set difficulty = 'easy';
         with others as (insert into users (id, name) select gen_random_uuid(), n from generate_series(1, 40) n returning id)
         insert into level_progress (user_id, level_id, revealed_cells, completed_at)
         select id, level_id, revealed_cells, now() from others, level_progress where user_id = '{}'",
        slow.id
    );
    world.database.owner().await.run(&many_more).await;
    let worst = words().await["words"][0].take();
    assert_eq!(json!([worst["word"], worst["met"], worst["suggested"]]), json!([clue.answer, 42, "medium"]));
}
