//! What Postgres itself enforces about teams and puzzles, in raw SQL.

use futures_util::future::join_all;
use kare_tests::World;
use serde_json::json;
use tokio_postgres::error::SqlState;

use crate::puzzle_play::{Puzzle, Team};

#[tokio::test]
async fn a_player_reads_no_answer_no_locked_puzzle_and_no_other_team() {
    let world = World::without_words().await;
    let (open, locked) =
        (Puzzle::new(&world, 2, json!({})).await, Puzzle::new(&world, 3, json!({"minTeamSize": 3})).await);
    Puzzle::new(&world, 1, json!({"prerequisites": [locked.id]})).await;
    let hidden = Puzzle::new(&world, 1, json!({"published": false})).await;
    let (ours, theirs) = (Team::new(&world, 2).await, Team::new(&world, 3).await);
    ours.complete(&open).await;
    theirs.complete(&locked).await;

    let me = ours.members[0].id;
    let player = world.database.acting("assign-parts", "kare_player", Some(me)).await;
    for secret in [
        "* from part_secrets",
        "answer from submissions",
        "folded from submissions",
        "* from standings",
        "publish_team_points(null)",
    ] {
        player.is_denied(&format!("select {secret}")).await;
    }
    assert_eq!(player.run("select distinct puzzle_id from puzzle_parts").await, [open.id.as_str()]);
    assert_eq!(player.count(&format!("puzzles where id = '{}'", hidden.id)).await, 0);
    for table in ["team_members", "team_attempts", "part_assignments", "submissions", "awards"] {
        assert_eq!(
            player.run(&format!("select distinct team_id from {table}")).await,
            [ours.id.as_str()],
            "{table}"
        );
    }
    assert_eq!(player.run("select join_code from teams").await, [ours.code.as_str()]);
    assert_eq!(
        (
            player.count("users").await,
            player.count(&format!("puzzles, team_players('{}', puzzles)", theirs.id)).await
        ),
        (2, 0)
    );

    let referee = world.database.acting("submit-part", "kare_referee", Some(me)).await;
    assert_eq!(referee.count("part_secrets").await, 6, "all but the unpublished puzzle's");
    let guest = world.database.acting("play", "kare_guest", None).await;
    for table in ["puzzles", "puzzle_parts", "teams", "users", "awards"] {
        guest.is_denied(&format!("select from {table}")).await;
    }
}

#[tokio::test]
async fn a_player_knows_teammates_and_leavers_who_solved_a_part_and_nobody_else() {
    let world = World::without_words().await;
    let (puzzle, mut team) = (Puzzle::new(&world, 4, json!({})).await, Team::new(&world, 4).await);
    let stranger = Team::new(&world, 1).await.members[0].id;
    team.assign(&puzzle, &[0, 1, 2, 3]).await.is(201);
    team.solve(2, &puzzle, 2).await.is(201);
    team.leave(2).await;
    team.leave(3).await;
    team.add(world.player()).await;
    let mut known = [0, 1, 2, 4].map(|member| team.members[member].id.to_string());
    known.sort();

    let player = world.database.acting("teams", "kare_player", Some(team.members[0].id)).await;
    // A temporary table is found before the real one, unless a function names its path.
    player.run(&format!("create temporary table team_members as select '{stranger}'::uuid as user_id")).await;
    assert_eq!(player.run("select id from users order by id").await, known);
    assert_eq!(world.database.acting("teams", "kare_player", None).await.count("users").await, 0);
}

#[tokio::test]
async fn the_referee_neither_reads_nor_records_anything_of_a_withdrawn_puzzle() {
    let world = World::without_words().await;
    let (puzzle, team) = (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 2).await);
    team.complete(&puzzle).await;
    let (id, part) = (&puzzle.id, &puzzle.parts[0]);
    let referee = world.database.acting("submit-part", "kare_referee", None).await;
    let key = format!("answer_key('{part}', null, null)");
    let seen = async || {
        join_all(["puzzle_parts", "part_secrets", "submissions", &key].map(|rows| referee.count(rows))).await
    };
    assert_eq!(seen().await, [2, 2, 2, 1]);

    world.database.owner().await.run("update puzzles set published = false").await;

    assert_eq!(seen().await, [0; 4]);
    referee
        .is_denied(&format!(
            "insert into submissions (puzzle_id, part_id, answer, folded, is_correct) values ('{id}', '{part}', '', '', false)"
        ))
        .await;
}

#[tokio::test]
async fn a_player_cannot_join_uninvited_pay_themselves_or_assign_for_others() {
    let world = World::without_words().await;
    let (puzzle, locked) =
        (Puzzle::new(&world, 2, json!({})).await, Puzzle::new(&world, 3, json!({"minTeamSize": 3})).await);
    let (ours, theirs) = (Team::new(&world, 2).await, Team::new(&world, 2).await);
    ours.assign(&puzzle, &[0, 1]).await.is(201);
    ours.solve(0, &puzzle, 0).await.is(201);
    let (me, team, rival, id, part) =
        (ours.members[0].id, &ours.id, &theirs.id, &puzzle.id, &puzzle.parts[1]);
    let player = world.database.acting("assign-parts", "kare_player", Some(me)).await;
    for write in [
        format!("insert into team_members (team_id, user_id) values ('{rival}', '{me}')"),
        format!("update team_members set team_id = '{rival}'"),
        format!("insert into awards (user_id, puzzle_id, points) values ('{me}', '{id}', 999)"),
        "update awards set points = 999".to_owned(),
        "update part_assignments set solved_at = now()".to_owned(),
        "update team_attempts set completed_at = now()".to_owned(),
        "update users set banned = false".to_owned(),
        "update level_progress set completed_at = now()".to_owned(),
        format!(
            "insert into submissions (puzzle_id, part_id, user_id, answer, folded, is_correct) values ('{id}', '{part}', '{me}', '', '', true)"
        ),
        format!(
            "insert into team_attempts (team_id, puzzle_id, starting_size) values ('{rival}', '{id}', 0)"
        ),
        format!(
            "insert into team_attempts (team_id, puzzle_id, starting_size) values ('{team}', '{}', 2)",
            locked.id
        ),
        format!(
            "insert into part_assignments (team_id, puzzle_id, part_id, user_id) values ('{team}', '{id}', '{part}', '{}')",
            theirs.members[0].id
        ),
    ] {
        player.is_denied(&write).await;
    }
    let member = world.database.acting("assign-parts", "kare_player", Some(ours.members[1].id)).await;
    assert_eq!(member.run("delete from part_assignments returning part_id").await, [""; 0]);
    assert_eq!(
        player.run("delete from part_assignments returning part_id").await,
        [part.as_str()],
        "a solved part stays"
    );
}

#[tokio::test]
async fn an_award_a_solve_and_an_assignee_are_unique_whatever_the_code_does() {
    let world = World::without_words().await;
    Team::new(&world, 2).await.complete(&Puzzle::new(&world, 2, json!({})).await).await;
    let owner = world.database.owner().await;
    for copy in [
        "insert into awards (user_id, puzzle_id, points) select user_id, puzzle_id, 1 from awards",
        "insert into part_assignments select * from part_assignments",
        "insert into team_attempts select * from team_attempts",
        "insert into submissions (puzzle_id, part_id, team_id, answer, folded, is_correct) select puzzle_id, part_id, team_id, '', '', true from submissions",
    ] {
        owner.fails_with(SqlState::UNIQUE_VIOLATION, copy).await;
    }
}
