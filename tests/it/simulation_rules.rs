//! Odds, schedules, rows, strategies and wins, each against a value worked out on paper.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::events::*;

const RUNS: u64 = 100_000;

/// How often a single roll gives ore.
fn chance_of_ore<const N: usize>(outcomes: [Value; N], multiplier: f64) -> f64 {
    let mut snapshot = event(1);
    snapshot["durationSeconds"] = json!(100);
    pit(&mut snapshot)["requiredCount"] = json!(1);
    dig(&mut snapshot)["attempts"] = json!([line("perPlayer", 100, outcomes)]);
    dig(&mut snapshot)["groupScalingBands"] = json!([band(1, 1, 1.0, multiplier)]);
    simulate(&snapshot, "1", RUNS).teams[0].points.mean
}

#[test]
fn denominators_count_and_the_rest_of_a_line_is_nothing() {
    assert_chance(chance_of_ore([outcome(1, 100, "ore")], 1.0), 0.01, RUNS);
    assert_chance(chance_of_ore([outcome(1, 10, "ore"), outcome(1, 2, "mud")], 1.0), 0.1, RUNS);
    assert_chance(chance_of_ore([outcome(1, 2, "ore"), outcome(3, 2, "mud")], 1.0), 0.25, RUNS);
}

#[test]
fn a_multiplier_scales_odds_and_no_weight_is_rounded() {
    let even = || [outcome(1, 1, "ore"), outcome(1, 1, "mud")];
    assert_chance(chance_of_ore([outcome(1, 2, "ore")], 2.0), 2.0 / 3.0, RUNS);
    assert_chance(chance_of_ore(even(), 1.4), 1.4 / 2.4, RUNS);
    assert_chance(chance_of_ore(even(), 0.5), 1.0 / 3.0, RUNS);
    assert_eq!(chance_of_ore(even(), 0.0), 0.0);
}

#[test]
fn times_and_units_are_uniform_with_both_ends_included() {
    let mut snapshot = event(1);
    snapshot["durationSeconds"] = json!(99);
    pit(&mut snapshot)["requiredCount"] = json!(4);
    let line = &mut dig(&mut snapshot)["attempts"][0];
    line["varianceSeconds"] = json!(2);
    line["outcomes"][0]["grants"] = json!([{"dropKey": "ore", "unitsMin": 1, "unitsMax": 4}]);
    // Two times of five are short enough, and one amount of four is large enough.
    assert_chance(simulate(&snapshot, "1", RUNS).teams[0].points.mean, 0.1, RUNS);
}

#[test]
fn rare_drops_over_many_attempts_are_binomial_on_every_line() {
    let mut snapshot = event(2);
    snapshot["durationSeconds"] = json!(2050);
    let lines = [("mud", 10), ("ore", 25), ("ore", 50)];
    dig(&mut snapshot)["attempts"] =
        json!(lines.map(|(drop, odds)| line("perPlayer", 100, [outcome(1, odds, drop)])));
    // Two players end 20 attempts each.
    let none = (0.96_f64 * 0.98).powi(40);
    let just_one = none * 40.0 * (1.0 / 24.0 + 1.0 / 49.0);
    for (required, chance) in [(1, 1.0 - none), (2, 1.0 - none - just_one)] {
        pit(&mut snapshot)["requiredCount"] = json!(required);
        assert_chance(simulate(&snapshot, "1", RUNS).teams[0].points.mean, chance, RUNS);
    }
}

#[test]
fn every_player_leaves_a_finished_tile_after_the_attempt_that_they_have_begun() {
    let mut snapshot = event(3);
    snapshot["durationSeconds"] = json!(9000);
    snapshot["activitiesById"]["fish"] = activity("fish", 70, "cod");
    snapshot["rows"][0]["tiles"] =
        json!([tile("pit", 1, 1, "dig", "ore"), tile("sea", 2, ENDLESS, "fish", "cod")]);
    dig(&mut snapshot)["attempts"] = json!([line("perPlayer", 100, [outcome(1, 20, "ore")])]);
    dig(&mut snapshot)["attempts"][0]["varianceSeconds"] = json!(2);
    for seed in (0..100).map(|seed| seed.to_string()) {
        let finished: u32 = moments(&snapshot, &seed, "tile")[0].replace(" pit", "").parse().unwrap();
        let (mut free_from, mut last_start, mut ended) = (HashMap::new(), 0, 0.0);
        for attempt in moments(&snapshot, &seed, "attempt") {
            let [start, player, tile, seconds] = attempt.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{attempt}")
            };
            let [start, seconds] = [start, seconds].map(|number| number.parse::<u32>().unwrap());
            assert_eq!(tile, if start < finished { "pit" } else { "sea" }, "seed {seed}: {attempt}");
            assert_eq!(free_from.insert(player.to_owned(), start + seconds).unwrap_or(0), start);
            assert!(std::mem::replace(&mut last_start, start) <= start);
            ended += f64::from(start + seconds <= 9000);
        }
        assert_eq!(simulate(&snapshot, &seed, 1).teams[0].solo_attempts.mean, ended);
    }
}

