//! KeNet, the Turkish WordNet: each synset has words, their sense numbers and one definition.

use anyhow::{Result, anyhow, ensure};
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

use super::fields::Field;
use super::limits;
use super::rows::{Row, Rows};
use super::text::LineCounter;

/// A word's synonyms rank after every definition of it.
const SYNONYM_RANK: u32 = 100;

#[derive(Default)]
struct Synset {
    /// Each word, and which of its senses this is.
    literals: Vec<(String, String)>,
    definition: String,
}

pub fn read(text: &str, rows: &mut Rows) -> Result<()> {
    ensure!(text.contains("<SYNSET"), "this is XML or HTML, but not KeNet's, which has SYNSET elements");
    let (mut reader, mut lines) = (Reader::from_str(text), LineCounter::new(text));
    let (mut open, mut synset): (Vec<String>, Synset) = Default::default();
    loop {
        let event = reader.read_event();
        let line = lines.line_at(reader.buffer_position() as usize);
        let content = match event.map_err(|cause| anyhow!("line {line}: this is not valid XML: {cause}"))? {
            Event::Start(element) => {
                open.push(element.name().as_ref().to_owned());
                limits::NESTING.check_at(line, open.len())?;
                limits::SYNONYMS.check_at(line, synset.literals.len())?;
                if element.name().as_ref() == "LITERAL" {
                    synset.literals.push(Default::default());
                }
                continue;
            }
            Event::End(_) => {
                if open.pop().is_some_and(|name| name == "SYNSET") {
                    add(line, &std::mem::take(&mut synset), rows)?;
                }
                continue;
            }
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => character.to_string(),
                _ => resolve_predefined_entity(&entity.xml10_content()).unwrap_or_default().to_owned(),
            },
            Event::Eof => {
                ensure!(open.is_empty(), "line {line}: the file is cut short");
                return Ok(());
            }
            _ => continue,
        };
        match (open.last().map(String::as_str), synset.literals.last_mut()) {
            (Some("LITERAL"), Some((word, _))) => *word += &content,
            (Some("SENSE"), Some((_, sense))) => *sense += &content,
            (Some("DEF"), _) => synset.definition += &content,
            _ => {}
        }
    }
}

fn add(line: usize, synset: &Synset, rows: &mut Rows) -> Result<()> {
    limits::ENTRY_BYTES.check_at(line, synset.definition.len())?;
    for (word, sense) in &synset.literals {
        let rank = sense.trim().parse::<u8>().map_or(1, u32::from);
        let definitions = synset
            .definition
            .split('|')
            .filter(|text| text.trim() != "NO DEFINITION")
            .map(|text| (rank, text));
        let synonyms = synset.literals.iter().map(|(synonym, _)| (SYNONYM_RANK + rank, synonym.as_str()));
        let senses = Some(definitions.chain(synonyms).collect());
        rows.add(&Row { line, values: vec![(Field::Word, word)], senses, is_offensive: false })?;
    }
    Ok(())
}
