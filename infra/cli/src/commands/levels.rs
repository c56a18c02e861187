//! `kare levels`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kare_common::db::Operator;
use kare_crossword::ipuz::{self, Handmade};
use kare_levels::handmade;
use uuid::Uuid;

use super::printer::Printer;
use super::session;
use crate::arguments::LevelCommand;
use crate::word_files::decode;

pub fn run(
    data_dir: Option<&Path>,
    LevelCommand::Import { file, difficulty, output }: LevelCommand,
) -> Result<()> {
    let level = read(&file).with_context(|| file.display().to_string())?;
    session::run(data_dir, async |session| {
        let import = async |tx: kare_common::db::AdminTx| {
            handmade::import(&tx, Uuid::new_v4().into(), &level, difficulty).await
        };
        let stored = session.database().await?.writing(Operator, import).await;
        Printer::print_one(&output, stored.with_context(|| file.display().to_string())?)
    })
}

fn read(file: &Path) -> Result<Handmade> {
    let mut bytes = Vec::new();
    File::open(file)?.take(ipuz::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= ipuz::MAX_BYTES, "the file is over the limit of {} KiB", ipuz::MAX_BYTES / 1024);
    Ok(ipuz::read(&decode(&bytes)?)?)
}
