//! The floor of a whole time × several decimal multipliers, exactly: 100 × 1.15 is 115.
//!
//! The exact product is replaced by the greatest fraction below or at it whose denominator is no
//! more than the longest time. That changes no floor, and such a fraction, rounded up, is exact
//! enough in fixed point.

use num_bigint::BigUint;

/// A baseline and its variance, both at their limits.
const LONGEST_TIME: u64 = 2 * 86_400;

/// Longer than any event, so that all longer attempts are alike.
const ENDLESS: u32 = 1 << 25;

/// 2⁻³⁸ × the longest time is under 1 ÷ the longest time.
const FRACTION_BITS: u32 = 38;

#[derive(Clone, Copy, Default)]
pub(super) struct TimeFactor {
    whole: u64,
    fraction: u64,
}

impl TimeFactor {
    pub fn product(multipliers: impl Iterator<Item = f64>) -> Self {
        let (mut numerator, mut denominator) = (BigUint::from(1u8), BigUint::from(1u8));
        for multiplier in multipliers {
            // The shortest decimal that reads as this number is the one that was written.
            let text = multiplier.to_string();
            numerator *= text.replace('.', "").parse::<u64>().unwrap_or(1);
            denominator *= 10u64.pow(text.split_once('.').map_or(0, |(_, decimals)| decimals.len() as u32));
        }
        if numerator >= &denominator * ENDLESS {
            return Self { whole: ENDLESS.into(), fraction: 0 };
        }
        let (numerator, denominator) = fraction_at_most(numerator, denominator);
        let fraction = ((numerator % denominator) << FRACTION_BITS).div_ceil(denominator);
        Self { whole: numerator / denominator, fraction }
    }

    /// At least one second.
    #[inline]
    pub fn apply(self, seconds: u32) -> u32 {
        let seconds = u64::from(seconds);
        (seconds * self.whole + ((seconds * self.fraction) >> FRACTION_BITS)).clamp(1, ENDLESS.into()) as u32
    }
}

/// By continued fractions, whose convergents lie below and above the value in turn.
fn fraction_at_most(mut numerator: BigUint, mut denominator: BigUint) -> (u64, u64) {
    let (mut before, mut last) = ((0, 1), (1, 0));
    let mut next_is_below = true;
    while denominator != BigUint::ZERO {
        let whole = u64::try_from(&numerator / &denominator).unwrap_or(u64::MAX);
        let room = (LONGEST_TIME - before.1).checked_div(last.1).unwrap_or(u64::MAX);
        let step = |times: u64| (before.0 + times * last.0, before.1 + times * last.1);
        if whole > room {
            return if next_is_below { step(room) } else { last };
        }
        (before, last, next_is_below) = (last, step(whole), !next_is_below);
        (numerator, denominator) = (denominator.clone(), numerator % denominator);
    }
    last
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn floor(seconds: u32, multipliers: &[f64]) -> u32 {
        TimeFactor::product(multipliers.iter().copied()).apply(seconds)
    }

    #[test]
    fn the_floor_is_of_the_decimal_product() {
        assert_eq!(
            [floor(100, &[1.15]), floor(1000, &[0.7, 0.1]), floor(300, &[0.3333333333333333])],
            [115, 70, 99]
        );
        assert_eq!([floor(5, &[0.01; 64]), floor(5, &[100.0; 64])], [1, ENDLESS]);
    }

    #[test]
    fn it_agrees_with_whole_number_arithmetic_for_every_time() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..40 {
            let thousandths: [u64; 3] = std::array::from_fn(|_| rng.random_range(10..3000));
            let factor = TimeFactor::product(thousandths.into_iter().map(|part| part as f64 / 1000.0));
            for seconds in 1..=LONGEST_TIME {
                assert_eq!(
                    u64::from(factor.apply(seconds as u32)),
                    (seconds * thousandths.iter().product::<u64>() / 1_000_000_000).max(1)
                );
            }
        }
    }
}
