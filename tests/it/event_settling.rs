//! That each attempt counts exactly once, and what a team can know of another.

use kare_tests::{Obstacle, Sql, World};
use serde_json::json;

use crate::fixtures::each;
use crate::hosted::{Hosted, chancy, order, snapshot};
use crate::puzzle_play::{Puzzle, Team, board};
use crate::solving::submit;

/// Each of these members solves one new riddle.
async fn solve(world: &World, team: &Team, members: &[usize]) {
    let riddle = Puzzle::new(world, 1, json!({})).await;
    for &member in members {
        riddle.answer_alone(&team.members[member], "yanıt 0").await.is(201);
    }
}

#[tokio::test]
async fn repeated_submits_and_racing_readers_count_an_attempt_once() {
    let world = World::with_words().await;
    let (level, team) = (world.approved_level("solo").await, Team::new(&world, 2).await);
    let event = Hosted::running(&world, order(snapshot(), "level"), &[&team]).await;
    let twice = async { tokio::join!(submit(&team.members[0], &level), submit(&team.members[0], &level)) };
    Obstacle::to_writing(&world.database, "event_attempts").await.overlap(2, twice).await;

    let standings = event.api("/leaderboard");
    let readers =
        async { tokio::join!(event.board(&team), event.board(&team), board(&team.members[1], &standings)) };
    let (first, second, _) =
        Obstacle::to_writing(&world.database, "event_attempts").await.overlap(3, readers).await;
    assert_eq!(
        (&first["attempts"], each(&first["tiles"], "progress"), &first),
        (&json!(1), json!([1, 0, 0]), &second)
    );

    team.members[0].delete("/api/me").await.is(204);
    submit(&team.members[0], &level).await;
    let after = event.board(&team).await;
    assert_eq!(
        [&after["attempts"], &after["tiles"]],
        [&first["attempts"], &first["tiles"]],
        "a deleted account's attempts stand, once"
    );
}

#[tokio::test]
async fn a_settler_killed_at_any_step_leaves_every_attempt_to_be_counted_once() {
    let world = World::without_words().await;
    let team = Team::new(&world, 2).await;
    let event = Hosted::running(&world, order(snapshot(), "soloPuzzle"), &[&team]).await;
    let (superuser, owner) =
        (Sql::connect(&world.database.url("postgres")).await, world.database.owner().await);
    let steps = [
        "lock table standings in share mode",
        "select from event_entries for share",
        "lock table event_attempts in share mode",
        "select from event_attempts for share",
        "lock table event_entries in share mode",
    ];
    for (done, step) in steps.into_iter().enumerate() {
        solve(&world, &team, &[0, 1]).await;
        let obstacle = Obstacle::new(&world.database, step).await;
        let kill = async {
            obstacle.until_waiting(1).await;
            superuser.run("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'").await;
        };
        let address = event.api("/board");
        tokio::join!(team.members[0].get(&address), kill).0.refused(503, "unavailable");
        obstacle.lift().await;
        assert_eq!(owner.count("event_attempts where outcome is not null").await, 2 * done, "{step}");
        let settled = event.board(&team).await;
        assert_eq!(
            json!([settled["attempts"], each(&settled["tiles"], "progress")]),
            json!([2 * done + 2, [2, 0, 2 * done]]),
            "{step}"
        );
    }
    event.end().await;
    event.assert_replays(&team).await;
}

#[tokio::test]
async fn the_window_holds_its_first_instant_and_not_its_last_and_the_schedule_settles() {
    let world = World::without_words().await;
    let team = Team::new(&world, 1).await;
    Hosted::running(&world, order(snapshot(), "soloPuzzle"), &[&team]).await;
    let owner = world.database.owner().await;
    for moment in ["starts_at - interval '1 us'", "starts_at", "ends_at - interval '1 us'", "ends_at"] {
        let riddle = Puzzle::new(&world, 1, json!({})).await;
        let award = format!("select '{}', '{}', 1, {moment} from events", team.members[0].id, riddle.id);
        owner.run(&format!("insert into awards (user_id, puzzle_id, points, awarded_at) {award}")).await;
    }
    let database = kare_common::db::Database::new(&world.database.function_url("events"), 1).unwrap();
    assert_eq!(
        [
            kare_events::settle_all(&database).await.unwrap(),
            kare_events::settle_all(&database).await.unwrap()
        ],
        [2, 0]
    );
    assert_eq!(
        owner.count("event_attempts, events where earned_at in (starts_at, ends_at - interval '1 us')").await,
        2
    );
}

#[tokio::test]
async fn an_award_that_races_an_early_end_counts_only_if_it_came_first() {
    let world = World::without_words().await;
    let team = Team::new(&world, 2).await;
    let event = Hosted::running(&world, order(snapshot(), "soloPuzzle"), &[&team]).await;
    solve(&world, &team, &[0]).await;
    // The end has read the clock and has not committed, so the award still sees the event running.
    let ending = Obstacle::new(&world.database, "update events set ends_at = clock_timestamp()").await;
    solve(&world, &team, &[1]).await;
    ending.lift().await;
    assert_eq!(event.board(&team).await["attempts"], 1);
    assert_eq!(world.database.owner().await.count("event_attempts").await, 1);
}

