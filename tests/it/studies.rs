//! Balancing, sweeping, attendance, ties and Turkish reports, by the command and as batches.

use kare_tests::{Run, World, eventually, kare};
use serde_json::{Value, json};

use crate::events::{dig, event, line, outcome, player, team, tile};
use crate::fixtures::{Scratch, each, text};
use crate::simulate_command::printed;

/// Three teams of six race to fill ten tiles, and the first has the quickest players.
fn lopsided() -> Value {
    let mut snapshot = event(0);
    snapshot["tieBreak"] = "time".into();
    dig(&mut snapshot)["attempts"] = json!([line("perPlayer", 100, [outcome(1, 2, "ore")])]);
    snapshot["rows"][0]["tiles"] = (0..10).map(|n| tile(&format!("t{n}"), 1, 4, "dig", "ore")).collect();
    let player = |n: u32| json!({"playerId": format!("p{n}"), "skillTimeMultiplier": f64::from(80 + 3 * n) / 100.0, "pinned": n < 2});
    let team = |t: u32| json!({"teamId": format!("t{t}"), "teamName": format!("t{t}"), "players": Value::from_iter((6 * t..6 * t + 6).map(player))});
    snapshot["teams"] = (0..3).map(team).collect();
    snapshot
}

fn win_rates(snapshot: &Value, options: &str) -> Vec<f64> {
    let report: Value = printed(snapshot, &format!("--format json {options}")).parse().unwrap();
    serde_json::from_value(each(&report["teams"], "winRate")).unwrap()
}

fn gap(rates: &[f64]) -> f64 {
    rates.iter().copied().fold(0.0, f64::max) - rates.iter().copied().fold(1.0, f64::min)
}

