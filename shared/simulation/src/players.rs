//! A set of one team's players, by their place in the order of ids.

use std::hash::{Hash, Hasher};
use std::num::NonZeroU64;
use std::ops::{BitAnd, BitOrAssign, Sub};

pub(crate) const MAX_PLAYERS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Players([u64; MAX_PLAYERS / 64]);

impl Players {
    #[inline]
    pub fn insert(&mut self, player: usize) {
        *self |= Self(std::array::from_fn(|word| u64::from(word == player / 64) << (player % 64)));
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        // With constant indices, the set stays in registers.
        let [first, second, third, fourth] = &mut self.0;
        let pop = |word: &mut u64, from: usize| {
            let bit = NonZeroU64::new(*word)?.trailing_zeros();
            *word &= *word - 1;
            Some(from + bit as usize)
        };
        pop(first, 0).or_else(|| pop(second, 64)).or_else(|| pop(third, 128)).or_else(|| pop(fourth, 192))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl Hash for Players {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.iter().fold(0, |all: u64, word| all.rotate_left(13) ^ word));
    }
}

impl FromIterator<usize> for Players {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(players: I) -> Self {
        let mut set = Self::default();
        players.into_iter().for_each(|player| set.insert(player));
        set
    }
}

impl BitAnd for Players {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Players {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl BitOrAssign for Players {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}
