//! An admin's write in the middle of somebody else's.

use kare_contracts::Level;
use kare_tests::{Obstacle, World};
use serde_json::{Value, json};

use crate::fixtures::{answers, text};
use crate::puzzle_play::{Puzzle, Team, board};

/// Stops a transaction just after it has written to `table`.
async fn after_writing(world: &World, table: &str) -> Obstacle {
    let pause = format!(
        "create function pause() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock_shared(1); return null; end $$;
         create trigger zz_pause after insert or update on {table} for each row execute function pause()"
    );
    world.database.owner().await.run(&pause).await;
    Obstacle::new(&world.database, "select pg_advisory_xact_lock(1)").await
}

#[tokio::test]
async fn a_ban_hides_a_first_award_whichever_begins_first() {
    for is_ban_first in [false, true] {
        let world = World::without_words().await;
        let (puzzle, player) = (Puzzle::new(&world, 1, json!({})).await, world.player());
        player.get("/api/me").await.is(200);
        let path = format!("/admin/users/{}", player.id);
        let (ban, award) =
            (world.admin.patch(&path, json!({"banned": true})), puzzle.answer_alone(&player, "yanıt 0"));
        let (ban, award) = if is_ban_first {
            after_writing(&world, "users").await.interleave(ban, award).await
        } else {
            let (award, ban) = after_writing(&world, "standings").await.interleave(award, ban).await;
            (ban, award)
        };
        assert_eq!((ban.status, award.status), (200, 201));
        assert_eq!(board(&world.player(), "/api/leaderboards/solo").await, json!([]));
    }
}

#[tokio::test]
async fn a_teams_ban_hides_its_first_points_whichever_begins_first() {
    for is_ban_first in [false, true] {
        let world = World::without_words().await;
        let (puzzle, team) = (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 2).await);
        team.assign(&puzzle, &[0, 1]).await.is(201);
        team.solve(0, &puzzle, 0).await.is(201);
        let path = format!("/admin/teams/{}", team.id);
        let (ban, award) = (world.admin.patch(&path, json!({"banned": true})), team.solve(1, &puzzle, 1));
        let (ban, award) = if is_ban_first {
            after_writing(&world, "teams").await.interleave(ban, award).await
        } else {
            let (award, ban) = after_writing(&world, "standings").await.interleave(award, ban).await;
            (ban, award)
        };
        assert_eq!((ban.status, award.status), (200, 201));
        assert_eq!(board(&world.player(), "/api/leaderboards/teams").await, json!([]));
    }
}

#[tokio::test]
async fn progress_saved_while_the_level_is_withdrawn_is_not_found() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    let path = format!("/api/levels/{}/progress", level.id);
    let obstacle = Obstacle::to_writing(&world.database, "level_progress").await;
    let (saved, ()) =
        obstacle.interleave(player.put(&path, json!({"time_spent": 5})), world.reject(&level)).await;
    saved.refused(404, "not_found");
}

#[tokio::test]
async fn a_team_crossword_withdrawn_in_mid_request_is_not_found_and_keeps_nothing() {
    for table in ["team_attempts", "submissions", "part_assignments"] {
        let world = World::with_words().await;
        let (level, team) = (world.approved_level("team").await, Team::new(&world, 2).await);
        let puzzle = Puzzle::from_draft(&world, json!({"levelId": level.id, "partCount": 2})).await;
        let reply = if table == "team_attempts" {
            let obstacle = Obstacle::to_writing(&world.database, table).await;
            obstacle.interleave(team.assign(&puzzle, &[0, 1]), world.reject(&level)).await.0
        } else {
            let entry =
                team.assign(&puzzle, &[0, 1]).await.is(201)["assignments"][0]["part"]["entries"][0].take();
            let answer = &level.content.clues_json.get(text(&entry).parse().unwrap()).unwrap().answer;
            let guess = json!({"teamId": team.id, "puzzleId": puzzle.id, "partId": puzzle.parts[0], "entry": entry, "answer": answer});
            let obstacle = Obstacle::to_writing(&world.database, table).await;
            obstacle
                .interleave(
                    team.members[0].post("/api/team/puzzles/submit-part", guess),
                    world.reject(&level),
                )
                .await
                .0
        };
        reply.refused(404, "not_found");
        assert_eq!(world.database.owner().await.count("submissions").await, 0, "{table}");
    }
}

