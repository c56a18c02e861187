//! What writing one cell does to a partial grid.

use kare_contracts::{Difficulty, Direction, Position};
use kare_turkish::Letter;

use super::Layout;
use super::arrow_rules::{ArrowCell, turned_cell};
use super::completions::{Line, Prospect};
use super::penalties::Penalties;
use super::sound_model::{Chances, SoundModel};
use super::state::{State, Tally};
use super::trie::{Ending, Node, NodeId};
use crate::arithmetic::{BIT, log2, ones};
use crate::score::BLOCK_LINE;
use crate::{Entry, Slot, Square, WordId};

/// The symbol after the letters.
const BLOCK: usize = Letter::COUNT;

/// Each of a block's two lines has paid for it, so once is given back.
const BLOCK_REFUND: i32 = 72;

// What annoys solvers.
const SECOND_UNCHECKED_COST: i32 = BIT;
const EXPERT_CROSSING_COST: i32 = 3 * BIT / 2;
const BLOCK_LINE_COST: i32 = 6 * BIT;

/// For a cell that is as in the draft, by how often the search has failed. A smaller reward lets more
/// of the draft change.
const KEEP_REWARDS: [i32; 5] = [4 * BIT, 3 * BIT, 2 * BIT, 3 * BIT / 2, BIT];

/// The fit of sounds in the next row, and in the one after it, counts this many quarters.
const SOUND_FIT_QUARTERS: [i32; 2] = [5, 5];

/// One way to write the cell.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    symbol: u8,
    forecast: i16,
}

/// What is the same for every state at one cell.
pub(super) struct Step<'a> {
    layout: &'a Layout<'a>,
    cell: Position,
    col: usize,
    on_border: bool,
    arrow_cell: Option<ArrowCell>,
    /// Whether the next row, and the one after it, is an arrow-word's edge.
    edge_ahead: [bool; 2],
    row: Line<'a>,
    column: Line<'a>,
    /// For the column two to the left and the next one: its prospects once this row is written.
    left: [Option<&'a [Prospect]>; 2],
    drafted: Option<usize>,
    keep_reward: i32,
    penalties: Penalties,
}

impl<'a> Step<'a> {
    pub fn new(layout: &'a Layout<'a>, cell: Position) -> Self {
        let (shape, has_arrows) = (layout.shape, layout.task.frame.has_arrows);
        let line = |is_last: bool, cells_left: u8| {
            if has_arrows && is_last {
                layout.completions.edge()
            } else {
                layout.completions.usual(cells_left)
            }
        };
        let column = |col: u8| line(col + 1 == shape.cols(), shape.rows() - cell.row);
        let on_border = cell.row == shape.rows() || cell.col == shape.cols();
        Self {
            layout,
            cell,
            col: cell.col.into(),
            on_border,
            arrow_cell: (has_arrows && !on_border).then(|| ArrowCell::at(cell, shape)),
            edge_ahead: [2, 3].map(|rows| has_arrows && cell.row + rows == shape.rows()),
            row: line(cell.row + 1 == shape.rows(), shape.cols() - cell.col),
            column: column(cell.col),
            left: [2, 1]
                .map(|back| cell.col.checked_sub(back).filter(|_| !on_border).map(|col| column(col).after)),
            drafted: layout.draft.as_ref().map(|draft| {
                match draft.get(if has_arrows { turned_cell(cell, shape) } else { cell }) {
                    Square::Given(letter) => letter.index(),
                    _ => BLOCK,
                }
            }),
            keep_reward: KEEP_REWARDS[(layout.task.failures as usize).min(KEEP_REWARDS.len() - 1)],
            penalties: Penalties::at(cell, shape, layout.task),
        }
    }

