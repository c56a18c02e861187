//! From the times at which somebody was solving, to a week of sessions and an attendance.

use std::ops::Range;

use serde::Serialize;

pub const ZONE: &str = "Europe/Istanbul";

const DAY: i64 = 24 * 60;
const WEEK: i64 = 7 * DAY;

/// 1970 began at three on a Thursday morning, by today's clocks in Istanbul.
const EPOCH_IN_THE_WEEK: i64 = 4 * DAY + 3 * 60;

/// A pause of up to this many minutes does not end a session.
const LONGEST_PAUSE: i64 = 5;

/// A snapshot's limit. The longest are kept.
const MAX_SESSIONS: usize = 256;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    day_of_week: i64,
    start_local_time_minutes: i64,
    duration_minutes: i64,
}

pub struct Week {
    pub sessions: Vec<Session>,
    /// Of the minutes that those sessions had in the event, the share that was played.
    pub attendance: f64,
}

/// Times are in seconds since 1970.
pub fn weekly(spans: impl Iterator<Item = (i64, i64)>, event: Range<i64>, most: usize) -> Week {
    let (first, last) = (event.start / 60, event.end / 60 + 1);
    let played = merged(spans.map(|(from, to)| ((from / 60).max(first), to / 60 + 1)).collect());
    let in_week = |&(from, to): &(i64, i64)| {
        let start = (from + EPOCH_IN_THE_WEEK) % WEEK;
        (start, start + to - from)
    };
    let mut week = merged(played.iter().map(in_week).collect());
    week.sort_by_key(|(from, to)| from - to);
    week.truncate(most.min(MAX_SESSIONS));
    week.sort_unstable();
    let offered = |&(from, to): &(i64, i64)| {
        let sundays = (first / WEEK - 1..=last / WEEK + 1).map(|count| count * WEEK - EPOCH_IN_THE_WEEK);
        sundays.map(|sunday| ((sunday + to).min(last) - (sunday + from).max(first)).max(0)).sum::<i64>()
    };
    let (minutes, offered): (i64, i64) =
        (played.iter().map(|(from, to)| to - from).sum(), week.iter().map(offered).sum());
    let session = |(from, to)| Session {
        day_of_week: from / DAY,
        start_local_time_minutes: from % DAY,
        duration_minutes: WEEK.min(to - from).max(1),
    };
    Week {
        sessions: week.into_iter().map(session).collect(),
        attendance: (minutes as f64 / offered.max(1) as f64).clamp(0.0, 1.0),
    }
}

fn merged(mut spans: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
    spans.sort_unstable();
    spans.dedup_by(|later, earlier| {
        let goes_on = later.0 <= earlier.1 + LONGEST_PAUSE;
        earlier.1 = if goes_on { earlier.1.max(later.1) } else { earlier.1 };
        goes_on
    });
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_evening_in_two_weeks_is_a_session_attended_half_the_time() {
        let second = |time: &str| time.parse::<jiff::Timestamp>().unwrap().as_second();
        let (monday, evening) = (second("2027-01-04T00:00:00+03:00"), second("2027-01-05T20:00:00+03:00"));
        let week = weekly(
            [(evening, evening + 600), (evening + 720, evening + 1770)].into_iter(),
            monday..monday + 14 * 86_400,
            9,
        );
        assert_eq!(
            week.sessions,
            [Session { day_of_week: 2, start_local_time_minutes: 1200, duration_minutes: 30 }]
        );
        assert_eq!(week.attendance, 0.5);
    }
}
