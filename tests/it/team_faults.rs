//! Races and exploits that team servers are known to get wrong.

use futures_util::future::join_all;
use kare_tests::{Obstacle, Reply, World};
use serde_json::json;

use crate::fixtures::each;
use crate::puzzle_play::{Puzzle, Team, board, draft};

fn count(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}

async fn started(world: &World) -> (Puzzle, Team) {
    let (puzzle, team) = (Puzzle::new(world, 2, json!({})).await, Team::new(world, 2).await);
    team.assign(&puzzle, &[0, 1]).await.is(201);
    (puzzle, team)
}

#[tokio::test]
async fn two_last_answers_at_once_complete_and_pay_once() {
    let world = World::without_words().await;
    let (puzzle, team) = started(&world).await;
    let answers = join_all([0, 1].map(|member| team.solve(member, &puzzle, member)));
    let replies = Obstacle::to_writing(&world.database, "submissions").await.overlap(2, answers).await;
    let completions =
        replies.into_iter().filter(|reply| reply.status == 201 && reply.body["teamPuzzleComplete"] == true);
    assert_eq!((completions.count(), team.members_points().await), (1, vec![100, 100]));
    assert_eq!(team.members[0].get("/api/leaderboards/teams").await.is(200)["me"]["points"], 100);
}

#[tokio::test]
async fn a_double_tap_stores_one_solve_and_repeats_the_success() {
    let world = World::without_words().await;
    let (puzzle, team) = started(&world).await;
    team.solve(1, &puzzle, 1).await.is(201);
    let taps: Vec<_> = Obstacle::to_writing(&world.database, "submissions")
        .await
        .overlap(6, join_all((0..6).map(|_| team.solve(0, &puzzle, 0))))
        .await
        .into_iter()
        .map(|reply| reply.is(201))
        .collect();
    assert!(taps.iter().all(|tap| *tap == taps[0]));
    assert_eq!(
        (world.database.owner().await.count("submissions").await, team.members_points().await),
        (2, vec![100, 100])
    );
    team.guess_as(&team.members[0], &puzzle, 0, "başka").await.refused(409, "already_solved");
}

#[tokio::test]
async fn parallel_guesses_cannot_beat_the_limit_and_a_repeat_is_free() {
    let world = World::without_words().await;
    let (puzzle, team) = started(&world).await;
    let guess = async |answer: String| team.guess_as(&team.members[0], &puzzle, 0, &answer).await;
    guess("ilk".into()).await.is(400);
    let replies = Obstacle::to_writing(&world.database, "submissions")
        .await
        .overlap(8, join_all((0..30).map(|n| guess(format!("tahmin {n}")))))
        .await;
    assert_eq!((count(&replies, 400), count(&replies, 429)), (9, 21));
    guess(" İLK ".into()).await.refused(400, "wrong_answer");
    let refusal = team.solve(0, &puzzle, 0).await;
    assert!((1..=300).contains(&refusal.header("retry-after").parse::<u32>().unwrap()));
    team.solve(1, &puzzle, 1).await.is(201);

    let fresh_team = Team::of(vec![team.members[0].clone()]).await;
    fresh_team.assign(&puzzle, &[0, 0]).await.is(201);
    fresh_team.solve(0, &puzzle, 0).await.refused(429, "too_many_guesses");
    world
        .database
        .owner()
        .await
        .run("update submissions set submitted_at = submitted_at - interval '301 s' where answer = 'ilk'")
        .await;
    team.solve(0, &puzzle, 0).await.is(201);
}

#[tokio::test]
async fn the_wait_is_rounded_up_to_when_the_oldest_wrong_guess_expires() {
    let world = World::without_words().await;
    let ((puzzle, team), owner) = (started(&world).await, world.database.owner().await);
    for n in 0..10 {
        team.guess_as(&team.members[0], &puzzle, 0, &format!("tahmin {n}")).await.is(400);
    }
    owner.run("update submissions set submitted_at = clock_timestamp() - interval '100 s' where answer = 'tahmin 0'").await;

    let wait: u32 = team.solve(0, &puzzle, 0).await.header("retry-after").parse().unwrap();

    let left =
        "select ceil(300 - extract(epoch from clock_timestamp() - min(submitted_at))) from submissions";
    assert!((owner.text(left).await.parse().unwrap()..=200).contains(&wait), "{wait}");
}

