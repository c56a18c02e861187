//! Helpers for the tests of hosted events.

use kare_simulation::hosting::Ledger;
use kare_tests::{Caller, Reply, World};
use serde_json::{Value, json};

use crate::events::{ENDLESS, activity, event, line, outcome, tile};
use crate::fixtures::text;
use crate::puzzle_play::Team;

/// Two `ore` open the second row. `dig` always drops one, and `raid` one `gem` for each of two or more.
pub fn snapshot() -> Value {
    let mut snapshot = event(1);
    snapshot["durationSeconds"] = 86_400.into();
    snapshot["activitiesById"]["raid"] = activity("raid", 100, "gem");
    snapshot["activitiesById"]["raid"]["modeSupport"] = json!({"supportsSolo": false, "supportsGroup": true});
    snapshot["rows"] = json!([
        {"index": 0, "tiles": [tile("pit", 1, 2, "dig", "ore"), tile("vault", 2, ENDLESS, "raid", "gem")]},
        {"index": 1, "tiles": [tile("deep", 5, ENDLESS, "dig", "ore")]},
    ]);
    snapshot
}

/// The same, but `dig` drops from 1 to 9 units, and by chance does so twice.
pub fn chancy() -> Value {
    let mut snapshot = snapshot();
    let ores = [1, 2].map(|one_in| {
        let mut ore = outcome(1, one_in, "ore");
        ore["grants"] = json!([{"dropKey": "ore", "unitsMin": 1, "unitsMax": 9}]);
        ore
    });
    snapshot["activitiesById"]["dig"]["attempts"] = json!([line("perPlayer", 100, ores)]);
    snapshot
}

/// `dig` is bound to this kind of play. It starts in a day.
pub fn order(snapshot: Value, kind: &str) -> Value {
    let tomorrow = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(24);
    json!({"snapshot": snapshot, "bindings": {"dig": {"kind": kind}, "raid": {"kind": "teamPuzzle"}}, "startsAt": tomorrow, "maxTeamSize": 3})
}

pub struct Hosted<'a> {
    world: &'a World,
    pub id: String,
}

impl<'a> Hosted<'a> {
    pub async fn upcoming(world: &'a World, order: Value) -> Self {
        Self { world, id: text(&world.admin.post("/admin/events", order).await.is(201)["id"]).to_owned() }
    }

    pub async fn running(world: &'a World, order: Value, teams: &[&Team]) -> Self {
        let event = Self::upcoming(world, order).await;
        for team in teams {
            event.enter(team).await.is(201);
        }
        event.start().await;
        event
    }

    pub fn api(&self, rest: &str) -> String {
        format!("/api/events/{}{rest}", self.id)
    }

    pub fn admin(&self, rest: &str) -> String {
        format!("/admin/events/{}{rest}", self.id)
    }

    pub async fn enter(&self, team: &Team) -> Reply {
        team.members[0].post(&self.api("/entries"), json!({"teamId": team.id})).await
    }

    pub async fn start(&self) {
        self.set("starts_at = now(), ends_at = now() + interval '1 day'").await;
    }

    pub async fn set(&self, change: &str) {
        self.world
            .database
            .owner()
            .await
            .run(&format!("update events set {change} where id = '{}'", self.id))
            .await;
    }

    pub async fn end(&self) {
        self.world.admin.post(&self.admin("/end"), json!({})).await.is(200);
    }

    pub async fn board(&self, team: &Team) -> Value {
        self.world.admin.get(&self.admin(&format!("/entries/{}", team.id))).await.is(200)
    }

    /// Its pages, two attempts each.
    pub async fn ledger_pages(&self, reader: &Caller, team: &Team) -> Vec<Value> {
        let (mut pages, mut cursor) = (Vec::new(), Some(String::new()));
        while let Some(after) = cursor {
            let page = reader
                .get(&self.api(&format!("/ledger?teamId={}&limit=2&cursor={after}", team.id)))
                .await
                .is(200);
            cursor = page["nextCursor"].as_str().map(str::to_owned);
            pages.push(page);
        }
        pages
    }

    /// For an event that is over: a stranger replays the ledger, and gets the team's board.
    pub async fn assert_replays(&self, team: &Team) {
        let mut pages = self.ledger_pages(&self.world.player(), team).await;
        pages[0]["attempts"] =
            pages.iter().flat_map(|page| page["attempts"].as_array().unwrap().clone()).collect();
        let (points, progress) =
            serde_json::from_value::<Ledger>(pages.swap_remove(0)).unwrap().replay().unwrap();
        let board = self.board(team).await;
        assert_eq!(
            json!([points, progress]),
            json!([board["points"], crate::fixtures::each(&board["tiles"], "progress")])
        );
    }
}
