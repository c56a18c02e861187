//! The server's clock, a level's board, flags and voids.

use kare_tests::{Caller, World};
use serde_json::{Value, json};

use crate::fixtures::{each, text};
use crate::puzzle_play::{Team, board, points};
use crate::solving::{path, set_calendar, solve_in, start, submit};

fn ids(players: &[&Caller]) -> Value {
    players.iter().map(|player| json!(player.id)).collect()
}

#[tokio::test]
async fn a_board_ranks_by_the_servers_clock_with_hints_and_takes_around_and_a_team() {
    let world = World::with_words().await;
    let (level, players) = (world.approved_level("solo").await, [(); 6].map(|()| world.player()));
    let address = path(&level, "leaderboard");
    start(&world, &players[0], &level, 1000).await;
    let clock = players[0].post(&path(&level, "start"), json!({})).await.is(200);
    assert!(clock["seconds"].as_u64().unwrap() >= 1000, "a second start leaves the clock alone");
    for cell in level.content.clues_json.solution().keys().take(10) {
        players[0].post(&path(&level, "hint"), json!(cell)).await.is(200);
    }
    submit(&players[0], &level).await;
    for (player, seconds) in players[1..].iter().zip([100, 400, 700, 1100, 2000]) {
        solve_in(&world, player, &level, seconds).await;
    }
    let [hinter, a, b, c, d, e] = players.each_ref();

    let all = hinter.get(&address).await.is(200);
    assert_eq!(each(&all["entries"], "id"), ids(&[a, b, c, d, hinter, e]));
    assert!(
        (1200..1300).contains(&all["me"]["seconds"].as_u64().unwrap()) && all["me"]["rank"] == 5,
        "{all}"
    );
    assert_eq!(hinter.get(&format!("{address}?limit=1")).await.is(200)["me"], all["me"]);
    let near = d.get(&format!("{address}?around=me&limit=3")).await.is(200);
    assert_eq!(
        [each(&near["entries"], "id"), each(&near["entries"], "rank")],
        [ids(&[c, d, hinter]), json!([3, 4, 5])]
    );
    let rest = d.get(&format!("{address}?around=me&cursor={}", text(&near["nextCursor"]))).await.is(200);
    assert_eq!((each(&rest["entries"], "rank"), &rest["me"]["rank"]), (json!([6]), &json!(4)));
    assert_eq!(
        each(&hinter.get("/api/leaderboards/solo?around=me&limit=2").await.is(200)["entries"], "rank"),
        json!([5, 6])
    );

    let team = Team::of(vec![e.clone(), b.clone()]).await;
    let friends = e.get(&format!("{address}?teamId={}", team.id)).await.is(200);
    assert_eq!((each(&friends["entries"], "id"), &friends["me"]["rank"]), (ids(&[b, e]), &json!(2)));
    a.get(&format!("{address}?teamId={}", team.id)).await.refused(403, "not_a_member");

    world.admin.patch(&format!("/admin/users/{}", a.id), json!({"banned": true})).await.is(200);
    b.delete("/api/me").await.is(204);
    assert_eq!(e.get(&format!("{address}?limit=1")).await.is(200)["me"]["rank"], 4);
    let stats = e.get("/api/me/stats").await.is(200);
    assert!(
        stats["finished"] == 1
            && (2000..2100).contains(&stats["difficulties"][0]["bestSeconds"].as_u64().unwrap()),
        "{stats}"
    );
}

