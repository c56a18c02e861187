//! One run as a timeline.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::players::Players;
use crate::run::Observer;
use crate::{Event, Simulator};

/// The teams share this many bytes of attempts and drops, since a run may have a billion.
const MAX_DETAIL_BYTES: usize = 80 << 20;

/// What a moment takes beside its texts.
const MOMENT_BYTES: usize = 128;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timeline<'a> {
    pub team_id: &'a str,
    pub team_name: &'a str,
    pub points: u32,
    pub moments: Vec<Moment<'a>>,
    /// Past the limit, only tiles and rows are listed.
    pub is_abridged: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Moment<'a> {
    pub second: u32,
    #[serde(flatten)]
    pub happening: Happening<'a>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Happening<'a> {
    Attempt {
        players: Vec<&'a str>,
        activity: &'a str,
        tile: &'a str,
        seconds: u32,
    },
    /// A logout ended the attempt, and it gave nothing.
    Abandoned {
        players: Vec<&'a str>,
    },
    /// With no tile, the units were lost.
    Drop {
        key: &'a str,
        units: u32,
        tile: Option<&'a str>,
    },
    Tile {
        tile: &'a str,
        points: u32,
    },
    Row {
        row: usize,
    },
}

impl Happening<'_> {
    fn text_bytes(&self) -> usize {
        let names =
            |players: &[&str]| players.iter().map(|name| size_of::<&str>() + name.len()).sum::<usize>();
        match self {
            Self::Attempt { players, activity, tile, .. } => names(players) + activity.len() + tile.len(),
            Self::Abandoned { players } => names(players),
            Self::Drop { key, tile, .. } => key.len() + tile.map_or(0, str::len),
            Self::Tile { .. } | Self::Row { .. } => 0,
        }
    }
}

impl<'a> Simulator<'a> {
    pub fn replay(&mut self, run: u64) -> Vec<Timeline<'a>> {
        let event = self.event;
        let replay = |(team, written): (usize, &'a crate::snapshot::Team)| {
            let mut recorder = Recorder {
                event,
                team,
                moments: Vec::new(),
                planned: BTreeMap::new(),
                room: MAX_DETAIL_BYTES / event.teams.len(),
            };
            self.play_team(team, run, &mut recorder);
            recorder.catch_up(u32::MAX);
            let (points, is_abridged) = (self.teams[team].board.points, recorder.room == 0);
            Timeline {
                team_id: &written.id,
                team_name: &written.name,
                points,
                moments: recorder.moments,
                is_abridged,
            }
        };
        event.snapshot.teams.iter().enumerate().map(replay).collect()
    }
}

struct Recorder<'a> {
    event: &'a Event,
    team: usize,
    moments: Vec<Moment<'a>>,
    /// By start and first member. A run tells of attempts before they start.
    planned: BTreeMap<(u32, Option<usize>), Planned>,
    /// In bytes.
    room: usize,
}

struct Planned {
    rule: usize,
    members: Players,
    seconds: u32,
}

impl<'a> Recorder<'a> {
    /// Lists the attempts that started before `now`.
    fn catch_up(&mut self, now: u32) {
        while let Some(first) = self.planned.first_entry().filter(|first| first.key().0 < now) {
            let ((start, _), Planned { rule, members, seconds }) = first.remove_entry();
            let (event, rule) = (self.event, &self.event.rules[rule]);
            self.detail(start, |own| Happening::Attempt {
                players: own.names(members),
                activity: &event.snapshot.activities[rule.activity].key,
                tile: own.key(rule.tile),
                seconds,
            });
        }
    }

    fn detail(&mut self, second: u32, happening: impl FnOnce(&Self) -> Happening<'a>) {
        if self.room > 0 {
            let happening = happening(self);
            let name = &self.event.snapshot.teams[self.team].name;
            self.room = self.room.saturating_sub(MOMENT_BYTES + name.len() + happening.text_bytes());
            self.moments.push(Moment { second, happening });
        }
    }

    fn names(&self, members: Players) -> Vec<&'a str> {
        let players = &self.event.snapshot.teams[self.team].players;
        members.iter().map(|member| players[member].name.as_deref().unwrap_or(&players[member].id)).collect()
    }

    fn key(&self, tile: usize) -> &'a str {
        &self.event.written_tile(tile).key
    }
}

impl Observer for Recorder<'_> {
    fn started(&mut self, now: u32, rule: usize, members: Players, ends: &[u32]) {
        if self.room == 0 {
            return;
        }
        self.catch_up(now);
        for (&start, end) in [now].iter().chain(ends).zip(ends) {
            self.planned
                .insert((start, members.iter().next()), Planned { rule, members, seconds: end - start });
        }
    }

    fn abandoned(&mut self, now: u32, members: Players) {
        self.catch_up(now);
        self.detail(now, |own| Happening::Abandoned { players: own.names(members) });
    }

    fn dropped(&mut self, now: u32, key: usize, units: u32, tile: Option<usize>) {
        self.catch_up(now);
        self.detail(now, |own| Happening::Drop {
            key: &own.event.drop_keys[key],
            units,
            tile: tile.map(|tile| own.key(tile)),
        });
    }

    fn finished(&mut self, second: u32, tile: usize) {
        self.planned.clear();
        self.moments.push(Moment {
            second,
            happening: Happening::Tile { tile: self.key(tile), points: self.event.tiles[tile].points },
        });
    }

    fn opened(&mut self, second: u32, row: usize) {
        self.moments.push(Moment { second, happening: Happening::Row { row } });
    }
}
