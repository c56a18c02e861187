//! What a partial grid is charged for straying from the rules that only a whole grid can break. Penalties are in bits, like
//! the score, and are lifted as soon as a grid is back on course.

use kare_contracts::{Position, Shape};

use super::state::Tally;
use crate::arithmetic::BIT;
use crate::check::MAX_PAIR_PERCENT;
use crate::frame::Frame;
use crate::pool::USUAL_WORD_DENSITY;
use crate::task::Task;

/// For blocks, unchecked cells and two-letter words: the part of the profile's limit to aim
/// under, and the cost of the square of any excess.
const AIMS: [f32; 3] = [0.85, 0.7, 1.0];
const EXCESS_COSTS: [f32; 3] = [0.25, 0.25, 1.1];

/// The same for an arrow-word, whose limits are looser than what a run should average.
const ARROW_AIMS: [f32; 3] = [0.78, 0.62, 1.0];
const ARROW_EXCESS_COSTS: [f32; 3] = [0.4, 0.25, 1.1];

/// The usual shares of blocks, unchecked cells and two-letter words in an arrow-word's edge.
const ON_EDGE: [f32; 3] = [0.58, 0.42, 0.0];

/// For a block that holds no clue. It is high, so that the few allowed are kept for the last rows.
const EMPTY_CELL_COST: f32 = 6.0;

/// For each piece beyond the first, by the last row.
const PIECE_COST: f32 = 3.5;

/// The cost of a tier's squared drift, over the variance of the words still to come.
const DRIFT_COST: f32 = 1.65;
const ARROW_DRIFT_COST: f32 = 3.0;
const LEAST_VARIANCE: f32 = 0.47;

pub(super) struct Penalties {
    stiffness: [f32; 4],
    /// How many blocks, unchecked cells and two-letter words are on course so far.
    on_course: [f32; 3],
    piece_cost: f32,
    most_blocks: u8,
    most_words: u8,
    most_empty: u8,
    excess_costs: [f32; 3],
}

impl Penalties {
    /// As they stand once `cell` is written.
    pub fn at(cell: Position, shape: Shape, task: &Task<'_>) -> Self {
        let (profile, frame) = (task.profile, &task.frame);
        let (area, cols) = (shape.area() as f32, shape.cols());
        let written = (f32::from(cell.row) * f32::from(cols) + f32::from(cols.min(cell.col + 1))).min(area);
        let progress = written / area;
        let (aims, excess_costs) =
            if frame.has_arrows { (ARROW_AIMS, ARROW_EXCESS_COSTS) } else { (AIMS, EXCESS_COSTS) };
        let most_blocks = (area * (1.0 - frame.min_letters as f32) + 0.001).floor();
        let letters = area - aims[0] * most_blocks;
        let pairs = profile.max_word_density as f32 * letters * MAX_PAIR_PERCENT as f32 / 100.0;
        let limits = [most_blocks, letters * (1.0 - frame.min_checked as f32), pairs];
        // An arrow-word's edge takes a share of its own.
        let edge_up_to = |cells: f32| {
            let in_last_row = (cells - (area - f32::from(cols))).max(0.0);
            if frame.has_arrows {
                ((cells - in_last_row) / f32::from(cols)).floor() + in_last_row
            } else {
                0.0
            }
        };
        let (edge, edge_written) = (edge_up_to(area), edge_up_to(written));
        let on_course = |kind: usize| {
            let inside = limits[kind] * aims[kind] - edge * ON_EDGE[kind];
            edge_written * ON_EDGE[kind] + inside * (written - edge_written) / (area - edge) + 1.0 - progress
        };
        let drift_cost = if frame.has_arrows { ARROW_DRIFT_COST } else { DRIFT_COST };
        let variance =
            |percent: u32| USUAL_WORD_DENSITY * (area - written) * percent as f32 / 100.0 + LEAST_VARIANCE;
        Self {
            // Drift is in hundredths of a word.
            stiffness: profile
                .ratios
                .to_array()
                .map(|percent| BIT as f32 * drift_cost / variance(percent) / 10_000.0),
            on_course: std::array::from_fn(on_course),
            piece_cost: PIECE_COST * progress,
            most_blocks: most_blocks as u8,
            most_words: *frame.words.end() as u8,
            most_empty: frame.most_empty_cells() as u8,
            excess_costs,
        }
    }

    #[inline]
    pub fn is_past_limits(&self, tally: &Tally) -> bool {
        tally.blocks > self.most_blocks
            || tally.words > self.most_words
            || tally.empty_cells > self.most_empty
    }

    /// A letter does not change this.
    #[inline]
    pub fn for_shape(&self, tally: &Tally) -> i32 {
        let mut penalty = self.piece_cost * f32::from(tally.piece_count.saturating_sub(1));
        penalty += EMPTY_CELL_COST * f32::from(tally.empty_cells);
        for (kind, count) in [tally.blocks, tally.unchecked, tally.pairs].into_iter().enumerate() {
            let excess = (f32::from(count) - self.on_course[kind]).max(0.0);
            penalty += self.excess_costs[kind] * excess * excess;
        }
        (penalty * BIT as f32) as i32
    }

    /// About how unlikely the words to come are to set the tiers right.
    #[inline]
    pub fn for_tiers(&self, tally: &Tally) -> i32 {
        let drift = tally.drift.map(f32::from);
        let [a, b, c, d] = std::array::from_fn(|tier| drift[tier] * drift[tier] * self.stiffness[tier]);
        ((a + b) + (c + d)) as i32
    }
}

/// Whether a whole grid has a shape that the profile allows.
pub(super) fn is_sound(tally: &Tally, frame: &Frame) -> bool {
    let letters = f64::from(frame.shape.area()) - f64::from(tally.blocks);
    tally.piece_count == 1
        && (letters - f64::from(tally.unchecked)) / letters >= frame.min_checked
        && 100 * usize::from(tally.pairs) <= MAX_PAIR_PERCENT * usize::from(tally.words)
        && frame.words.contains(&tally.words.into())
}

/// By how many hundredths of a word a whole grid misses its quotas.
pub(super) fn off_quota(tally: &Tally) -> i16 {
    tally.drift.iter().map(|drift| (drift.abs() - 100).max(0)).sum()
}
