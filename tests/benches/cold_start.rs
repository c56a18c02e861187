//! From a function's launch under AWS's runtime emulator to its first reply, beside an empty function.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use kare_tests::{LOOPBACK_AWS, Sql, client, eventually};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::crowd::{Crowd, Route};
use crate::measure::{median, peak_megabytes};

const STARTS: u64 = 51;

fn given(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("tests/bench sets {variable}")).into()
}

pub async fn run() {
    let crowd = Crowd::new(2 * STARTS, false).await;
    println!("  Without TLS");
    measure(&crowd, 0, "sslmode=disable").await;
    let root = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&root, turn_on_tls(&crowd.sql).await).unwrap();
    println!("  Over TLS, with a 2,048-bit RSA key");
    measure(&crowd, STARTS, &format!("sslmode=verify-full&sslrootcert={}", root.path().display())).await;
}

/// Gives the certificate. The server makes it, since the key must belong to its own user.
async fn turn_on_tls(sql: &Sql) -> String {
    let make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=kare \
                -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE 2>/dev/null";
    sql.run(&format!("copy (select where false) to program '{make}'")).await;
    sql.run("alter system set ssl = on").await;
    sql.run("select pg_reload_conf()").await;
    eventually("TLS is on", async || sql.text("show ssl").await == "on").await;
    sql.text("select pg_read_file('server.crt')").await
}

async fn measure(crowd: &Crowd, first_user: u64, tls: &str) {
    let functions: [(&str, &dyn Fn(u64) -> reqwest::RequestBuilder); 6] = [
        ("empty", &|n| crowd.request(Route::Level, n)),
        ("play", &|n| crowd.request(Route::Level, n)),
        ("teams", &|n| crowd.get("/api/leaderboards/solo", n)),
        ("team-validate", &|n| crowd.request(Route::Validate, n)),
        ("assign-parts", &|n| crowd.request(Route::Assign, n)),
        ("submit-part", &|n| crowd.request(Route::Submit, n)),
    ];
    let binary = |name: &str| given("KARE_FUNCTIONS").join(name).join("bootstrap");
    let mut measured = functions.map(|(name, _)| (name, Vec::new(), 0.0));
    // In turn, so that a slow spell of the machine falls on all alike.
    for n in first_user..first_user + STARTS {
        for ((name, request), (_, times, memory)) in functions.iter().zip(&mut measured) {
            let event = gateway_event(&request(n).build().unwrap(), n);
            let url = crowd.world.database.function_url(name).replace("sslmode=disable", tls);
            let (time, peak) = start(&binary(name), &url, &event).await;
            times.push(time);
            *memory = peak.max(*memory);
        }
    }
    let empty = median(&measured[0].1);
    for (name, times, memory) in measured {
        let time = median(&times);
        println!(
            "  {name}: median {time:.1?}, {:.1?} more than empty; {memory:.1} MB of memory, {:.1} MB zipped",
            time.saturating_sub(empty),
            zipped_megabytes(&binary(name))
        );
    }
}

fn gateway_event(request: &reqwest::Request, user: u64) -> Value {
    let (url, claims) = (request.url(), json!({"sub": Crowd::user(user), "token_use": "access"}));
    json!({
        "version": "2.0", "routeKey": "$default", "rawPath": url.path(), "rawQueryString": url.query().unwrap_or_default(),
        "headers": {"host": "localhost"}, "isBase64Encoded": false,
        "body": request.body().map(|body| String::from_utf8_lossy(body.as_bytes().unwrap())),
        "requestContext": {
            "http": {"method": request.method().as_str(), "path": url.path()},
            "stage": "$default", "timeEpoch": 0, "authorizer": {"jwt": {"claims": claims}},
        },
    })
}

/// The emulator launches the function when the first event comes.
async fn start(binary: &Path, database_url: &str, event: &Value) -> (Duration, f64) {
    let [front, back] = [(); 2]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|port| port.local_addr().unwrap().to_string());
    let mut emulator = Command::new(given("KARE_LAMBDA_EMULATOR"))
        .args(["--runtime-interface-emulator-address", &front, "--runtime-api-address", &back])
        .arg(binary)
        .envs(LOOPBACK_AWS)
        .env("DATABASE_URL", database_url)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .unwrap();
    eventually("the emulator listens", async || TcpStream::connect(&front).is_ok()).await;
    let (invoke, start) =
        (client().post(format!("http://{front}/2015-03-31/functions/function/invocations")), Instant::now());
    let reply: Value = invoke.json(event).send().await.unwrap().json().await.unwrap();
    let time = start.elapsed();

    let threads = std::fs::read_dir(format!("/proc/{}/task", emulator.id())).unwrap();
    let children: String = threads
        .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("children")).unwrap())
        .collect();
    let function: u32 = children.trim().parse().unwrap();
    let memory = peak_megabytes(function).unwrap();
    emulator.kill().and_then(|()| emulator.wait()).unwrap();
    let _ = kill(Pid::from_raw(function as i32), Signal::SIGKILL);
    assert!(matches!(reply["statusCode"].as_u64(), Some(200 | 201)), "{reply}");
    (time, memory)
}

fn zipped_megabytes(binary: &Path) -> f64 {
    let mut zip = DeflateEncoder::new(Vec::new(), Compression::default());
    zip.write_all(&std::fs::read(binary).unwrap()).unwrap();
    zip.finish().unwrap().len() as f64 / 1e6
}
