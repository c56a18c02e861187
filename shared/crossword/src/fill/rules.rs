//! The rules that concern the whole grid rather than one crossing.

use std::ops::RangeInclusive;

use super::problem::Rules;
use super::propagate::{Grid, Wipeout};

/// Propagates crossings and rules until neither removes a word.
pub(super) fn enforce(grid: &mut Grid<'_>) -> Result<(), Wipeout> {
    loop {
        grid.settle()?;
        let mut placed_any = false;
        for slot in 0..grid.domains.len() {
            if grid.domains[slot].size == 1 && !grid.domains[slot].is_placed {
                place(grid, slot)?;
                placed_any = true;
            }
        }
        if let Rules::Level { quotas, .. } = &grid.problem.rules {
            hold_quotas(grid, quotas)?;
        }
        if !placed_any && grid.is_settled() {
            return Ok(());
        }
    }
}

fn place(grid: &mut Grid<'_>, slot: usize) -> Result<(), Wipeout> {
    let problem = grid.problem;
    let (place, word) = grid.first_word(slot);
    for other in (0..grid.domains.len()).filter(|&other| other != slot) {
        if grid.domains[other].is_placed {
            if let Rules::Level { menu, .. } = problem.rules
                && menu.clash(word, grid.first_word(other).1)
            {
                return Err(Wipeout);
            }
        } else if problem.variables[other].slot.length == problem.variables[slot].slot.length {
            grid.exclude(other, place)?;
        }
    }
    grid.domains[slot].is_placed = true;
    Ok(())
}

/// Closes a tier that is full, and every tier but the lacking ones when slots run short.
fn hold_quotas(grid: &mut Grid<'_>, quotas: &[RangeInclusive<u32>; 4]) -> Result<(), Wipeout> {
    let problem = grid.problem;
    let mut counts = [0; 4];
    let mut open = Vec::new();
    for slot in 0..grid.domains.len() {
        if grid.domains[slot].size == 1 {
            let tier = problem.lexicon.tier(grid.first_word(slot).1) as usize;
            counts[tier] += 1;
            if counts[tier] > *quotas[tier].end() {
                return Err(Wipeout);
            }
        } else {
            open.push(slot);
        }
    }
    let lacking: [u32; 4] = std::array::from_fn(|tier| quotas[tier].start().saturating_sub(counts[tier]));
    let Some(spare) = (open.len() as u32).checked_sub(lacking.iter().sum()) else {
        return Err(Wipeout);
    };
    let is_open = |&tier: &usize| counts[tier] < *quotas[tier].end() && (spare > 0 || lacking[tier] > 0);
    let tiers: Vec<usize> = (0..4).filter(is_open).collect();
    if tiers.len() < 4 {
        for slot in open {
            let of_tier = &problem.word_index(slot).of_tier;
            grid.restrict(slot, |chunk| tiers.iter().fold(0, |words, &tier| words | of_tier[chunk][tier]))?;
        }
    }
    Ok(())
}
