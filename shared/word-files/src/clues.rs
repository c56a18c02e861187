//! From a cell or a dictionary's senses to a clue that a player can be shown.

use std::fmt;
use std::sync::LazyLock;

use kare_crossword::clue::{self, ClueError, Sense};
use kare_levels::words::is_offensive;
use regex::Regex;

use super::fields::{self, Field};
use super::{language, markup};

/// A synonym that is pointed to ranks after every sense of a fair length.
const POINTER_AWKWARDNESS: usize = 5;

const ARROWS: [char; 5] = ['►', '▶', '→', '⇒', '☞'];

/// Parts of speech and of usage.
pub const LABELS: &str =
    "isim|ad|sıfat|zarf|fiil|eylem|zamir|edat|bağlaç|ünlem|mecaz|eskimiş|argo|halk ağzında";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// `343` is what the Turkish Language Association's arrow became in dumps of its dictionary.
static SEE_ALSO: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:(?i:bkz?)[.: ]|[Bb]akınız[: ]|343 )"));
static HOMOGRAPH: LazyLock<Regex> = LazyLock::new(|| pattern(r" \((?:I{1,3}|IV|VI{0,3})\)"));
static FIRST_SENSE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:1[.)]|1 ?- |\(1\))[^0-9]"));
static NEXT_SENSE: LazyLock<Regex> = LazyLock::new(|| pattern(r" (?:[2-9][.)]|[2-9] ?-|\([2-9]\)) "));
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[0-9]{1,2}(?:\)| ?- )|[a-e]\)) ?|^[1-9]\.(\p{L})"));
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let short = r"(?:is|sf|zf|zm|ünl|mec|esk|hlk)\.";
    pattern(&format!(
        r"^(?:[(\[](?:{LABELS}|{short})[^()\[\]]*[)\]] ?|{short},? )+|^(?:(?:{LABELS}),? )+(\p{{Lu}}\p{{Ll}}+ )"
    ))
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Rule(ClueError),
    NoLetters,
    Placeholder,
    Pointer,
    Foreign,
    Offensive,
    NoSense,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Rule(cause) => return cause.fmt(out),
            Self::NoLetters => "the clue has no letters",
            Self::Placeholder => "the clue stands for a missing value",
            Self::Pointer => "the clue only points to another entry",
            Self::Foreign => "the clue is not in Turkish",
            Self::Offensive => "the clue has an offensive word",
            Self::NoSense => "none of its senses stands alone and keeps the answer secret",
        })
    }
}

/// A clue that names its source was stored once, and comes back as it was.
pub fn exported(answer: &str, text: &str) -> Result<String, Fault> {
    let text = kare_turkish::tidy(text);
    clue::check(answer, &text).map_err(Fault::Rule)?;
    Ok(text)
}

/// A cell keeps its wording, unless it was copied from a dictionary with the marks on.
pub fn written(answer: &str, cell: &str, field: Field) -> Result<String, Fault> {
    let text = cleaned(cell);
    let is_definition = field == Field::Definition;
    // A setter's "1. Murat'ın oğlu" is not numbered.
    let is_numbered = FIRST_SENSE.is_match(&text) && (is_definition || NEXT_SENSE.is_match(&text));
    if is_numbered || is_definition && LABEL.is_match(&text) {
        return Ok(best_sense(answer, [(0, text.as_str())].into_iter())?.0.text);
    }
    if text.starts_with(ARROWS) || SEE_ALSO.is_match(&text) {
        return Ok(sense(answer, &text)?.text);
    }
    clue::check(answer, &text).map_err(Fault::Rule)?;
    check_content(&text)?;
    Ok(text)
}

/// The least awkward sense and its rank, or why the first would not do.
pub fn best_sense<'a>(
    answer: &str,
    senses: impl Iterator<Item = (u32, &'a str)>,
) -> Result<(Sense, u32), Fault> {
    let (mut best, mut fault) = (None::<(Sense, u32)>, None);
    for (rank, text) in senses {
        let text = cleaned(text);
        for part in numbered_senses(&text) {
            match sense(answer, part) {
                Ok(new)
                    if best
                        .as_ref()
                        .is_none_or(|old| (new.awkwardness, rank) < (old.0.awkwardness, old.1)) =>
                {
                    best = Some((new, rank));
                }
                Ok(_) => {}
                Err(cause) => fault = fault.or(Some(cause)),
            }
        }
    }
    best.ok_or(fault.unwrap_or(Fault::NoSense))
}

/// Every usable sense that is short enough to be a clue.
pub fn short_senses(answer: &str, text: &str) -> Vec<String> {
    let text = cleaned(text);
    let usable = numbered_senses(&text).into_iter().filter_map(|part| sense(answer, part).ok());
    usable.filter(|sense| sense.awkwardness == 0).map(|sense| sense.text).collect()
}

fn numbered_senses(text: &str) -> Vec<&str> {
    if FIRST_SENSE.is_match(text) { NEXT_SENSE.split(text).collect() } else { vec![text] }
}

pub fn has_several_senses(cell: &str) -> bool {
    FIRST_SENSE.is_match(cell) && NEXT_SENSE.is_match(cell)
}

fn cleaned(text: &str) -> String {
    let text = markup::strip(text);
    if text.contains(" (") { HOMOGRAPH.replace_all(&text, "").into_owned() } else { text }
}

fn sense(answer: &str, text: &str) -> Result<Sense, Fault> {
    let text = NUMBER.replace(text, "$1");
    // A label may stand after the number, and a pointer after both.
    let unnumbered = text.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
    let inner = unnumbered.map_or(&*text, |(_, rest)| rest);
    let inner_bare = LABEL.replace(inner, "$1");
    if SEE_ALSO.is_match(&inner_bare) {
        return Err(Fault::Pointer);
    }
    let target = inner_bare.strip_prefix(ARROWS);
    let text = target.unwrap_or(if inner_bare.len() < inner.len() { &inner_bare } else { &text });
    // A quoted example follows a colon.
    let text = [": \"", ": “"].iter().find_map(|mark| text.split_once(mark)).map_or(text, |(sense, _)| sense);
    let mut sense = Sense::read(answer, text).ok_or(Fault::NoSense)?;
    check_content(text.trim())?;
    if target.is_some() {
        if is_respelling(answer, &sense.text) {
            return Err(Fault::Pointer);
        }
        sense.awkwardness += POINTER_AWKWARDNESS;
    }
    Ok(sense)
}

/// Whether the two differ only in accents and in one letter at most.
fn is_respelling(answer: &str, target: &str) -> bool {
    let (one, other) = (fields::plain(answer), fields::plain(target));
    let front = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let back = one.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    front + back + 1 >= one.len().max(other.len())
}

fn check_content(text: &str) -> Result<(), Fault> {
    // "6 × 7" is a clue; a bare number is a score or a code.
    let is_sum = text.trim_start_matches(|c: char| !c.is_ascii_digit()).contains(['+', '×', '÷', '*']);
    if !text.contains(char::is_alphabetic) && !is_sum {
        Err(Fault::NoLetters)
    } else if ["null", "nan", "none", "n/a", "#n/a", "\\n", "undefined", "true", "false"]
        .iter()
        .any(|mark| text.eq_ignore_ascii_case(mark))
    {
        Err(Fault::Placeholder)
    } else if language::is_foreign(text) {
        Err(Fault::Foreign)
    } else if kare_turkish::tokens_of_folded(&kare_turkish::fold(text)).into_iter().any(is_offensive) {
        Err(Fault::Offensive)
    } else {
        Ok(())
    }
}
