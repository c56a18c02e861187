//! From a function's launch under AWS's runtime emulator to its first reply, beside the release's.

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
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use crate::crowd::{Crowd, Route};
use crate::measure::{median, peak_megabytes, ratio};

const STARTS: u64 = 101;

type FirstRequest = fn(&Crowd, u64) -> RequestBuilder;

const FUNCTIONS: [(&str, FirstRequest); 5] = [
    ("play", |crowd, n| crowd.request(Route::Level, n)),
    ("teams", |crowd, n| crowd.get("/api/leaderboards/solo", n)),
    ("team-validate", |crowd, n| crowd.request(Route::Validate, n)),
    ("assign-parts", |crowd, n| crowd.request(Route::Assign, n)),
    ("submit-part", |crowd, n| crowd.request(Route::Submit, n)),
];

fn given(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("tests/bench sets {variable}")).into()
}

/// A build's functions, and the same players on that build's schema.
struct Build {
    functions: PathBuf,
    crowd: Crowd,
}

#[derive(Default)]
struct Starts {
    times: Vec<Duration>,
    megabytes: f64,
}

pub async fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (others, _stack) =
        Crowd::of_build(&given("KARE_BASELINE"), &folder.path().join("data"), 2 * STARTS, false).await;
    let builds =
        [("KARE_FUNCTIONS", Crowd::new(2 * STARTS, false).await), ("KARE_BASELINE_FUNCTIONS", others)].map(
            |(variable, crowd)| Build {
                functions: fresh_copy(&given(variable), &folder.path().join(variable)),
                crowd,
            },
        );
    println!("  Without TLS");
    measure(&builds, 0, "sslmode=disable").await;
    let root = folder.path().join("root.pem");
    std::fs::write(&root, turn_on_tls(&builds[0].crowd.sql).await).unwrap();
    println!("  Over TLS, with a 2,048-bit RSA key");
    measure(&builds, STARTS, &format!("sslmode=verify-full&sslrootcert={}", root.display())).await;
}

/// A program's page faults and memory depend on how its file came into the page cache.
fn fresh_copy(built: &Path, copies: &Path) -> PathBuf {
    std::fs::create_dir(copies).unwrap();
    for (name, _) in FUNCTIONS {
        std::fs::copy(built.join(name).join("bootstrap"), copies.join(name)).unwrap();
    }
    copies.to_owned()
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

async fn measure(builds: &[Build; 2], first_user: u64, tls: &str) {
    let empty_function = given("KARE_FUNCTIONS").join("empty/bootstrap");
    let (mut empty, mut measured) = (Vec::new(), FUNCTIONS.map(|_| <[Starts; 2]>::default()));
    // In turn, so that a slow spell of the machine falls on all alike.
    for n in first_user..first_user + STARTS {
        let event = gateway_event(builds[0].crowd.request(Route::Level, n), n);
        empty.push(start(&empty_function, "", &event).await.0);
        for ((name, request), starts) in FUNCTIONS.iter().zip(&mut measured) {
            let mut sides: Vec<_> = builds.iter().zip(starts).collect();
            sides.rotate_left(n as usize % 2);
            for (Build { functions, crowd }, starts) in sides {
                let url = crowd.world.database.function_url(name).replace("sslmode=disable", tls);
                let (time, peak) =
                    start(&functions.join(name), &url, &gateway_event(request(crowd, n), n)).await;
                starts.times.push(time);
                starts.megabytes = peak.max(starts.megabytes);
            }
        }
    }
    println!("  empty: median {:.1?}", median(&empty));
    for ((name, _), [own, other]) in FUNCTIONS.iter().zip(measured) {
        let (time, other_time) = (median(&own.times), median(&other.times));
        let [zipped, other_zipped] =
            builds.each_ref().map(|build| zipped_megabytes(&build.functions.join(name)));
        println!(
            "  {name}: median {time:.1?}, {:.2} times the release's {other_time:.1?}; \
             {:.1} MB of memory against {:.1}; {zipped:.1} MB zipped against {other_zipped:.1}",
            ratio(time, other_time),
            own.megabytes,
            other.megabytes
        );
    }
}

fn gateway_event(request: RequestBuilder, user: u64) -> Value {
    let request = request.build().unwrap();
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
    let is_listening = |address: &String| TcpStream::connect(address).is_ok();
    eventually("the emulator listens on both sides", async || is_listening(&front) && is_listening(&back))
        .await;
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
