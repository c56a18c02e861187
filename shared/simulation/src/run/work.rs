//! A crew at work, from one dispatch to the next.

use rand_chacha::ChaCha8Rng;

use super::{NEVER, Observer, TeamRun};

impl TeamRun<'_> {
    /// While the board stands as it did when a crew was formed, and nobody else is free to join
    /// it, dispatch would form the same crew for the same rule. So it simply starts again. Gives
    /// the first second that needs a dispatch.
    #[inline(never)]
    pub(super) fn repeat(&mut self, rng: &mut ChaCha8Rng, observer: &mut impl Observer) -> u32 {
        if self.has_waiters || self.crews.is_empty() {
            return self.clock.next().0;
        }
        loop {
            let (now, leader) = self.clock.next();
            if now >= self.crews[leader].repeats_until
                || self.clock.is_shared()
                || observer.has_lost_interest()
            {
                return now;
            }
            self.settle(leader, now, rng, observer);
            if now >= self.crews[leader].repeats_until {
                self.disband(leader, now);
                self.clock.set(leader, NEVER);
                return now;
            }
            self.start_streak(leader, now, rng, observer);
        }
    }

    #[inline(always)]
    pub(super) fn start_streak(
        &mut self,
        leader: usize,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        let crew = &mut self.crews[leader];
        let end = crew.streak.draw(&crew.plan, now, crew.repeats_until, rng);
        observer.started(now, crew.plan.rule, crew.plan.members, crew.streak.ends());
        self.clock.set(leader, crew.logout.min(end));
    }

    /// For a streak that has come to its end.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        leader: usize,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        let crew = &mut self.crews[leader];
        let (attempts, draw) = (crew.streak.ends().len(), crew.streak.first_draw);
        crew.attempts += attempts as u64;
        if !crew.plan.is_blank(attempts, draw) {
            let roll = crew.plan.lucky_roll(attempts, draw);
            self.give_drops(leader, roll, now, rng, observer);
        }
    }

    /// For a streak whose last attempt will not end.
    pub(super) fn break_off(&mut self, leader: usize) {
        let crew = &mut self.crews[leader];
        crew.attempts += crew.streak.ends().len() as u64 - 1;
    }

    #[inline(always)]
    fn give_drops(
        &mut self,
        leader: usize,
        lucky_roll: usize,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        let (plan, finished) = (&self.crews[leader].plan, self.board.finished_count);
        observer.rolled(plan, lucky_roll, rng);
        plan.give(lucky_roll, &mut self.board, now, rng, observer);
        if self.board.finished_count != finished {
            self.recall_crews(now);
        }
    }

    /// Each is dispatched again after the attempt that it has begun.
    #[inline(never)]
    fn recall_crews(&mut self, now: u32) {
        for (leader, crew) in self.crews.iter_mut().enumerate() {
            crew.repeats_until = 0;
            if crew.is_working && crew.streak.ends().len() > 1 {
                crew.streak.cut(now);
                self.clock.set(leader, crew.logout.min(crew.streak.end()));
            }
        }
    }

    pub(super) fn disband(&mut self, leader: usize, now: u32) {
        let crew = &mut self.crews[leader];
        let plan = &crew.plan;
        (crew.is_working, crew.repeats_until) = (false, 0);
        *if plan.size == 1 { &mut self.solo_attempts } else { &mut self.group_attempts } +=
            std::mem::take(&mut crew.attempts);
        self.player_seconds[self.event.rules[plan.rule].tile] +=
            plan.size as u64 * u64::from(now - crew.since);
        self.idle |= plan.members;
    }
}
