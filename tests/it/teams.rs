//! Accounts, membership and moderation.

use kare_tests::World;
use serde_json::json;
use uuid::Uuid;

use crate::fixtures::each;
use crate::puzzle_play::{Puzzle, Team, board, points};

#[tokio::test]
async fn founding_and_joining_are_safe_to_retry() {
    let world = World::without_words().await;
    let (founder, joiner, new) =
        (world.player(), world.player(), json!({"id": Uuid::new_v4(), "name": " Mavi  <Kartallar> "}));
    let team = founder.post("/api/teams", new.clone()).await.is(201);
    assert_eq!(
        (&team["name"], &team),
        (&json!("Mavi <Kartallar>"), &founder.post("/api/teams", new.clone()).await.is(201))
    );
    joiner.post("/api/teams", new).await.refused(409, "id_taken");

    let as_typed = json!({"joinCode": format!(" {}\n", team["joinCode"].as_str().unwrap().to_lowercase())});
    assert_eq!(
        joiner.post("/api/teams/join", as_typed.clone()).await.is(200),
        joiner.post("/api/teams/join", as_typed.clone()).await.is(200)
    );
    assert_eq!(
        each(&joiner.get("/api/teams").await.is(200)["teams"][0]["members"], "role"),
        json!(["admin", "member"])
    );

    let (path, revoke) =
        (format!("/api/teams/{}", team["id"].as_str().unwrap()), json!({"revokeJoinCode": team["joinCode"]}));
    assert_eq!(
        founder.patch(&path, revoke.clone()).await.is(200),
        founder.patch(&path, revoke).await.is(200)
    );
    world.player().post("/api/teams/join", as_typed).await.is(404);
}

#[tokio::test]
async fn the_earliest_member_succeeds_the_last_admin() {
    let world = World::without_words().await;
    let team = Team::new(&world, 3).await;
    team.members[0].patch(&team.member_path(0), json!({"role": "member"})).await.refused(400, "last_admin");
    team.leave(0).await;
    team.leave(0).await;
    let members = team.members[2].get(&format!("/api/teams/{}", team.id)).await.is(200)["members"].take();
    assert_eq!(
        (&members[0]["userId"], each(&members, "role")),
        (&json!(team.members[1].id), json!(["admin", "member"]))
    );
}

#[tokio::test]
async fn deleting_an_account_erases_it_and_leaves_the_teams_total() {
    let world = World::without_words().await;
    let (puzzle, riddle, team) = (
        Puzzle::new(&world, 2, json!({})).await,
        Puzzle::new(&world, 1, json!({})).await,
        Team::new(&world, 2).await,
    );
    let (leaver, stayer) = (&team.members[0], &team.members[1]);
    assert_eq!(leaver.patch("/api/me", json!({"name": "Işıl"})).await.is(200)["name"], "Işıl");
    team.complete(&puzzle).await;
    riddle.answer_alone(leaver, "yanıt 0").await.is(201);
    leaver.delete("/api/me").await.is(204);
    leaver.delete("/api/me").await.is(204);

    assert_eq!(
        (board(stayer, "/api/leaderboards/teams").await, board(stayer, "/api/leaderboards/solo").await),
        (json!([[team.id, 100]]), json!([]))
    );
    let state = stayer.get(&team.query("submit-part", &puzzle)).await;
    assert!(
        state.body["completed"] == true
            && !state.text.contains("Işıl")
            && !state.text.contains(&leaver.id.to_string())
    );
    assert_eq!(points(leaver).await, (0, 0));
}

#[tokio::test]
async fn deleting_an_account_resets_neither_a_finish_nor_a_ban() {
    let world = World::without_words().await;
    let (puzzle, scouts) = (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 1).await);
    let player = &scouts.members[0];
    scouts.complete(&puzzle).await;
    player.delete("/api/me").await.is(204);
    Team::of(vec![player.clone()]).await.complete(&puzzle).await;
    let hosts = Team::of(vec![world.player(), player.clone()]).await;
    hosts.assign(&puzzle, &[0, 1]).await.is(201);
    hosts.solve(1, &puzzle, 1).await.is(201);
    player.delete("/api/me").await.is(204);
    assert_eq!(hosts.solve(0, &puzzle, 0).await.is(201)["teamPuzzleComplete"], true);
    assert_eq!(board(player, "/api/leaderboards/teams").await, json!([[scouts.id, 100]]));

    world.admin.patch(&format!("/admin/users/{}", player.id), json!({"banned": true})).await.is(200);
    player.delete("/api/me").await.is(204);
    player.get("/api/me").await.refused(403, "banned");
    assert_eq!(world.database.owner().await.count("awards").await, 1);
}

