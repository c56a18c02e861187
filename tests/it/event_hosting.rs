//! Making and entering hosted events, playing in them, and learning from them.

use kare_tests::{Run, World, eventually, kare};
use serde_json::{Value, json};

use crate::fixtures::{Scratch, each, text};
use crate::hosted::{Hosted, chancy, order, snapshot};
use crate::packs::Pack;
use crate::puzzle_play::{Puzzle, Team, board};
use crate::simulate_command::printed;
use crate::solving::{solve_in, submit};

#[tokio::test]
async fn a_bad_binding_an_unfillable_tile_and_a_roster_that_is_too_large_are_named() {
    let world = World::without_words().await;
    let (level, team) = (json!({"kind": "level"}), json!({"kind": "teamPuzzle"}));
    for (bindings, code, named) in [
        (json!({"dig": level, "raid": team, "fish": {"kind": "daily"}}), "invalid_binding", "fish"),
        (json!({"dig": level, "raid": level}), "invalid_binding", "raid would never be taken, since dig"),
        (
            json!({"dig": level, "raid": {"kind": "teamPuzzle", "difficulty": "easy"}}),
            "invalid_binding",
            "raid",
        ),
        (json!({"dig": {"kind": "lvl"}}), "invalid_request", "bindings.dig.kind"),
        (json!({"dig": level}), "unfillable_tile", "vault"),
        (json!({"dig": level, "raid": {"kind": "daily"}}), "unfillable_tile", "vault"),
    ] {
        let mut order = order(snapshot(), "level");
        order["bindings"] = bindings;
        let sentence = world.admin.post("/admin/events", order).await.refused(400, code);
        assert!(sentence.contains(named), "{sentence}");
    }
    let event = Hosted::upcoming(&world, order(snapshot(), "level")).await;
    assert!(
        event
            .enter(&Team::new(&world, 4).await)
            .await
            .refused(400, "roster_too_large")
            .contains("up to 3. Your team has 4")
    );
    world.admin.post(&event.admin("/end"), json!({})).await.refused(409, "event_not_started");
    for _ in 0..2 {
        world.admin.delete(&event.admin("")).await.is(204);
    }
}

#[tokio::test]
async fn a_roster_follows_its_team_until_the_start_and_a_player_is_on_one() {
    let world = World::without_words().await;
    let mut needy = snapshot();
    needy["rows"][0]["tiles"][0]["allowedActivities"][0]["requirementKeys"] = json!(["lamp"]);
    let (event, mut team) =
        (Hosted::upcoming(&world, order(needy, "soloPuzzle")).await, Team::new(&world, 2).await);
    team.members[1]
        .post(&event.api("/entries"), json!({"teamId": team.id}))
        .await
        .refused(403, "team_admin_only");
    for _ in 0..2 {
        assert_eq!(event.enter(&team).await.is(201)["myTeamId"], team.id);
    }
    event.enter(&Team::of(vec![team.members[1].clone()]).await).await.refused(409, "on_another_roster");
    let seated = async |team: &Team| {
        let roster = each(&event.board(team).await["roster"], "userId");
        team.members
            .iter()
            .map(|member| roster.as_array().unwrap().contains(&json!(member.id)))
            .collect::<Vec<_>>()
    };
    team.add(world.player()).await;
    team.add(world.player()).await;
    assert_eq!(seated(&team).await, [true, true, true, false]);
    team.leave(1).await;
    assert_eq!(seated(&team).await, [true, false, true, true]);

    let (lamp, founder) = (event.admin(&format!("/players/{}", team.members[0].id)), team.members[0].clone());
    world.admin.put(&lamp, json!({"capabilities": ["lmp"]})).await.refused(400, "invalid_event");
    world.admin.put(&lamp, json!({"capabilities": ["lamp"]})).await.is(200);
    event.start().await;
    world.admin.put(&lamp, json!({"capabilities": []})).await.refused(409, "event_started");
    founder.delete(&event.api(&format!("/entries/{}", team.id))).await.refused(409, "event_started");
    team.leave(2).await;
    team.add(world.player()).await;
    assert_eq!(seated(&team).await, [true, false, true, true, false]);

    let riddle = Puzzle::new(&world, 1, json!({})).await;
    for member in [0, 3, 4] {
        riddle.answer_alone(&team.members[member], "yanıt 0").await.is(201);
    }
    assert_eq!(each(&each(&event.board(&team).await["feed"], "outcome"), "tile"), json!([null, "pit"]));
}

