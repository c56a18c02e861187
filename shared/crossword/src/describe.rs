//! From a filled grid and its clues to the level's document.

use kare_contracts::{Features, LevelContent};

use crate::frame::Frame;
use crate::{Brief, ClueId, Crossword, Request, WordId, arrows, score};

/// Raised whenever a seed and a word list give another level than before.
const GENERATOR_VERSION: &str = "0.2.1";

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Made {
    pub crossword: Crossword,
    /// Each entry's, if its word has one.
    pub clues: Vec<Option<ClueId>>,
    pub content: LevelContent,
    pub features: Features,
}

impl Made {
    pub fn entries(&self) -> impl Iterator<Item = (WordId, Option<ClueId>)> {
        self.crossword.words().zip(self.clues.iter().copied())
    }
}

/// Scores a grid that was made elsewhere, each word with its first clue.
pub fn appraise(brief: &Brief<'_>, crossword: Crossword) -> Made {
    let clues = crossword.words().map(|word| brief.request.lexicon.first_clue(word)).collect();
    describe(brief, &Frame::new(brief, 0), crossword, clues)
}

pub(crate) fn describe(
    brief: &Brief<'_>,
    frame: &Frame,
    crossword: Crossword,
    clues: Vec<Option<ClueId>>,
) -> Made {
    let Request { lexicon, history, profile, now, seed, .. } = brief.request;
    let (quality_score, quality_parts) = score::quality(&crossword, &clues, frame, lexicon, history);
    let content = LevelContent {
        target_difficulty: profile.name,
        grid_size: crossword.size,
        word_count: crossword.entries.len() as u32,
        words_breakdown: crossword.words().map(|word| lexicon.tier(word)).collect(),
        reused_words: crossword.words().filter(|&word| history.usage(word).cooldown_until > now).count()
            as u32,
        computed_difficulty_score: score::difficulty(&crossword, lexicon),
        quality_score,
        quality_parts,
        grid_json: crossword.grid(frame.shape),
        clues_json: crossword.clues(lexicon, &clues),
        credits: Vec::new(),
        solution_hash: crossword.solution_hash(lexicon, frame.shape),
        seed: seed.to_string(),
        generator_version: GENERATOR_VERSION.to_owned(),
    };
    let mut features = Features::of(frame.layout(), frame.shape);
    features.theme = brief.theme.map(str::to_owned);
    features.ratios = brief.track.is_pack().then_some(profile.ratios);
    if frame.has_arrows {
        features.arrows = arrows::of(&content.clues_json);
    }
    Made { crossword, clues, content, features }
}