#[tokio::test]
async fn parallel_joins_cannot_overfill_a_team() {
    let world = World::without_words().await;
    let team = Team::new(&world, 1).await;
    let joins =
        (0..60).map(async |_| world.player().post("/api/teams/join", json!({"joinCode": team.code})).await);
    let replies =
        Obstacle::to_writing(&world.database, "team_members").await.overlap(8, join_all(joins)).await;
    assert_eq!(
        (
            count(&replies, 200),
            count(&replies, 400),
            world.database.owner().await.count("team_members").await
        ),
        (49, 11, 50)
    );
}

#[tokio::test]
async fn a_failed_reassignment_leaves_the_old_one_and_a_good_one_leaves_solved_parts() {
    let world = World::without_words().await;
    let (puzzle, team) = (Puzzle::new(&world, 3, json!({})).await, Team::new(&world, 2).await);
    let first = team.assign(&puzzle, &[0, 1, 1]).await.is(201);
    team.assign(&puzzle, &[1, 0]).await.is(400);
    assert_eq!(
        team.members[1].get(&team.query("assign-parts", &puzzle)).await.is(200)["assignments"],
        first["assignments"]
    );
    team.solve(0, &puzzle, 0).await.is(201);
    let second = team.assign(&puzzle, &[1, 1, 0]).await.is(201);
    assert_eq!(
        each(&second["assignments"], "assignedToUserId"),
        json!([0, 1, 0].map(|holder| team.members[holder].id))
    );
}

#[tokio::test]
async fn an_outsider_reads_nothing_of_a_team() {
    let world = World::without_words().await;
    let ((puzzle, team), rival) = (started(&world).await, Team::new(&world, 1).await);
    team.solve(0, &puzzle, 0).await.is(201);
    let outsider = &rival.members[0];
    for route in ["validate", "assign-parts", "submit-part"] {
        outsider.get(&team.query(route, &puzzle)).await.refused(403, "not_a_member");
    }
    outsider.get(&format!("/api/puzzles/{}?teamId={}", puzzle.id, team.id)).await.is(403);
    outsider.get(&format!("/api/teams/{}", team.id)).await.is(404);
    team.guess_as(outsider, &puzzle, 1, "yanıt 1").await.refused(403, "not_a_member");
    assert_eq!(rival.state(&puzzle).await["submissions"], json!([]));
}

#[tokio::test]
async fn a_removed_member_neither_submits_nor_rejoins_and_the_team_loses_nothing() {
    let world = World::without_words().await;
    let (puzzle, team) = (Puzzle::new(&world, 3, json!({})).await, Team::new(&world, 2).await);
    team.assign(&puzzle, &[0, 1, 1]).await.is(201);
    team.solve(1, &puzzle, 1).await.is(201);
    team.members[1].delete(&team.member_path(0)).await.refused(403, "team_admin_only");
    team.members[0].delete(&team.member_path(1)).await.is(204);
    team.solve(1, &puzzle, 2).await.refused(403, "not_a_member");
    team.members[1]
        .post("/api/teams/join", json!({"joinCode": team.code}))
        .await
        .refused(404, "unknown_join_code");

    assert_eq!(
        team.solve(0, &puzzle, 0).await.refused(400, "part_unassigned"),
        "Part 3 is not assigned. Every part needs a member."
    );
    team.assign(&puzzle, &[0, 1, 0]).await.is(201);
    team.solve(0, &puzzle, 0).await.is(201);
    team.solve(0, &puzzle, 2).await.is(201);
    assert_eq!(team.members_points().await, [150, 150], "a leaver keeps what they solved");
}

#[tokio::test]
async fn a_last_second_joiner_is_not_paid_and_an_overfull_team_waits() {
    let world = World::without_words().await;
    let (puzzle, mut team) = (Puzzle::new(&world, 3, json!({})).await, Team::new(&world, 2).await);
    team.assign(&puzzle, &[0, 1, 1]).await.is(201);
    team.solve(0, &puzzle, 0).await.is(201);
    team.solve(1, &puzzle, 1).await.is(201);
    team.add(world.player()).await;
    team.add(world.player()).await;
    team.solve(1, &puzzle, 2).await.refused(400, "team_too_large");
    team.leave(3).await;
    team.solve(1, &puzzle, 2).await.is(201);
    assert_eq!(team.members_points().await, [150, 150, 0, 0]);
}

