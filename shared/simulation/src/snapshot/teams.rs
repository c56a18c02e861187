use std::collections::HashSet;

use jiff::tz::{TimeZone, TimeZoneDatabase};

use super::Tile;
use super::fields::{ANY_COUNT, Object, TIME_MULTIPLIER};
use crate::players::MAX_PLAYERS;

const MINUTES_A_DAY: u32 = 24 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Strategy {
    RowRush,
    Greedy,
    RowUnlocking,
    ComboUnlocking,
}

#[derive(Clone)]
pub(crate) struct Team {
    pub id: String,
    pub name: String,
    pub strategy: Strategy,
    /// By lower-cased id.
    pub players: Vec<Player>,
    pub head_start: HeadStart,
}

/// The board as it stands at second 0, for an event that is under way.
#[derive(Clone, Default)]
pub(crate) struct HeadStart {
    /// By tile key.
    pub units: Vec<(String, u32)>,
    pub scored_seconds_ago: u32,
}

#[derive(Clone)]
pub(crate) struct Player {
    pub id: String,
    pub name: Option<String>,
    pub skill: f64,
    pub capabilities: HashSet<String>,
    pub sessions: Vec<Session>,
    pub zone: TimeZone,
    /// The chance of turning up to each session.
    pub attendance: f64,
    pub is_pinned: bool,
}

#[derive(Clone)]
pub(crate) struct Session {
    /// 0 is Sunday.
    pub weekday: u32,
    pub start_minute: u32,
    pub minutes: u32,
}

pub(super) fn read(root: &Object<'_>, zone: &TimeZone) -> Vec<Team> {
    let mut team_ids = HashSet::new();
    root.list("teams", 1..=64, |team| {
        team.ignore("paramsJson");
        let mut ids = HashSet::new();
        let mut players = team.list("players", 0..=MAX_PLAYERS, |player| read_player(player, &mut ids, zone));
        players.sort_by_cached_key(|player| player.id.to_lowercase());
        Team {
            id: team.unique_text("teamId", &mut team_ids, str::to_lowercase),
            name: team.text("teamName"),
            strategy: read_strategy(team),
            players,
            head_start: team.object("headStart", read_head_start).unwrap_or_default(),
        }
    })
}

fn read_head_start(start: &Object<'_>) -> HeadStart {
    HeadStart {
        units: start
            .list("tiles", ANY_COUNT, |tile| (tile.text("key"), tile.whole("progress", 0..=u32::MAX))),
        scored_seconds_ago: start.optional_whole("scoredSecondsAgo", 0..=u32::MAX).unwrap_or(0),
    }
}

pub(super) fn check_head_starts(root: &Object<'_>, teams: &[Team], rows: &[Vec<Tile>]) {
    let keys: HashSet<&String> = rows.iter().flatten().map(|tile| &tile.key).collect();
    for (index, team) in teams.iter().enumerate() {
        if let Some((key, _)) = team.head_start.units.iter().find(|(key, _)| !keys.contains(key)) {
            root.fault("teams", format!("the headStart of teams[{index}] names {key:?}, which is no tile"));
        }
    }
}

fn read_strategy(team: &Object<'_>) -> Strategy {
    let all = [Strategy::RowRush, Strategy::Greedy, Strategy::RowUnlocking, Strategy::ComboUnlocking];
    let named = |key: &serde_json::Value| {
        all.into_iter().find(|strategy| key.as_str() == Some(&format!("{strategy:?}")))
    };
    team.optional("strategyKey", || format!("one of {all:?}"), Strategy::RowRush, named)
        .unwrap_or(Strategy::RowRush)
}

fn read_player(player: &Object<'_>, ids: &mut HashSet<String>, zone: &TimeZone) -> Player {
    let read_session = |session: &Object<'_>| Session {
        weekday: session.whole("dayOfWeek", 0..=6),
        start_minute: session.whole("startLocalTimeMinutes", 0..=MINUTES_A_DAY - 1),
        minutes: session.whole("durationMinutes", 1..=7 * MINUTES_A_DAY),
    };
    Player {
        id: player.unique_text("playerId", ids, str::to_lowercase),
        name: player.optional_text("name"),
        skill: player.optional_number("skillTimeMultiplier", TIME_MULTIPLIER).unwrap_or(1.0),
        capabilities: player.texts("capabilityKeys").into_iter().collect(),
        sessions: player
            .object("schedule", |schedule| schedule.list("sessions", 0..=256, read_session))
            .unwrap_or_default(),
        zone: read_zone(player, zone),
        attendance: player.optional_number("attendance", 0.0..=1.0).unwrap_or(1.0),
        is_pinned: player.flag("pinned", false),
    }
}

pub(super) fn read_zone(object: &Object<'_>, default: &TimeZone) -> TimeZone {
    let expected = || "an IANA time zone, such as Europe/Istanbul".to_owned();
    object
        .optional("timeZone", expected, TimeZone::UTC, |name| zone_named(name.as_str()?))
        .unwrap_or_else(|| default.clone())
}

/// From the bundled database, since machines' own ones differ.
pub(super) fn zone_named(name: &str) -> Option<TimeZone> {
    TimeZoneDatabase::bundled().get(name).ok().filter(|zone| !zone.is_unknown())
}
