//! `kare audit`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use kare_simulation::hosting::{Ledger, LedgerLine};
use serde::Deserialize;
use serde_json::Value;

use crate::terminal::print;
use crate::word_files::decode;

pub fn run(file: &Path) -> Result<()> {
    let ledger = read(file).with_context(|| file.display().to_string())?;
    let (points, _) = ledger.replay()?;
    print(format_args!(
        "All {} attempts dropped what the seed gives. The board has {points} points.",
        ledger.attempts.len()
    ))
}

fn read(file: &Path) -> Result<Ledger> {
    let text = decode(&std::fs::read(file)?)?;
    let pages: Vec<Value> =
        serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<_, _>>()?;
    let (first, rest) = pages.split_first().context("the file is empty")?;
    ensure!(
        first.get("seed").is_none_or(Value::is_string),
        "the event is not over, so its seed is still secret"
    );
    let mut ledger = Ledger::deserialize(first).context("this is not the first page of a ledger")?;
    for page in rest {
        ledger.attempts.extend(Vec::<LedgerLine>::deserialize(&page["attempts"])?);
    }
    ensure!(
        rest.last().unwrap_or(first)["nextCursor"].is_null(),
        "the last page has a nextCursor; add the pages that follow it"
    );
    Ok(ledger)
}
