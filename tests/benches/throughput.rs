//! Requests a second over 64 connections, beside `pgbench` replaying the statements that Postgres
//! logged for one such request.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use kare_tests::Run;
use regex::{Captures, Regex};
use reqwest::RequestBuilder;
use uuid::Uuid;

use crate::crowd::{Crowd, FIRST, Route, send};

const CONNECTIONS: usize = 64;

/// As many as the local stack gives a function.
const PGBENCH_CLIENTS: u64 = 8;

/// Of each side in a round: enough that pgbench's new connections warm up. Each is for a team of its own.
const REQUESTS: u64 = 3200;
const ROUNDS: u64 = 3;

pub async fn run(other: &Path) {
    let crowds = [Crowd::new(20_000, true).await, Crowd::new(200_000, true).await];
    for crowd in &crowds {
        crowd.assign_all().await;
    }
    for (route, function) in
        [(Route::Level, "play"), (Route::Validate, "team-validate"), (Route::Submit, "submit-part")]
    {
        compare(&format!("{route:?}"), function, &crowds, REQUESTS, |crowd, n| crowd.request(route, n)).await;
    }
    let stored =
        crowds[0].sql.count("submissions where submitted_at > (select max(awarded_at) from awards)").await;
    assert_eq!(stored as u64, 1 + 2 * ROUNDS * REQUESTS, "each side must have stored its guesses");
    drop(crowds);
    beside(other).await;
}

async fn beside(other: &Path) {
    let (folder, users) = (tempfile::tempdir().unwrap(), 20_000);
    let (others, _stack) = Crowd::of_build(other, folder.path(), users, true).await;
    let crowds = [Crowd::new(users, true).await, others];
    for crowd in &crowds {
        crowd.assign_all().await;
    }
    for route in [Route::Level, Route::Validate, Route::Submit] {
        let mut rates = [Vec::new(), Vec::new()];
        for first in (0..ROUNDS).map(|round| round * REQUESTS) {
            for (crowd, rates) in crowds.iter().zip(&mut rates) {
                rates.push(load((first..first + REQUESTS).map(|n| crowd.request(route, n)).collect()).await);
            }
        }
        let [own, others] = rates.map(middle);
        println!("  {route:?}: {own:.0} a second, {:.2} times the other build's {others:.0}", own / others);
    }
}

fn middle(mut rates: Vec<f64>) -> f64 {
    rates.sort_by(f64::total_cmp);
    rates[rates.len() / 2]
}

/// The second crowd is ten times the first. Each request is of another user.
pub async fn compare(
    name: &str,
    function: &str,
    crowds: &[Crowd; 2],
    count: u64,
    request: impl Fn(&Crowd, u64) -> RequestBuilder,
) {
    let mut rates: [Vec<f64>; 3] = Default::default();
    let script = record(&crowds[0], request(&crowds[0], 0)).await;
    for first in (0..ROUNDS).map(|round| 1 + 2 * round * count) {
        rates[0].push(pgbench(
            &crowds[0].world.database.function_url(function),
            &script,
            first + count,
            count,
        ));
        for (rates, crowd) in rates[1..].iter_mut().zip(crowds) {
            rates.push(load((first..first + count).map(|n| request(crowd, n)).collect()).await);
        }
    }
    let [floor, small, large] = rates.map(middle);
    println!(
        "  {name}: {small:.0} a second with no error, {:.2} of pgbench's {floor:.0}; {:.2} times that at 10 times the data; {} round trips",
        small / floor,
        large / small,
        script.matches(";\n").count()
    );
}

async fn load(requests: Vec<RequestBuilder>) -> f64 {
    let (start, count) = (Instant::now(), requests.len());
    stream::iter(requests).for_each_concurrent(CONNECTIONS, async |request| drop(send(request).await)).await;
    count as f64 / start.elapsed().as_secs_f64()
}

/// The statements of team 0's request, with `:n` for the number in its ids.
async fn record(crowd: &Crowd, request: RequestBuilder) -> String {
    let log = || std::fs::read_to_string(crowd.world.database.data_dir().join("postgres.log")).unwrap();
    let set = async |level: &str| {
        crowd.sql.run(&format!("alter system set log_statement = '{level}'")).await;
        crowd.sql.run("select pg_reload_conf()").await;
        tokio::time::sleep(Duration::from_millis(300)).await;
    };
    set("all").await;
    let start = log().len();
    send(request).await;
    let logged = log()[start..].replace("\n\t", " ");
    set("none").await;

    let statement =
        Regex::new(r"LOG:  (?:statement|execute <unnamed>): (.*)\n(?:.*DETAIL:  [Pp]arameters: (.*))?")
            .unwrap();
    let [value, place] = [r"\$\d+ = ('[^']*'|NULL)", r"\$(\d+)"].map(|pattern| Regex::new(pattern).unwrap());
    let with_values = |found: Captures<'_>| {
        let values: Vec<_> = value.captures_iter(found.get(2).map_or("", |list| list.as_str())).collect();
        let sql = place.replace_all(&found[1], |at: &Captures<'_>| {
            let value = &values[at[1].parse::<usize>().unwrap() - 1][1];
            // The log gives no types.
            if value.trim_matches('\'').parse::<Uuid>().is_ok() {
                format!("{value}::uuid")
            } else if let Ok(number) = value.trim_matches('\'').parse::<i32>() {
                number.to_string()
            } else if value.starts_with("'\"") {
                format!("{value}::jsonb")
            } else {
                value.to_owned()
            }
        });
        // One message stays one round trip.
        sql.replace(';', r"\;").replace(&FIRST.to_string(), ":n") + ";\n"
    };
    let statements: String = statement.captures_iter(&logged).map(with_values).collect();
    assert!(statements.starts_with("begin") && statements.ends_with("commit;\n"), "{statements}");
    format!("\\set n :first + :turn * {PGBENCH_CLIENTS} + :client_id\n\\set turn :turn + 1\n{statements}")
}

fn pgbench(url: &str, script: &str, first: u64, count: u64) -> f64 {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    let options = format!(
        "-n -j 2 -c {PGBENCH_CLIENTS} -t {} -D turn=0 -D first={}",
        count / PGBENCH_CLIENTS,
        FIRST + first
    );
    let printed =
        Command::new("pgbench").args(options.split(' ')).arg("-f").arg(file.path()).arg(url).succeeds();
    printed.split_once("tps = ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}