async fn question(world: &World, level: &str, word: &str) -> String {
    let level: Level = serde_json::from_value(
        world.admin.get(&format!("/admin/levels/{level}")).await.is(200)["level"].take(),
    )
    .unwrap();
    level
        .content
        .clues_json
        .iter()
        .find(|(_, clue)| clue.answer.as_deref() == Some(word))
        .unwrap()
        .1
        .question
        .clone()
}

#[tokio::test]
async fn a_words_clue_edited_in_a_live_level_does_not_deadlock_with_an_approval() {
    let world = World::with_words().await;
    let live = world.approved_level("solo").await;
    let mut twin = Level::pending(uuid::Uuid::new_v4(), live.content.clone(), live.created_at);
    twin.content.solution_hash = "twin".into();
    let database = kare_common::db::Database::new(&world.database.function_url("generate-tick"), 1).unwrap();
    database
        .writing(kare_common::db::Generator, async |tx| kare_levels::levels::insert(&tx, &twin).await)
        .await
        .unwrap();

    // The edit has changed the live level, and has yet to reach the pending one.
    let obstacle = Obstacle::to_writing(&world.database, "words").await;
    let key = live.content.clues_json.iter().next().unwrap().0;
    let (clue, review) =
        (format!("/admin/levels/{}/clues/{key}", live.id), format!("/admin/levels/{}/review", twin.id));
    let edit = world.admin.patch(&clue, json!({"question": "Xq", "scope": "word"}));
    let (edit, approval) =
        obstacle.interleave(edit, world.admin.post(&review, json!({"review_status": "approved"}))).await;
    assert_eq!((edit.status, approval.status), (200, 200));
}

/// The level that the next tick makes: seeds are fixed, so a second world makes the same.
async fn next_level() -> Level {
    World::with_words().await.tick().await
}

#[tokio::test]
async fn a_words_clue_edited_during_a_tick_reaches_its_level() {
    let word = answers(&next_level().await).remove(0);
    // The tick stops before it stores its level, or just after.
    for is_stored in [false, true] {
        let world = World::with_words().await;
        let obstacle = match is_stored {
            false => before_storing(&world).await,
            true => after_writing(&world, "level_words").await,
        };
        let path = format!("/admin/words/{word}");
        let (level, edit) =
            obstacle.interleave(world.tick(), world.admin.patch(&path, json!({"definition": "Xq"}))).await;
        edit.is(200);
        assert_eq!(question(&world, &level.id.to_string(), &word).await, "Xq");
    }
}

/// Stops a tick or a repair that has read the words, as it draws its seed.
async fn before_storing(world: &World) -> Obstacle {
    let pause = "alter function fresh_seed rename to fixed_seed;
                 create function fresh_seed() returns bigint language sql as 'select pg_advisory_xact_lock_shared(1); select fixed_seed()'";
    world.database.owner().await.run(pause).await;
    Obstacle::new(&world.database, "select pg_advisory_xact_lock(1)").await
}

