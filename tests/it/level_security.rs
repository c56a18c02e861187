//! What Postgres itself enforces about levels, in raw SQL under each function's login.

use kare_tests::{Obstacle, Sql, TestDatabase, World};
use tokio_postgres::error::SqlState;
use uuid::Uuid;

const ROLES: [&str; 8] = [
    "kare_guest",
    "kare_player",
    "kare_referee",
    "kare_admin",
    "kare_generator",
    "kare_simulator",
    "kare_host",
    "kare_owner",
];

/// A world with an approved solo level and an approved team level, which it gives, and a pending
/// and a rejected one.
async fn world() -> (World, String, String) {
    let world = World::with_words().await;
    let (solo, team) = (world.approved_level("solo").await, world.approved_level("team").await);
    world.tick().await;
    world.reject(&world.approved_level("solo").await).await;
    (world, solo.id.to_string(), team.id.to_string())
}

fn copy_of_a_level(status: &str) -> String {
    format!(
        "insert into levels (target_difficulty, computed_difficulty_score, grid_size, word_count, words_breakdown,
                             quality_score, grid_json, clues_json, solution_hash, review_status, review_notes)
         values ('easy', 30, 8, 1, '{{}}', 70, '{{}}', '{{}}', '{status}', '{status}', nullif('{status}', 'pending'))"
    )
}

#[tokio::test]
async fn every_table_has_row_level_security_and_no_view_or_function_goes_round_it() {
    let database = TestDatabase::without_words().await;
    let owner = database.owner().await;
    let relations = "select relname from pg_class where relnamespace = 'public'::regnamespace";
    assert!(owner.run(&format!("{relations} and relkind = 'r'")).await.contains(&"levels".to_owned()));
    assert_eq!(
        owner.run(&format!("{relations} and relkind in ('r', 'p', 'm', 'f') and not relrowsecurity")).await,
        [""; 0]
    );
    let owners_views = format!(
        "{relations} and relkind = 'v' and not 'security_invoker=true' = any(coalesce(reloptions, '{{}}'))"
    );
    assert_eq!(owner.run(&owners_views).await, [""; 0]);
    let loose = "select proname from pg_proc where pronamespace = 'public'::regnamespace and prosecdef
                 and (proconfig is null or has_function_privilege('public', oid, 'execute'))";
    assert_eq!(owner.run(loose).await, [""; 0]);
}

#[tokio::test]
async fn migrations_run_as_a_non_superuser_twice_at_once_and_again() {
    let database = TestDatabase::unmigrated().await;
    let (url, owner) = (database.owner_url(), database.owner().await);
    assert_eq!(
        owner.text("select rolsuper or rolbypassrls from pg_roles where rolname = current_user").await,
        "f"
    );
    let both = async { tokio::join!(kare_migrate::migrate(&url), kare_migrate::migrate(&url)) };
    let obstacle = Obstacle::new(&database, "select pg_advisory_xact_lock(hashtext('kare.migrate'))").await;
    let (first, second) = obstacle.overlap(2, both).await;
    assert_eq!(first.unwrap().len() + second.unwrap().len(), owner.count("schema_history").await);
    assert_eq!(kare_migrate::migrate(&url).await.unwrap(), [""; 0]);
    for role in ROLES {
        owner.run(&format!("set role {role}")).await;
    }
}

#[tokio::test]
async fn a_login_can_do_nothing_by_itself_and_takes_only_its_own_roles() {
    let database = TestDatabase::without_words().await;
    let allowed = |function| match function {
        "generate-tick" => "kare_generator",
        "review" => "kare_admin",
        "authoring" => "kare_admin kare_player kare_referee",
        "simulate-batch" => "kare_simulator",
        "events" => "kare_player kare_host",
        "play" => "kare_guest kare_player kare_referee",
        "teams" | "submit-part" => "kare_player kare_referee",
        _ => "kare_player",
    };
    for function in kare::stack::functions() {
        let login = Sql::connect(&database.function_url(function)).await;
        login.is_denied("select id from levels").await;
        login.is_denied("create table mine ()").await;
        for role in ROLES {
            if allowed(function).contains(role) {
                login.run(&format!("set role {role}")).await;
            } else {
                login.is_denied(&format!("set role {role}")).await;
                login.is_denied(&format!("select act_as('{role}', null, 1000)")).await;
            }
        }
    }
}

