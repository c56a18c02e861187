//! Writes levels to standard output: each at once, or all as a booklet at the end.

use anyhow::Result;
use kare_contracts::LevelDocument;
use kare_crossword::print::{self, Style};
use kare_crossword::{export, ipuz};

use crate::arguments::{LevelFormat, Output};
use crate::terminal;

pub struct Printer<'a> {
    output: &'a Output,
    gathered: Vec<LevelDocument>,
}

impl<'a> Printer<'a> {
    pub fn new(output: &'a Output) -> Self {
        Self { output, gathered: Vec::new() }
    }

    pub fn print(&mut self, level: LevelDocument) -> Result<()> {
        let (content, features) = (&level.content, &level.features);
        terminal::print(match self.output.format {
            LevelFormat::Text => format!("{}: {}", level.id, export::text(content)),
            LevelFormat::Json => serde_json::to_string(&level)?,
            LevelFormat::Svg => print::svg(content, features, true),
            LevelFormat::Ipuz => ipuz::write(content, features, &level.id.to_string()).to_string(),
            LevelFormat::Booklet => {
                self.gathered.push(level);
                return Ok(());
            }
        })
    }

    /// Also after a failure, so that the levels before it are not lost.
    pub fn finish(self) -> Result<()> {
        let Output { title, paper, numbering, .. } = self.output;
        let levels: Vec<_> = self.gathered.iter().map(|level| (&level.content, &level.features)).collect();
        if levels.is_empty() {
            Ok(())
        } else {
            terminal::print(print::booklet(title, &levels, Style::new(*paper, *numbering)))
        }
    }

    pub fn print_one(output: &Output, level: LevelDocument) -> Result<()> {
        let mut printer = Printer::new(output);
        printer.print(level)?;
        printer.finish()
    }
}