#[tokio::test]
async fn banning_a_teams_only_admin_gives_it_another() {
    let world = World::without_words().await;
    let team = Team::new(&world, 3).await;
    world.admin.patch(&format!("/admin/users/{}", team.members[0].id), json!({"banned": true})).await.is(200);
    team.members[2].delete(&team.member_path(0)).await.refused(403, "team_admin_only");
    team.members[1].delete(&team.member_path(0)).await.is(204);
}

#[tokio::test]
async fn an_admin_finds_renames_and_bans_users_and_teams() {
    let world = World::without_words().await;
    let (puzzle, team, viewer) =
        (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 1).await, world.player());
    let member = &team.members[0];
    team.complete(&puzzle).await;
    Puzzle::new(&world, 1, json!({})).await.answer_alone(member, "yanıt 0").await.is(201);
    viewer.get("/api/puzzles").await.is(200);
    assert_eq!(
        each(&world.admin.get("/admin/users").await.is(200)["users"], "id"),
        json!([viewer.id, member.id])
    );

    let (team_path, user_path) = (format!("/admin/teams/{}", team.id), format!("/admin/users/{}", member.id));
    world.admin.patch(&team_path, json!({"name": "ILIK SU", "banned": true})).await.is(200);
    assert_eq!(each(&world.admin.get("/admin/teams?q=ılık").await.is(200)["teams"], "id"), json!([team.id]));
    team.assign(&puzzle, &[0, 0]).await.refused(403, "team_banned");
    viewer.post("/api/teams/join", json!({"joinCode": team.code})).await.refused(403, "team_banned");
    world.admin.patch(&user_path, json!({"banned": true})).await.is(200);
    member.get("/api/me").await.refused(403, "banned");
    member.get("/api/puzzles").await.refused(403, "banned");
    assert_eq!(
        (board(&viewer, "/api/leaderboards/teams").await, board(&viewer, "/api/leaderboards/solo").await),
        (json!([]), json!([]))
    );

    world.admin.patch(&user_path, json!({"banned": false})).await.is(200);
    assert_eq!(board(&viewer, "/api/leaderboards/solo").await, json!([[member.id, 50]]));
}

#[tokio::test]
async fn a_search_finds_common_rare_and_short_texts_in_either_case() {
    let world = World::without_words().await;
    let names = "insert into users select gen_random_uuid(), name
                 from unnest(array['Işıl Çağrı', 'İlkay', 'Çağ ağrı'] || array_fill('Oyuncu'::text, array[6])) name";
    world.database.owner().await.run(names).await;
    for (text, found) in [("OYUNCU", 6), ("ÇAĞRI", 1), ("ışıl ç", 1), ("il", 1), ("ğ", 2), ("isil", 0)]
    {
        let page = world.admin.get(&format!("/admin/users?q={text}")).await.is(200);
        assert_eq!(page["users"].as_array().unwrap().len(), found, "{text}");
    }
}

#[tokio::test]
async fn moderation_of_an_account_that_has_changed_since_it_was_seen_is_refused() {
    let world = World::without_words().await;
    let player = world.player();
    player.get("/api/me").await.is(200);
    let path = format!("/admin/users/{}", player.id);
    let seen = world.admin.get(&path).await.is(200)["version"].take();
    let rename = json!({"name": "Sakin", "version": seen});
    let renamed = world.colleague().patch(&path, rename.clone()).await.is(200);
    world.admin.patch(&path, json!({"name": "Uslu", "version": seen})).await.is(409);
    world.admin.put(&format!("{path}/void"), json!({"from": "2026-01-01", "version": seen})).await.is(409);
    assert_eq!(world.admin.patch(&path, rename).await.is(200), renamed);
}
