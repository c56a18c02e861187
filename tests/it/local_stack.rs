//! `kare dev` and its private Postgres.

use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use kare_common::db::Connector;
use kare_tests::{Caller, DevStack, Run, Sql, eventually, kare, repository};
use nix::sys::signal::Signal;
use uuid::Uuid;

fn is_listening(url: &str) -> bool {
    TcpStream::connect(("127.0.0.1", url.parse::<reqwest::Url>().unwrap().port().unwrap())).is_ok()
}

/// Runs the `bash` blocks of a document against a stack, and gives what they print.
fn follow(document: &str, stack: &DevStack, data_dir: &Path) -> String {
    let text = std::fs::read_to_string(repository().join(document)).unwrap();
    let blocks = text.split("```bash\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let script = blocks
        .collect::<String>()
        .replace("http://127.0.0.1:8080", &stack.api_url)
        .replace("cargo run -q --release --", "\"$0\"");
    let mut bash = Command::new("bash");
    bash.args(["-euo", "pipefail", "-c", &script])
        .arg(kare().get_program())
        .env("KARE_DATA_DIR", data_dir)
        .succeeds()
}

#[tokio::test]
async fn the_demo_is_published_once_and_the_readme_and_the_mobile_guide_work_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let start = |tick| DevStack::start_with(kare(), folder.path(), &["--demo", "--tick", tick]);
    let approved = async |stack: &DevStack| {
        Sql::connect(&stack.database_url).await.count("levels where review_status = 'approved'").await
    };
    let first = approved(&start("off")).await;
    let stack = start("60s");
    assert!(first > 20 && approved(&stack).await == first);

    let guide: String = follow("docs/mobile-guide.md", &stack, folder.path()).split_whitespace().collect();
    assert!(guide.contains(r#""teamPoints":100"#) && guide.contains(r#"{"streak":"#), "{guide}");
    let printed = follow("README.md", &stack, folder.path());
    let last = serde_json::Deserializer::from_str(&printed)
        .into_iter::<serde_json::Value>()
        .last()
        .unwrap()
        .unwrap();
    kare_tests::assert_level_schema("playerLevel", &last["level"]);
}

#[tokio::test]
async fn the_stack_is_private_ticks_on_schedule_and_stops_all_that_it_started() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = folder.path().join("veri klasörü");
    let mut stack = DevStack::start(&data_dir, "1s");
    let in_folder = |arguments: &[&str]| kare().arg("--data-dir").arg(&data_dir).args(arguments).succeeds();
    let user = Uuid::new_v4();
    let admin = Caller::new(&stack.api_url)
        .signed_in(user, &in_folder(&["token", "--user", &user.to_string(), "--admin"]));
    eventually("three levels are made", async || {
        admin.get("/admin/levels").await.is(200)["total"].as_u64() >= Some(3)
    })
    .await;

    assert_eq!(admin.get("/admin/levels?review_status=approved").await.is(200)["total"], 0);

    let mut without_password: reqwest::Url = stack.database_url.parse().unwrap();
    without_password.set_password(None).unwrap();
    assert!(Connector::new(without_password.as_str()).unwrap().connect().await.is_err());
    assert!(kare().arg("--data-dir").arg(&data_dir).arg("dev").fails().contains("another `kare dev`"));
    in_folder(&["tick"]);
    assert!(is_listening(&stack.database_url), "a command leaves a shared Postgres running");

    assert!(stack.stop(Signal::SIGINT).success());
    assert!(
        !is_listening(&stack.database_url)
            && !is_listening(&stack.api_url)
            && !data_dir.join("env.json").exists()
    );
}

#[tokio::test]
async fn after_a_kill_the_next_start_recovers_with_its_data() {
    let folder = tempfile::tempdir().unwrap();
    DevStack::start(folder.path(), "1h").stop(Signal::SIGKILL);
    let mut stack = DevStack::start(folder.path(), "off");
    let owner = Sql::connect(&stack.database_url).await;
    assert_eq!(owner.count("levels").await, 1);

    // This time Postgres dies too.
    let pid_file = std::fs::read_to_string(folder.path().join("postgres/cluster/postmaster.pid")).unwrap();
    nix::sys::signal::kill(
        nix::unistd::Pid::from_raw(pid_file.lines().next().unwrap().parse().unwrap()),
        Signal::SIGKILL,
    )
    .unwrap();
    stack.stop(Signal::SIGKILL);
    drop(owner);
    tokio::task::yield_now().await;
    let mut stack = DevStack::start(folder.path(), "off");
    assert_eq!(Sql::connect(&stack.database_url).await.count("levels").await, 1);
    assert!(stack.stop(Signal::SIGTERM).success() && !is_listening(&stack.database_url));
}

#[test]
fn two_commands_at_once_set_up_one_private_database_and_leave_nothing_running() {
    let folder = tempfile::tempdir().unwrap();
    let migrate = || kare().arg("--data-dir").arg(folder.path()).arg("migrate").succeeds();
    std::thread::scope(|scope| drop([scope.spawn(migrate), scope.spawn(migrate)]));
    assert!(folder.path().join("postgres/cluster/PG_VERSION").exists());
    assert!(!folder.path().join("postgres/cluster/postmaster.pid").exists());
}

#[tokio::test]
async fn the_stack_starts_its_postgres_again_when_that_dies() {
    let folder = tempfile::tempdir().unwrap();
    let mut stack = DevStack::start(folder.path(), "off");
    let postmaster = || {
        let pid_file = std::fs::read_to_string(folder.path().join("postgres/cluster/postmaster.pid")).ok()?;
        pid_file.lines().next()?.parse().ok().map(nix::unistd::Pid::from_raw)
    };
    let first = postmaster().unwrap();
    nix::sys::signal::kill(first, Signal::SIGKILL).unwrap();
    let guest = Caller::new(&stack.api_url);
    eventually("a new Postgres answers", async || {
        postmaster().is_some_and(|pid| pid != first) && guest.get("/healthz").await.status == 200
    })
    .await;
    assert!(stack.stop(Signal::SIGTERM).success() && !is_listening(&stack.database_url));
}
