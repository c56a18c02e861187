//! Packs on phones: progress, locks, bundles and offline play.

use std::io::Read;

use kare_tests::World;
use serde_json::{Value, json};

use crate::fixtures::{each, text};
use crate::packs::Pack;
use crate::puzzle_play::{board, points};
use crate::solving::{path, solve_in, submit};

#[tokio::test]
async fn a_pack_shows_the_callers_progress_and_opens_after_levels_of_the_one_before() {
    let world = World::with_words().await;
    let (first, levels) = Pack::published(&world, 2, json!({"unlock_after": 1})).await;
    let (second, _) = Pack::published(&world, 1, json!({"unlock_after": 9})).await;
    let player = world.player();
    let seen = async |address: &str| {
        let packs = player.get(address).await.is(200)["packs"].take();
        json!([each(&packs, "finished"), each(&packs, "unlock_after"), each(&packs, "is_unlocked")])
    };
    submit(&player, &levels[1]).await;
    assert_eq!(seen("/api/packs").await, json!([[1, 0], [0, 2], [true, false]]));
    second.edit(json!({"unlock_after": 1})).await.is(200);
    assert_eq!(seen("/api/me/packs").await, json!([[1, 0], [0, 1], [true, true]]));
    let opened = player.get(&format!("/api/packs/{}", first.id)).await;
    assert!(opened.header("cache-control").starts_with("private"));
    assert_eq!(each(&opened.is(200)["levels"], "finished"), json!([false, true]));
    assert_eq!(
        each(&world.guest.get("/api/packs").await.is(200)["packs"], "is_unlocked"),
        json!([true, false])
    );
}

#[tokio::test]
async fn only_an_offline_packs_bundle_has_answers_and_its_levels_are_never_ranked() {
    let world = World::with_words().await;
    let (offline, levels) = Pack::published(&world, 1, json!({"offline": true})).await;
    let (ranked, ranked_levels) = Pack::published(&world, 1, json!({})).await;
    let (level, address) = (&levels[0], format!("/api/packs/{}/bundle", offline.id));

    let raw = reqwest::Client::builder().no_proxy().no_gzip().build().unwrap();
    let reply = raw
        .get(format!("{}{address}", world.api_url))
        .header("accept-encoding", "br, gzip")
        .send()
        .await
        .unwrap();
    let tag = reply.headers()["etag"].to_str().unwrap().to_owned();
    assert_eq!(reply.headers()["content-encoding"], "gzip");
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&reply.bytes().await.unwrap()[..]).read_to_string(&mut unpacked).unwrap();
    let bundle = world.guest.with("accept-encoding", "gzip;q=0").get(&address).await.is(200);
    assert_eq!(bundle, unpacked.parse::<Value>().unwrap());
    world.guest.with("if-none-match", &tag).get(&address).await.is(304);
    for (cell, letter) in level.content.clues_json.solution() {
        assert_eq!(
            text(&bundle["levels"][0]["solution"][usize::from(cell.row)]).chars().nth(cell.col.into()),
            Some(letter)
        );
    }
    assert_eq!(
        world.guest.get(&format!("/api/packs/{}/bundle", ranked.id)).await.is(200)["levels"][0]
            .get("solution"),
        None
    );
    let guest = world.database.acting("play", "kare_guest", None).await;
    assert_eq!(guest.count(&format!("offline_answers('{}')", ranked.id)).await, 0);

    let player = world.player();
    let score = solve_in(&world, &player, level, 100).await;
    assert!(
        score > 0
            && points(&player).await.0 == score
            && player.get("/api/me/stats").await.is(200)["finished"] == 1
    );
    for address in [path(level, "leaderboard").as_str(), "/api/leaderboards/solo"] {
        assert_eq!(board(&player, address).await, json!([]));
    }

    for id in [world.approved_level("solo").await.id, ranked_levels[0].id] {
        assert!(
            offline
                .edit(json!({"add": [id]}))
                .await
                .refused(400, "invalid_pack")
                .contains("gives its answers away")
        );
    }
    offline.edit(json!({"published": false})).await.is(200);
    assert_eq!(guest.count(&format!("offline_answers('{}')", offline.id)).await, 0);
    world.admin.delete(&format!("/admin/packs/{}", offline.id)).await.is(204);
    assert!(
        ranked
            .edit(json!({"add": [level.id]}))
            .await
            .refused(400, "invalid_pack")
            .contains("offline packs only")
    );
}
