//! One crew's attempts, back to back and drawn in advance, so that the clock moves once for all of
//! them. Only the last may give something. Attempts are independent, so dropping those that never
//! start changes no odds.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::dice::below;
use super::plan::{MAX_ATTEMPTS, Plan};

#[derive(Default)]
pub(super) struct Streak {
    ends: [u32; MAX_ATTEMPTS],
    len: usize,
    /// Drawn a streak early, so that the clock need not wait for it.
    next_seconds: u32,
    /// It stands for all rolls up to the first that gives something.
    pub first_draw: u64,
}

impl Streak {
    /// Gives the length that was drawn last time, so a new crew calls it once before its first streak.
    #[inline(always)]
    pub fn draw_ahead(&mut self, plan: &Plan, rng: &mut ChaCha8Rng) -> u32 {
        std::mem::replace(&mut self.next_seconds, plan.pace.seconds(|choices| below(choices, rng)))
    }

    /// Gives the end of its last attempt. All but the first start before `until`.
    #[inline(always)]
    pub fn draw(&mut self, plan: &Plan, start: u32, until: u32, rng: &mut ChaCha8Rng) -> u32 {
        let pace = plan.pace;
        let mut end = start + self.draw_ahead(plan, rng);
        self.ends[0] = end;
        self.first_draw = rng.next_u64() >> 1;
        self.len = plan.streak_length(self.first_draw);
        if self.len == 1 {
            return end;
        }
        for slot in &mut self.ends[1..self.len] {
            end += pace.seconds(|choices| below(choices, rng));
            *slot = end;
        }
        if end >= until {
            self.cut(until);
        }
        self.end()
    }

    /// Drops the attempts that would start at `second` or later, except for the first.
    pub fn cut(&mut self, second: u32) {
        self.len = self.len.min(1 + self.ends().iter().filter(|&&end| end < second).count());
    }

    #[inline(always)]
    pub fn ends(&self) -> &[u32] {
        &self.ends[..self.len]
    }

    #[inline(always)]
    pub fn end(&self) -> u32 {
        self.ends[self.len - 1]
    }
}