#[tokio::test]
async fn a_change_during_a_tick_that_cannot_reach_its_level_raises_a_warning() {
    let (expected, world) = (next_level().await, World::with_words().await);
    let words = answers(&expected);
    let others_clue = &expected.content.clues_json.iter().nth(2).unwrap().1.question;
    let edits = async {
        world
            .admin
            .patch(&format!("/admin/words/{}", words[0]), json!({"definition": others_clue}))
            .await
            .is(200);
        world
            .admin
            .patch(&format!("/admin/words/{}", words[1]), json!({"difficulty": "expert"}))
            .await
            .is(200);
    };
    let (level, ()) = before_storing(&world).await.interleave(world.tick(), edits).await;
    let inspection = world.admin.get(&format!("/admin/levels/{}/inspection", level.id)).await.is(200);
    let changed =
        inspection["warnings"].as_array().unwrap().iter().filter(|warning| warning["code"] == "word_changed");
    let keys = level.content.clues_json.iter().take(2).map(|(key, _)| key.to_string());
    assert_eq!(changed.map(|warning| warning["key"].clone()).collect::<Value>(), keys.collect::<Value>());
}

#[tokio::test]
async fn a_words_clue_edited_during_a_repair_reaches_the_new_level() {
    let world = World::with_words().await;
    let level = world.tick().await;
    world.reject(&level).await;
    let (path, words) = (format!("/admin/levels/{}/repair", level.id), answers(&level));
    let edits = async {
        for (index, word) in words.iter().enumerate() {
            world
                .admin
                .patch(&format!("/admin/words/{word}"), json!({"definition": format!("Xq {index}")}))
                .await
                .is(200);
        }
    };
    let repair = world.admin.post(&path, json!({"replace": [words[0]]}));
    let repaired = before_storing(&world).await.interleave(repair, edits).await.0.is(201);
    let (index, kept) = words
        .iter()
        .enumerate()
        .find(|(_, word)| !repaired["removed"].as_array().unwrap().contains(&json!(word)))
        .unwrap();
    assert_eq!(question(&world, text(&repaired["level"]["id"]), kept).await, format!("Xq {index}"));
}

#[tokio::test]
async fn a_migration_that_finds_its_table_in_use_lets_readers_by_and_tries_again() {
    let database = kare_tests::TestDatabase::unmigrated().await;
    let (url, owner) = (database.owner_url(), database.owner().await);
    // The first migration alters this table.
    owner
        .run("create table schema_history (version int4 primary key, name varchar(255), applied_on varchar(255), checksum varchar(255))")
        .await;
    let obstacle = Obstacle::new(&database, "select from schema_history").await;
    let read_meanwhile = async {
        obstacle.until_waiting(1).await;
        assert_eq!(owner.count("schema_history").await, 0);
        obstacle.until_waiting(1).await;
        obstacle.lift().await;
    };
    assert!(!tokio::join!(kare_migrate::migrate(&url), read_meanwhile).0.unwrap().is_empty());
}

#[tokio::test]
async fn a_hint_that_an_undo_overtakes_is_not_found() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("solo").await, world.player());
    let (hint, undo) = (format!("/api/levels/{}/hint", level.id), format!("/admin/levels/{}/undo", level.id));
    let cell = json!(level.content.clues_json.solution().keys().next());
    let obstacle = Obstacle::to_writing(&world.database, "level_progress").await;
    let (hint, undo) =
        obstacle.interleave(player.post(&hint, cell), world.admin.post(&undo, json!({"version": 2}))).await;
    assert_eq!((hint.status, undo.status), (404, 200));
}

#[tokio::test]
async fn judging_again_does_not_bring_back_an_account_that_is_being_deleted() {
    let world = World::without_words().await;
    let (riddle, player) = (Puzzle::new(&world, 1, json!({})).await, world.player());
    riddle.answer_alone(&player, "smyrna").await.is(400);
    let path = format!("/admin/puzzles/{}/parts/{}/answers", riddle.id, riddle.parts[0]);
    let accept = world.admin.post(&path, json!({"answer": "smyrna", "rejudge": true}));
    let obstacle = Obstacle::to_writing(&world.database, "forgotten_play").await;
    let (_, accepted) = obstacle.interleave(player.delete("/api/me"), accept).await;
    assert_eq!(
        (accepted.is(201)["rejudged"].take(), world.database.owner().await.count("users").await),
        (json!(0), 0)
    );
}
