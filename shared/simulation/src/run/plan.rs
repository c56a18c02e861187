//! The time and odds of one crew on one rule, worked out once and kept in a bounded cache.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::Observer;
use super::board::Board;
use super::dice::below;
use super::time_factor::TimeFactor;
use crate::Event;
use crate::players::Players;
use crate::snapshot::{self, Band, Line, Rule};

/// Longer streaks move the clock less, but waste more draws when a tile is finished. Changing
/// this changes seeded reports.
pub(super) const MAX_ATTEMPTS: usize = 16;

/// The cache starts afresh once it holds this many chances and rolls, a few MB.
const CACHE_CAPACITY: usize = 300_000;

/// Draws are compared with chances in units of 2⁻⁶³, so that certainty has a value.
const CERTAINTY: u64 = 1 << 63;

/// What a plan needs to know of one of its crew.
#[derive(Clone, Copy)]
pub(crate) struct Member<'a> {
    pub skill: f64,
    pub capabilities: &'a HashSet<String>,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub rule: usize,
    pub members: Players,
    pub size: usize,
    pub pace: Pace,
    /// Line by line, and in a line for each player, player by player.
    pub rolls: Vec<Roll>,
    chances: Vec<Chance>,
    longest_streak: usize,
    /// By a number of attempts: the chance that none of them gives anything.
    all_blank: [u64; MAX_ATTEMPTS + 1],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Pace {
    shortest: i32,
    choices: u32,
    factor: TimeFactor,
}

#[derive(Clone)]
pub(crate) struct Roll {
    /// The least draw that gives no grant.
    nothing_from: u64,
    chances: Range<u32>,
}

struct Chance {
    /// Cumulative within a roll.
    below: u64,
    grants: Range<u32>,
}

impl Pace {
    #[inline]
    pub fn seconds(self, draw_below: impl FnOnce(u32) -> u32) -> u32 {
        self.factor.apply((self.shortest + draw_below(self.choices) as i32).max(1) as u32)
    }
}

impl Roll {
    /// The chance that earlier rolls give nothing, and this one too.
    #[inline]
    fn also_blank(&self, earlier: u64) -> u64 {
        earlier - share(earlier, self.nothing_from)
    }
}

impl Plan {
    /// How many attempts a draw allows: up to the first that gives something.
    #[inline(always)]
    pub fn streak_length(&self, draw: u64) -> usize {
        let before_last = self.longest_streak - 1;
        if before_last == 0 || self.is_blank(before_last, draw) {
            return self.longest_streak;
        }
        1 + (1..before_last).filter(|&attempts| self.is_blank(attempts, draw)).count()
    }

    /// Whether a streak of so many attempts gives nothing.
    #[inline(always)]
    pub fn is_blank(&self, attempts: usize, draw: u64) -> bool {
        draw < self.all_blank[attempts]
    }

    /// The first roll of a streak's last attempt that gives something.
    #[inline]
    pub fn lucky_roll(&self, attempts: usize, draw: u64) -> usize {
        if self.rolls.len() == 1 {
            return 0;
        }
        let mut chance = self.all_blank[attempts - 1];
        let is_blank = |roll: &&Roll| {
            chance = roll.also_blank(chance);
            draw < chance
        };
        self.rolls.iter().take_while(is_blank).count()
    }

    /// Makes an attempt's rolls, from the first that gives something, and brings their grants to the board.
    #[inline(always)]
    pub fn give(
        &self,
        lucky_roll: usize,
        board: &mut Board<'_>,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        let Some((lucky, later)) = self.rolls[lucky_roll..].split_first() else { return };
        self.give_outcome(lucky, share(rng.next_u64() >> 1, lucky.nothing_from), board, now, rng, observer);
        for roll in later {
            self.give_outcome(roll, rng.next_u64() >> 1, board, now, rng, observer);
        }
    }

    #[inline(always)]
    fn give_outcome(
        &self,
        roll: &Roll,
        draw: u64,
        board: &mut Board<'_>,
        now: u32,
        rng: &mut ChaCha8Rng,
        observer: &mut impl Observer,
    ) {
        if draw >= roll.nothing_from {
            return;
        }
        let grants = match &self.chances[roll.chances.start as usize..roll.chances.end as usize] {
            [first, ..] if draw < first.below => &first.grants,
            chances => &chances[chances.partition_point(|chance| chance.below <= draw)].grants,
        };
        for grant in &board.event.grants[grants.start as usize..grants.end as usize] {
            board.grant(grant.key, grant.least + below(grant.choices, rng), now, observer);
        }
    }

