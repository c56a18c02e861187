//! Finds Postgres' programs, and runs them as a user that they accept.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use nix::unistd::{Uid, User};

use super::download;

const OLDEST_VERSION: u32 = 15;

/// Folders that hold one installation in each subfolder.
const VERSION_FOLDERS: [&str; 5] = [
    "/usr/lib/postgresql",
    "/opt/homebrew/opt",
    "/usr/local/opt",
    "/Applications/Postgres.app/Contents/Versions",
    "/usr",
];

pub struct Installation {
    bin: PathBuf,
    /// Postgres refuses to run as root, so root runs it as this user.
    pub stand_in: Option<User>,
}

impl Installation {
    /// `version` is that of an existing cluster, which no other can open.
    pub async fn find(version: Option<u32>) -> Result<Self> {
        let stand_in = stand_in()?;
        let fits = |bin: PathBuf| Self { bin, stand_in: stand_in.clone() }.fitting(version);
        if let Some(bin) = std::env::var_os("KARE_POSTGRES_BIN") {
            return fits(bin.into())
                .context("KARE_POSTGRES_BIN is not the bin folder of a Postgres that fits this data folder");
        }
        if let Some(installation) = usual_places().into_iter().find_map(|bin| fits(bin).ok()) {
            return Ok(installation);
        }
        let downloaded = download::download(version).await;
        downloaded.and_then(fits).map_err(|cause| {
            let wanted = version.map_or(format!("{OLDEST_VERSION} or later"), |version| version.to_string());
            anyhow!("Postgres {wanted} was not found, and no download could stand in ({cause:#}). Install it with:\n  {}", install_line(version))
        })
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.bin.join(program));
        // Its own process group, so that Ctrl-C reaches only the command, which stops it in order.
        command.env_clear().env("LC_ALL", "C").current_dir("/").stdin(Stdio::null()).process_group(0);
        command.envs(
            ["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))),
        );
        if let Some(user) = &self.stand_in {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }

    fn fitting(self, wanted: Option<u32>) -> Result<Self> {
        let found = self.version()?;
        ensure!(
            wanted.map_or(found >= OLDEST_VERSION, |wanted| found == wanted),
            "{} holds Postgres {found}",
            self.bin.display()
        );
        Ok(self)
    }

    fn version(&self) -> Result<u32> {
        let bin = self.bin.display();
        ensure!(self.bin.join("initdb").exists(), "{bin} has no initdb");
        let output = self
            .command("postgres")
            .arg("--version")
            .output()
            .with_context(|| format!("cannot run {bin}/postgres"))?;
        // The loader names a missing library here, such as libxml2.
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{bin}/postgres does not run: {}", complaint.trim());
        let banner = String::from_utf8_lossy(&output.stdout);
        let version = banner.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        version.with_context(|| format!("{bin}/postgres names no version"))
    }
}

fn stand_in() -> Result<Option<User>> {
    if !Uid::effective().is_root() {
        return Ok(None);
    }
    let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok()?);
    user.map(Some).context("Postgres does not run as root, and there is no user named postgres or nobody")
}

fn usual_places() -> Vec<PathBuf> {
    let mut places: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    places.retain(|place| place.is_absolute());
    let home = dirs::home_dir().unwrap_or_default();
    let conda = ["miniforge3", "miniconda3", "anaconda3", "micromamba"].map(|name| home.join(name));
    let prefixes = std::env::var_os("CONDA_PREFIX")
        .map(PathBuf::from)
        .into_iter()
        .chain(conda)
        .chain(["/opt/conda".into()]);
    let parents = VERSION_FOLDERS.into_iter().map(PathBuf::from).chain([download::folder()]);
    places.extend(
        parents.flat_map(|parent| newest_first(&parent)).chain(prefixes).map(|prefix| prefix.join("bin")),
    );
    places
}

fn newest_first(parent: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        parent.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.sort_by(|a, b| b.cmp(a));
    folders
}

fn install_line(version: Option<u32>) -> String {
    if cfg!(target_os = "macos") {
        format!("brew install postgresql@{}", version.unwrap_or(download::VERSION))
    } else if Path::new("/etc/debian_version").exists() {
        format!(
            "sudo apt-get install postgresql{}",
            version.map(|version| format!("-{version}")).unwrap_or_default()
        )
    } else {
        format!("conda install -c conda-forge postgresql={}", version.unwrap_or(download::VERSION))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(script: &str) -> String {
        let bin = tempfile::tempdir().unwrap();
        // A child writes it: a file that this process held open could be busy when it is run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$0" > postgres && chmod +x postgres && touch initdb"#;
        assert!(Command::new("sh").args(["-c", write, script]).current_dir(&bin).status().unwrap().success());
        Installation { bin: bin.path().into(), stand_in: None }.fitting(None).err().unwrap().to_string()
    }

    #[test]
    fn a_postgres_that_does_not_fit_says_why() {
        assert!(refusal("echo 'libxml2.so.2 is missing' >&2; exit 127").contains("libxml2.so.2 is missing"));
        assert!(refusal("echo 'postgres (PostgreSQL) 14.2'").ends_with("holds Postgres 14"));
    }
}
