//! The difficulty and quality scores. `docs/levels.md` states both formulas.

use kare_contracts::{Annoyances, Difficulty, QualityParts};

use crate::frame::Frame;
use crate::{ClueId, Crossword, History, Lexicon, Square, WordId, clue};

/// Solvers mind a line of this many blocks.
pub(crate) const BLOCK_LINE: u8 = 4;

/// A word feels new again after this many levels.
const FORGOTTEN_AFTER: f64 = 500.0;

/// 25 times the mean tier, moved by at most 4 for missing crossings and obscure words.
pub(crate) fn difficulty(crossword: &Crossword, lexicon: &Lexicon) -> u8 {
    let base = 25.0 * mean(crossword, |word| f64::from(lexicon.tier(word) as u8 + 1));
    let obscure = mean(crossword, |word| f64::from(lexicon.is_obscure(word)));
    let adjustment = 20.0 * (0.9 - crossword.checked_share()) + 20.0 * obscure;
    (base + adjustment.clamp(-4.0, 4.0)).round().min(100.0) as u8
}

pub(crate) fn quality(
    crossword: &Crossword,
    clues: &[Option<ClueId>],
    frame: &Frame,
    lexicon: &Lexicon,
    history: &History,
) -> (u8, QualityParts) {
    let freshness =
        |word| history.levels_rested(word).map_or(1.0, |levels| scale(levels as f64, 0.0, FORGOTTEN_AFTER));
    let clue_lengths: Vec<u8> =
        clues.iter().map(|clue| clue.map_or(0, |clue| lexicon.bank.get(clue).word_count)).collect();
    let brevity: f64 = clue_lengths.iter().map(|&words| scale(words.into(), 16.0, 6.0)).sum();
    let density = 25.0 * scale(crossword.checked_share(), 0.5, 0.95)
        + 15.0 * scale(crossword.letter_share_of(frame.shape), 0.5, 0.85);
    let annoyances = annoyances(crossword, &clue_lengths, frame, lexicon);
    let Annoyances { expert_crossings, weak_entries, block_lines, long_clues } = annoyances;
    // Per 30 entries, so that a large grid is not marked down for its size.
    let weight = 2 * expert_crossings + 3 * weak_entries + 4 * block_lines + long_clues;
    let parts = QualityParts {
        density: density.round() as u8,
        word_length: (25.0 * scale(crossword.mean_word_length(), 3.0, 5.0)).round() as u8,
        freshness: (15.0 * mean(crossword, freshness)).round() as u8,
        clues: (20.0 * brevity / clues.len().max(1) as f64).round() as u8,
        penalty: (30 * weight).div_ceil(crossword.entries.len().max(30) as u32),
        annoyances,
    };
    let earned = parts.density + parts.word_length + parts.freshness + parts.clues;
    (u32::from(earned).saturating_sub(parts.penalty) as u8, parts)
}

fn annoyances(crossword: &Crossword, clue_lengths: &[u8], frame: &Frame, lexicon: &Lexicon) -> Annoyances {
    let cells = crossword.words_by_cell();
    let is_expert = |&word: &WordId| lexicon.tier(word) == Difficulty::Expert;
    let expert_crossings = cells.values().filter(|words| words.len() == 2 && words.iter().all(is_expert));
    let weak_entries = crossword.entries.iter().filter(|entry| {
        let checked = entry.slot.cells().filter(|cell| cells[cell].len() == 2).count();
        2 * checked < usize::from(entry.slot.length)
    });
    let block_runs = crossword.pattern(frame.shape).runs(|square| square == Square::Block);
    let long_clues = clue_lengths.iter().filter(|&&words| usize::from(words) > clue::MAX_WORDS);
    Annoyances {
        expert_crossings: expert_crossings.count() as u32,
        weak_entries: weak_entries.count() as u32,
        block_lines: block_runs.iter().filter(|run| run.length >= BLOCK_LINE).count() as u32,
        long_clues: long_clues.count() as u32,
    }
}

fn mean(crossword: &Crossword, value: impl Fn(WordId) -> f64) -> f64 {
    crossword.words().map(value).sum::<f64>() / crossword.entries.len().max(1) as f64
}

/// 0 at `worst` and beyond, 1 at `best` and beyond, and a straight line between.
fn scale(value: f64, worst: f64, best: f64) -> f64 {
    ((value - worst) / (best - worst)).clamp(0.0, 1.0)
}
