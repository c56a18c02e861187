//! A pack's climb: profiles between the four, whose expected scores rise in equal steps.

use kare_contracts::{Difficulty, PerTier, Profile};

pub const MAX_PACK_LEVELS: u32 = 500;

/// For the level at `step`, from 0, of `count`. `profiles` runs from easy to expert, and `from` is
/// not above `to`. The result has the name and the other rules of the nearer profile.
pub fn profile_at(profiles: &[Profile], from: Difficulty, to: Difficulty, step: u32, count: u32) -> Profile {
    let stages = &profiles[from as usize..=to as usize];
    let rise = |pair: &[Profile]| (mean_tier(&pair[1]) - mean_tier(&pair[0])).max(1.0);
    let progress = f64::from(step) / f64::from(count.max(2) - 1);
    let mut left = progress * stages.windows(2).map(rise).sum::<f64>();
    for pair in stages.windows(2) {
        if left < rise(pair) {
            return blend(&pair[0], &pair[1], left / rise(pair));
        }
        left -= rise(pair);
    }
    stages[stages.len() - 1].clone()
}

/// In hundredths.
fn mean_tier(profile: &Profile) -> f64 {
    (1..).zip(profile.ratios.to_array()).map(|(tier, percent)| f64::from(tier * percent)).sum()
}

fn blend(lower: &Profile, upper: &Profile, part: f64) -> Profile {
    let between = |low: u32, high: u32| f64::from(low) + part * (f64::from(high) - f64::from(low));
    // Rounding the running totals keeps their sum at 100.
    let up_to = |tiers: usize| {
        let total = |profile: &Profile| profile.ratios.to_array()[..tiers].iter().sum();
        between(total(lower), total(upper)).round() as u32
    };
    let ratios = PerTier::from(std::array::from_fn(|tier| up_to(tier + 1) - up_to(tier)));
    let nearer = Profile { ratios, ..if part < 0.5 { lower } else { upper }.clone() };
    let sized = Profile {
        grid_min: between(lower.grid_min.into(), upper.grid_min.into()).round() as u8,
        grid_max: between(lower.grid_max.into(), upper.grid_max.into()).round() as u8,
        min_words: between(lower.min_words, upper.min_words).floor() as u32,
        max_words: between(lower.max_words, upper.max_words).ceil() as u32,
        ..nearer.clone()
    };
    if sized.validate().is_ok() { sized } else { nearer }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_climb_starts_and_ends_on_its_profiles_and_rises_in_equal_steps() {
        let profiles = Difficulty::ALL.map(Profile::standard);
        let at = |step| profile_at(&profiles, Difficulty::Easy, Difficulty::Expert, step, 11);
        assert_eq!((at(0), at(10)), (profiles[0].clone(), profiles[3].clone()));
        for step in 0..10 {
            assert_eq!(at(step).validate(), Ok(()));
            assert!((mean_tier(&at(step + 1)) - mean_tier(&at(step)) - 16.1).abs() < 2.5, "{step}");
        }
        assert_eq!(profile_at(&profiles, Difficulty::Hard, Difficulty::Hard, 3, 5), profiles[2]);
    }
}
