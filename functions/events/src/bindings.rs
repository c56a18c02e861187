//! Which real play counts as which of a snapshot's activities.

use std::collections::BTreeMap;

use kare_common::http::Problem;
use kare_contracts::{Difficulty, named_enum};
use kare_simulation::Event;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

named_enum! {
    /// `daily` is a day's level, finished on that day.
    PlayKind { Level = "level", Daily = "daily", SoloPuzzle = "soloPuzzle", TeamPuzzle = "teamPuzzle" }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    kind: PlayKind,
    /// For `level` and `daily`. Any, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
}

/// By activity id.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Bindings(BTreeMap<String, Binding>);

impl Bindings {
    /// The first in key order that fits. A daily is a level too, but its own bindings go first.
    pub fn activity(&self, kind: PlayKind, difficulty: Option<Difficulty>) -> Option<&str> {
        let first = |kind| {
            self.0
                .iter()
                .find(|(_, own)| own.kind == kind && own.difficulty.is_none_or(|own| Some(own) == difficulty))
        };
        let found = first(kind).or_else(|| first(PlayKind::Level).filter(|_| kind == PlayKind::Daily));
        found.map(|(activity, _)| activity.as_str())
    }

    /// Refuses a binding that names nothing or would never be taken, and a board that they cannot fill.
    pub fn check(&self, event: &Event, max_team_size: usize) -> Result<(), Problem> {
        let (known, mut crews) = (event.outline().activities, BTreeMap::new());
        for (name, binding) in &self.0 {
            let (activity, id) = (name.clone(), name.to_lowercase());
            let has_levels = matches!(binding.kind, PlayKind::Level | PlayKind::Daily);
            let plays =
                Difficulty::ALL.into_iter().filter(|&tier| binding.difficulty.is_none_or(|own| own == tier));
            let taken: Vec<&str> = plays.filter_map(|tier| self.activity(binding.kind, Some(tier))).collect();
            if known.iter().all(|known| known.id != id) {
                return Err(Problem::UnknownActivity { activity });
            } else if binding.difficulty.is_some() && !has_levels {
                return Err(Problem::BindingWithDifficulty { activity });
            } else if !taken.contains(&name.as_str()) {
                return Err(Problem::IdleBinding { activity, earlier: taken[0].to_owned() });
            } else if crews
                .insert(id, if binding.kind == PlayKind::TeamPuzzle { max_team_size } else { 1 })
                .is_some()
            {
                return Err(Problem::ActivityBoundTwice { activity });
            }
        }
        match event.unfillable_tile(|activity| crews.get(activity).copied().unwrap_or(0)) {
            Some(tile) => Err(Problem::UnfillableTile { tile: tile.to_owned() }),
            None => Ok(()),
        }
    }
}
