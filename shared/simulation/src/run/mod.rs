//! One team's run.
//!
//! At every second at which something happens, all attempts that end are settled, and then all
//! idle players are dispatched together. `repeat` and streaks are short cuts past that.

mod board;
mod clock;
mod dispatch;
mod plan;
mod streak;
mod time_factor;
mod work;

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand_chacha::ChaCha8Rng;

pub(crate) use self::board::Board;
use self::clock::{Clock, NEVER};
use self::plan::{Plan, Plans};
use self::streak::Streak;
use crate::Event;
use crate::compile::Team;
use crate::players::Players;

/// Told what happens, for a replay. Ordinary runs use `()`, which compiles to nothing.
pub(crate) trait Observer {
    /// Attempts back to back. A finished tile calls off those that have not started by then.
    fn started(&mut self, _now: u32, _rule: usize, _members: Players, _ends: &[u32]) {}
    fn abandoned(&mut self, _now: u32, _members: Players) {}
    fn dropped(&mut self, _now: u32, _key: usize, _units: u32, _tile: Option<usize>) {}
    fn finished(&mut self, _now: u32, _tile: usize) {}
    fn opened(&mut self, _now: u32, _row: usize) {}
    /// Ends the run where it stands, which makes its result worthless.
    fn has_lost_interest(&self) -> bool {
        false
    }
}

impl Observer for () {}

impl Observer for &AtomicBool {
    fn has_lost_interest(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

/// A player or a group at work, kept in the place of its first member.
#[derive(Default)]
struct Crew {
    /// Kept after the work ends, since the same crew often forms again.
    plan: Rc<Plan>,
    streak: Streak,
    is_working: bool,
    /// The streak's last attempt is abandoned if it ends after this.
    logout: u32,
    since: u32,
    attempts: u64,
    /// Before this second, the crew may start again with no dispatch. A finished tile ends that.
    repeats_until: u32,
}

/// Reused for every run of one team, so that a run allocates nothing once its plans are made.
pub(crate) struct TeamRun<'a> {
    event: &'a Event,
    team: &'a Team,
    pub board: Board<'a>,
    pub solo_attempts: u64,
    pub group_attempts: u64,
    /// By the tile that was worked.
    pub player_seconds: Vec<u64>,
    plans: Plans<'a>,
    clock: Clock,
    crews: Vec<Crew>,
    /// Each player's current or next span.
    spans: Vec<usize>,
    idle: Players,
    /// Whether an idle player could join a group that is freed.
    has_waiters: bool,
}

impl<'a> TeamRun<'a> {
    pub fn new(event: &'a Event, team: usize) -> Self {
        let players = event.teams[team].spans.len();
        Self {
            event,
            team: &event.teams[team],
            board: Board::new(event, event.snapshot.teams[team].strategy),
            solo_attempts: 0,
            group_attempts: 0,
            player_seconds: vec![0; event.tiles.len()],
            plans: Plans::new(event, team),
            clock: Clock::new(players),
            crews: (0..players).map(|_| Crew::default()).collect(),
            spans: vec![0; players],
            idle: Players::default(),
            has_waiters: false,
        }
    }

    pub fn play(&mut self, rng: &mut ChaCha8Rng, observer: &mut impl Observer) {
        (self.solo_attempts, self.group_attempts) = (0, 0);
        self.player_seconds.fill(0);
        self.spans.fill(0);
        self.board.reset();
        (0..self.crews.len()).for_each(|player| self.clock.set(player, NEVER));
        self.idle = (0..self.crews.len()).collect();
        let (mut now, end) = (0, self.event.snapshot.duration);
        while !self.board.is_exhausted() {
            self.dispatch(now, rng, observer);
            now = self.repeat(rng, observer);
            if now > end || observer.has_lost_interest() {
                break;
            }
            while let Some(player) = self.clock.due_at(now) {
                let crew = &self.crews[player];
                if crew.is_working {
                    if crew.streak.end() == now {
                        self.settle(player, now, rng, observer);
                    } else {
                        observer.abandoned(now, crew.plan.members);
                        self.break_off(player);
                    }
                    self.disband(player, now);
                } else {
                    self.idle.insert(player);
                }
                self.clock.set(player, NEVER);
            }
        }
        for leader in 0..self.crews.len() {
            if self.crews[leader].is_working {
                self.break_off(leader);
                self.disband(leader, now.min(end));
            }
        }
    }
}

/// The best points of a run, and how many teams share them.
pub(crate) fn winners(teams: &[TeamRun<'_>]) -> (u32, u32) {
    let best = teams.iter().map(|team| team.board.points).max().unwrap_or(0);
    (best, teams.iter().filter(|team| team.board.points == best).count() as u32)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    struct Drops {
        seen: u32,
        wanted: u32,
    }

    impl Observer for Drops {
        fn dropped(&mut self, _: u32, _: usize, _: u32, _: Option<usize>) {
            self.seen += 1;
        }

        fn has_lost_interest(&self) -> bool {
            self.seen >= self.wanted
        }
    }

    #[test]
    fn a_run_ends_as_soon_as_nobody_wants_it() {
        let snapshot = r#"{"eventName": "Uzun", "durationSeconds": 100000, "unlockPointsRequiredPerRow": 1,
            "activitiesById": {"dig": {"key": "dig", "attempts": [{"key": "line", "rollScope": "perPlayer", "baselineTimeSeconds": 1,
                "outcomes": [{"weightNumerator": 1, "weightDenominator": 1, "grants": [{"dropKey": "ore"}]}]}]}},
            "rows": [{"index": 0, "tiles": [{"key": "pit", "points": 1, "requiredCount": 1000000,
                "allowedActivities": [{"activityDefinitionId": "dig", "acceptedDropKeys": ["ore"]}]}]}],
            "teams": [{"teamId": "a", "teamName": "a", "players": [{"playerId": "p"}]}]}"#;
        let event = Event::from_json(snapshot).unwrap();
        let drops = [u32::MAX, 10].map(|wanted| {
            let mut drops = Drops { seen: 0, wanted };
            TeamRun::new(&event, 0).play(&mut ChaCha8Rng::seed_from_u64(1), &mut drops);
            drops.seen
        });
        assert_eq!(drops, [100_000, 10]);
    }
}