#[tokio::test]
async fn a_void_replays_the_board_without_its_attempts_and_a_ban_only_stops_new_ones() {
    let world = World::without_words().await;
    let (team, rivals) = (Team::new(&world, 3).await, Team::new(&world, 1).await);
    let event = Hosted::running(&world, order(chancy(), "soloPuzzle"), &[&team, &rivals]).await;
    for _ in 0..3 {
        solve(&world, &team, &[0, 1]).await;
    }
    let (whole, void) = (event.board(&team).await, format!("/admin/users/{}/void", team.members[1].id));
    world.admin.put(&void, json!({"from": "2000-01-01"})).await.is(200);
    let without = event.board(&team).await;
    assert_eq!((&without["attempts"], each(&without["feed"], "position")), (&json!(3), json!([5, 3, 1])));
    world.admin.delete(&void).await.is(200);
    assert_eq!(event.board(&team).await, whole);

    let puzzle = Puzzle::new(&world, 3, json!({})).await;
    team.assign(&puzzle, &[0, 1, 2]).await.is(201);
    team.solve(1, &puzzle, 1).await.is(201);
    world.admin.patch(&format!("/admin/users/{}", team.members[1].id), json!({"banned": true})).await.is(200);
    for member in [0, 2] {
        team.solve(member, &puzzle, member).await.is(201);
    }
    let later = event.board(&team).await;
    assert_eq!(
        [&later["attempts"], &later["tiles"][1]["progress"]],
        [7, 2],
        "the group is the two who are not banned"
    );

    world.admin.patch(&format!("/admin/teams/{}", team.id), json!({"banned": true})).await.is(200);
    assert_eq!(board(&rivals.members[0], &event.api("/leaderboard")).await, json!([[rivals.id, 0]]));
    team.members[0].get(&event.api("/board")).await.refused(403, "team_banned");
    team.members[1].delete("/api/me").await.is(204);
    world.admin.put(&void, json!({"from": "2000-01-01"})).await.is(200);
    assert_eq!(event.board(&team).await["attempts"], 4, "a void reaches attempts whose awards were deleted");
    event.end().await;
    event.assert_replays(&team).await;
}

#[tokio::test]
async fn no_mobile_role_reads_the_seed_or_another_teams_board_before_the_end() {
    let world = World::without_words().await;
    let (team, rivals) = (Team::new(&world, 1).await, Team::new(&world, 1).await);
    let event = Hosted::running(&world, order(snapshot(), "soloPuzzle"), &[&team, &rivals]).await;
    solve(&world, &team, &[0]).await;
    solve(&world, &rivals, &[0]).await;
    let acting = async |role| world.database.acting("play", role, Some(team.members[0].id)).await;
    let (player, others) =
        (acting("kare_player").await, [acting("kare_guest").await, acting("kare_referee").await]);
    let private = ["event_entries", "event_rosters", "event_attempts"];
    for table in private.into_iter().chain(["event_seeds", "events"]) {
        player.is_denied(&format!("delete from {table}")).await;
        for other in &others {
            other.is_denied(&format!("select from {table}")).await;
        }
    }
    player.is_denied("update event_entries set points = 9").await;
    player.is_denied("set role kare_host").await;
    assert_eq!(player.count("event_seeds").await, 0);
    for table in private {
        assert_eq!(player.run(&format!("select team_id from {table}")).await, [team.id.as_str()]);
    }
    let host = world.database.acting("events", "kare_host", None).await;
    for sql in
        ["select from levels", "select from level_words", "select from awards", "select join_code from teams"]
    {
        host.is_denied(sql).await;
    }
    event.end().await;
    assert_eq!([player.count("event_seeds").await, player.count("event_attempts").await], [1, 2]);
}

#[tokio::test]
async fn a_team_puzzle_is_one_attempt_for_a_roster_however_its_players_split_up() {
    let world = World::without_words().await;
    let team = Team::new(&world, 2).await;
    let event = Hosted::running(&world, order(snapshot(), "level"), &[&team]).await;
    let puzzle = Puzzle::new(&world, 2, json!({})).await;
    for member in &team.members {
        Team::of(vec![member.clone(), world.player()]).await.complete(&puzzle).await;
    }
    assert_eq!(event.board(&team).await["attempts"], 1);
}

#[tokio::test]
async fn two_players_leave_two_entered_teams_at_once() {
    let world = World::without_words().await;
    let (event, mut teams) = (
        Hosted::upcoming(&world, order(snapshot(), "level")).await,
        [Team::new(&world, 1).await, Team::new(&world, 1).await],
    );
    let both = [world.player(), world.player()];
    for team in &mut teams {
        event.enter(team).await.is(201);
        team.add(both[0].clone()).await;
        team.add(both[1].clone()).await;
    }
    let obstacle = Obstacle::new(&world.database, "select from event_entries for share").await;
    obstacle.overlap(2, async { tokio::join!(teams[0].leave(1), teams[1].leave(2)) }).await;
    assert_eq!(both[0].get(&event.api("")).await.is(200)["myTeamId"], teams[1].id);
}

#[tokio::test]
async fn an_event_that_cannot_be_settled_holds_up_no_other() {
    let world = World::without_words().await;
    let (team, owner) = (Team::new(&world, 1).await, world.database.owner().await);
    for _ in 0..2 {
        Hosted::running(&world, order(snapshot(), "soloPuzzle"), &[&team]).await;
    }
    solve(&world, &team, &[0]).await;
    owner
        .run("update events set snapshot = '{}' where id in (select id from events order by id limit 1)")
        .await;
    let database = kare_common::db::Database::new(&world.database.function_url("events"), 1).unwrap();
    assert!(kare_events::settle_all(&database).await.is_err());
    assert_eq!(owner.count("event_attempts where outcome is not null").await, 1);
}
