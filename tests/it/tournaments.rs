use jiff::{SignedDuration, Timestamp};
use kare_tests::{Reply, World};
use serde_json::json;

use crate::fixtures::text;
use crate::puzzle_play::{Puzzle, Team, board, draft};

fn hours_from_now(hours: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_hours(hours)
}

/// For teams of two, from in one hour to in nine, frozen from in eight.
struct Cup {
    world: World,
    id: String,
    puzzles: [Puzzle; 2],
}

impl Cup {
    async fn new() -> Self {
        let world = World::without_words().await;
        let puzzles = [
            Puzzle::new(&world, 2, json!({"published": false})).await,
            Puzzle::new(&world, 3, json!({"published": false, "dynamicScaling": true})).await,
        ];
        let [starts, freezes, ends] = [1, 8, 9].map(hours_from_now);
        let draft = json!({"name": "Kupa", "teamSize": 2, "startsAt": starts, "freezeAt": freezes, "endsAt": ends, "puzzleIds": [puzzles[0].id, puzzles[1].id]});
        Self {
            id: text(&world.admin.post("/admin/tournaments", draft).await.is(201)["id"]).into(),
            world,
            puzzles,
        }
    }

    async fn edit(&self, changes: serde_json::Value) -> Reply {
        self.world.admin.patch(&format!("/admin/tournaments/{}", self.id), changes).await
    }

    /// Moves `startsAt`, `freezeAt` or `endsAt` to now.
    async fn reach(&self, time: &str) {
        self.edit(json!({time: hours_from_now(-1)})).await.is(200);
    }

    async fn enter(&self, team: &Team) -> Reply {
        team.members[0]
            .post(&format!("/api/tournaments/{}/entries", self.id), json!({"teamId": team.id}))
            .await
    }

    async fn entered_team(&self) -> Team {
        let team = Team::new(&self.world, 2).await;
        self.enter(&team).await.is(201);
        team
    }

    fn board_path(&self) -> String {
        format!("/api/tournaments/{}/leaderboard", self.id)
    }
}

#[tokio::test]
async fn entry_needs_the_exact_size_fixes_the_roster_and_happens_once_a_user() {
    let cup = Cup::new().await;
    cup.enter(&Team::new(&cup.world, 3).await).await.refused(400, "wrong_team_size");
    let mut team = cup.entered_team().await;
    cup.enter(&Team::of(vec![cup.world.player(), team.members[1].clone()]).await)
        .await
        .refused(409, "already_entered");
    let returner = cup.entered_team().await.members.remove(1);
    returner.delete("/api/me").await.is(204);
    cup.enter(&Team::of(vec![returner, cup.world.player()]).await).await.refused(409, "already_entered");
    team.add(cup.world.player()).await;
    assert_eq!(cup.enter(&team).await.is(201)["myTeamId"], team.id);

    cup.reach("startsAt").await;
    let puzzle = &cup.puzzles[1];
    team.assign(puzzle, &[0, 1, 2]).await.refused(400, "assignee_not_member");
    team.assign(puzzle, &[0, 1, 1]).await.is(201);
    team.members[2]
        .get(&format!("/api/puzzles/{}?teamId={}", puzzle.id, team.id))
        .await
        .refused(403, "puzzle_locked");
    assert!(!team.members[2].get(&team.query("submit-part", puzzle)).await.text.contains("Gizli"));
    Team::new(&cup.world, 2).await.assign(puzzle, &[0, 1, 1]).await.refused(400, "puzzle_locked");
}

#[tokio::test]
async fn puzzles_are_hidden_until_the_start_and_count_only_until_the_end() {
    let cup = Cup::new().await;
    let team = cup.entered_team().await;
    let player = &team.members[0];
    assert_eq!(player.get("/api/puzzles").await.is(200)["puzzles"], json!([]));
    assert_eq!(player.get("/api/tournaments").await.is(200)["tournaments"][0]["puzzleIds"], json!([]));
    player.get(&format!("/api/puzzles/{}", cup.puzzles[0].id)).await.is(404);
    team.assign(&cup.puzzles[0], &[0, 1]).await.is(404);

    cup.reach("startsAt").await;
    cup.edit(json!({"puzzleIds": []})).await.refused(409, "tournament_started");
    cup.edit(json!({"puzzleIds": [cup.puzzles[1].id, cup.puzzles[0].id]})).await.is(200);
    team.complete(&cup.puzzles[0]).await;
    cup.edit(json!({"freezeAt": null, "endsAt": hours_from_now(-1)})).await.is(200);
    cup.edit(json!({"endsAt": hours_from_now(1)})).await.refused(409, "tournament_started");
    team.complete(&cup.puzzles[1]).await;
    assert_eq!(board(player, &cup.board_path()).await, json!([[team.id, 100]]));
    cup.enter(&Team::new(&cup.world, 2).await).await.refused(400, "tournament_over");
}

