//! The rules of a good level, checked on the finished grid without trusting the searches.

use std::collections::BTreeSet;

use kare_contracts::{Difficulty, PerTier, Position, Profile};

use crate::arrows::CLUES_IN_A_CELL;
use crate::frame::Frame;
use crate::{Brief, Crossword, Lexicon, Square, WordId, arrows};

pub(crate) const MIN_ANCHORS: usize = 2;

/// The most two-letter entries, in percent of all.
pub(crate) const MAX_PAIR_PERCENT: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    LinesAreNotEntries,
    CrossingDisagrees,
    InPieces,
    TooFewChecked,
    TooFewLetters,
    WordCount,
    TooFewAnchors,
    TooManyPairs,
    OffQuota,
    WordsClash,
}

impl Fault {
    /// Whether other words in the same pattern could mend it.
    pub(crate) fn lies_in_words(self) -> bool {
        matches!(self, Self::CrossingDisagrees | Self::OffQuota | Self::WordsClash)
    }
}

pub fn faults(crossword: &Crossword, lexicon: &Lexicon, profile: &Profile) -> Vec<Fault> {
    let frame = Frame::square(profile, crossword.size);
    faults_in(&frame, crossword, lexicon, profile, |a, b| lexicon.clash(a, b))
}

/// The same, for a level of the brief's layout and size.
pub fn faults_for(brief: &Brief<'_>, crossword: &Crossword) -> Vec<Fault> {
    let (lexicon, profile) = (brief.request.lexicon, brief.request.profile);
    faults_in(&Frame::new(brief, 0), crossword, lexicon, profile, |a, b| lexicon.clash(a, b))
}

pub(crate) fn faults_in(
    frame: &Frame,
    crossword: &Crossword,
    lexicon: &Lexicon,
    profile: &Profile,
    clash: impl Fn(WordId, WordId) -> bool,
) -> Vec<Fault> {
    let entries = &crossword.entries;
    let solution = crossword.solution_in(lexicon, frame.shape);
    let count = entries.len() as u32;
    let of_length = |test: &dyn Fn(u8) -> bool| entries.iter().filter(|e| test(e.slot.length)).count();
    let tiers: PerTier = crossword.words().map(|word| lexicon.tier(word)).collect();
    let is_written = |entry: &crate::Entry| {
        let letters = lexicon.letters(entry.word).iter().copied().map(Square::Given);
        entry.slot.cells().map(|cell| solution.get(cell)).eq(letters)
    };
    let clashes = |(index, word)| crossword.words().take(index).any(|other| clash(word, other));
    let rules = [
        (Fault::LinesAreNotEntries, solution.slots().into_iter().eq(entries.iter().map(|e| e.slot))),
        (Fault::CrossingDisagrees, entries.iter().all(is_written)),
        (Fault::InPieces, is_connected(crossword.words_by_cell().into_keys().collect())),
        (Fault::TooFewChecked, crossword.checked_share() >= frame.min_checked),
        (Fault::TooFewLetters, crossword.letter_share_of(frame.shape) >= frame.min_letters),
        (Fault::WordCount, frame.words.contains(&count)),
        (Fault::TooFewAnchors, of_length(&|length| length >= frame.anchor_length()) >= MIN_ANCHORS),
        (Fault::TooManyPairs, 100 * of_length(&|length| length == 2) <= MAX_PAIR_PERCENT * entries.len()),
        (
            Fault::OffQuota,
            Difficulty::ALL.iter().all(|&tier| profile.quota(tier, count).contains(&tiers[tier])),
        ),
        (Fault::WordsClash, !crossword.words().enumerate().any(clashes)),
    ];
    rules.into_iter().filter(|(_, holds)| !holds).map(|(fault, _)| fault).collect()
}

/// Whether every entry has a cell for its clue, no cell holds three, and few hold none.
pub(crate) fn has_room_for_clues(frame: &Frame, crossword: &Crossword) -> bool {
    let pattern = crossword.pattern(frame.shape);
    let mut held = vec![0; pattern.area()];
    for entry in &crossword.entries {
        match arrows::clue_cell(entry.slot) {
            Some((cell, _)) if pattern.get(cell) == Square::Block => held[pattern.index(cell)] += 1,
            _ => return false,
        }
    }
    let is_empty = |&cell: &Position| pattern.get(cell) == Square::Block && held[pattern.index(cell)] == 0;
    held.iter().all(|&clues| clues <= CLUES_IN_A_CELL)
        && pattern.cells().filter(is_empty).count() as u32 <= frame.most_empty_cells()
}

fn is_connected(mut unreached: BTreeSet<Position>) -> bool {
    let mut reached: Vec<Position> = unreached.pop_first().into_iter().collect();
    while let Some(Position { row, col }) = reached.pop() {
        let neighbours =
            [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
        reached
            .extend(neighbours.into_iter().filter_map(|(row, col)| unreached.take(&Position { row, col })));
    }
    unreached.is_empty()
}
