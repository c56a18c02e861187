//! Two snapshots on the same seeds. Runs are paired, so shared luck cancels out of the difference.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::report::moments;
use crate::run::winners;
use crate::{Event, Language, Simulator};

/// A win in whole parts. It is divided exactly among up to 16 teams.
const WIN: i64 = 720_720;

/// For points, tiles, row and win share: the sum before, and the sum and squares of the change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PairedSums {
    runs: u64,
    /// The teams that both snapshots have, by their place in each.
    teams: Vec<(usize, usize, [[i128; 3]; 4])>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub runs: u64,
    pub seed: String,
    pub teams: Vec<TeamDifference>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TeamDifference {
    pub team_id: String,
    pub team_name: String,
    pub points: Difference,
    pub tiles_completed: Difference,
    pub row_reached: Difference,
    pub win_rate: Difference,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Difference {
    pub before: f64,
    pub after: f64,
    pub difference: f64,
    pub ci95: f64,
}

impl TeamDifference {
    pub fn measures(&self) -> [(&'static str, Difference); 4] {
        self.measures_in(Language::English)
    }

    pub fn measures_in(&self, language: Language) -> [(&'static str, Difference); 4] {
        [
            (language.say("points", "puan"), self.points),
            (language.say("tiles", "karo"), self.tiles_completed),
            (language.say("row", "satır"), self.row_reached),
            (language.say("win rate", "kazanma oranı"), self.win_rate),
        ]
    }
}

impl PairedSums {
    /// Nothing if the snapshots have no team id in common.
    pub fn new(before: &Event, after: &Event) -> Option<Self> {
        let place_after = |id: &str| {
            after.snapshot.teams.iter().position(|team| team.id.to_lowercase() == id.to_lowercase())
        };
        let teams: Vec<_> = before
            .snapshot
            .teams
            .iter()
            .enumerate()
            .filter_map(|(place, team)| Some((place, place_after(&team.id)?, [[0; 3]; 4])))
            .collect();
        (!teams.is_empty()).then_some(Self { runs: 0, teams })
    }

    pub fn add_runs(&mut self, before: &mut Simulator<'_>, after: &mut Simulator<'_>, runs: Range<u64>) {
        let measures = |simulator: &Simulator<'_>, team: usize| {
            let ((best, sharers), board) = (winners(&simulator.teams), &simulator.teams[team].board);
            [
                board.points.into(),
                board.finished_count.into(),
                board.top_row() as i64,
                if simulator.teams[team].finish() == best { WIN / i64::from(sharers) } else { 0 },
            ]
        };
        for run in runs {
            before.play(run);
            after.play(run);
            self.runs += 1;
            for (first, second, sums) in &mut self.teams {
                for ((old, new), sums) in
                    measures(before, *first).into_iter().zip(measures(after, *second)).zip(sums)
                {
                    sums.iter_mut()
                        .zip([old, new - old, (new - old).pow(2)])
                        .for_each(|(sum, value)| *sum += i128::from(value));
                }
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.runs += other.runs;
        for ((.., own), (.., other)) in self.teams.iter_mut().zip(&other.teams) {
            own.as_flattened_mut()
                .iter_mut()
                .zip(other.as_flattened())
                .for_each(|(own, other)| *own += other);
        }
    }

    pub fn report(&self, before: &Event, seed: &str) -> Comparison {
        let describe = |[old, change, squares]: [i128; 3], unit: f64| {
            let ((difference, _, ci95), runs) =
                (moments(self.runs, change, squares), self.runs.max(1) as f64);
            Difference {
                before: old as f64 / runs / unit,
                after: (old + change) as f64 / runs / unit,
                difference: difference / unit,
                ci95: ci95 / unit,
            }
        };
        let team =
            |&(place, _, [points, tiles, row, wins]): &(usize, usize, [[i128; 3]; 4])| TeamDifference {
                team_id: before.snapshot.teams[place].id.clone(),
                team_name: before.snapshot.teams[place].name.clone(),
                points: describe(points, 1.0),
                tiles_completed: describe(tiles, 1.0),
                row_reached: describe(row, 1.0),
                win_rate: describe(wins, WIN as f64),
            };
        Comparison { runs: self.runs, seed: seed.to_owned(), teams: self.teams.iter().map(team).collect() }
    }
}
