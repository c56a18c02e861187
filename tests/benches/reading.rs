//! How much of a level is left to read as an editor checks the most used clues.

use kare_tests::World;
use serde_json::json;

const FIRST_LEVELS: u32 = 1000;
const LEVELS_A_STAGE: u32 = 200;

pub async fn run() {
    let world = World::with_words().await;
    for _ in 0..FIRST_LEVELS {
        world.tick().await;
    }
    let (owner, mut warned, mut levels) = (world.database.owner().await, 0, 0);
    for checked in [0, 2_000, 5_000, 10_000] {
        let more = checked - owner.count("clues where status = 'checked'").await;
        owner
            .run(&format!(
                "update clues set status = 'checked', checked_at = now() where id in (
                     select clues.id from clues join words on words.id = word_id left join clue_usage on clue_id = clues.id
                     where status = 'unchecked' order by coalesce(uses, 0) desc, length, md5(text) limit {more})"
            ))
            .await;
        let (mut unchecked, mut entries) = (0, 0);
        for _ in 0..LEVELS_A_STAGE {
            let level = world.tick().await;
            let inspection = world.inspection(level.id).await;
            unchecked += inspection["unchecked_clues"].as_u64().unwrap() as u32;
            entries += level.content.word_count;
            (warned, levels) = (warned + u32::from(inspection["warnings"] != json!([])), levels + 1);
            // In bulk, which checks no clue, so that there are recent levels to warn of.
            world
                .admin
                .post("/admin/reviews", json!({"review_status": "approved", "levels": [{"id": level.id}]}))
                .await
                .is(200);
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(LEVELS_A_STAGE);
        println!(
            "  with {checked} clues checked: {:.1} to read, of a level's {:.1}",
            mean(unchecked),
            mean(entries)
        );
    }
    println!("  {warned} of {levels} levels carry a warning");
}
