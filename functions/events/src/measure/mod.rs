//! Snapshots made from what really happened. Only attempts that worked a rule count, since a simulated
//! player makes no others.

mod sessions;

use std::collections::HashMap;

use jiff::Timestamp;
use kare_common::ids::UserId;
use kare_simulation::hosting::Outline;
use serde_json::{Value, json};

use crate::store::attempts::Work;
use crate::store::entries::{Entry, Seat};

/// A snapshot's limits.
const MULTIPLIERS: (f64, f64) = (0.01, 100.0);
const MAX_ATTEMPT_SECONDS: u32 = 86_400;

/// A clock that ran longer than this was left running.
const LONGEST_SITTING: u32 = 2 * 3600;

/// In a forecast, attempts are this much longer and skills this much lower, so that a player who solves a
/// level every few days still fits the range of skills.
const STRETCH: u32 = 20;

/// A forecast takes a team to have played at least this long, so that a first solve sets no wild pace.
const LEAST_SECONDS_WATCHED: f64 = 600.0;

/// Players share these, so that the snapshot stays under its limit of size.
const SESSIONS_IN_ALL: usize = 16_000;

pub struct Record {
    /// The designer's snapshot.
    pub design: Value,
    pub outline: Outline,
    pub teams: Vec<Entry>,
    pub work: Vec<Work>,
    pub start: Timestamp,
    pub until: Timestamp,
}

impl Record {
    /// An activity takes the median of its timed attempts, and a skill is the median of a player's ratios to those.
    pub fn measured(&self) -> Value {
        let timed = |work: &Work| work.seconds.filter(|&seconds| seconds <= LONGEST_SITTING).map(f64::from);
        let mut times = self.designed_times();
        for (activity, time) in &mut times {
            let seconds = self.work.iter().filter(|work| work.activity == *activity).filter_map(timed);
            if let Some([low, median, high]) = quartiles(seconds.collect()) {
                // Evenly spread times lie within their quartiles' distance of the median.
                *time = ((median as u32).max(1), (high - low).min(median / 2.0) as u32);
            }
        }
        let usual = |work: &Work| f64::from(times[&work.activity].0.max(1));
        let by_player = self.work_by_player();
        let player = |seat: &Seat| {
            let work = by_player.get(&seat.user_id).map_or(&[][..], Vec::as_slice);
            let skill = quartiles(work.iter().filter_map(|work| Some(timed(work)? / usual(work))).collect())
                .map_or(1.0, |[_, median, _]| median);
            let spans = work.iter().map(|work| {
                (
                    work.earned_at.as_second() - timed(work).unwrap_or(skill * usual(work)) as i64,
                    work.earned_at.as_second(),
                )
            });
            let week = sessions::weekly(
                spans,
                self.start.as_second()..self.until.as_second(),
                SESSIONS_IN_ALL / by_player.len().max(1),
            );
            let mut player = snapshot_player(seat, skill);
            (player["attendance"], player["timeZone"]) =
                (rounded(week.attendance).into(), sessions::ZONE.into());
            player["schedule"] = json!({"sessions": week.sessions});
            player
        };
        let teams = self.teams.iter().map(|team| json!({"teamId": team.team_id, "teamName": team.name, "players": team.roster.iter().map(player).collect::<Vec<_>>()}));
        self.snapshot(&times, teams.collect())
    }

