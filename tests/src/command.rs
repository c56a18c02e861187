//! Runs the `kare` binary.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

/// No AWS client may look beyond this machine.
pub const LOOPBACK_AWS: [(&str, &str); 5] = [
    ("AWS_EC2_METADATA_DISABLED", "true"),
    ("AWS_ENDPOINT_URL", "http://127.0.0.1:9"),
    ("AWS_REGION", "eu-central-1"),
    ("AWS_ACCESS_KEY_ID", "test"),
    ("AWS_SECRET_ACCESS_KEY", "test"),
];

pub fn repository() -> PathBuf {
    Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs the tests")).join("..")
}

/// `kare`, without the settings of whoever runs the tests.
pub fn kare() -> Command {
    kare_at(std::env::var_os("CARGO_BIN_EXE_kare-under-test").expect("Cargo runs the tests").as_ref())
}

/// The same, of another build.
pub fn kare_at(binary: &Path) -> Command {
    let mut command = Command::new(binary);
    let is_setting =
        |name: &String| name == "DATABASE_URL" || name.starts_with("KARE_") && name != "KARE_POSTGRES_BIN";
    for name in std::env::vars().map(|(name, _)| name).filter(is_setting) {
        command.env_remove(name);
    }
    command.envs(LOOPBACK_AWS);
    command
}

pub trait Run {
    /// Standard output, of a command that must succeed.
    fn succeeds(&mut self) -> String;
    /// Standard error, of a command that must fail without a panic.
    fn fails(&mut self) -> String;
}

impl Run for Command {
    #[track_caller]
    fn succeeds(&mut self) -> String {
        let output = self.output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{self:?} failed:\n{errors}\n{out}");
        out
    }

    #[track_caller]
    fn fails(&mut self) -> String {
        let output = self.output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "{self:?} gave {}:\n{errors}", output.status);
        errors
    }
}

/// A running `kare dev`.
pub struct DevStack {
    child: Child,
    pub api_url: String,
    pub database_url: String,
}

impl DevStack {
    pub fn start(data_dir: &Path, tick: &str) -> Self {
        Self::start_with(kare(), data_dir, &["--tick", tick])
    }

    pub fn start_with(mut kare: Command, data_dir: &Path, options: &[&str]) -> Self {
        let _ = std::fs::remove_file(data_dir.join("env.json"));
        kare.arg("--data-dir").arg(data_dir).args(["dev", "--port", "0"]).args(options);
        let mut child = kare.env("KARE_LOG", "warn").stdout(Stdio::null()).spawn().unwrap();
        let env = wait_for_env(data_dir, &mut child);
        let [api_url, database_url] =
            ["apiUrl", "databaseUrl"].map(|key| env[key].as_str().unwrap().to_owned());
        Self { child, api_url, database_url }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(signal);
        }
        self.child.wait().unwrap()
    }
}

impl Drop for DevStack {
    fn drop(&mut self) {
        self.stop(Signal::SIGTERM);
    }
}

pub(crate) fn wait_for_env(data_dir: &Path, child: &mut Child) -> Value {
    let deadline = Instant::now() + Duration::from_secs(180);
    loop {
        if let Ok(text) = std::fs::read_to_string(data_dir.join("env.json")) {
            return serde_json::from_str(&text).unwrap();
        }
        assert!(
            child.try_wait().unwrap().is_none() && Instant::now() < deadline,
            "kare dev did not become ready"
        );
        std::thread::sleep(Duration::from_millis(30));
    }
}
