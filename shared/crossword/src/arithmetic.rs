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
