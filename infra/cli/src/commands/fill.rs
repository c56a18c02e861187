use std::io::Read;

use anyhow::{Context, Result};
use kare_crossword::{Pattern, fill_pattern};
use kare_levels::words::lexicon;
use rand::Rng;

use super::inputs::{read_words, seeded};
use crate::arguments::Fill;
use crate::word_files::decode;

pub fn run(options: &Fill) -> Result<()> {
    let pattern = read_pattern(options).with_context(|| options.pattern.display().to_string())?;
    let lexicon = lexicon(&read_words(options.words.as_deref(), &options.columns)?.words);
    super::print(fill_pattern(&pattern, &lexicon, seeded(&options.seed).next_u64(), options.steps, &|| {
        false
    })?)
}

fn read_pattern(options: &Fill) -> Result<Pattern> {
    let mut bytes = Vec::new();
    if options.pattern.as_os_str() == "-" {
        std::io::stdin().read_to_end(&mut bytes)?;
    } else {
        bytes = std::fs::read(&options.pattern)?;
    }
    Ok(decode(&bytes)?.parse()?)
}
