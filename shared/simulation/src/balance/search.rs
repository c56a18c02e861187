//! A tabu search over swaps of two players.
//!
//! Each step races the swaps: all get a few runs, and the better third goes on to three times as many.
//! The search moves to the winner even if it is worse, but never to a split that it has visited. Its budget
//! is counted in attempts, not in time, so every machine finds the same split.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::seats::{Seats, Split};
use super::{Trial, odds};
use crate::Event;
use crate::run::Finish;
use crate::simulator::{dice, key};

/// Roughly twenty seconds of one core.
const BUDGET: u64 = 700_000_000;

/// A costly event gets fewer runs and swaps, so that the budget lasts for so many steps.
const LEAST_STEPS: u64 = 8;
const MOST_STEPS: usize = 60;

const MOST_SWAPS: usize = 108;
const FEWEST_SWAPS: usize = 9;
const MOST_FIRST_RUNS: u64 = 100;
const FEWEST_FIRST_RUNS: u64 = 8;
const HEATS: u32 = 5;

/// A gap in win rates that further search could not tell from none.
const EVEN_ENOUGH: f64 = 0.015;

/// While one team always wins, only the gap in mean points shows which way is better.
const WEIGHT_OF_POINTS: f64 = 0.05;

struct Search<'a, P> {
    event: &'a Event,
    seats: &'a Seats,
    seed: &'a str,
    play: P,
    /// By team and players.
    finishes: BTreeMap<(usize, Vec<usize>), Vec<Finish>>,
    spent: u64,
    is_wanted: bool,
}