/// The event starts on a Monday at midnight in Istanbul. A session is its first minute and length.
fn scheduled(mut snapshot: Value, sessions: &[&[(u32, u32)]]) -> Value {
    snapshot["eventStartTime"] = json!("2027-01-04T00:00:00+03:00");
    snapshot["timeZone"] = json!("Europe/Istanbul");
    for (index, own) in sessions.iter().enumerate() {
        let session = |(start, minutes): &(u32, u32)| json!({"dayOfWeek": 1, "startLocalTimeMinutes": start, "durationMinutes": minutes});
        player(&mut snapshot, index)["schedule"] =
            json!({"sessions": Value::from_iter(own.iter().map(session))});
    }
    snapshot
}

#[test]
fn a_player_who_logs_in_late_is_set_to_work_whether_or_not_others_are_busy() {
    assert_eq!(
        timeline(&scheduled(event(1), &[&[(10, 5)]]), "drop"),
        ["700 ore pit", "800 ore pit", "900 ore pit"]
    );
    let beside_another = timeline(&scheduled(event(2), &[&[], &[(4, 2), (12, 2)]]), "attempt");
    let own: Vec<_> = beside_another.iter().filter(|attempt| attempt.contains("p1")).collect();
    assert_eq!(own, ["240 p1 pit 100", "340 p1 pit 100", "720 p1 pit 100", "820 p1 pit 100"]);
}

#[test]
fn a_logout_voids_the_attempt_and_frees_the_group_unless_the_next_session_touches() {
    let snapshot = scheduled(in_groups(2, 2), &[&[], &[(0, 2)]]);
    assert_eq!(timeline(&snapshot, "abandoned"), ["120 p0+p1"]);
    assert_eq!(timeline(&snapshot, "attempt")[2], "120 p0 pit 100");
    assert_eq!(timeline(&snapshot, "drop")[1..3], ["100 ore pit", "220 ore pit"]);
    assert_eq!(timeline(&scheduled(event(1), &[&[(0, 2), (2, 3)]]), "drop").len(), 3);
}

#[test]
fn sessions_follow_the_wall_clock_through_both_changes_of_summer_time() {
    let first_login = |start: &str, minute: u32| {
        let mut snapshot = event(1);
        (snapshot["eventStartTimeEt"], snapshot["durationSeconds"]) = (json!(start), json!(86_400));
        player(&mut snapshot, 0)["schedule"] =
            json!({"sessions": [{"dayOfWeek": 0, "startLocalTimeMinutes": minute, "durationMinutes": 10}]});
        timeline(&snapshot, "attempt").remove(0)
    };
    // In New York 02:30 is skipped, and becomes 03:30; 01:30 comes twice, and the first counts.
    assert_eq!(first_login("2027-03-14T00:00:00-05:00", 150), "9000 p0 pit 100");
    assert_eq!(first_login("2027-03-14T00:00:00-05:00", 240), "10800 p0 pit 100");
    assert_eq!(first_login("2027-11-07T00:00:00-04:00", 90), "5400 p0 pit 100");
}

