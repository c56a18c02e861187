//! What a host needs to know of a snapshot without playing it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Event;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outline {
    pub duration_seconds: u32,
    pub unlock_points: u32,
    /// By row, then as written.
    pub tiles: Vec<TileOutline>,
    pub activities: Vec<ActivityOutline>,
    /// Those that a rule asks for or rewards.
    pub capabilities: BTreeSet<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TileOutline {
    pub key: String,
    pub name: String,
    pub row: usize,
    pub points: u32,
    pub required_count: u32,
    /// The ids of those that its rules work.
    pub activities: BTreeSet<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ActivityOutline {
    /// In lower case.
    pub id: String,
    pub name: String,
    pub baseline_seconds: u32,
    pub variance_seconds: u32,
}

impl Event {
    pub fn outline(&self) -> Outline {
        let activities = &self.snapshot.activities;
        let tile = |index: usize| {
            let written = self.written_tile(index);
            TileOutline {
                key: written.key.clone(),
                name: written.name.as_ref().unwrap_or(&written.key).clone(),
                row: self.tiles[index].row,
                points: written.points,
                required_count: written.required,
                activities: written.rules.iter().map(|rule| activities[rule.activity].id.clone()).collect(),
            }
        };
        let rules = (0..self.rules.len()).map(|rule| self.written_rule(rule));
        let named = rules.flat_map(|rule| {
            rule.requirements.iter().chain(rule.modifiers.iter().map(|modifier| &modifier.capability))
        });
        let activities = activities.iter().map(|activity| ActivityOutline {
            id: activity.id.clone(),
            name: activity.key.clone(),
            baseline_seconds: activity.lines[0].baseline,
            variance_seconds: activity.lines[0].variance,
        });
        Outline {
            duration_seconds: self.snapshot.duration,
            unlock_points: self.snapshot.unlock_points,
            tiles: (0..self.tiles.len()).map(tile).collect(),
            activities: activities.collect(),
            capabilities: named.cloned().collect(),
        }
    }

    /// The key of a tile that its own rules can never fill. `largest_crew` gives, by an activity's id, the most
    /// players that real play brings to it at once: 0 if it is not bound.
    pub fn unfillable_tile(&self, largest_crew: impl Fn(&str) -> usize) -> Option<&str> {
        let fills = |rule: usize| {
            let (place, accepted) = (self.rules[rule].activity, &self.tiles[self.rules[rule].tile].accepted);
            let activity = &self.snapshot.activities[place];
            let outcomes = activity
                .lines
                .iter()
                .flat_map(|line| &line.outcomes)
                .zip(self.outcomes[place].iter().flatten());
            let mut grants =
                outcomes.filter(|(outcome, _)| outcome.weight > 0.0).flat_map(|(_, grants)| grants.clone());
            let largest = largest_crew(&activity.id);
            (1..=largest).any(|players| activity.takes(players, largest))
                && grants.any(|grant| {
                    let grant = &self.grants[grant as usize];
                    grant.least + grant.choices > 1 && accepted.contains(&grant.key)
                })
        };
        let tile = self.tiles.iter().position(|tile| !tile.rules.clone().any(fills))?;
        Some(&self.written_tile(tile).key)
    }
}
