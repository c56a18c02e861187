//! Turns a snapshot into indices and tables, once, so that a run touches no string.

mod limits;
mod schedule;
mod strategy;
mod unlock_set;
mod warnings;

use std::collections::{BTreeSet, HashMap};
use std::ops::{Range, RangeInclusive};

pub(crate) use self::schedule::{Presence, Span};
pub(crate) use self::strategy::{Order, Orders};
use crate::Finding;
use crate::players::Players;
use crate::snapshot::{self, Snapshot};

/// A snapshot that can be run.
pub struct Event {
    pub warnings: Vec<Finding>,
    pub(crate) snapshot: Snapshot,
    /// By row, then as written.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) rules: Vec<Rule>,
    /// The name of each drop key.
    pub(crate) drop_keys: Vec<String>,
    /// The grants of each activity, line and outcome, as a range of `grants`.
    pub(crate) outcomes: Vec<Vec<Vec<Range<u32>>>>,
    pub(crate) grants: Vec<Grant>,
    pub(crate) teams: Vec<Team>,
    pub(crate) orders: Orders,
    work: f64,
}

pub(crate) struct Tile {
    pub row: usize,
    column: usize,
    pub points: u32,
    pub required: u32,
    pub rules: Range<usize>,
    /// The drop keys that any of its rules accepts.
    pub accepted: Vec<usize>,
}

pub(crate) struct Rule {
    pub tile: usize,
    place: usize,
    pub activity: usize,
}

pub(crate) struct Grant {
    pub key: usize,
    pub least: u32,
    /// How many amounts are possible.
    pub choices: u32,
}

pub(crate) struct Team {
    /// By rule.
    pub tasks: Vec<Task>,
    /// By player.
    pub presence: Vec<Presence>,
    /// By tile: the units that it has at the start. Empty without a head start.
    pub progress: Vec<u32>,
    pub forms_groups: bool,
}

/// Who of a team can work a rule, and in what numbers.
pub(crate) struct Task {
    pub able: Players,
    pub group_sizes: RangeInclusive<usize>,
    pub allows_solo: bool,
}

impl Event {
    /// Reads a snapshot's JSON, or gives every fault in it.
    pub fn from_json(text: &str) -> Result<Self, Vec<Finding>> {
        let (snapshot, warnings) = snapshot::read(text)?;
        let work = limits::work_a_run(&snapshot).map_err(|fault| vec![fault])?;
        let mut event = Self {
            warnings,
            snapshot,
            tiles: Vec::new(),
            rules: Vec::new(),
            drop_keys: Vec::new(),
            outcomes: Vec::new(),
            grants: Vec::new(),
            teams: Vec::new(),
            orders: Orders::default(),
            work,
        };
        let drop_keys = event.index_grants();
        event.index_board(&drop_keys);
        event.teams = event.snapshot.teams.iter().map(|team| event.compile_team(team)).collect();
        event.orders = Orders::new(&event);
        event.warnings.extend(warnings::dead_ends(&event));
        Ok(event)
    }

    pub fn name(&self) -> &str {
        &self.snapshot.name
    }

    pub fn total_points(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.points).sum()
    }

    pub fn team_count(&self) -> usize {
        self.teams.len()
    }

    /// The most that one run of all teams can cost, counted in rolls and grants.
    pub fn work_a_run(&self) -> f64 {
        self.work
    }

    pub(crate) fn activity_named(&self, id: &str) -> Option<usize> {
        let id = id.to_lowercase();
        self.snapshot.activities.iter().position(|activity| activity.id == id)
    }

    pub(crate) fn written_tile(&self, tile: usize) -> &snapshot::Tile {
        &self.snapshot.rows[self.tiles[tile].row][self.tiles[tile].column]
    }

    pub(crate) fn written_rule(&self, rule: usize) -> &snapshot::Rule {
        &self.written_tile(self.rules[rule].tile).rules[self.rules[rule].place]
    }

    fn index_grants(&mut self) -> HashMap<String, usize> {
        let mut keys: HashMap<String, usize> = HashMap::new();
        let mut index = |grants: &[snapshot::Grant]| {
            let start = self.grants.len() as u32;
            for grant in grants {
                let key = *keys.entry(grant.key.clone()).or_insert_with(|| {
                    self.drop_keys.push(grant.key.clone());
                    self.drop_keys.len() - 1
                });
                self.grants.push(Grant {
                    key,
                    least: *grant.units.start(),
                    choices: grant.units.end() - grant.units.start() + 1,
                });
            }
            start..self.grants.len() as u32
        };
        for activity in &self.snapshot.activities {
            self.outcomes.push(
                activity
                    .lines
                    .iter()
                    .map(|line| line.outcomes.iter().map(|outcome| index(&outcome.grants)).collect())
                    .collect(),
            );
        }
        keys
    }

    fn index_board(&mut self, drop_keys: &HashMap<String, usize>) {
        for (row, tiles) in self.snapshot.rows.iter().enumerate() {
            for (column, written) in tiles.iter().enumerate() {
                let (tile, first_rule) = (self.tiles.len(), self.rules.len());
                self.rules.extend(written.rules.iter().enumerate().map(|(place, rule)| Rule {
                    tile,
                    place,
                    activity: rule.activity,
                }));
                let accepted: BTreeSet<usize> = written
                    .rules
                    .iter()
                    .flat_map(|rule| &rule.accepted)
                    .filter_map(|key| drop_keys.get(key).copied())
                    .collect();
                let (rules, accepted) = (first_rule..self.rules.len(), accepted.into_iter().collect());
                self.tiles.push(Tile {
                    row,
                    column,
                    points: written.points,
                    required: written.required,
                    rules,
                    accepted,
                });
            }
        }
    }

    pub(crate) fn compile_team(&self, team: &snapshot::Team) -> Team {
        let mut holders: HashMap<&str, Players> = HashMap::new();
        for (index, player) in team.players.iter().enumerate() {
            player
                .capabilities
                .iter()
                .for_each(|capability| holders.entry(capability).or_default().insert(index));
        }
        let everyone: Players = (0..team.players.len()).collect();
        let task = |rule| {
            let (rule, activity) =
                (self.written_rule(rule), &self.snapshot.activities[self.rules[rule].activity]);
            let able = rule
                .requirements
                .iter()
                .fold(everyone, |able, key| able & holders.get(key.as_str()).copied().unwrap_or_default());
            let group_sizes = activity.group_sizes(team.players.len());
            let is_workable =
                activity.mode.solo || !group_sizes.is_empty() && able.len() >= *group_sizes.start();
            Task {
                able: if is_workable { able } else { Players::default() },
                group_sizes,
                allows_solo: activity.mode.solo,
            }
        };
        let presence = team
            .players
            .iter()
            .map(|player| Presence::of(player, self.snapshot.start, self.snapshot.duration));
        let given: HashMap<&String, u32> =
            team.head_start.units.iter().map(|(key, units)| (key, *units)).collect();
        let tiles = if given.is_empty() { 0 } else { self.tiles.len() };
        let progress = (0..tiles).map(|tile| given.get(&self.written_tile(tile).key).copied().unwrap_or(0));
        let tasks: Vec<Task> = (0..self.rules.len()).map(task).collect();
        Team {
            forms_groups: tasks.iter().any(|task| !task.group_sizes.is_empty()),
            tasks,
            presence: presence.collect(),
            progress: progress.collect(),
        }
    }
}
