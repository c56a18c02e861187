//! Creates, starts and stops the cluster's server process.

use std::fs::{self, DirBuilder, File};
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{DirBuilderExt, chown};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::SUPERUSER;
use super::installation::Installation;
use crate::data_dir::DataDir;

/// Long enough for recovery after a crash.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(20);

/// A start can fail because its port was just taken, or a killed server's workers still run.
const STARTS: u32 = 10;

const LOG: &str = "postgres.log";

pub struct Server {
    data_dir: DataDir,
    /// Holds `cluster`, and belongs to the user that Postgres runs as.
    home: PathBuf,
    child: Option<Child>,
}

/// What `postmaster.pid` says.
struct Postmaster {
    pid: Pid,
    port: u16,
    is_ready: bool,
}

impl Server {
    pub fn new(data_dir: &DataDir) -> Self {
        Self { data_dir: data_dir.clone(), home: data_dir.join("postgres"), child: None }
    }

    /// Gives the port, which is any free one unless one is wanted.
    pub async fn ensure_running(&mut self, wanted: Option<u16>) -> Result<u16> {
        if let Some(port) = self.wait_until_ready()? {
            return Ok(port);
        }
        let version = fs::read_to_string(self.home.join("cluster/PG_VERSION"))
            .ok()
            .and_then(|text| text.trim().parse().ok());
        let installation = Installation::find(version).await?;
        if version.is_none() {
            self.create(&installation)?;
        }
        for start in 0..STARTS {
            std::thread::sleep(POLL * 5 * start);
            self.spawn(&installation, wanted)?;
            if let Some(port) = self.wait_until_ready()? {
                return Ok(port);
            }
        }
        bail!("Postgres did not start: {}", self.last_logged())
    }

    /// Builds the cluster aside, so that a kill half-way leaves none.
    fn create(&self, installation: &Installation) -> Result<()> {
        let (unfinished, password_file) = (self.home.join("cluster.new"), self.home.join("password"));
        DirBuilder::new().recursive(true).mode(0o700).create(&self.home)?;
        if unfinished.exists() {
            fs::remove_dir_all(&unfinished)?;
        }
        File::create(&password_file)?.write_all(self.data_dir.key(SUPERUSER).as_bytes())?;
        if let Some(user) = &installation.stand_in {
            for path in [&self.home, &password_file] {
                chown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
            }
        }
        let mut initdb = self.run(installation, "initdb", |command, home| {
            command.arg("--pgdata").arg(home.join("cluster.new")).arg("--pwfile").arg(home.join("password"));
            command.args(["--username", SUPERUSER, "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]);
        })?;
        let status = initdb.wait()?;
        fs::remove_file(password_file)?;
        ensure!(status.success(), "initdb failed: {}", self.last_logged());
        Ok(fs::rename(unfinished, self.home.join("cluster"))?)
    }

    fn spawn(&mut self, installation: &Installation, wanted: Option<u16>) -> Result<()> {
        let port = match wanted {
            Some(port) => port,
            None => TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port(),
        };
        self.child = Some(self.run(installation, "postgres", |command, home| {
            command.arg("-D").arg(home.join("cluster")).args([
                "-h",
                "127.0.0.1",
                "-k",
                "",
                "-p",
                &port.to_string(),
            ]);
            command.args(["-c", "max_connections=200", "-c", "timezone=UTC"]);
        })?);
        Ok(())
    }

    /// `arguments` gets the path by which the program can reach `home`.
    fn run(
        &self,
        installation: &Installation,
        program: &str,
        arguments: impl FnOnce(&mut Command, &Path),
    ) -> Result<Child> {
        let mut command = installation.command(program);
        let home = File::open(&self.home)?;
        if installation.stand_in.is_some() && cfg!(target_os = "linux") {
            // Root's folders are closed to the stand-in, and stay closed: it inherits this one open.
            fcntl(&home, FcntlArg::F_SETFD(FdFlag::empty()))?;
            arguments(&mut command, Path::new(&format!("/proc/self/fd/{}", home.as_raw_fd())));
        } else {
            arguments(&mut command, &self.home);
        }
        command.stdout(self.data_dir.file(LOG)?).stderr(self.data_dir.file(LOG)?);
        command.spawn().with_context(|| format!("cannot run {program}"))
    }

    /// Gives nothing if no server is running or starting.
    fn wait_until_ready(&mut self) -> Result<Option<u16>> {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            let is_starting = self.child.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)));
            match self.postmaster() {
                Some(Postmaster { port, is_ready: true, .. }) => return Ok(Some(port)),
                None if !is_starting => return Ok(None),
                _ => std::thread::sleep(POLL),
            }
        }
        bail!("Postgres is not ready after {} s: {}", PATIENCE.as_secs(), self.last_logged())
    }

    /// Also reaps a server that has died, whose id would otherwise keep a new one from starting.
    pub fn is_alive(&mut self) -> bool {
        self.child.take_if(|child| !matches!(child.try_wait(), Ok(None)));
        self.child.is_some() || self.postmaster_pid().is_some_and(|pid| kill(pid, None).is_ok())
    }

    fn postmaster_pid(&self) -> Option<Pid> {
        let text = fs::read_to_string(self.home.join("cluster/postmaster.pid")).ok()?;
        text.lines().next()?.trim().parse().ok().filter(|&pid| pid > 0).map(Pid::from_raw)
    }

    /// The server, if its process lives and listens.
    fn postmaster(&self) -> Option<Postmaster> {
        let text = fs::read_to_string(self.home.join("cluster/postmaster.pid")).ok()?;
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let (pid, port) = (self.postmaster_pid()?, lines.get(3)?.parse().ok()?);
        let postmaster = Postmaster { pid, port, is_ready: lines.get(7) == Some(&"ready") };
        (kill(postmaster.pid, None).is_ok() && TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok())
            .then_some(postmaster)
    }

    pub fn stop(&mut self) {
        let Some(postmaster) = self.postmaster() else { return };
        // Postgres' fast shutdown: it ends open sessions and writes a checkpoint.
        let _ = kill(postmaster.pid, Signal::SIGINT);
        let deadline = Instant::now() + PATIENCE;
        while self.home.join("cluster/postmaster.pid").exists() && Instant::now() < deadline {
            std::thread::sleep(POLL);
        }
        if let Some(child) = self.child.as_mut().filter(|_| Instant::now() < deadline) {
            let _ = child.wait();
        }
    }

    fn last_logged(&self) -> String {
        let log = fs::read_to_string(self.data_dir.join(LOG)).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        format!(
            "{} ends with\n{}",
            self.data_dir.join(LOG).display(),
            lines[lines.len().saturating_sub(4)..].join("\n")
        )
    }
}