pub(super) fn best_split(
    event: &Event,
    seats: &Seats,
    seed: &str,
    play: impl FnMut(&mut [Trial<'_>]) -> bool,
) -> Split {
    let mut search =
        Search { event, seats, seed, play, finishes: BTreeMap::new(), spent: 0, is_wanted: true };
    let mut current = seats.given.clone();
    search.measure(std::slice::from_ref(&current), FEWEST_FIRST_RUNS);
    let a_run = search.spent / (FEWEST_FIRST_RUNS * current.len() as u64);
    // Every heat costs about the same, and a swap changes two teams.
    let runs_a_heat = BUDGET / LEAST_STEPS / u64::from(HEATS) / a_run.max(1) / 2;
    let first_runs = (runs_a_heat / MOST_SWAPS as u64).clamp(FEWEST_FIRST_RUNS, MOST_FIRST_RUNS);
    let swap_count = ((runs_a_heat / first_runs) as usize).clamp(FEWEST_SWAPS, MOST_SWAPS);
    let runs: Vec<u64> =
        (0..HEATS.min(1 + swap_count.ilog(3))).map(|heat| first_runs * 3u64.pow(heat)).collect();

    let (mut rng, mut visited) = (dice(key(seed, ""), 0), BTreeSet::from([current.clone()]));
    let mut best = search.race(vec![current.clone()], &runs);
    for _ in 0..MOST_STEPS {
        if !search.is_wanted
            || search.spent > BUDGET
            || best.as_ref().is_some_and(|best| best.gap <= EVEN_ENOUGH)
        {
            break;
        }
        let candidates =
            swaps(seats, &current, swap_count, &mut rng).into_iter().filter(|split| !visited.contains(split));
        let Some(winner) = search.race(candidates.collect(), &runs) else { break };
        current.clone_from(&winner.split);
        visited.insert(current.clone());
        best = best.filter(|best| best.unevenness <= winner.unevenness).or(Some(winner));
    }
    best.map_or(current, |best| best.split)
}

struct Judged {
    split: Split,
    gap: f64,
    unevenness: f64,
}

impl<P: FnMut(&mut [Trial<'_>]) -> bool> Search<'_, P> {
    /// Nothing if there is no candidate, or if the search was given up.
    fn race(&mut self, mut splits: Vec<Split>, runs: &[u64]) -> Option<Judged> {
        for (heat, &count) in runs.iter().enumerate() {
            self.measure(&splits, count).then_some(())?;
            let mut judged: Vec<Judged> = splits.into_iter().map(|split| self.judge(split)).collect();
            judged.sort_by(|a, b| a.unevenness.total_cmp(&b.unevenness));
            if heat + 1 == runs.len() {
                return judged.into_iter().next();
            }
            judged.truncate(judged.len().div_ceil(3));
            splits = judged.into_iter().map(|one| one.split).collect();
        }
        None
    }

    /// Brings each of these teams up to so many runs. Says whether the search goes on.
    fn measure(&mut self, splits: &[Split], runs: u64) -> bool {
        let Self { event, seats, seed, .. } = *self;
        let teams: BTreeSet<(usize, Vec<usize>)> =
            splits.iter().flat_map(|split| split.iter().cloned().enumerate()).collect();
        let trial = |team: (usize, Vec<usize>)| {
            let known = self.finishes.entry(team.clone()).or_default();
            let (team, players) = team;
            ((known.len() as u64) < runs).then(|| Trial {
                event,
                seats,
                seed,
                team,
                players,
                runs,
                finishes: std::mem::take(known),
                cost: 0,
            })
        };
        let mut trials: Vec<Trial<'_>> = teams.into_iter().filter_map(trial).collect();
        self.is_wanted = self.is_wanted && (self.play)(&mut trials);
        for Trial { team, players, finishes, cost, .. } in trials {
            self.spent += cost;
            self.finishes.insert((team, players), finishes);
        }
        self.is_wanted
    }

    fn judge(&mut self, split: Split) -> Judged {
        let teams: Vec<&[Finish]> =
            split.iter().cloned().enumerate().map(|team| &self.finishes[&team][..]).collect();
        let distinct: usize = teams.iter().map(|own| own.chunk_by(Finish::eq).count()).sum();
        self.spent += (distinct * teams.len()) as u64;
        let (rates, even) = (odds::win_rates(&teams), 1.0 / teams.len() as f64);
        let means = teams
            .iter()
            .map(|own| own.iter().map(|&(points, _)| f64::from(points)).sum::<f64>() / own.len() as f64);
        let points_gap = odds::gap(means) / f64::from(self.event.total_points().max(1));
        let distance = rates.iter().map(|rate| (rate - even) * (rate - even)).sum::<f64>().sqrt();
        Judged {
            split,
            gap: odds::gap(rates.into_iter()),
            unevenness: distance + WEIGHT_OF_POINTS * points_gap,
        }
    }
}

/// Every swap of two players who are not pinned, or a sample of them.
fn swaps(seats: &Seats, split: &Split, most: usize, rng: &mut ChaCha8Rng) -> BTreeSet<Split> {
    let places =
        split.iter().enumerate().flat_map(|(team, players)| (0..players.len()).map(move |seat| (team, seat)));
    let free: Vec<(usize, usize)> =
        places.filter(|&(team, seat)| !seats.players[split[team][seat]].0.is_pinned).collect();
    let swapped = |(one, other): ((usize, usize), (usize, usize))| {
        let mut new = split.clone();
        (new[one.0][one.1], new[other.0][other.1]) = (split[other.0][other.1], split[one.0][one.1]);
        [one.0, other.0].into_iter().for_each(|team| new[team].sort_unstable());
        new
    };
    let all = free
        .iter()
        .flat_map(|&one| free.iter().filter(move |other| other.0 > one.0).map(move |&other| (one, other)));
    // A reservoir, since a large event has millions.
    let mut sample = Vec::new();
    for (seen, pair) in all.enumerate() {
        if seen < most {
            sample.push(pair);
        } else if let Some(place) = sample.get_mut((rng.next_u64() % (seen as u64 + 1)) as usize) {
            *place = pair;
        }
    }
    sample.into_iter().map(swapped).collect()
}