    /// Gives each way to write the cell with its rank.
    #[inline]
    pub fn offer(&self, state: &State, mut take: impl FnMut(Choice, i32)) {
        let (row, column) = self.nodes(state);
        let letters = if self.takes_a_letter(row, column) { row.letters & column.letters } else { 0 };
        let with_block = self.with_block(state);
        if letters == 0 && with_block.is_none() {
            return;
        }
        let sound_fit = self.sound_fit(state);
        let mut rank = |symbol: usize, tally: &Tally, next_column, shape_penalty| {
            let forecast = self.forecast(&sound_fit, next_column);
            take(
                Choice { symbol: symbol as u8, forecast: forecast as i16 },
                tally.score + forecast - shape_penalty - self.penalties.for_tiers(tally),
            );
        };
        if let Some(tally) = with_block {
            rank(BLOCK, &tally, NodeId::ROOT, self.penalties.for_shape(&tally));
        }
        let opened = self.opened(state);
        let shape_penalty = self.penalties.for_shape(&opened);
        for letter in ones(letters) {
            let next = (row.child(letter), column.child(letter));
            if let Some(tally) = self.with_letter(opened, letter, next) {
                rank(letter, &tally, next.1, shape_penalty);
            }
        }
    }

    /// Writes the cell. Gives the entries that have become certain, which may be before they end.
    #[inline]
    pub fn write(
        &self,
        state: &mut State,
        Choice { symbol, forecast }: Choice,
    ) -> Option<[Option<Entry>; 2]> {
        let (symbol, (row, column)) = (usize::from(symbol), self.nodes(state));
        let above = state.pieces[self.col];
        let (next, words) = if symbol == BLOCK {
            state.tally = self.with_block(state)?;
            state.pieces[self.col] = 0;
            ((NodeId::ROOT, NodeId::ROOT), [row.word(), column.word()])
        } else {
            let next = (row.child(symbol), column.child(symbol));
            state.tally = self.with_letter(self.opened(state), symbol, next)?;
            state.connect(self.col, self.cell.row * self.layout.shape.cols() + self.cell.col + 1);
            (next, [next.0, next.1].map(|node| self.layout.trie.node(node).certain()))
        };
        state.advance(self.col, next.0, next.1);
        state.forecasts[self.col] = forecast;
        state.tally.score += i32::from(forecast);
        state.tally.recent_blocks =
            state.tally.recent_blocks << 1 | u64::from(symbol == BLOCK && !self.on_border);
        state.tally.weak_row &= above != 0;
        let newly_certain = |word: Option<WordId>, from: &Node, direction| {
            word.filter(|_| !from.is_certain).map(|word| self.entry(word, from.depth, direction))
        };
        Some([
            newly_certain(words[0], row, Direction::Across),
            newly_certain(words[1], column, Direction::Down),
        ])
    }

    fn entry(&self, word: WordId, letters_before: u8, direction: Direction) -> Entry {
        let start = match direction {
            Direction::Across => Position { col: self.cell.col - letters_before, ..self.cell },
            Direction::Down => Position { row: self.cell.row - letters_before, ..self.cell },
        };
        Entry {
            slot: Slot { start, direction, length: self.layout.task.lexicon.letters(word).len() as u8 },
            word,
        }
    }

    #[inline]
    fn nodes(&self, state: &State) -> (&'a Node, &'a Node) {
        (self.layout.trie.node(state.row), self.layout.trie.node(state.columns[self.col]))
    }

    #[inline]
    fn takes_a_letter(&self, row: &Node, column: &Node) -> bool {
        !self.on_border && self.arrow_cell.is_none_or(|cell| cell.takes_a_letter(row.depth, column.depth))
    }

    /// The state's tally, without what it expected of this cell's two lines.
    #[inline]
    fn opened(&self, state: &State) -> Tally {
        let mut tally = state.tally;
        if !self.on_border {
            tally.score -= i32::from(state.forecasts[self.col]);
            tally.take(self.row.before[state.row.index()]);
            tally.take(self.column.before[state.columns[self.col].index()]);
        }
        tally
    }

    #[inline]
    fn with_letter(&self, mut tally: Tally, letter: usize, next: (NodeId, NodeId)) -> Option<Tally> {
        let (row, column) = (self.row.after[next.0.index()], self.column.after[next.1.index()]);
        if row.is_dead_end() || column.is_dead_end() {
            return None;
        }
        tally.add(row);
        tally.add(column);
        tally.score += self.keep_reward * i32::from(self.drafted == Some(letter));
        Some(tally)
    }