/// Standard output and standard error.
fn outputs(snapshot: &Value, options: &str) -> (String, String) {
    let scratch = Scratch::new();
    let output = kare()
        .arg("simulate")
        .arg(scratch.file("event.json", snapshot.to_string()))
        .args(options.split(' '))
        .output()
        .unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn balancing_evens_the_win_rates_on_an_unseen_seed_keeps_pinned_players_and_repeats_itself() {
    let snapshot = lopsided();
    assert!(gap(&win_rates(&snapshot, "--seed unseen")) > 0.6);
    let (text, told) = outputs(&snapshot, "--balance --threads 2");
    let balanced: Value = text.parse().unwrap();
    assert!(gap(&win_rates(&balanced, "--seed unseen --runs 40000")) <= 0.05, "{told}");
    assert!(told.contains("wins before") && !told.contains("No fair split"), "{told}");
    assert_eq!(outputs(&snapshot, "--balance --threads 1"), (text, told));

    let rosters = |snapshot: &Value| {
        serde_json::from_value::<Vec<Vec<Value>>>(each(&snapshot["teams"], "players")).unwrap()
    };
    let (old, new) = (rosters(&snapshot), rosters(&balanced));
    assert!(
        new.iter().all(|players| players.len() == 6)
            && old.concat().iter().all(|player| new.concat().contains(player))
    );
    assert_eq!(new[0][..2], old[0][..2]);
}

#[test]
fn balancing_says_when_no_split_is_fair_and_when_ids_are_shared() {
    let mut snapshot = lopsided();
    for (index, size) in [(1, 2), (2, 1)] {
        snapshot["teams"][index]["players"].as_array_mut().unwrap().truncate(size);
    }
    assert!(outputs(&snapshot, "--balance --runs 500").1.contains("No fair split was found"));
    let sample: Value = kare_seeds::EVENT_JSON.parse().unwrap();
    assert!(
        gap(&win_rates(&outputs(&sample, "--balance").0.parse().unwrap(), ""))
            <= gap(&win_rates(&sample, ""))
    );
    snapshot["teams"] = json!([team("a", 2), team("b", 2)]);
    assert!(outputs(&snapshot, "--balance").1.contains("the playerId \"p0\" is in two teams"));
}

#[test]
fn a_sweep_plays_each_value_on_the_same_seeds_and_names_a_bad_pointer() {
    let mut snapshot = lopsided();
    let sweep: Value =
        printed(&snapshot, "--sweep /teams/2/players/0/attendance=1,0.5 --runs 300 --format json")
            .parse()
            .unwrap();
    for (index, attendance) in [(0, 1.0), (1, 0.5)] {
        snapshot["teams"][2]["players"][0]["attendance"] = attendance.into();
        assert_eq!(
            sweep["values"][index]["report"],
            printed(&snapshot, "--runs 300 --format json").parse::<Value>().unwrap()
        );
    }
    let table = printed(&snapshot, "--sweep /teams/0/strategyKey=Greedy,RowRush --runs 50");
    assert!(table.contains("Greedy") && table.contains('█'), "{table}");
    for (order, named) in [
        ("/rows/3/tiles=1", "/rows has no \"3\""),
        ("/rows/0/tiles/0/pionts=1", "pionts is not a known field"),
        ("rows=1", "is not a JSON pointer"),
        ("/durationSeconds=5,-1", "/durationSeconds sets -1"),
    ] {
        let (out, told) = outputs(&snapshot, &format!("--sweep {order}"));
        assert!(out.is_empty() && told.contains(named), "{told}");
    }
}

#[test]
fn attendance_is_the_chance_of_each_session() {
    let mut snapshot = event(1);
    (snapshot["durationSeconds"], snapshot["eventStartTime"], snapshot["timeZone"]) =
        (604_800.into(), "2027-01-03T00:00:00Z".into(), "UTC".into());
    let session = |day: u32| json!({"dayOfWeek": day, "startLocalTimeMinutes": 600, "durationMinutes": 10});
    player(&mut snapshot, 0)["schedule"] = json!({"sessions": Value::from_iter((0..7).map(session))});
    let attempts = |attendance: f64| {
        let mut snapshot = snapshot.clone();
        player(&mut snapshot, 0)["attendance"] = attendance.into();
        crate::events::pit(&mut snapshot)["requiredCount"] = 42.into();
        let team = printed(&snapshot, "--format json").parse::<Value>().unwrap()["teams"][0].take();
        [&team["soloAttempts"]["mean"], &team["points"]["mean"]].map(|mean| mean.as_f64().unwrap())
    };
    assert_eq!([attempts(1.0), attempts(0.0)], [[42.0, 1.0], [0.0, 0.0]]);
    let [mean, all_seven] = attempts(0.75);
    assert!((mean - 31.5).abs() < 0.3 && (all_seven - 0.75f64.powi(7)).abs() < 0.015, "{mean} {all_seven}");
}

#[test]
fn a_tie_goes_to_the_earlier_team_only_when_asked_and_a_head_start_counts() {
    let mut snapshot = event(0);
    crate::events::pit(&mut snapshot)["requiredCount"] = 4.into();
    snapshot["teams"] = json!([team("a", 1), team("b", 2)]);
    assert_eq!(win_rates(&snapshot, "--runs 5"), [0.5, 0.5]);
    snapshot["tieBreak"] = "time".into();
    assert_eq!(win_rates(&snapshot, "--runs 5"), [0.0, 1.0]);
    snapshot["teams"][0]["headStart"] = json!({"tiles": [{"key": "pit", "progress": 3}]});
    assert_eq!(win_rates(&snapshot, "--runs 5"), [1.0, 0.0]);
    snapshot["tieBreak"] = "coin".into();
    let scratch = Scratch::new();
    assert!(
        kare()
            .arg("simulate")
            .arg(scratch.file("event.json", snapshot.to_string()))
            .fails()
            .contains("tieBreak: must be")
    );
}

#[tokio::test]
async fn batches_compare_sweep_and_balance_as_the_command_does_and_report_in_turkish() {
    let (world, scratch, snapshot) = (World::without_words().await, Scratch::new(), lopsided());
    kare::stack::start_simulating(world.queue.clone(), &world.database.function_url("simulate-batch"), 2)
        .unwrap();
    let mut other = snapshot.clone();
    other["durationSeconds"] = 500.into();
    let compare = format!("--compare {}", scratch.file("other.json", other.to_string()).display());
    let finished = async |field: &str, value: Value| {
        let started = world
            .admin
            .post("/admin/simulations", json!({"snapshot": snapshot, "runs": 40_000, field: value}))
            .await
            .is(202);
        let path = format!("/admin/simulations/{}", text(&started["id"]));
        eventually("the batch ends", async || world.admin.get(&path).await.is(200)["status"] == "succeeded")
            .await;
        (world.admin.get(&path).await, world.admin.in_turkish().get(&format!("{path}/report")).await.text)
    };
    for (field, value, flag, heading) in [
        ("seed", json!("1"), "--seed 1", "Kazanma şansları"),
        ("compare", other, &compare, "Karşılaştırma"),
        (
            "sweep",
            json!({"pointer": "/durationSeconds", "values": [500, 900]}),
            "--sweep /durationSeconds=500,900",
            "Tarama",
        ),
    ] {
        let (batch, page) = finished(field, value).await;
        assert!(
            batch.text.contains(printed(&snapshot, &format!("{flag} --runs 40000 --format json")).trim()),
            "{field}"
        );
        assert!(page.contains("lang=\"tr\"") && page.contains(heading), "{field}");
    }
    let (batch, page) = finished("balance", json!(true)).await;
    assert_eq!(text(&batch.body["report"]["snapshot"]), outputs(&snapshot, "--balance").0.trim());
    assert!(batch.body["report"]["isFair"] == true && page.contains("Dengelenmiş"));
    let turkish = printed(&event(1), "--runs 5 --lang tr");
    assert!(turkish.contains("%100,0 ± 0,0") && turkish.contains("Biten karolar"), "{turkish}");

    let bad = json!({"snapshot": snapshot, "runs": 5, "sweep": {"pointer": "/row/0", "values": [1]}});
    assert!(
        world.admin.post("/admin/simulations", bad).await.refused(400, "invalid_snapshot").contains("/row/0")
    );
}