#[tokio::test]
async fn no_count_leaks_through_a_freeze() {
    let cup = Cup::new().await;
    let (early, late) = (cup.entered_team().await, cup.entered_team().await);
    cup.reach("startsAt").await;
    early.complete(&cup.puzzles[0]).await;
    cup.reach("freezeAt").await;

    let (watcher, tournament) = (&early.members[0], format!("/api/tournaments/{}", cup.id));
    let public = [
        &cup.board_path(),
        &tournament,
        "/api/tournaments",
        "/api/leaderboards/teams",
        "/api/leaderboards/teams?period=weekly",
        "/api/leaderboards/solo",
        "/api/puzzles",
    ];
    let all_that_is_public = async || {
        futures_util::future::join_all(public.map(async |path| watcher.get(path).await.is(200))).await
    };
    let before = all_that_is_public().await;
    late.complete(&cup.puzzles[1]).await;
    assert_eq!(all_that_is_public().await, before);
    assert_eq!((&before[1]["status"], late.members_points().await), (&json!("frozen"), vec![150, 150]));

    cup.reach("endsAt").await;
    for path in [&cup.board_path(), "/api/leaderboards/teams"] {
        assert_eq!(board(watcher, path).await, json!([[late.id, 150], [early.id, 100]]));
    }
}

#[tokio::test]
async fn calling_a_tournament_off_keeps_its_puzzles_hidden() {
    let cup = Cup::new().await;
    let (team, path) = (cup.entered_team().await, format!("/admin/tournaments/{}", cup.id));
    cup.edit(json!({"freezeAt": hours_from_now(10)})).await.refused(400, "invalid_tournament");
    assert_eq!(cup.world.admin.get("/admin/tournaments").await.is(200)["tournaments"][0]["entryCount"], 1);
    cup.world.admin.delete(&path).await.is(204);
    cup.world.admin.get(&path).await.is(404);
    assert_eq!(team.members[0].get("/api/puzzles").await.is(200)["puzzles"], json!([]));
}

#[tokio::test]
async fn stepping_out_for_the_start_buys_no_extra_help() {
    let cup = Cup::new().await;
    let team = cup.entered_team().await;
    cup.reach("startsAt").await;
    team.leave(1).await;
    team.assign(&cup.puzzles[1], &[0, 0, 0]).await.is(201);
    assert_eq!(team.state(&cup.puzzles[1]).await["allowance"], json!({"hints": 2, "guesses": 10}));
}

#[tokio::test]
async fn a_tournament_takes_no_puzzle_that_is_unplayable_or_known_from_another() {
    let world = World::with_words().await;
    let announce = async |puzzle: &Puzzle| {
        let cup = json!({"name": "Kupa", "teamSize": 2, "startsAt": hours_from_now(1), "endsAt": hours_from_now(2), "puzzleIds": [puzzle.id]});
        world.admin.post("/admin/tournaments", cup).await
    };
    let mut three_roles = draft(3, json!({}));
    (0..3).for_each(|part| three_roles["parts"][part]["requiredRole"] = json!(format!("rol {part}")));
    announce(&Puzzle::from_draft(&world, three_roles).await).await.refused(400, "invalid_tournament");

    let split = json!({"levelId": world.approved_level("team").await.id, "partCount": 2});
    let (first, twin) =
        (Puzzle::from_draft(&world, split.clone()).await, Puzzle::from_draft(&world, split.clone()).await);
    announce(&first).await.refused(400, "invalid_tournament");
    world.admin.delete(&format!("/admin/puzzles/{}", twin.id)).await.is(204);
    announce(&first).await.is(201);
    world.admin.post("/admin/puzzles", split).await.refused(400, "invalid_puzzle");
}

#[tokio::test]
async fn an_entry_can_be_withdrawn_or_get_a_new_roster_until_the_start() {
    let cup = Cup::new().await;
    let (mut team, other) = (cup.entered_team().await, cup.entered_team().await);
    let path = |team: &Team| format!("/api/tournaments/{}/entries/{}", cup.id, team.id);
    team.members[1].delete(&path(&team)).await.refused(403, "team_admin_only");
    team.add(other.members[1].clone()).await;
    let renew = async || team.members[0].put(&path(&team), json!({})).await;
    renew().await.refused(400, "wrong_team_size");
    team.leave(1).await;
    renew().await.refused(409, "already_entered");
    for _ in 0..2 {
        other.members[0].delete(&path(&other)).await.is(204);
    }
    renew().await.is(200);
    assert_eq!(board(&team.members[0], &cup.board_path()).await, json!([[team.id, 0]]));

    cup.reach("startsAt").await;
    renew().await.refused(409, "tournament_started");
    team.members[0].delete(&path(&team)).await.refused(409, "tournament_started");
    team.assign(&cup.puzzles[0], &[0, 2]).await.is(201);
}

#[tokio::test]
async fn a_puzzle_cannot_come_to_need_more_roles_than_a_team_has_members() {
    let cup = Cup::new().await;
    let with_roles = async |roles: [&str; 3]| {
        let parts =
            roles.map(|role| json!({"title": role, "content": "?", "answers": ["a"], "requiredRole": role}));
        cup.world.admin.patch(&format!("/admin/puzzles/{}", cup.puzzles[1].id), json!({"parts": parts})).await
    };
    with_roles(["tarih", "spor", "müzik"]).await.refused(409, "in_tournament");
    with_roles(["tarih", "spor", "SPOR"]).await.is(200);
}
