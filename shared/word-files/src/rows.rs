//! What every format's rows go through: spelling, tiers, the clue rules and merging.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use kare_levels::clues::{ClueStatus, NewClue};
use kare_levels::words::{MAX_TAGS, NewWord, is_offensive};

use super::clues::{self, Fault};
use super::fields::{self, Field};
use super::{Reading, WordFile, headword, language, limits, tags};

/// A row as the file has it. An empty text is no value.
#[derive(Default)]
pub struct Row<'a> {
    pub line: usize,
    pub values: Vec<(Field, &'a str)>,
    /// A dictionary's senses, each with its rank. Unlike a clue, they are cleaned and chosen from,
    /// and the word may come again with more.
    pub senses: Option<Vec<(u32, &'a str)>>,
    pub is_offensive: bool,
}

impl Row<'_> {
    fn all(&self, wanted: Field) -> impl Iterator<Item = &str> {
        let cells = self.values.iter().filter(move |(field, _)| *field == wanted);
        cells.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    fn get(&self, wanted: Field) -> Option<&str> {
        self.all(wanted).next()
    }

    fn clue_status(&self) -> Result<Option<ClueStatus>, String> {
        field(self, Field::ClueStatus, "unchecked, checked or retired", |text| {
            fields::plain(text).parse().ok()
        })
    }

    /// Each cell's clue and each short sense, with `best` first.
    fn usable_clues(&self, answer: &str, best: Option<&String>) -> Vec<String> {
        let mut texts: Vec<String> = best.cloned().into_iter().collect();
        for field in
            [Field::Clue, Field::Definition].into_iter().filter(|_| self.get(Field::ClueSource).is_none())
        {
            for cell in self.all(field) {
                if clues::has_several_senses(cell) {
                    texts.extend(clues::short_senses(answer, cell));
                } else {
                    texts.extend(clues::written(answer, cell, field).ok());
                }
            }
        }
        texts.extend(self.senses.iter().flatten().flat_map(|(_, sense)| clues::short_senses(answer, sense)));
        texts
    }
}

struct Kept {
    word: NewWord,
    line: usize,
    /// How awkward the clue is, then its rank. The least wins.
    clue_order: (usize, u32),
    clues: Vec<NewClue>,
}

#[derive(Default)]
pub struct Rows {
    kept: HashMap<String, Box<Kept>>,
    reading: Reading,
    seen: usize,
    tags: usize,
    foreign_clues: usize,
    keeps_all_clues: bool,
    /// Put before each line number.
    pub sheet: String,
}

impl Rows {
    pub fn with_all_clues() -> Self {
        Self { keeps_all_clues: true, ..Self::default() }
    }

    /// Says how the file, or a sheet of it, is read.
    pub fn describe(&mut self, layout: impl std::fmt::Display) {
        self.reading.layout.push(format!("{}{layout}", self.sheet));
    }

    pub fn note(&mut self, line: usize, note: impl std::fmt::Display) {
        self.reading.file.notes.push(format!("{}line {line}: {note}", self.sheet));
    }

    pub fn skip(&mut self, line: usize, reason: impl std::fmt::Display) -> Result<()> {
        self.count()?;
        self.reading.file.skipped += 1;
        self.note(line, format_args!("skipped: {reason}"));
        Ok(())
    }

    fn count(&mut self) -> Result<()> {
        self.seen += 1;
        limits::ROWS.check(self.seen)
    }

    pub fn add(&mut self, row: &Row<'_>) -> Result<()> {
        limits::ENTRY_BYTES.check_at(row.line, row.values.iter().map(|(_, value)| value.len()).sum())?;
        match row.get(Field::Language).filter(|name| !language::is_turkish(name)) {
            // A dictionary of many languages is expected to hold others.
            Some(_) if row.senses.is_some() => Ok(()),
            Some(name) => self.skip(row.line, format_args!("the language is {name:?}, not Turkish")),
            None => match read_word(row) {
                Ok(word) => self.keep(row, word),
                Err(reason) => self.skip(row.line, reason),
            },
        }
    }

    fn keep(&mut self, row: &Row<'_>, mut word: NewWord) -> Result<()> {
        let status = row.clue_status().unwrap_or_default();
        // A file that says how each clue stands is a whole bank.
        let keeps_all = self.keeps_all_clues || status.is_some();
        let best = self.choose_clue(row, &word.word);
        let texts = if keeps_all {
            row.usable_clues(&word.word, best.as_ref().map(|(text, _)| text))
        } else {
            Vec::new()
        };
        let further = texts.into_iter().map(|text| {
            let mut clue = NewClue::new(word.word.clone(), text);
            (clue.source, clue.status, clue.tags) =
                (word.clue_source, status, tags::read(row.all(Field::ClueTags)).0);
            clue
        });
        let further: Vec<NewClue> = further.collect();
        let (clue, clue_order) = best.filter(|_| status != Some(ClueStatus::Retired)).unzip();
        let clue_order = clue_order.unwrap_or((usize::MAX, 0));
        (word.definition, word.is_sense) = (clue, row.senses.is_some());
        word.tags = self.choose_tags(row, &word.word)?;
        let is_spaced = |spelling: &String| {
            spelling.contains(' ') && kare_turkish::spell(spelling).as_ref() == Ok(&word.word)
        };
        if let Some(spelling) = row.get(Field::Spelling).map(kare_turkish::tidy).filter(is_spaced) {
            self.reading.spellings.insert(word.word.clone(), spelling);
        }
        match self.kept.entry(std::mem::take(&mut word.word)) {
            Entry::Vacant(place) => {
                place.insert(Box::new(Kept { word, line: row.line, clue_order, clues: further }));
            }
            Entry::Occupied(mut place) => {
                let repeat = format!("{} is on line {} already", place.key(), place.get().line);
                let first = place.get_mut();
                first.word.difficulty = first.word.difficulty.or(word.difficulty);
                first.word.freq_score = first.word.freq_score.or(word.freq_score);
                first.word.locked |= word.locked;
                word.tags.retain(|tag| !first.word.tags.contains(tag));
                first.word.tags.extend(word.tags);
                first.word.tags.truncate(MAX_TAGS);
                first.clues.extend(further);
                if clue_order < first.clue_order {
                    (first.word.definition, first.word.clue_source, first.clue_order) =
                        (word.definition, word.clue_source, clue_order);
                    first.word.is_sense = word.is_sense;
                } else if row.senses.is_none() && !keeps_all {
                    return self.skip(row.line, repeat);
                }
            }
        }
        self.count()
    }

    fn choose_tags(&mut self, row: &Row<'_>, answer: &str) -> Result<Vec<String>> {
        let (tags, fault) = tags::read(row.all(Field::Tags));
        if let Some(fault) = fault {
            self.note(row.line, format_args!("{answer} is kept without some tags: {fault}"));
        }
        self.tags += tags.len();
        limits::TAGS.check(self.tags)?;
        Ok(tags)
    }

    fn choose_clue(&mut self, row: &Row<'_>, answer: &str) -> Option<(String, (usize, u32))> {
        let written = match (row.get(Field::Clue), row.get(Field::Definition)) {
            (Some(text), _) | (_, Some(text)) if row.get(Field::ClueSource).is_some() => {
                Some(clues::exported(answer, text))
            }
            (Some(text), _) => Some(clues::written(answer, text, Field::Clue)),
            (_, text) => text.map(|text| clues::written(answer, text, Field::Definition)),
        };
        let chosen = match written {
            Some(Ok(clue)) => return Some((clue, (0, 0))),
            Some(Err(fault)) => {
                self.note_fault(row, answer, fault);
                clues::best_sense(answer, row.senses.iter().flatten().copied()).ok()
            }
            None => match clues::best_sense(answer, row.senses.iter().flatten().copied()) {
                Err(fault @ (Fault::Foreign | Fault::Offensive)) => {
                    self.note_fault(row, answer, fault);
                    None
                }
                outcome => outcome.ok(),
            },
        };
        chosen.map(|(sense, rank)| (sense.text, (sense.awkwardness, rank)))
    }

    fn note_fault(&mut self, row: &Row<'_>, answer: &str, fault: Fault) {
        self.foreign_clues += usize::from(fault == Fault::Foreign);
        self.note(row.line, format_args!("{answer} is kept without this clue: {fault}"));
    }

    /// A short clue does not show its language, but the rest of its file does.
    fn drop_clues_of_a_foreign_file(&mut self) {
        let clues = self.kept.values().filter_map(|kept| kept.word.definition.as_deref());
        if self.foreign_clues > clues.filter(|clue| language::has_turkish_letter(clue)).count() {
            self.kept.values_mut().for_each(|kept| {
                kept.word.definition.take_if(|clue| !language::has_turkish_letter(clue));
                kept.clues.retain(|clue| language::has_turkish_letter(&clue.text));
            });
            self.describe("most clues are in another language, so those without a Turkish letter are left");
        }
    }

    pub fn finish(mut self) -> Reading {
        self.sheet.clear();
        if self.foreign_clues > 1 {
            self.drop_clues_of_a_foreign_file();
        }
        let mut all: Vec<_> = self.kept.into_iter().collect();
        all.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        for (_, kept) in &mut all {
            let mut seen = std::collections::HashSet::new();
            self.reading.clues.extend(kept.clues.drain(..).filter(|clue| seen.insert(clue.text.clone())));
        }
        let words = all.into_iter().map(|(word, kept)| NewWord { word, ..kept.word });
        Reading { file: WordFile { words: words.collect(), ..self.reading.file }, ..self.reading }
    }
}

fn field<T>(
    row: &Row<'_>,
    field: Field,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    row.get(field).map(|text| read(text).ok_or_else(|| format!("{text:?} is not {expected}"))).transpose()
}

fn read_word(row: &Row<'_>) -> Result<NewWord, String> {
    row.clue_status()?;
    let written = row.get(Field::Word).ok_or("the word is missing")?;
    let word = kare_turkish::spell(&headword::bare(written))
        .map_err(|cause| format!("{:?}: {cause}", written.chars().take(40).collect::<String>()))?;
    let score = |text: &str| text.replace(',', ".").parse().ok().filter(|score| (0.0..=1.0).contains(score));
    let truth = |text: &str| match fields::plain(text).as_str() {
        "true" | "yes" | "1" | "evet" | "dogru" => Some(true),
        "false" | "no" | "0" | "hayir" | "yanlis" => Some(false),
        _ => None,
    };
    Ok(NewWord {
        difficulty: field(
            row,
            Field::Difficulty,
            "a tier (easy, medium, hard, expert; kolay, orta, zor, uzman); --difficulty-column none leaves the column",
            fields::tier,
        )?,
        freq_score: field(row, Field::Frequency, "a freq_score from 0 to 1", score)?,
        clue_source: field(row, Field::ClueSource, "a clue_source", |text| fields::plain(text).parse().ok())?,
        locked: field(row, Field::Locked, "true or false", truth)?
            .unwrap_or_else(|| row.is_offensive || is_offensive(&word)),
        word,
        ..NewWord::default()
    })
}
