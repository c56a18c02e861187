//! `kare words`.

use std::io::{BufWriter, Write, stdout};
use std::path::Path;

use anyhow::{Result, ensure};
use kare_common::db::{AdminTx, Database, Operator};
use kare_levels::pool::PoolCache;
use kare_levels::stock::{self, WordCounts};
use kare_levels::word_list::{self, WordList};
use kare_levels::words::{self, Replace, Stored};

use super::{print, session};
use crate::arguments::{Import, TableFormat, Words};
use crate::terminal;
use crate::word_files::{self, Reading};

/// How many notes on rows are shown without `--verbose`.
const NOTES_SHOWN: usize = 100;

pub fn run(data_dir: Option<&Path>, command: Words) -> Result<()> {
    let store = |rows: &WordList, replace, skipped| {
        session::run(data_dir, async |session| {
            store(&session.database().await?, rows, replace, skipped).await
        })
    };
    match command {
        Words::Import(options) => {
            let reading = read(&options)?;
            let (skipped, list) = (reading.file.skipped, reading.into_list());
            match options {
                Import { dry_run: true, .. } => print_rows(&list, skipped),
                Import { overwrite: true, .. } => store(&list, Replace::Everything, skipped),
                Import { add_clues: true, .. } => store(&list, Replace::Nothing, skipped),
                _ => store(&list, Replace::Imported, skipped),
            }
        }
        Words::Seed => store(&WordList::bundled(), Replace::Nothing, 0),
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
        Words::Export { format, clues } => {
            session::run(data_dir, async |session| export(&session.database().await?, format, clues).await)
        }
        Words::Stats => session::run(data_dir, async |session| stats(&session.database().await?).await),
    }
}

fn read(options: &Import) -> Result<Reading> {
    let read = if options.add_clues { word_files::read_all_clues } else { word_files::read_columns };
    let reading = read(&options.file, &options.columns)?;
    let Reading { file, layout, .. } = &reading;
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
    Ok(reading)
}

fn print_rows(list: &WordList, skipped: usize) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "word\tdifficulty\tdefinition")?;
    let further = list.clues_by_word();
    for word in &list.words {
        let first = word.definition.as_deref().unwrap_or_default();
        let others = further.get(word.word.as_str()).into_iter().flatten().filter(|clue| !clue.is_retired());
        for text in
            [first].into_iter().chain(others.map(|clue| clue.text.as_str()).filter(|&text| text != first))
        {
            writeln!(out, "{}\t{}\t{text}", word.word, word.tier())?;
        }
    }
    out.flush()?;
    eprintln!("{} words read, {skipped} skipped; nothing was stored", list.words.len());
    Ok(())
}

async fn store(database: &Database, list: &WordList, replace: Replace, skipped: usize) -> Result<()> {
    let rows = &list.words;
    let progress = terminal::progress("Storing", rows.len() as u64);
    let write = async |tx: AdminTx| list.store(&tx, replace, |done| progress.inc(done as u64)).await;
    let (Stored { added, updated, clues_kept }, clues_added) = database.writing(Operator, write).await?;
    progress.finish_and_clear();
    if !list.clues.is_empty() {
        eprintln!("Clues added beside the words' first ones: {clues_added}.");
    }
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

async fn export(database: &Database, format: TableFormat, with_clues: bool) -> Result<()> {
    let list = database.reading(Operator, async |tx| word_list::stored(&tx).await).await?;
    let mut out = BufWriter::new(stdout().lock());
    let delimiter = match format {
        TableFormat::Tsv => b'\t',
        TableFormat::Csv => write!(out, "\u{feff}").map(|()| b',')?,
    };
    Ok(if with_clues {
        word_files::write_bank(out, delimiter, &list)
    } else {
        word_files::write(out, delimiter, &list.words)
    }?)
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