#[test]
fn a_grant_goes_whole_to_one_tile_and_a_row_opens_at_once() {
    let mut snapshot = event(1);
    snapshot["unlockPointsRequiredPerRow"] = json!(3);
    dig(&mut snapshot)["attempts"][0]["outcomes"][0]["grants"] =
        json!([{"dropKey": "ore", "units": 5}, {"dropKey": "gem"}]);
    snapshot["rows"] = json!([
        {"index": 0, "tiles": [tile("large", 2, 1, "dig", "ore"), tile("small", 1, 1, "dig", "ore")]},
        {"index": 1, "tiles": [tile("crown", 4, 1, "dig", "gem")]},
    ]);
    assert_eq!(
        timeline(&snapshot, "drop"),
        ["100 ore small", "100 gem lost", "200 ore large", "200 gem crown"]
    );
    assert_eq!(timeline(&snapshot, "row"), ["200 1"]);
    assert_eq!(simulate(&snapshot, "1", 1).teams[0].solo_attempts.mean, 2.0);
}

#[test]
fn each_strategy_takes_the_tiles_in_its_own_order() {
    let mut snapshot = event(1);
    (snapshot["unlockPointsRequiredPerRow"], snapshot["durationSeconds"]) = (json!(3), json!(10_000));
    snapshot["activitiesById"] =
        ["w", "x", "y", "z"].iter().map(|&key| (key, activity(key, 100, key))).collect();
    let mut later = tile("later", 9, 1, "y", "gem");
    later["allowedActivities"][0]["requirementKeys"] = json!(["nobody has this"]);
    // Three points take 300 s by one and two, 200 s by three, and 900 s by four. A locked tile
    // shares the activity of three, which doubles its cost for a combo team.
    let tiles = [("one", 1, 1, "w"), ("two", 2, 2, "x"), ("three", 3, 2, "y"), ("four", 4, 9, "z")];
    let tiles = tiles.map(|(key, points, required, own)| tile(key, points, required, own, own));
    snapshot["rows"] = json!([{"index": 0, "tiles": tiles}, {"index": 1, "tiles": [later]}]);
    let order = |strategy: &str| {
        let mut snapshot = snapshot.clone();
        snapshot["teams"][0]["strategyKey"] = json!(strategy);
        timeline(&snapshot, "tile").join(", ")
    };
    assert_eq!(order("RowRush"), "100 one, 300 two, 500 three, 1400 four");
    assert_eq!(order("Greedy"), "900 four, 1100 three, 1300 two, 1400 one");
    assert_eq!(order("RowUnlocking"), "200 three, 1100 four, 1300 two, 1400 one");
    // Once the row is open, that neighbour makes three worth as much as four, and it is quicker.
    assert_eq!(order("ComboUnlocking"), "200 two, 300 one, 500 three, 1400 four");
}

#[test]
fn identical_teams_win_equally_often() {
    let mut snapshot = event(2);
    snapshot["teams"] = json!([team("a", 2), team("b", 2), team("c", 2)]);
    pit(&mut snapshot)["requiredCount"] = json!(10);
    assert!(simulate(&snapshot, "1", 3).teams.iter().all(|team| team.win_rate == 1.0 / 3.0));
    dig(&mut snapshot)["attempts"][0]["outcomes"] = json!([outcome(1, 2, "ore")]);
    let teams = simulate(&snapshot, "1", 20_000).teams;
    teams.iter().for_each(|team| assert_chance(team.win_rate, 1.0 / 3.0, 20_000));
    assert_ne!(teams[0].points, teams[1].points);
}

#[test]
fn editing_or_removing_one_team_leaves_the_others_luck_alone() {
    let (mut snapshot, before) = (example(), simulate(&example(), "1", 50).teams.pop().unwrap());
    snapshot["teams"].as_array_mut().unwrap().remove(0);
    let after = simulate(&snapshot, "1", 50).teams.pop().unwrap();
    assert_eq!((before.points, before.tiles), (after.points, after.tiles));
}

#[test]
fn a_spread_describes_its_runs() {
    let mut snapshot = event(1);
    snapshot["durationSeconds"] = json!(100);
    dig(&mut snapshot)["attempts"][0]["outcomes"] = json!([outcome(1, 5, "ore")]);
    *pit(&mut snapshot) = tile("pit", 10, 1, "dig", "ore");
    let points = simulate(&snapshot, "1", 10_000).teams[0].points;
    assert_eq!([points.min, points.p5, points.p50, points.p95, points.max], [0, 0, 0, 10, 10]);
    let sd = (points.mean * (10.0 - points.mean) * 10_000.0 / 9_999.0).sqrt();
    assert!((points.sd - sd).abs() < 1e-9 && (points.ci95 - 1.96 * sd / 100.0).abs() < 1e-9);
}
