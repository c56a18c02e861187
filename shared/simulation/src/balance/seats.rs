//! Where each player stands in a snapshot's text, so that a new split changes nothing else in it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use serde_json::value::RawValue;

use crate::snapshot::Player;
use crate::{Event, Finding};

/// By team: its players, as rising places in [`Seats::players`].
pub(super) type Split = Vec<Vec<usize>>;

pub(super) struct Seats {
    text: String,
    /// In order of lower-cased id, as a team lists them, each with its part of the text.
    pub players: Vec<(Player, Range<usize>)>,
    pub given: Split,
}

impl Seats {
    pub fn new(text: &str, event: &Event) -> Result<Self, Finding> {
        let (text, teams) = (text.trim_start_matches('\u{feff}'), &event.snapshot.teams);
        let fault = |message: String| Finding { path: "teams".to_owned(), message };
        if teams.len() < 2 {
            return Err(fault("balancing needs two teams or more".to_owned()));
        }
        let mut by_id = BTreeMap::new();
        for (index, (team, written)) in teams.iter().zip(list(text, "teams")).enumerate() {
            let id = |written: &str| {
                field(written, "playerId").and_then(|id| serde_json::from_str::<String>(id).ok())
            };
            let texts: HashMap<_, _> =
                list(written, "players").into_iter().map(|written| (id(written), written)).collect();
            for player in &team.players {
                let written = texts[&Some(player.id.clone())];
                let start = written.as_ptr().addr() - text.as_ptr().addr();
                if by_id
                    .insert(player.id.to_lowercase(), (index, (player.clone(), start..start + written.len())))
                    .is_some()
                {
                    return Err(fault(format!(
                        "the playerId {:?} is in two teams; to be moved, each player needs an id of their own",
                        player.id
                    )));
                }
            }
        }
        let mut given = vec![Vec::new(); teams.len()];
        by_id.values().enumerate().for_each(|(place, (team, _))| given[*team].push(place));
        Ok(Self {
            text: text.to_owned(),
            players: by_id.into_values().map(|(_, player)| player).collect(),
            given,
        })
    }

    /// Each newcomer to a team takes the place of someone who left it.
    pub fn written(&self, split: &Split) -> String {
        let mut moves = Vec::new();
        for (old, new) in self.given.iter().zip(split) {
            let left = old.iter().filter(|player| !new.contains(player));
            let joined = new.iter().filter(|player| !old.contains(player));
            moves.extend(
                left.zip(joined).map(|(&left, &joined)| (&self.players[left].1, &self.players[joined].1)),
            );
        }
        moves.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
        let mut text = self.text.clone();
        moves
            .into_iter()
            .for_each(|(place, newcomer)| text.replace_range(place.clone(), &self.text[newcomer.clone()]));
        text
    }
}

fn field<'a>(object: &'a str, name: &str) -> Option<&'a str> {
    let fields: HashMap<String, &RawValue> = serde_json::from_str(object).ok()?;
    fields.into_iter().find(|(field, _)| field.eq_ignore_ascii_case(name)).map(|(_, value)| value.get())
}

fn list<'a>(object: &'a str, name: &str) -> Vec<&'a str> {
    let items = field(object, name).and_then(|list| serde_json::from_str::<Vec<&RawValue>>(list).ok());
    items.into_iter().flatten().map(RawValue::get).collect()
}
