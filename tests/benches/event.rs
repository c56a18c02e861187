//! A hosted event with 1,000 teams of ten and a million attempts, beside a new one and beside none.

use serde_json::{Value, json};

use crate::crowd::{Crowd, FIRST, TEAM, USER, against, mark_ranks};

const PLAYERS: u64 = 10_000;
const TURNS: u64 = 400;

/// Team `n` has the ten users from `10 n`, or else those from `PLAYERS + 10 n`.
async fn event(crowd: &Crowd, teams: u64, first_user: u64) -> String {
    let bindings = json!({"easy": {"kind": "level", "difficulty": "easy"}, "hard": {"kind": "level"}, "team": {"kind": "teamPuzzle"}});
    let snapshot: Value = kare_seeds::EVENT_JSON.parse().unwrap();
    let order = json!({"snapshot": snapshot, "bindings": bindings, "startsAt": "2000-01-01T00:00:00Z", "maxTeamSize": 10});
    let id = crowd.world.admin.post("/admin/events", order).await.is(201)["id"].as_str().unwrap().to_owned();
    let team = format!("('{TEAM}' || {FIRST} + {first_user} + n / 10 * 10)::uuid");
    let sql = format!(
        "insert into event_entries (event_id, team_id) select '{id}', {team} from generate_series(0, 10 * {teams} - 1, 10) n;
         insert into event_rosters (event_id, user_id, team_id)
         select '{id}', ('{USER}' || {FIRST} + {first_user} + n)::uuid, {team} from generate_series(0, 10 * {teams} - 1) n;
         insert into standings (board, holder_id, points, reached_at)
         select event_board(event_id), team_id, 0, entered_at from event_entries where event_id = '{id}'"
    );
    crowd.sql.run(&sql).await;
    id
}

pub async fn run() {
    let crowd = Crowd::new(2 * PLAYERS, false).await;
    let (large, new) = (event(&crowd, PLAYERS / 10, 0).await, event(&crowd, 50, PLAYERS).await);
    let history = format!(
        r#"insert into event_attempts (event_id, team_id, key, subject, players, kind, difficulty, earned_at, position, outcome)
           select event_id, team_id, user_id || '/' || n, user_id, array[user_id], 'level', 'easy', now(), row_number() over (partition by team_id),
                  '{{"activity": "easy", "tile": "stars", "drops": [{{"key": "star", "units": 2, "tile": "stars"}}], "finishedTiles": []}}'
           from event_rosters, generate_series(1, 100) n where event_id = '{large}';
           update event_entries set attempts = 1000, points = abs(hashtext(team_id::text) % 20) where event_id = '{large}';
           update standings set points = entry.points from event_entries entry where (holder_id, board) = (team_id, event_board(event_id))"#
    );
    crowd.sql.run(&history).await;
    mark_ranks(&crowd.sql).await;
    for sql in ["vacuum analyze", "checkpoint"] {
        crowd.sql.run(sql).await;
    }
    for page in ["board", "leaderboard"] {
        let request = |event: &str, user| crowd.get(&format!("/api/events/{event}/{page}"), user);
        against(&format!("{page}, beside a new event's"), TURNS, |turn| {
            [request(&large, 10 * turn), request(&new, PLAYERS + turn % 50 * 10)]
        })
        .await;
    }
    let (id, answers) = crowd.publish_level().await;
    let submit = |user| crowd.post(&format!("/api/levels/{id}/submit"), user, &json!({"answers": answers}));
    against("a submit, beside one outside the event", TURNS, |turn| {
        [submit(10 * turn), submit(PLAYERS + 1000 + 10 * turn)]
    })
    .await;
    assert_eq!(crowd.sql.count("event_attempts where outcome is null").await as u64, TURNS);
}
