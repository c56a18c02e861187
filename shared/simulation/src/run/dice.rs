use rand::Rng;
use rand_chacha::ChaCha8Rng;

/// A uniform number under `choices`, by Lemire's method. It is written out because `rand` does
/// not promise the same numbers in every release.
#[inline(always)]
pub(super) fn below(choices: u32, rng: &mut ChaCha8Rng) -> u32 {
    if choices == 1 {
        return 0;
    }
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(choices);
        if product as u32 >= choices || product as u32 >= choices.wrapping_neg() % choices {
            return (product >> 32) as u32;
        }
    }
}

/// True with this chance.
pub(super) fn happens(chance: f64, rng: &mut ChaCha8Rng) -> bool {
    f64::from(rng.next_u32()) < chance * (1u64 << 32) as f64
}