#[tokio::test]
async fn changing_teams_neither_moves_nor_repeats_points() {
    let world = World::without_words().await;
    let (puzzle, first) = (Puzzle::new(&world, 2, json!({})).await, Team::new(&world, 2).await);
    first.complete(&puzzle).await;
    first.leave(1).await;
    let second = Team::of(vec![world.player(), first.members[1].clone()]).await;
    second.complete(&puzzle).await;
    assert_eq!(second.members_points().await, [100, 100]);
    assert_eq!(board(&world.player(), "/api/leaderboards/teams").await, json!([[first.id, 100]]));
}

#[tokio::test]
async fn one_player_finishing_with_two_teams_at_once_counts_for_one() {
    let world = World::without_words().await;
    let (puzzle, player) = (Puzzle::new(&world, 2, json!({})).await, world.player());
    let teams = [
        Team::of(vec![player.clone(), world.player()]).await,
        Team::of(vec![player.clone(), world.player()]).await,
    ];
    for team in &teams {
        team.assign(&puzzle, &[0, 1]).await.is(201);
        team.solve(0, &puzzle, 0).await.is(201);
    }
    let finishes = join_all(teams.iter().map(|team| team.solve(1, &puzzle, 1)));
    assert_eq!(
        count(&Obstacle::to_writing(&world.database, "awards").await.overlap(2, finishes).await, 201),
        2
    );
    assert_eq!(board(&player, "/api/leaderboards/teams").await.as_array().unwrap().len(), 1);
    assert_eq!(teams[0].members_points().await, [100, 100]);
}

#[tokio::test]
async fn a_locked_puzzle_does_not_open_by_its_id_on_any_route() {
    let world = World::without_words().await;
    let (puzzle, team) =
        (Puzzle::new(&world, 3, json!({"minTeamSize": 3})).await, Team::new(&world, 2).await);
    let (player, path) = (&team.members[0], format!("/api/puzzles/{}", puzzle.id));
    let mut replies = vec![
        team.assign(&puzzle, &[0, 1, 1]).await,
        team.assign_automatically(&puzzle).await,
        team.solve(0, &puzzle, 0).await,
    ];
    replies.extend([
        player.get(&path).await,
        player.get(&format!("{path}?teamId={}", team.id)).await,
        puzzle.answer_alone(player, "yanıt 0").await,
    ]);
    assert_eq!(replies.iter().map(|reply| reply.status).collect::<Vec<_>>(), [400, 400, 403, 403, 403, 400]);
    replies.extend(
        join_all(
            ["validate", "assign-parts", "submit-part"]
                .map(async |route| player.get(&team.query(route, &puzzle)).await),
        )
        .await,
    );
    replies.push(player.get("/api/puzzles").await);
    assert!(replies.iter().all(|reply| !reply.text.contains("Gizli") && !reply.text.contains("Adım")));
}

#[tokio::test]
async fn a_bad_regular_expression_is_refused_when_saved_and_a_good_one_matches_whole() {
    let world = World::without_words().await;
    let with_pattern = |regex: &str| {
        draft(1, json!({"parts": [{"title": "Yıl", "content": "?", "answers": [{"regex": regex}]}]}))
    };
    for bad in ["(19", "a)|(b", "(a{999}){999}", "(?=a)"] {
        assert!(
            world
                .admin
                .post("/admin/puzzles", with_pattern(bad))
                .await
                .refused(400, "invalid_regex")
                .starts_with("parts[0].answers[0]")
        );
    }
    let (puzzle, player) = (Puzzle::from_draft(&world, with_pattern(r"19\d3|İzmir")).await, world.player());
    puzzle.answer_alone(&player, "1923 yılı").await.refused(400, "wrong_answer");
    puzzle.answer_alone(&player, "İZMİR").await.is(201);
}

#[tokio::test]
async fn dotted_and_dotless_i_are_folded_by_the_puzzles_language() {
    let world = World::without_words().await;
    let cases = [
        ("tr", "İZMİR", " izmir ", 201),
        ("tr", "ISPARTA", "ısparta", 201),
        ("tr", "ISPARTA", "isparta", 400),
        ("tr", "şık", "sık", 400),
        ("tr", "Çiğ  köfte", "C\u{327}I\u{307}Ğ KÖFTE", 201),
        ("en", "Paris", "PARIS", 201),
    ];
    for (language, answer, guess, status) in cases {
        let settings =
            json!({"language": language, "parts": [{"title": "Yer", "content": "?", "answers": [answer]}]});
        assert_eq!(
            Puzzle::new(&world, 1, settings).await.answer_alone(&world.player(), guess).await.status,
            status,
            "{answer} {guess}"
        );
    }
}