#[tokio::test]
async fn a_solve_that_is_too_fast_unstarted_or_a_deleted_accounts_second_is_on_no_levels_board() {
    let world = World::with_words().await;
    let (level, [fast, unstarted, returner]) =
        (world.approved_level("solo").await, [(); 3].map(|()| world.player()));
    let score = solve_in(&world, &fast, &level, -1000).await;
    assert_eq!(fast.post(&path(&level, "start"), json!({})).await.is(200)["seconds"], 0);
    assert!(score > 0 && submit(&unstarted, &level).await == score);
    assert_eq!(unstarted.post(&path(&level, "start"), json!({})).await.is(200)["started_at"], Value::Null);
    submit(&unstarted, &level).await;
    solve_in(&world, &returner, &level, 500).await;
    returner.delete("/api/me").await.is(204);
    assert!(
        returner.post(&path(&level, "start"), json!({})).await.is(200)["seconds"].as_u64().unwrap() >= 500
    );
    assert_eq!(solve_in(&world, &returner, &level, 60).await, 0);

    assert_eq!(board(&fast, &path(&level, "leaderboard")).await, json!([]));
    assert_eq!(each(&world.admin.get("/admin/flags").await.is(200)["flags"], "userId"), json!([fast.id]));
    assert_eq!(fast.get("/api/me/stats").await.is(200)["difficulties"][0]["bestSeconds"], Value::Null);
}

#[tokio::test]
async fn a_void_takes_awards_from_a_day_on_off_every_board_and_can_be_undone() {
    let world = World::with_words().await;
    set_calendar(&world, "2027-01-06 12:00").await;
    let (old, new, cheat) =
        (world.approved_level("solo").await, world.approved_level("solo").await, world.player());
    let (before, since) =
        (solve_in(&world, &cheat, &old, 100).await, solve_in(&world, &cheat, &new, 100).await);
    let owner = world.database.owner().await;
    owner
        .run(&format!(
            "update awards set awarded_at = awarded_at - interval '1 day' where level_id = '{}'",
            old.id
        ))
        .await;
    let standing = async || {
        let boards = [
            "/api/leaderboards/solo".to_owned(),
            "/api/leaderboards/solo?period=weekly".to_owned(),
            path(&new, "leaderboard"),
        ];
        let mut seen = vec![json!(points(&cheat).await.0)];
        for address in boards {
            seen.push(cheat.get(&address).await.is(200)["me"]["points"].take());
        }
        json!(seen)
    };
    let void = format!("/admin/users/{}/void", cheat.id);
    for _ in 0..2 {
        assert_eq!(
            world.admin.put(&void, json!({"from": "2027-01-06"})).await.is(200)["voidedFrom"],
            "2027-01-06"
        );
        assert_eq!(submit(&cheat, &new).await, since);
        assert_eq!(standing().await, json!([before, before, before, null]));
    }
    world.admin.delete(&void).await.is(200);
    assert_eq!(standing().await, json!([before + since, before + since, before + since, since]));
}

#[tokio::test]
async fn no_phone_reads_or_writes_the_loops_tables_but_its_own_days() {
    let world = World::with_words().await;
    let (level, player) = (world.approved_level("daily").await, world.player());
    world.guest.get("/api/levels/daily").await.is(200);
    solve_in(&world, &player, &level, 100).await;
    let acting = async |role, caller: &Caller| world.database.acting("play", role, Some(caller.id)).await;
    let (guest, own, referee) = (
        acting("kare_guest", &player).await,
        acting("kare_player", &player).await,
        acting("kare_referee", &player).await,
    );
    for table in [
        "offline_levels",
        "flagged_solves",
        "rate_limits",
        "level_times",
        "level_time_counts",
        "daily_finishes",
    ] {
        guest.is_denied(&format!("select from {table}")).await;
        for phone in [&guest, &own, &referee] {
            phone.is_denied(&format!("delete from {table}")).await;
        }
        if table != "daily_finishes" {
            own.is_denied(&format!("select from {table}")).await;
        }
        if !table.starts_with("level_time") {
            referee.is_denied(&format!("select from {table}")).await;
        }
    }
    assert_eq!(
        [
            own.count("daily_finishes").await,
            acting("kare_player", &world.player()).await.count("daily_finishes").await
        ],
        [1, 0]
    );
    for phone in [&guest, &own, &referee] {
        phone.is_denied("insert into empty_days values ('2020-01-01')").await;
    }
    own.is_denied("update level_progress set clock_started_at = now()").await;
    for phone in [&own, &referee] {
        phone.is_denied(&format!("insert into daily_finishes values ('{}', '2020-01-01')", player.id)).await;
        phone.is_denied(&format!("select void_awards('{}', null)", player.id)).await;
    }
}