    /// The rest of the event. Players are always online, each slowed to the pace that they have kept so far.
    pub fn rest_until(&self, end: Timestamp) -> Value {
        let (designed, by_player) = (self.designed_times(), self.work_by_player());
        let longest =
            designed.values().map(|&(baseline, variance)| baseline.max(variance)).max().unwrap_or(1);
        let stretch = (MAX_ATTEMPT_SECONDS / longest.max(1)).clamp(1, STRETCH);
        let times: HashMap<_, _> = designed
            .into_iter()
            .map(|(id, (baseline, variance))| (id, (baseline.max(1) * stretch, variance * stretch)))
            .collect();
        let team = |team: &Entry| {
            let watched = self
                .until
                .duration_since(self.start.max(team.entered_at))
                .as_secs_f64()
                .max(LEAST_SECONDS_WATCHED);
            let player = |seat: &Seat| {
                let busy: f64 =
                    by_player.get(&seat.user_id)?.iter().map(|work| f64::from(times[&work.activity].0)).sum();
                Some(snapshot_player(seat, watched / busy))
            };
            let tiles = self
                .outline
                .tiles
                .iter()
                .zip(&team.progress)
                .map(|(tile, units)| json!({"key": tile.key, "progress": units}));
            let ago = self.until.duration_since(team.reached_at).as_secs().max(0);
            json!({
                "teamId": team.team_id, "teamName": team.name, "players": team.roster.iter().filter_map(player).collect::<Vec<_>>(),
                "headStart": {"tiles": tiles.collect::<Vec<_>>(), "scoredSecondsAgo": ago},
            })
        };
        let mut snapshot = self.snapshot(&times, self.teams.iter().map(team).collect());
        *field(&mut snapshot, "durationSeconds") = end.duration_since(self.until).as_secs().max(1).into();
        snapshot
    }

    /// By activity: the baseline and the variance.
    fn designed_times(&self) -> HashMap<String, (u32, u32)> {
        self.outline
            .activities
            .iter()
            .map(|activity| (activity.id.clone(), (activity.baseline_seconds, activity.variance_seconds)))
            .collect()
    }

    fn work_by_player(&self) -> HashMap<UserId, Vec<&Work>> {
        let mut by_player: HashMap<UserId, Vec<&Work>> = HashMap::new();
        self.work.iter().for_each(|work| by_player.entry(work.player).or_default().push(work));
        by_player
    }

    fn snapshot(&self, times: &HashMap<String, (u32, u32)>, teams: Vec<Value>) -> Value {
        let mut snapshot = self.design.clone();
        for (id, activity) in field(&mut snapshot, "activitiesById").as_object_mut().into_iter().flatten() {
            let (line, (baseline, variance)) =
                (&mut field(activity, "attempts")[0], times[&id.to_lowercase()]);
            *field(line, "baselineTimeSeconds") = baseline.into();
            *field(line, "varianceSeconds") = variance.into();
        }
        drop_time_multipliers(&mut snapshot);
        snapshot
            .as_object_mut()
            .into_iter()
            .for_each(|root| root.retain(|name, _| !name.eq_ignore_ascii_case("eventStartTimeEt")));
        *field(&mut snapshot, "eventStartTime") = json!(self.start);
        *field(&mut snapshot, "tieBreak") = "time".into();
        *field(&mut snapshot, "teams") = teams.into();
        snapshot
    }
}

/// A real time holds whatever a band or a capability did to it, which a run must not apply again.
fn drop_time_multipliers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_time_multipliers),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, value)| match value {
            Value::Number(_) if name.eq_ignore_ascii_case("timeMultiplier") => *value = 1.into(),
            _ => drop_time_multipliers(value),
        }),
        _ => {}
    }
}

/// A hosted snapshot is shown to players, and its designer's teams may be real people with their habits.
pub fn without_teams(snapshot: &str) -> serde_json::Result<String> {
    let mut snapshot = serde_json::from_str(snapshot)?;
    *field(&mut snapshot, "teams") = json!([{"teamId": "any", "teamName": "any"}]);
    Ok(snapshot.to_string())
}

fn snapshot_player(seat: &Seat, skill: f64) -> Value {
    let skill = rounded(skill.clamp(MULTIPLIERS.0, MULTIPLIERS.1));
    json!({"playerId": seat.user_id, "name": seat.name, "skillTimeMultiplier": skill, "capabilityKeys": seat.capabilities})
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

/// In whichever case the designer wrote it.
fn field<'a>(object: &'a mut Value, name: &str) -> &'a mut Value {
    let written = object
        .as_object()
        .and_then(|fields| fields.keys().find(|field| field.eq_ignore_ascii_case(name)).cloned());
    &mut object[written.as_deref().unwrap_or(name)]
}

fn quartiles(mut values: Vec<f64>) -> Option<[f64; 3]> {
    values.sort_by(f64::total_cmp);
    (!values.is_empty()).then(|| [1, 2, 3].map(|quarter| values[values.len() * quarter / 4]))
}
