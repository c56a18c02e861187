//! That hosting and simulating are one set of rules.

use serde_json::{Value, json};

use super::*;
use crate::players::Players;
use crate::{Happening, Simulator};

/// Three rows, with groups, a band, a modifier, a requirement and a range of units. Each activity has drops of
/// its own: one whose last tile was finished in mid-attempt still rolls in a run, and has no rule left when hosted.
fn snapshot(forms_groups: bool, required: u32) -> Value {
    let outcome = |chance: f64, key: &str| json!({"weightNumerator": chance, "grants": [{"dropKey": key, "unitsMin": 1, "unitsMax": 3}]});
    let line = |scope: &str, outcomes: Value| json!({"key": "line", "rollScope": scope, "baselineTimeSeconds": 60, "varianceSeconds": 20, "outcomes": outcomes});
    let tile = |key: &str, points: u32, activity: &str, needs: &[&str]| {
        let accepted = if activity == "dig" { json!(["ore"]) } else { json!(["coin", "gem"]) };
        let rule = json!({"activityDefinitionId": activity, "acceptedDropKeys": accepted, "requirementKeys": needs,
                          "modifiers": [{"capabilityKey": "lamp", "probabilityMultiplier": 2}]});
        json!({"key": key, "points": points, "requiredCount": required, "allowedActivities": [rule]})
    };
    json!({
        "eventName": "Maden", "durationSeconds": 4000, "unlockPointsRequiredPerRow": 2,
        "activitiesById": {
            "dig": {"key": "dig", "attempts": [line("perPlayer", json!([outcome(0.1, "ore"), outcome(0.05, "dust")]))]},
            "raid": {"key": "raid", "attempts": [line("perPlayer", json!([outcome(0.1, "coin")])), line("perGroup", json!([outcome(0.2, "gem")]))],
                     "modeSupport": {"supportsGroup": forms_groups, "maxGroupSize": 2},
                     "groupScalingBands": [{"minSize": 2, "maxSize": 2, "timeMultiplier": 0.8, "probabilityMultiplier": 1.5}]},
        },
        "rows": [
            {"index": 0, "tiles": [tile("a", 1, "dig", &["lamp"]), tile("b", 2, "raid", &[])]},
            {"index": 1, "tiles": [tile("c", 1, "raid", &[]), tile("d", 3, "dig", &[])]},
            {"index": 2, "tiles": [tile("e", 4, "dig", &[]), tile("f", 5, "raid", &[])]},
        ],
        "teams": [{"teamId": "t", "teamName": "t", "players": [{"playerId": "p", "capabilityKeys": ["lamp"]}, {"playerId": "q"}, {"playerId": "r"}]}],
    })
}

fn crew(event: &Event, members: Players) -> Vec<HashSet<String>> {
    members.iter().map(|member| event.snapshot.teams[0].players[member].capabilities.clone()).collect()
}

/// The attempts of a run that gave something, each with its dice. The others change no board.
#[derive(Default)]
struct Rolls(Vec<(usize, Players, usize, ChaCha8Rng)>);

impl Observer for Rolls {
    fn rolled(&mut self, plan: &Plan, lucky_roll: usize, dice: &ChaCha8Rng) {
        self.0.push((plan.rule, plan.members, lucky_roll, dice.clone()));
    }
}

#[test]
fn the_attempts_of_simulated_runs_give_the_same_boards_when_hosted_with_the_same_rolls() {
    let mut points = HashSet::new();
    for forms_groups in [true, false] {
        let event = Event::from_json(&snapshot(forms_groups, 25).to_string()).unwrap();
        let mut simulator = Simulator::new(&event, "1");
        for run in 0..200 {
            let (mut rolls, mut hosted) = (Rolls::default(), HostedBoard::new(&event, 3, &[]));
            simulator.play_team(0, run, &mut rolls);
            for (rule, members, lucky_roll, dice) in rolls.0 {
                let activity = Some(event.snapshot.activities[event.rules[rule].activity].id.as_str());
                // From its stored form each time, as a host has it.
                hosted = HostedBoard::new(&event, 3, &hosted.progress());
                hosted.settle_with(
                    &Attempt { key: "", activity, crew: &crew(&event, members), first_tile: None },
                    |_| Some((lucky_roll, dice)),
                );
            }
            let simulated = &simulator.teams[0].board;
            assert_eq!(
                (hosted.progress(), hosted.points(), hosted.row_reached()),
                (simulated.progress(), simulated.points, simulated.top_row()),
                "run {run}"
            );
            points.insert(hosted.points());
        }
    }
    assert!(points.len() > 2, "{points:?}");
}

#[test]
fn many_hosted_events_drop_at_the_simulators_rates() {
    // No tile is ever finished, so p digs alone throughout, and q raids with r.
    let event = Event::from_json(&snapshot(true, 1_000_000).to_string()).unwrap();
    let place = |key: &str| ["ore", "dust", "coin", "gem"].iter().position(|known| *known == key).unwrap();
    let (mut simulator, mut simulated, mut hosted) = (Simulator::new(&event, "1"), [0.0; 4], [0.0; 4]);
    for run in 0..400 {
        let moments = simulator.replay(run).remove(0).moments;
        let (seed, mut board) = (format!("event {run}"), HostedBoard::new(&event, 3, &[]));
        for (index, moment) in moments.iter().enumerate() {
            match &moment.happening {
                Happening::Drop { key, units, .. } => simulated[place(key)] += f64::from(*units),
                Happening::Attempt { players, activity, seconds, .. } if moment.second + seconds <= 4000 => {
                    let crew = crew(&event, players.iter().map(|name| "pqr".find(name).unwrap()).collect());
                    let attempt = Attempt {
                        key: &index.to_string(),
                        activity: Some(activity),
                        crew: &crew,
                        first_tile: None,
                    };
                    board
                        .settle(&seed, &attempt)
                        .drops
                        .iter()
                        .for_each(|drop| hosted[place(&drop.key)] += f64::from(drop.units));
                }
                _ => {}
            }
        }
    }
    for (simulated, hosted) in simulated.into_iter().zip(hosted) {
        // A drop's units have a mean of 2 and a mean square of 14/3, so this is four deviations.
        assert!(
            simulated > 2000.0 && (simulated - hosted).abs() < 4.0 * (2.0 * simulated * 7.0 / 3.0).sqrt(),
            "{simulated} and {hosted}"
        );
    }
}

#[test]
fn an_attempt_works_the_first_rule_that_it_meets_and_a_team_may_put_a_tile_first() {
    let event = Event::from_json(&snapshot(true, 25).to_string()).unwrap();
    let worked = |progress: &[u32], activity, members: &[usize], first_tile| {
        let attempt = Attempt {
            key: "k",
            activity,
            crew: &crew(&event, members.iter().copied().collect()),
            first_tile,
        };
        HostedBoard::new(&event, 3, progress).settle("s", &attempt).tile
    };
    assert_eq!(worked(&[], Some("DIG"), &[0], None).unwrap(), "a");
    assert_eq!(worked(&[0, 25], Some("dig"), &[1], None).unwrap(), "d");
    assert_eq!(worked(&[0, 25], Some("dig"), &[0], Some("d")).unwrap(), "d");
    assert_eq!(worked(&[], Some("dig"), &[0], Some("e")).unwrap(), "a");
    for (activity, members) in [(Some("dig"), &[1][..]), (Some("raid"), &[0, 1, 2]), (None, &[0])] {
        assert_eq!(worked(&[], activity, members, None), None);
    }
}