#[tokio::test]
async fn solves_fill_a_tile_and_open_a_row_while_flagged_and_offline_ones_do_nothing() {
    let world = World::with_words().await;
    let (level, offline) =
        (world.approved_level("solo").await, Pack::published(&world, 1, json!({"offline": true})).await.1);
    let (team, rivals) = (Team::new(&world, 3).await, Team::new(&world, 2).await);
    let event = Hosted::running(&world, order(snapshot(), "level"), &[&rivals, &team]).await;
    let (viewer, address) = (&team.members[0], event.api(&format!("/board?teamId={}", team.id)));
    let empty = viewer.get(&address).await;
    solve_in(&world, viewer, &offline[0], 100).await;
    solve_in(&world, &team.members[2], &level, -1000).await;
    viewer.with("if-none-match", empty.header("etag")).get(&address).await.is(304);

    solve_in(&world, viewer, &level, 200).await;
    submit(&team.members[1], &level).await;
    team.complete(&Puzzle::new(&world, 3, json!({})).await).await;
    let seen = viewer.get(&address).await.is(200);
    assert_eq!([&seen["points"], &seen["rowReached"], &seen["attempts"]], [1, 1, 3]);
    assert_eq!(
        [each(&seen["tiles"], "progress"), each(&seen["tiles"], "completed")],
        [json!([2, 3, 0]), json!([true, false, false])]
    );
    assert_eq!(each(&seen["feed"], "kind"), json!(["teamPuzzle", "level", "level"]));
    let filling = json!({"activity": "dig", "tile": "pit", "drops": [{"key": "ore", "units": 1, "tile": "pit"}], "finishedTiles": ["pit"], "openedRow": 1});
    assert_eq!(seen["feed"][1]["outcome"], filling);
    rivals.members[0].get(&address).await.refused(403, "not_a_member");

    for rival in &rivals.members {
        submit(rival, &level).await;
    }
    assert_eq!(
        board(viewer, &event.api("/leaderboard")).await,
        json!([[team.id, 1], [rivals.id, 1]]),
        "a tie goes by time"
    );
    event.end().await;
    assert_eq!(rivals.members[0].get(&address).await.is(200)["tiles"], seen["tiles"]);
}

#[tokio::test]
async fn a_daily_binding_goes_before_a_levels_and_a_first_tile_holds_for_later_attempts_only() {
    let world = World::with_words().await;
    let (solo, daily) = (world.approved_level("solo").await, world.approved_level("daily").await);
    world.guest.get("/api/levels/daily").await.is(200);
    let mut two_pits = snapshot();
    two_pits["activitiesById"]["raid"]["modeSupport"] = Value::Null;
    two_pits["rows"][0]["tiles"]
        .as_array_mut()
        .unwrap()
        .push(crate::events::tile("side", 9, 9, "dig", "ore"));
    let (mut order, team) = (order(two_pits, "level"), Team::new(&world, 2).await);
    order["bindings"]["raid"] = json!({"kind": "daily"});
    let event = Hosted::running(&world, order, &[&team]).await;
    let choose = async |tile: &str| {
        team.members[0].patch(&event.api(&format!("/entries/{}", team.id)), json!({"firstTile": tile})).await
    };

    submit(&team.members[0], &daily).await;
    submit(&team.members[0], &solo).await;
    choose("nowhere").await.refused(400, "invalid_event");
    choose("side").await.is(200);
    submit(&team.members[1], &solo).await;
    assert_eq!(each(&event.board(&team).await["tiles"], "progress"), json!([1, 1, 1, 0]));
    event.end().await;
    event.assert_replays(&team).await;
}

