use kare_contracts::{Difficulty, Level, Profile};
use kare_crossword::{History, Request, generate_with_retries};
use kare_tests::{Run, World, assert_good_level, eventually};
use rand::{RngExt, SeedableRng};
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::{BUNDLED, answers, bundled_tier, parse_levels};

#[test]
fn replacing_one_random_word_always_works_and_keeps_most_entries() {
    let (mut history, mut rng, mut kept_percents) =
        (History::new(&BUNDLED), rand_chacha::ChaCha8Rng::seed_from_u64(1), Vec::new());
    for index in 0..200 {
        let profile = Profile::standard(Difficulty::in_turn(index));
        let level =
            generate_with_retries(&Request::new(&BUNDLED, &history, &profile, 0, index)).unwrap().crossword;
        history.record(&level, &profile, 0);
        // The first hundred levels only drain the pool, as it is in service.
        let excluded = [level.entries[rng.random_range(0..level.entries.len())].word];
        let request = Request { excluded: &excluded, ..Request::new(&BUNDLED, &history, &profile, 0, index) };
        if let Some(repaired) =
            (index >= 100).then(|| kare_crossword::repair(&request, &level).ok()).flatten()
        {
            assert_good_level(&repaired.content, &profile, &bundled_tier);
            assert!(!repaired.crossword.words().any(|word| word == excluded[0]));
            kept_percents.push(
                100 * level.entries.iter().filter(|entry| repaired.crossword.entries.contains(entry)).count()
                    / level.entries.len(),
            );
        }
    }
    kept_percents.sort_unstable();
    assert!(kept_percents.len() == 100 && kept_percents[kept_percents.len() / 2] >= 70, "{kept_percents:?}");
}

#[tokio::test]
async fn a_repair_replaces_locked_words_in_a_new_pending_level_and_counts_no_use() {
    let world = World::with_words().await;
    let (level, owner) = (world.tick().await, world.database.owner().await);
    let repair = async |body| world.admin.post(&format!("/admin/levels/{}/repair", level.id), body).await;
    repair(json!({})).await.refused(409, "not_rejected");
    world.reject(&level).await;
    repair(json!({})).await.refused(400, "nothing_to_replace");
    repair(json!({"replace": ["zımbırtık"]})).await.refused(400, "unknown_word");

    let locked = answers(&level).remove(3);
    world.admin.patch(&format!("/admin/words/{locked}"), json!({"locked": true})).await.is(200);
    let untouched = "select md5(string_agg(word_usage::text, '' order by word_id)) || (select count(*) from generation_jobs) from word_usage";
    let (before, order) = (owner.text(untouched).await, json!({"id": Uuid::new_v4()}));
    let repaired = repair(order.clone()).await.is(201);
    assert_eq!((repair(order).await.is(201), owner.text(untouched).await), (repaired.clone(), before));
    let new: Level = serde_json::from_value(repaired["level"].clone()).unwrap();
    assert_good_level(&new.content, &Profile::standard(new.difficulty), &bundled_tier);
    assert_eq!(owner.count("level_words where was_cooling").await, 0);
    assert_eq!(
        (new.repaired_from, new.review_status.as_str(), new.tick_number),
        (Some(level.id), "pending", None)
    );
    assert!(
        !answers(&new).contains(&locked) && repaired["removed"].as_array().unwrap().contains(&json!(locked))
    );
}

#[tokio::test]
async fn a_tick_finishes_while_a_repair_is_under_way() {
    let world = World::with_words().await;
    let (level, owner, obstacle) =
        (world.tick().await, world.database.owner().await, world.database.owner().await);
    world.reject(&level).await;
    // The repair searches, and then waits here in the transaction that stores its level.
    obstacle.run("begin; select from levels for update").await;
    let (mut command, word) = (world.database.kare(), kare_turkish::lower(&answers(&level)[2]));
    command.args(["repair", &level.id.to_string(), "--format", "json", "--replace", &word]);
    let repair = std::thread::spawn(move || command.succeeds());
    let is_waiting = "pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    eventually("the repair waits", async || owner.count(is_waiting).await == 1).await;
    world.tick().await;
    assert!(!repair.is_finished());
    obstacle.run("rollback").await;
    assert_eq!(parse_levels(&repair.join().unwrap())[0].repaired_from, Some(level.id));
}

#[tokio::test]
async fn a_repair_keeps_a_reviewers_clue_and_takes_a_words_new_one() {
    let world = World::with_words().await;
    let level = world.tick().await;
    world.reject(&level).await;
    // Every second entry has a clue of the level's own, and the rest a new one in the word list.
    let mut expected = std::collections::HashMap::new();
    for (index, (key, clue)) in level.content.clues_json.iter().enumerate() {
        let (answer, question) = (clue.answer.clone().unwrap(), format!("Xq {index}"));
        let (path, body) = match index % 2 {
            0 => (format!("/admin/levels/{}/clues/{key}", level.id), json!({"question": question})),
            _ => (format!("/admin/words/{answer}"), json!({"definition": question})),
        };
        world.admin.patch(&path, body).await.is(200);
        expected.insert(answer, question);
    }
    let order = json!({"replace": [answers(&level)[0]]});
    let repaired = world.admin.post(&format!("/admin/levels/{}/repair", level.id), order).await.is(201);
    let new: Level = serde_json::from_value(repaired["level"].clone()).unwrap();
    let kept = new
        .content
        .clues_json
        .iter()
        .filter_map(|(_, clue)| Some((&clue.question, expected.get(clue.answer.as_ref()?)?)));
    let (found, wanted): (Vec<_>, Vec<_>) = kept.unzip();
    assert!(!found.is_empty() && found == wanted, "{found:?}");
}

#[tokio::test]
async fn a_repair_counts_the_kept_words_that_the_old_level_had_reused() {
    let world = World::with_words().await;
    let (level, owner) = (world.tick().await, world.database.owner().await);
    world.reject(&level).await;
    owner.run("update level_words set was_cooling = true").await;
    let order = json!({"replace": [answers(&level)[0]]});
    let repaired = world.admin.post(&format!("/admin/levels/{}/repair", level.id), order).await.is(201);
    let kept = answers(&level).len() - repaired["removed"].as_array().unwrap().len();
    assert!(kept > 0);
    assert_eq!(repaired["level"]["reused_words"], kept);
}
