//! Sets all idle online players to work together.

use rand_chacha::ChaCha8Rng;

use super::{Observer, TeamRun};
use crate::compile::Span;
use crate::players::Players;

impl TeamRun<'_> {
    pub(super) fn dispatch(&mut self, now: u32, rng: &mut ChaCha8Rng, observer: &mut impl Observer) {
        self.drop_offline(now);
        let (event, team) = (self.event, self.team);
        let mut waiters = Players::default();
        for place in 0..self.board.work_order().len() {
            if self.idle.is_empty() {
                break;
            }
            for rule in event.tiles[self.board.work_order()[place]].rules.clone() {
                let task = &team.tasks[rule];
                let mut able = self.idle & task.able;
                while !task.group_sizes.is_empty() && able.len() >= *task.group_sizes.start() {
                    let members = able.iter().take(*task.group_sizes.end()).collect();
                    able = able - members;
                    self.form_crew(rule, members, now, rng, observer);
                }
                if task.allows_solo {
                    able.iter().for_each(|player| {
                        self.form_crew(rule, [player].into_iter().collect(), now, rng, observer)
                    });
                } else {
                    waiters |= able;
                }
            }
        }
        self.has_waiters = !(waiters & self.idle).is_empty();
        // Their next login is a moment to dispatch at, even if their logout passes unseen.
        for player in self.idle.iter() {
            self.clock
                .set(player, self.spans[player].get(self.cursors[player] + 1).unwrap_or(&Span::NEVER).login);
        }
    }

    #[inline(always)]
    fn drop_offline(&mut self, now: u32) {
        let mut offline = Players::default();
        for player in self.idle.iter() {
            let (spans, cursor) = (&self.spans[player], &mut self.cursors[player]);
            while spans[*cursor].logout <= now {
                *cursor += 1;
            }
            if spans[*cursor].login > now {
                offline.insert(player);
                self.clock.set(player, spans[*cursor].login);
            }
        }
        self.idle = self.idle - offline;
    }

    fn form_crew(
        &mut self,
        rule: usize,
        members: Players,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        let mut others = members;
        let Some(leader) = others.pop_first() else { return };
        let logout_of = |member: usize| self.spans[member][self.cursors[member]].logout;
        let mut logout = logout_of(leader);
        for member in others.iter() {
            self.clock.set(member, super::NEVER);
            logout = logout.min(logout_of(member));
        }
        self.idle = self.idle - members;
        let crew = &mut self.crews[leader];
        if (crew.plan.rule, crew.plan.members) != (rule, members) {
            crew.plan = self.plans.get(rule, members);
        }
        (crew.is_working, crew.since, crew.logout) = (true, now, logout);
        crew.repeats_until = crew.logout.min(self.event.snapshot.duration);
        crew.streak.draw_ahead(&crew.plan, rng);
        self.start_streak(leader, now, rng, observer);
    }
}
