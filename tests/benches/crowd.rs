//! A database with many players. Ids end in a number, so that a script can name the nth of each.

use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use kare::data_dir::DataDir;
use kare::stack::Tokens;
use kare_tests::{DevStack, Sql, TestDatabase, World, kare_at};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::measure::{median, ratio};

/// Has twelve digits, as an id's last group does.
pub const FIRST: u64 = 100_000_000_000;

pub const USER: &str = "10000000-0000-4000-8000-";
pub const TEAM: &str = "20000000-0000-4000-8000-";
pub const LEVEL: &str = "30000000-0000-4000-8000-";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Level,
    Validate,
    Assign,
    Submit,
}

pub struct Crowd {
    pub world: World,
    pub sql: Sql,
    /// Nobody has finished it.
    puzzle: Value,
    client: Client,
}

/// A superuser's connection, on a server that flushes its commits as a real one does.
pub async fn durable(database: &TestDatabase) -> Sql {
    let sql = Sql::connect(&database.url("postgres")).await;
    sql.run("alter system reset fsync").await;
    // The tests' fixed seeds count all levels, which would be measured too.
    sql.run(
        "create or replace function fresh_seed() returns bigint language sql return hashtext(random()::text)",
    )
    .await;
    // Bulk loads skip triggers.
    sql.run("select pg_reload_conf(); set session_replication_role = replica").await;
    sql
}

/// Copies the first level, as approved ones with these numbers.
pub async fn copy_levels(sql: &Sql, Range { start, end }: Range<u64>) {
    sql.run(&format!(
        "insert into levels (id, target_difficulty, computed_difficulty_score, grid_size, word_count, words_breakdown, quality_score,
                             grid_json, clues_json, solution_hash, review_status, audience, sort_order, created_at)
         select ('{LEVEL}' || {FIRST} + n)::uuid, target_difficulty, 50, grid_size, word_count, words_breakdown, 50,
                grid_json, clues_json, n, 'approved', 'solo', n, created_at - (n + 1) * interval '1 minute'
         from levels, generate_series({start}, {end} - 1) n where tick_number = 1"
    ))
    .await;
}

impl Crowd {
    /// User `n` is the admin of team `n`, and in the three teams before it. With `has_played`,
    /// each user has ten awards, five of them from team puzzles with their assignments and guesses.
    pub async fn new(users: u64, has_played: bool) -> Self {
        let world = World::with_words().await;
        world.tick().await;
        Self::in_world(world, users, has_played).await
    }

    /// The same, served by another build on its own schema until the stack is dropped.
    pub async fn of_build(binary: &Path, folder: &Path, users: u64, has_played: bool) -> (Self, DevStack) {
        let (database, mut kare) = (TestDatabase::unmigrated().await, kare_at(binary));
        kare.env("DATABASE_URL", database.owner_url());
        let stack = DevStack::start_with(kare, folder, &["--tick", "24h"]);
        database.owner().await.run("truncate puzzles cascade").await;
        let tokens = Tokens::of(&DataDir::open(Some(folder)).unwrap());
        (
            Self::in_world(World::behind(stack.api_url.clone(), tokens, database), users, has_played).await,
            stack,
        )
    }

    async fn in_world(world: World, users: u64, has_played: bool) -> Self {
        let (sql, mut puzzle) = (durable(&world.database).await, Value::Null);
        let client = Client::builder().no_proxy().no_gzip().build().unwrap();
        let admin = world.tokens.issue(Uuid::new_v4(), true).unwrap();
        let part = json!({"title": "Adım", "content": "Soru", "answers": ["yanıt"]});
        for index in 0..11 {
            let parts = vec![&part; if index < 5 { 1 } else { 4 }];
            let draft = json!({"title": index.to_string(), "isTeamPuzzle": index >= 5, "parts": parts});
            let create = client.post(format!("{}/admin/puzzles", world.api_url)).bearer_auth(&admin);
            puzzle = serde_json::from_slice(&send(create.json(&draft)).await).unwrap();
        }
        copy_levels(&sql, 0..users).await;
        sql.run(&format!(
            "create temporary table seats as
             select n, place, ('{TEAM}' || {FIRST} + n)::uuid as team_id, ('{USER}' || {FIRST} + (n + place - 1) % {users})::uuid as user_id
             from generate_series(0, {users} - 1) n, generate_series(1, 4) place;
             insert into users (id, name) select user_id, 'Oyuncu ' || n from seats where place = 1;
             insert into teams (id, name, join_code) select team_id, 'Takım ' || n, n from seats where place = 1;
             insert into team_members (team_id, user_id, role)
             select team_id, user_id, case place when 1 then 'admin' else 'member' end from seats"
        ))
        .await;
        if has_played {
            sql.run(HISTORY).await;
            mark_ranks(&sql).await;
        }
        sql.run("vacuum analyze").await;
        sql.run("checkpoint").await;
        Self { world, sql, puzzle, client }
    }