    /// `members` are places in a team, of which `member` tells.
    pub fn new<'a>(
        event: &Event,
        rule: usize,
        members: Players,
        member: impl Fn(usize) -> Member<'a> + Copy,
        longest_streak: usize,
    ) -> Self {
        let (written, activity) = (event.written_rule(rule), event.rules[rule].activity);
        let (lines, bands) =
            (&event.snapshot.activities[activity].lines, &event.snapshot.activities[activity].bands);
        let (band_time, band_probability) = Band::multipliers(bands, members.len());
        let held_by = |holders: Players| {
            written.modifiers.iter().filter(move |modifier| {
                holders.iter().any(|holder| member(holder).capabilities.contains(&modifier.capability))
            })
        };
        let slowest = members.iter().map(|place| member(place).skill).fold(0.0, f64::max);
        let pace = Pace {
            shortest: lines[0].baseline as i32 - lines[0].variance as i32,
            choices: 2 * lines[0].variance + 1,
            factor: TimeFactor::product(
                [slowest, band_time].into_iter().chain(held_by(members).map(|modifier| modifier.time)),
            ),
        };
        let mut plan = Self { rule, members, size: members.len(), pace, longest_streak, ..Self::default() };
        let luck_of =
            |holders| held_by(holders).fold(band_probability, |luck, modifier| luck * modifier.probability);
        let (shared_luck, own_lucks): (_, Vec<f64>) = (
            [luck_of(members)],
            members.iter().map(|member| luck_of([member].into_iter().collect())).collect(),
        );
        for (line, grants) in lines.iter().zip(&event.outcomes[activity]) {
            // Players with the same luck share a table.
            let mut tables: FxHashMap<u64, Roll> = FxHashMap::default();
            for &luck in if line.is_per_group { &shared_luck[..] } else { &own_lucks } {
                let table = tables
                    .entry(luck.to_bits())
                    .or_insert_with(|| plan.add_chances(line, grants, written, luck))
                    .clone();
                plan.rolls.push(table);
            }
        }
        plan.all_blank[0] = CERTAINTY;
        for attempts in 0..plan.longest_streak {
            plan.all_blank[attempts + 1] =
                plan.rolls.iter().fold(plan.all_blank[attempts], |chance, roll| roll.also_blank(chance));
        }
        plan
    }

    /// `luck` scales the weights of the outcomes that the rule accepts, and so their odds.
    fn add_chances(&mut self, line: &Line, grants: &[Range<u32>], rule: &Rule, luck: f64) -> Roll {
        let is_wanted = |outcome: usize| {
            line.outcomes[outcome].grants.iter().any(|grant| rule.accepted.contains(&grant.key))
        };
        let weigh = |luck: f64| {
            (0..grants.len())
                .map(|outcome| line.outcomes[outcome].weight * if is_wanted(outcome) { luck } else { 1.0 })
                .collect::<Vec<f64>>()
        };
        let mut weights = weigh(luck);
        if line.weight_of_nothing() == 0.0 && weights.iter().all(|&weight| weight == 0.0) {
            weights = weigh(1.0);
        }
        // Outcomes without grants join "nothing" at the end. With none, the last bound is exactly 1.
        let part = |has_grants: bool| {
            weights.iter().zip(grants).filter(move |(_, grants)| grants.is_empty() != has_grants)
        };
        let sum = |has_grants| part(has_grants).map(|(weight, _)| weight).sum::<f64>();
        let (total, start, mut below) =
            (sum(true) + sum(false) + line.weight_of_nothing(), self.chances.len(), 0.0);
        for (weight, grants) in part(true) {
            below += weight;
            self.chances
                .push(Chance { below: (below / total * CERTAINTY as f64) as u64, grants: grants.clone() });
        }
        let nothing_from = self.chances[start..].last().map_or(0, |last| last.below);
        Roll { nothing_from, chances: start as u32..self.chances.len() as u32 }
    }
}

/// The product of two chances.
#[inline]
fn share(first: u64, second: u64) -> u64 {
    (u128::from(first) * u128::from(second) / u128::from(CERTAINTY)) as u64
}

pub(super) struct Plans<'a> {
    event: &'a Event,
    team: &'a snapshot::Team,
    longest_streak: usize,
    cache: FxHashMap<(usize, Players), Rc<Plan>>,
    held: usize,
}

impl<'a> Plans<'a> {
    pub fn new(event: &'a Event, team: &'a snapshot::Team, forms_groups: bool) -> Self {
        // Where there are groups, the end of any attempt may form one.
        let longest_streak = if forms_groups { 1 } else { MAX_ATTEMPTS };
        Self { event, team, longest_streak, cache: FxHashMap::default(), held: 0 }
    }

    pub fn get(&mut self, rule: usize, members: Players) -> Rc<Plan> {
        if let Some(plan) = self.cache.get(&(rule, members)) {
            return Rc::clone(plan);
        }
        if self.held > CACHE_CAPACITY {
            self.cache.clear();
            self.held = 0;
        }
        let players = &self.team.players;
        let member =
            |place: usize| Member { skill: players[place].skill, capabilities: &players[place].capabilities };
        let plan = Rc::new(Plan::new(self.event, rule, members, member, self.longest_streak));
        // A plan's own fields take about as much room as twenty chances.
        self.held += 20 + plan.chances.len() + plan.rolls.len();
        self.cache.insert((rule, members), Rc::clone(&plan));
        plan
    }
}