    #[inline]
    fn with_block(&self, state: &State) -> Option<Tally> {
        let (row, column) = self.nodes(state);
        let cuts_word = matches!(row.ending, Ending::Forbidden) || matches!(column.ending, Ending::Forbidden);
        if cuts_word || !self.on_border && state.would_cut_off(self.col) {
            return None;
        }
        let mut tally = self.opened(state);
        if !self.on_border {
            tally.add(self.row.ended[state.row.index()]);
            tally.add(self.column.ended[state.columns[self.col].index()]);
            tally.add(self.row.after[NodeId::ROOT.index()]);
            tally.add(self.column.after[NodeId::ROOT.index()]);
            let in_line = |stride: u8| {
                (1..BLOCK_LINE).all(|back| state.tally.recent_blocks >> (back * stride - 1) & 1 == 1)
            };
            tally.score += BLOCK_REFUND + self.keep_reward * i32::from(self.drafted == Some(BLOCK));
            tally.score -=
                BLOCK_LINE_COST * (i32::from(in_line(1)) + i32::from(in_line(self.layout.shape.cols() + 1)));
            tally.blocks += 1;
        }
        tally.empty_cells +=
            u8::from(self.arrow_cell.is_some_and(|cell| !cell.would_hold_a_clue(row.depth, column.depth)));
        self.end_row_run(&mut tally, row);
        self.end_column_run(&mut tally, column);
        (!self.penalties.is_past_limits(&tally)).then_some(tally)
    }

    #[inline]
    fn end_row_run(&self, tally: &mut Tally, run: &Node) {
        if run.depth == 1 {
            let left = 1 << (self.col - 1);
            tally.unchecked += 1;
            tally.score -= SECOND_UNCHECKED_COST * i32::from(tally.weak_columns & left != 0);
            tally.weak_columns |= left;
        } else if self.count_word(tally, run) == Some(Difficulty::Expert) {
            tally.expert_columns |= ((1 << run.depth) - 1) << (self.cell.col - run.depth);
        }
    }

    #[inline]
    fn end_column_run(&self, tally: &mut Tally, run: &Node) {
        let own = 1 << self.col;
        if run.depth == 1 {
            tally.unchecked += 1;
            tally.score -= SECOND_UNCHECKED_COST * i32::from(tally.weak_row);
            tally.weak_row = true;
        } else if self.count_word(tally, run) == Some(Difficulty::Expert) {
            tally.score -= EXPERT_CROSSING_COST * i32::from(tally.expert_columns & own != 0);
        }
        tally.weak_columns &= !own;
        tally.expert_columns &= !own;
    }

    /// Counts the word that a run spells, if any, and gives its tier.
    #[inline]
    fn count_word(&self, tally: &mut Tally, run: &Node) -> Option<Difficulty> {
        let word = run.word()?;
        tally.words += 1;
        tally.pairs += u8::from(run.depth == 2);
        Some(self.layout.task.lexicon.tier(word))
    }

    /// For each of the next two rows: how well each kind of cell would follow the two columns
    /// to the left.
    #[inline]
    fn sound_fit(&self, state: &State) -> [Chances; 2] {
        let left = |side: usize| match self.left[side] {
            Some(prospects) => prospects[state.columns[self.col + side - 2].index()].chances(),
            None => Prospect::BORDER.chances(),
        };
        let (before, last) = (left(0), left(1));
        [0, 1].map(|row| match self.edge_ahead[row] {
            true => SoundModel::along_edge(last[row]),
            false => self.layout.sound_model.after(before[row], last[row]),
        })
    }

    #[inline]
    fn forecast(&self, sound_fit: &[Chances; 2], next_column: NodeId) -> i32 {
        if self.on_border {
            return 0;
        }
        let chances = self.column.after[next_column.index()].chances();
        let fit =
            |row: usize| sound_fit[row].iter().zip(chances[row]).map(|(fit, chance)| fit * chance).sum();
        (log2(fit(0)) * SOUND_FIT_QUARTERS[0] + log2(fit(1)) * SOUND_FIT_QUARTERS[1]) / 4
    }
}