    /// As user `n`, on a connection that is kept.
    pub fn get(&self, path: &str, n: u64) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.world.api_url)).bearer_auth(self.token(n))
    }

    pub fn post(&self, path: &str, n: u64, body: &Value) -> RequestBuilder {
        self.client.post(format!("{}{path}", self.world.api_url)).bearer_auth(self.token(n)).json(body)
    }

    pub fn put(&self, path: &str, n: u64, body: &Value) -> RequestBuilder {
        self.client.put(format!("{}{path}", self.world.api_url)).bearer_auth(self.token(n)).json(body)
    }

    pub fn as_admin(&self, path: &str) -> RequestBuilder {
        let token = self.world.tokens.issue(Uuid::new_v4(), true).unwrap();
        self.client.get(format!("{}{path}", self.world.api_url)).bearer_auth(token)
    }

    pub fn puzzle_id(&self) -> &str {
        self.puzzle["id"].as_str().unwrap()
    }

    /// Approves the first pending level, and gives it with its answers.
    pub async fn publish_level(&self) -> (Uuid, Value) {
        let first = "select id from levels where review_status = 'pending' order by tick_number limit 1";
        let id = self.sql.text(first).await.parse().unwrap();
        self.sql.run("select setval('level_sort_order', max(sort_order)) from levels").await;
        self.world.approve(id, None).await;
        let clues = self.world.document(id).await.content.clues_json.clone();
        (id, clues.iter().map(|(key, clue)| (key.to_string(), json!(clue.answer))).collect())
    }

    /// A team must be assigned before it submits, and submits once.
    pub fn request(&self, route: Route, n: u64) -> RequestBuilder {
        let (team, puzzle) = (format!("{TEAM}{}", FIRST + n), self.puzzle_id());
        let post = |name: &str, body: Value| self.post(&format!("/api/team/puzzles/{name}"), n, &body);
        match route {
            Route::Level => {
                self.client.get(format!("{}/api/levels/{LEVEL}{}", self.world.api_url, FIRST + n))
            }
            Route::Validate => {
                self.get(&format!("/api/team/puzzles/validate?teamId={team}&puzzleId={puzzle}"), n)
            }
            Route::Assign => post("assign-parts", json!({"teamId": team, "puzzleId": puzzle, "auto": true})),
            Route::Submit => post(
                "submit-part",
                json!({"teamId": team, "puzzleId": puzzle, "partId": self.puzzle["parts"][0]["id"], "answer": "Yanıt"}),
            ),
        }
    }

    /// Assigns the unfinished puzzle in every team, its first part to the admin.
    pub async fn assign_all(&self) {
        self.sql.run("insert into team_attempts (team_id, puzzle_id, starting_size) select team_id, id, 4 from seats, puzzles where place = 1 and title = '10';
                      insert into part_assignments select team_id, puzzle_id, id, user_id from seats join puzzle_parts on position = place
                      where puzzle_id = (select id from puzzles where title = '10')").await;
        self.sql.run("vacuum analyze team_attempts, part_assignments").await;
        self.sql.run("checkpoint").await;
    }

    pub fn user(n: u64) -> Uuid {
        format!("{USER}{}", FIRST + n).parse().unwrap()
    }

    fn token(&self, n: u64) -> String {
        self.world.tokens.issue(Self::user(n), false).unwrap()
    }
}

/// Does for a bulk load what the triggers and the schedule would have done. The release has neither.
pub async fn mark_ranks(sql: &Sql) {
    if sql.count("pg_tables where tablename = 'rank_moves'").await > 0 {
        sql.run(
            "insert into rank_moves select distinct board, 0, now(), 0 from standings; select fold_counts()",
        )
        .await;
    }
}

/// Every fourth team has played, so each user has with one.
const HISTORY: &str = "
    create temporary view played as select * from seats, (select id as puzzle_id, is_team_puzzle from puzzles where title <> '10') puzzles where n % 4 = 0;
    insert into team_attempts (team_id, puzzle_id, starting_size, completed_at, team_points, is_published)
    select team_id, puzzle_id, 4, now(), 200, true from played where is_team_puzzle and place = 1;
    insert into part_assignments select team_id, puzzle_id, id, user_id, now() from played join puzzle_parts using (puzzle_id)
    where is_team_puzzle and position = place;
    insert into submissions (puzzle_id, part_id, team_id, user_id, answer, folded, is_correct)
    select puzzle_id, part_id, team_id, user_id, 'yanıt', 'yanıt', true from part_assignments;
    insert into awards (user_id, puzzle_id, team_id, points)
    select user_id, puzzle_id, case when is_team_puzzle then team_id end, abs(hashtext(concat(user_id, puzzle_id)) % 200) from played;
    insert into standings (board, holder_id, points, reached_at)
    select board, coalesce(team_id, user_id), sum(points), max(awarded_at)
    from awards, lateral (select case when team_id is null then 'solo' else 'teams' end as kind) kinds,
         unnest(array[kind, weekly_board(kind, now())]) board group by 1, 2";

/// Reads the whole reply, which must be a success.
pub async fn send(request: RequestBuilder) -> Vec<u8> {
    let reply = request.send().await.unwrap();
    let (status, body) = (reply.status(), reply.bytes().await.unwrap());
    assert!(status.is_success(), "{status}: {body:?}");
    body.into()
}

pub async fn timed(request: RequestBuilder) -> Duration {
    let start = Instant::now();
    send(request).await;
    start.elapsed()
}

/// Prints the ratio of two kinds of request's medians, taken in turns.
pub async fn against(name: &str, turns: u64, pair: impl Fn(u64) -> [RequestBuilder; 2]) {
    let mut times = [Vec::new(), Vec::new()];
    for turn in 0..turns {
        let mut sides: Vec<_> = pair(turn).into_iter().zip(&mut times).collect();
        sides.rotate_left(turn as usize % 2);
        for (request, times) in sides {
            times.push(timed(request).await);
        }
    }
    let [own, baseline] = times.map(|times| median(&times));
    println!("  {name}: {own:.1?}, {:.2} times {baseline:.1?}", ratio(own, baseline));
}