#[tokio::test]
async fn role_and_caller_last_for_one_transaction() {
    let database = TestDatabase::without_words().await;
    let (login, user) = (Sql::connect(&database.function_url("play")).await, Uuid::new_v4());
    let who = "select concat(current_user, ' ', caller_id())";
    assert_eq!(
        login.text(&format!("begin; select act_as('kare_player', '{user}', 1000); {who}")).await,
        format!("kare_player {user}")
    );
    assert_eq!(login.text(&format!("commit; {who}")).await, "kare_login_play ");
}

#[tokio::test]
async fn guests_and_players_read_approved_solo_levels_and_none_of_their_secrets() {
    let (world, solo, _) = world().await;
    for (role, caller) in [("kare_guest", None), ("kare_player", Some(Uuid::new_v4()))] {
        let phone = world.database.acting("play", role, caller).await;
        assert_eq!(phone.run("select id from levels").await, [solo.as_str()]);
        assert_eq!(phone.count("levels where clues_json::text like '%\"answer\"%'").await, 0);
        for column in ["*", "solution_hash", "review_notes", "reviewed_by", "seed"] {
            phone.is_denied(&format!("select {column} from levels")).await;
        }
        for table in
            ["level_words", "words", "word_usage", "level_history", "generation_jobs", "difficulty_profiles"]
        {
            phone.is_denied(&format!("select from {table}")).await;
        }
        for write in [
            "update levels set review_status = 'approved'",
            "delete from levels",
            &copy_of_a_level("pending"),
        ] {
            phone.is_denied(write).await;
        }
    }
}

#[tokio::test]
async fn the_referee_reads_the_answers_of_approved_levels_only() {
    let (world, solo, team) = world().await;
    let referee = world.database.acting("play", "kare_referee", None).await;
    assert_eq!(referee.run("select id from levels order by sort_order").await, [solo.as_str(), &team]);
    let mut approved = [solo, team];
    approved.sort();
    assert_eq!(
        referee.run("select level_id from level_words where answer <> '' group by 1 order by 1").await,
        approved
    );
    for sql in [
        "select from words",
        "select review_notes from levels",
        "select solution_hash from levels",
        "update levels set review_status = 'approved'",
    ] {
        referee.is_denied(sql).await;
    }
}

#[tokio::test]
async fn the_generator_adds_pending_levels_and_cannot_review_or_unlock() {
    let (world, solo, _) = world().await;
    let generator = world.database.acting("generate-tick", "kare_generator", None).await;
    generator.run(&copy_of_a_level("pending")).await;
    let word_in_approved_level = format!(
        "insert into level_words select '{solo}', id, 99, 'down', 0, 0, length, word from words limit 1"
    );
    for sql in [
        &copy_of_a_level("rejected"),
        "update levels set review_status = 'approved'",
        "update levels set clues_json = '{}'",
        "delete from levels",
        "update word_usage set locked = false",
        &word_in_approved_level,
        &copy_of_a_level("approved"),
    ] {
        generator.is_denied(sql).await;
    }
    assert_eq!(generator.run("update words set definition = 'Başka' returning word").await, [""; 0]);
}

#[tokio::test]
async fn invariants_hold_for_an_admin_too() {
    let (world, solo, _) = world().await;
    let admin = world.database.acting("review", "kare_admin", Some(Uuid::new_v4())).await;
    assert_eq!(admin.count("levels").await, 4);
    for change in [
        "review_status = 'rejected'",
        "audience = 'team'",
        "audience = null",
        r#"clues_json = '{"across": [{"answer": "EV"}]}'"#,
    ] {
        admin
            .fails_with(SqlState::CHECK_VIOLATION, &format!("update levels set {change} where id = '{solo}'"))
            .await;
    }
    admin.run(&copy_of_a_level("pending")).await;
    admin.fails_with(SqlState::UNIQUE_VIOLATION, &copy_of_a_level("pending")).await;
    admin.is_denied("delete from level_history").await;
}
