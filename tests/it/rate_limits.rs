//! Each player's own limits. All callers here share one address.

use kare_tests::{Caller, World};
use serde_json::json;

use crate::solving::{path, set_calendar};

#[tokio::test]
async fn past_each_limit_is_a_429_for_that_player_alone_until_the_allowance_comes_back() {
    let world = World::with_words().await;
    set_calendar(&world, "2027-01-05 12:00").await;
    let (level, busy, neighbour) = (world.approved_level("solo").await, world.player(), world.player());
    let (entry, cell) = (
        level.content.clues_json.iter().next().unwrap().0,
        level.content.clues_json.solution().pop_first().unwrap().0,
    );
    let limits = [
        ("1200 hints an hour", "POST", path(&level, "hint"), json!(cell), 200),
        ("1200 grids an hour", "POST", path(&level, "submit"), json!({"answers": {}}), 200),
        ("7200 saves an hour", "PUT", path(&level, "progress"), json!({"time_spent": 5}), 200),
        ("50 reports a day", "POST", path(&level, "reports"), json!({"entry": entry, "reason": "typo"}), 201),
        ("60 new teams an hour", "POST", "/api/teams".to_owned(), json!({"name": "Kartallar"}), 201),
        ("60 join codes an hour", "POST", "/api/teams/join".to_owned(), json!({"joinCode": "YANLIS"}), 404),
        ("30 renames an hour", "PATCH", "/api/me".to_owned(), json!({"name": "Yeni ad"}), 200),
    ];
    let (phone, owner) =
        (world.database.acting("play", "kare_player", Some(busy.id)).await, world.database.owner().await);
    for (limit, method, address, body, usual) in &limits {
        let send = async |player: &Caller| player.send(method, address, body.to_string()).await;
        let (allowance, rest) = limit.split_once(' ').unwrap();
        let (action, period) =
            rest.rsplit_once(" a").map(|(action, unit)| (action, unit.rsplit(' ').next().unwrap())).unwrap();
        phone
            .run(&format!(
                "select spend('{action}', {allowance}, '1 {period}') from generate_series(2, {allowance})"
            ))
            .await;
        send(&busy).await.is(*usual);
        // An allowance comes back all the time, so the calendar is held where it was.
        set_calendar(&world, "2027-01-05 11:59").await;
        let refused = send(&busy).await;
        assert!(refused.header("retry-after").parse::<u32>().unwrap() > 0);
        assert!(refused.refused(429, "rate_limited").contains(limit), "{limit}");
        send(&neighbour).await.is(*usual);
        set_calendar(&world, "2027-01-05 12:00").await;
    }
    assert_eq!(owner.count("rate_limits").await, 2 * limits.len());

    let rename = async || busy.patch("/api/me", json!({"name": "Yeni ad"})).await;
    busy.delete("/api/me").await.is(204);
    rename().await.is(429);
    set_calendar(&world, "2027-01-05 12:05").await;
    rename().await.is(200);
}

#[tokio::test]
async fn wrong_join_codes_use_up_the_allowance() {
    let (world, mut tries) = (World::without_words().await, 0);
    let guesser = world.player();
    while guesser.post("/api/teams/join", json!({"joinCode": "YANLIS"})).await.status == 404 && tries < 100 {
        tries += 1;
    }
    assert!((60..100).contains(&tries), "{tries}");
}
