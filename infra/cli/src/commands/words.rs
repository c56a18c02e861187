//! `kare words`.

use std::io::{BufWriter, Write, stdout};
use std::path::Path;

use anyhow::{Result, ensure};
use kare_common::db::{AdminTx, Database, Operator};
use kare_levels::pool::PoolCache;
use kare_levels::stock::{self, WordCounts};
use kare_levels::words::{self, NewWord, Replace, Stored};

use super::{print, session};
use crate::arguments::{Import, TableFormat, Words};
use crate::terminal;
use crate::word_files::{self, Reading, WordFile};

/// How many notes on rows are shown without `--verbose`.
const NOTES_SHOWN: usize = 100;

pub fn run(data_dir: Option<&Path>, command: Words) -> Result<()> {
    let store = |rows: &[NewWord], replace, skipped| {
        session::run(data_dir, async |session| {
            store(&session.database().await?, rows, replace, skipped).await
        })
    };
    match command {
        Words::Import(options) => {
            let file = read(&options)?;
            match options {
                Import { dry_run: true, .. } => print_rows(&file),
                Import { overwrite: true, .. } => store(&file.words, Replace::Everything, file.skipped),
                _ => store(&file.words, Replace::Imported, file.skipped),
            }
        }
        Words::Seed => store(&words::bundled(), Replace::Nothing, 0),
        Words::Frequencies { file } => {
            let scores = word_files::read_frequencies(&file)?;
            session::run(data_dir, async |session| {
                let changed = session
                    .database()
                    .await?
                    .writing(Operator, async |tx| words::set_frequencies(&tx, &scores).await)
                    .await?;
                print(format_args!("{changed} words updated, from {} in the file", scores.len()))
            })
        }
        Words::Export { format } => {
            session::run(data_dir, async |session| export(&session.database().await?, format).await)
        }
        Words::Stats => session::run(data_dir, async |session| stats(&session.database().await?).await),
    }
}

fn read(options: &Import) -> Result<WordFile> {
    let Reading { file, layout } = word_files::read_columns(&options.file, &options.columns)?;
    for line in layout {
        eprintln!("{}: {line}", options.file.display());
    }
    let shown = if options.verbose { file.notes.len() } else { NOTES_SHOWN.min(file.notes.len()) };
    for note in &file.notes[..shown] {
        eprintln!("{}: {note}", options.file.display());
    }
    if shown < file.notes.len() {
        eprintln!("… and {} more; --verbose shows all.", file.notes.len() - shown);
    }
    ensure!(!file.words.is_empty(), "{} holds no usable Turkish word", options.file.display());
    Ok(file)
}

fn print_rows(file: &WordFile) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "word\tdifficulty\tdefinition")?;
    for word in &file.words {
        writeln!(out, "{}\t{}\t{}", word.word, word.tier(), word.definition.as_deref().unwrap_or_default())?;
    }
    out.flush()?;
    eprintln!("{} words read, {} skipped; nothing was stored", file.words.len(), file.skipped);
    Ok(())
}

async fn store(database: &Database, rows: &[NewWord], replace: Replace, skipped: usize) -> Result<()> {
    let progress = terminal::progress("Storing", rows.len() as u64);
    let write = async |tx: AdminTx| words::store(&tx, rows, replace, |done| progress.inc(done as u64)).await;
    let Stored { added, updated, clues_kept } = database.writing(Operator, write).await?;
    progress.finish_and_clear();
    if clues_kept > 0 && replace == Replace::Imported {
        eprintln!(
            "Stored clues that differ from the file's and were kept: {clues_kept}. --overwrite replaces them."
        );
    }
    print(format_args!(
        "{added} added, {updated} updated, {} unchanged, {skipped} skipped",
        rows.len() - added - updated
    ))
}

async fn export(database: &Database, format: TableFormat) -> Result<()> {
    let rows = database.reading(Operator, async |tx| words::all(&tx).await).await?;
    let mut out = BufWriter::new(stdout().lock());
    let delimiter = match format {
        TableFormat::Tsv => b'\t',
        TableFormat::Csv => write!(out, "\u{feff}").map(|()| b',')?,
    };
    Ok(word_files::write(out, delimiter, &rows)?)
}

async fn stats(database: &Database) -> Result<()> {
    let read = async |tx: AdminTx| {
        anyhow::Ok(stock::report(
            &PoolCache::default().load(&tx).await?,
            &kare_levels::profiles::all(&tx).await?,
        ))
    };
    let report = database.reading(Operator, read).await?;
    let row = |tier: &str, length: &str, WordCounts { free, cooling, resting, locked, without_clue }| {
        print(format_args!(
            "{tier:<8}{length:>6}{free:>8}{cooling:>9}{resting:>9}{locked:>8}{without_clue:>9}"
        ))
    };
    print("tier    length    free  cooling  resting  locked  no clue")?;
    for group in &report.groups {
        row(group.difficulty.as_str(), &group.length.to_string(), group.counts)?;
    }
    row("all", "", report.total)?;
    print(format_args!("\nAbout {} levels before a cooling word is reused.", report.levels_before_reuse))
}
