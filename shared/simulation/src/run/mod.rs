//! One team's run.
//!
//! At every second at which something happens, all attempts that end are settled, and then all
//! idle players are dispatched together. `repeat` and streaks are short cuts past that.

mod board;
mod clock;
mod dice;
mod dispatch;
mod plan;
mod streak;
mod time_factor;
mod work;

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand_chacha::ChaCha8Rng;

pub(crate) use self::board::Board;
use self::clock::{Clock, NEVER};
use self::plan::Plans;
pub(crate) use self::plan::{Member, Plan};
use self::streak::Streak;
use crate::compile::{Span, Team};
use crate::players::Players;
use crate::{Event, snapshot};

/// Told what happens, for a replay. Ordinary runs use `()`, which compiles to nothing.
pub(crate) trait Observer {
    /// Attempts back to back. A finished tile calls off those that have not started by then.
    fn started(&mut self, _now: u32, _rule: usize, _members: Players, _ends: &[u32]) {}
    fn abandoned(&mut self, _now: u32, _members: Players) {}
    /// An attempt is about to give something, with these dice.
    fn rolled(&mut self, _plan: &Plan, _lucky_roll: usize, _dice: &ChaCha8Rng) {}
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
    /// By player: when they are online in this run, and their current or next span.
    spans: Vec<Cow<'a, [Span]>>,
    cursors: Vec<usize>,
    scored_seconds_ago: u32,
    idle: Players,
    /// Whether an idle player could join a group that is freed.
    has_waiters: bool,
}

impl<'a> TeamRun<'a> {
    pub fn new(event: &'a Event, team: usize) -> Self {
        Self::of(event, &event.snapshot.teams[team], &event.teams[team])
    }

    /// For any team, in the snapshot or not.
    pub fn of(event: &'a Event, written: &'a snapshot::Team, team: &'a Team) -> Self {
        let players = team.presence.len();
        Self {
            event,
            team,
            board: Board::new(event, written.strategy),
            solo_attempts: 0,
            group_attempts: 0,
            player_seconds: vec![0; event.tiles.len()],
            plans: Plans::new(event, written, team.forms_groups),
            clock: Clock::new(players),
            crews: (0..players).map(|_| Crew::default()).collect(),
            spans: team.presence.iter().map(|presence| Cow::from(&presence.spans)).collect(),
            cursors: vec![0; players],
            scored_seconds_ago: written.head_start.scored_seconds_ago,
            idle: Players::default(),
            has_waiters: false,
        }
    }

    pub fn finish(&self) -> Finish {
        let earliness =
            self.board.scored_at.map_or(self.scored_seconds_ago.into(), |second| -i64::from(second));
        (self.board.points, if self.event.snapshot.breaks_ties_by_time { earliness } else { 0 })
    }

    /// From far along the run's stream, so that changing an attendance leaves the other draws alone.
    fn draw_attendance(&mut self, rng: &ChaCha8Rng) {
        for (player, presence) in
            self.team.presence.iter().enumerate().filter(|(_, own)| own.attendance < 1.0)
        {
            let (mut rng, spans) = (rng.clone(), self.spans[player].to_mut());
            rng.set_word_pos((1 << 67) + ((player as u128) << 32));
            spans.clear();
            spans.extend(presence.spans.iter().filter(|_| dice::happens(presence.attendance, &mut rng)));
            Span::merge(spans);
        }
    }

    pub fn play(&mut self, rng: &mut ChaCha8Rng, observer: &mut impl Observer) {
        (self.solo_attempts, self.group_attempts) = (0, 0);
        self.player_seconds.fill(0);
        self.cursors.fill(0);
        self.draw_attendance(rng);
        self.board.reset(&self.team.progress);
        self.clock.clear();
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

/// The greatest wins: points, and then how early they were reached if that breaks ties.
pub(crate) type Finish = (u32, i64);

/// The best finish of a run, and how many teams share it.
pub(crate) fn winners(teams: &[TeamRun<'_>]) -> (Finish, u32) {
    let best = teams.iter().map(TeamRun::finish).max().unwrap_or_default();
    (best, teams.iter().filter(|team| team.finish() == best).count() as u32)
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
