//! Arithmetic that is the same on every platform, which the system's `log2` is not.

/// Logarithms are whole numbers, in these parts of one bit.
pub(crate) const BIT: i32 = 64;

/// The base-2 logarithm of a positive number, read off its exponent and mantissa. It is linear
/// between powers of two, so at most 0.09 too low.
#[inline]
pub(crate) fn log2(value: f32) -> i32 {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    (value.to_bits() as i32 - 1f32.to_bits() as i32) >> (MANTISSA_BITS - BIT.ilog2())
}

/// Each `as i32`, for sizes below four million. That cast saturates, and so is done one number at a time.
// Inlined, its results go to separate registers, and it is not vectorised either.
#[inline(never)]
pub(crate) fn truncate<const N: usize>(values: [f32; N]) -> [i32; N] {
    // Beside this, a fraction has no bits left, so the sum is rounded.
    const WHOLE: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    values.map(|value| {
        let sum = value.abs() + WHOLE;
        let size = (sum.to_bits() - WHOLE.to_bits()) as i32 - i32::from(sum - WHOLE > value.abs());
        if value < 0.0 { -size } else { size }
    })
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A number from 0 up to 1.
pub(crate) fn unit(rng: &mut impl rand::Rng) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn truncating_is_casting() {
        for quarters in (-2000..2000).chain([-15_999_999, 15_999_999]) {
            let value = quarters as f32 / 4.0;
            let values = [value, value.next_up(), value.next_down()];
            assert_eq!(truncate(values), values.map(|value| value as i32), "{value}");
        }
    }
}