#[tokio::test]
async fn a_forecast_favours_the_team_that_leads_and_the_measured_snapshot_runs_as_it_is() {
    let world = World::with_words().await;
    let (level, [busy, idle]) =
        (world.approved_level("solo").await, [Team::new(&world, 2).await, Team::new(&world, 1).await]);
    let mut hasty = snapshot();
    hasty["activitiesById"]["raid"]["groupScalingBands"] = json!([crate::events::band(2, 2, 0.5, 1.0)]);
    let event = Hosted::running(&world, order(hasty, "level"), &[&idle, &busy]).await;
    event.set("starts_at = now() - interval '1 hour'").await;
    solve_in(&world, &busy.members[0], &level, 300).await;
    solve_in(&world, &busy.members[1], &level, 900).await;

    kare::stack::start_simulating(world.queue.clone(), &world.database.function_url("simulate-batch"), 1)
        .unwrap();
    let batch = world.admin.post(&event.admin("/forecast"), json!({"runs": 50})).await.is(202)["id"].take();
    assert_eq!(world.admin.get(&event.admin("")).await.is(200)["forecastId"], batch);
    let forecast = async || world.admin.get(&format!("/admin/simulations/{}", text(&batch))).await.is(200);
    eventually("the forecast is made", async || forecast().await["status"] == "succeeded").await;
    let teams = forecast().await["report"]["teams"].take();
    assert_eq!(
        [each(&teams, "teamId"), each(&teams, "winRate")],
        [json!([busy.id, idle.id]), json!([1.0, 0.0])]
    );
    assert_eq!([&teams[0]["points"]["min"], &teams[0]["rowReached"]["min"]], [1, 1]);

    // A new entry counts as watched for ten minutes, in which each made one attempt. Nearly a day is left.
    assert!((130.0..=144.0).contains(&teams[0]["groupAttempts"]["mean"].as_f64().unwrap()), "{teams}");

    event.end().await;
    world.admin.post(&event.admin("/forecast"), json!({})).await.refused(409, "event_over");
    let measured = world.admin.get(&event.admin("/snapshot")).await.is(200);
    assert!((900..1000).contains(
        &measured["activitiesById"]["dig"]["attempts"][0]["baselineTimeSeconds"].as_u64().unwrap()
    ));
    let players = measured["teams"][0]["players"].as_array().unwrap();
    let quick = players.iter().find(|player| player["playerId"] == json!(busy.members[0].id)).unwrap();
    assert!(
        (0.3..0.45).contains(&quick["skillTimeMultiplier"].as_f64().unwrap())
            && quick["schedule"]["sessions"][0].is_object(),
        "{quick}"
    );
    assert_eq!(measured["teams"][1]["players"][0]["attendance"], 0.0);
    let report: Value = printed(&measured, "--runs 50 --format json").parse().unwrap();
    assert!(
        report["teams"][0]["soloAttempts"]["mean"].as_f64().unwrap() > 0.0
            && report["teams"][1]["soloAttempts"]["mean"] == 0.0,
        "{report}"
    );
}

#[tokio::test]
async fn after_the_end_anybody_can_check_the_rolls_and_a_changed_drop_is_found() {
    let (world, scratch) = (World::without_words().await, Scratch::new());
    let team = Team::new(&world, 3).await;
    let event = Hosted::running(&world, order(chancy(), "soloPuzzle"), &[&team]).await;
    let riddle = Puzzle::new(&world, 1, json!({})).await;
    for member in &team.members {
        riddle.answer_alone(member, "yanıt 0").await.is(201);
    }
    let audit = |pages: &[Value]| {
        let mut command = kare();
        command
            .arg("audit")
            .arg(scratch.file("ledger.json", pages.iter().map(Value::to_string).collect::<String>()));
        command
    };
    assert!(audit(&event.ledger_pages(&team.members[0], &team).await).fails().contains("still secret"));
    assert_eq!(world.admin.get(&event.admin("")).await.is(200)["seed"], Value::Null);

    event.end().await;
    let mut pages = event.ledger_pages(&world.player(), &team).await;
    assert!(!text(&pages[0]["snapshot"]).contains("playerId"), "the designer's teams are not kept");
    assert!(audit(&pages).succeeds().starts_with("All 3 attempts"));
    assert!(audit(&pages[..1]).fails().contains("nextCursor"));
    pages[1]["attempts"][0]["outcome"]["drops"] = json!([{"key": "ore", "units": 20, "tile": "pit"}]);
    assert!(audit(&pages).fails().contains("attempt 3 did not drop"));
    pages[0]["seed"] = "another".into();
    assert!(audit(&pages).fails().contains("hash"));
}
