//! A snapshot as its author wrote it. Reading goes on past a fault, so that all are reported.

mod activities;
mod board;
mod fields;
mod repeats;
mod teams;

use std::cell::RefCell;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

pub(crate) use self::activities::{Activity, Band, Grant, Line};
pub(crate) use self::board::{Rule, Tile};
use self::fields::Object;
pub(crate) use self::teams::{Player, Strategy, Team};

pub const MAX_SNAPSHOT_BYTES: usize = 4 << 20;

/// Of faults, and of unknown fields. A hostile file could hold millions.
const MAX_FINDINGS: usize = 10_000;

const MAX_DURATION_SECONDS: u32 = 366 * 86_400;
const DEFAULT_TIME_ZONE: &str = "America/New_York";

/// A fault or a warning, and where in the snapshot it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub path: String,
    pub message: String,
}

const UNKNOWN_FIELD: &str = "is not a known field";

impl Finding {
    pub(crate) fn is_unknown_field(&self) -> bool {
        self.message == UNKNOWN_FIELD
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.path, self.message)
    }
}

#[derive(Default)]
pub(crate) struct Findings {
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
}

impl Findings {
    fn fault(&mut self, path: String, message: String) {
        self.faults.extend((self.faults.len() < MAX_FINDINGS).then_some(Finding { path, message }));
    }

    fn warn(&mut self, path: String, message: String) {
        self.warnings.extend((self.warnings.len() < MAX_FINDINGS).then_some(Finding { path, message }));
    }
}

pub(crate) struct Snapshot {
    pub name: String,
    pub duration: u32,
    pub unlock_points: u32,
    pub start: Timestamp,
    pub breaks_ties_by_time: bool,
    pub activities: Vec<Activity>,
    /// By index.
    pub rows: Vec<Vec<Tile>>,
    pub teams: Vec<Team>,
}

/// Gives the snapshot and its warnings, or else every fault.
pub(crate) fn read(text: &str) -> Result<(Snapshot, Vec<Finding>), Vec<Finding>> {
    let whole = |message: String| vec![Finding { path: "$".to_owned(), message }];
    if text.len() > MAX_SNAPSHOT_BYTES {
        return Err(whole("is over the limit of 4 MiB".to_owned()));
    }
    let (text, mut findings) = (text.trim_start_matches('\u{feff}'), RefCell::new(Findings::default()));
    let value = repeats::find(text, findings.get_mut())
        .and_then(|()| serde_json::from_str(text))
        .map_err(|cause| whole(format!("is not JSON: {cause}")))?;
    let snapshot = Object::read(&value, String::new(), &findings, read_root);
    let Findings { faults, warnings } = findings.into_inner();
    snapshot.filter(|_| faults.is_empty()).map(|snapshot| (snapshot, warnings)).ok_or(faults)
}

fn read_root(root: &Object<'_>) -> Snapshot {
    root.ignore("$schema");
    let (name, duration) = (root.text("eventName"), root.whole("durationSeconds", 1..=MAX_DURATION_SECONDS));
    let unlock_points = root.whole("unlockPointsRequiredPerRow", 1..=10_000);
    let default_zone = teams::zone_named(DEFAULT_TIME_ZONE).unwrap_or(TimeZone::UTC);
    let (zone, start) = (teams::read_zone(root, &default_zone), read_start(root));
    let activities = activities::read(root);
    let (rows, teams) = (board::read(root, &activities), teams::read(root, &zone));
    teams::check_head_starts(root, &teams, &rows);
    if start.is_none()
        && teams.iter().flat_map(|team| &team.players).any(|player| !player.sessions.is_empty())
    {
        root.fault("eventStartTimeEt", "is needed, since a player has a schedule");
    }
    let breaks_ties_by_time = root.optional(
        "tieBreak",
        || r#""time" or "share""#.to_owned(),
        false,
        |rule| match rule.as_str()? {
            "time" => Some(true),
            "share" => Some(false),
            _ => None,
        },
    );
    Snapshot {
        name,
        duration,
        unlock_points,
        start: start.unwrap_or_default(),
        breaks_ties_by_time: breaks_ties_by_time == Some(true),
        activities,
        rows,
        teams,
    }
}

fn read_start(root: &Object<'_>) -> Option<Timestamp> {
    let read = |field| {
        let start = root.optional_text(field)?.parse::<Timestamp>().ok();
        let start = start.filter(|start| (1900..=9000).contains(&TimeZone::UTC.to_datetime(*start).year()));
        if start.is_none() {
            root.fault(field, "must be a time with an offset, such as 2027-01-04T09:00:00+03:00");
        }
        Some(start.unwrap_or_default())
    };
    read("eventStartTimeEt").or(read("eventStartTime"))
}
