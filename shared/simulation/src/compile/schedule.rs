//! A player's weekly sessions, as seconds of the event.

use jiff::{Timestamp, ToSpan};

use crate::snapshot::Player;

/// Online from `login` until just before `logout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub login: u32,
    pub logout: u32,
}

impl Span {
    /// Ends every list, so that a cursor always has a span to rest on.
    pub const NEVER: Self = Self { login: u32::MAX, logout: u32::MAX };

    /// Joins those that touch, in a list that is in order of login, and ends it.
    pub fn merge(spans: &mut Vec<Self>) {
        spans.dedup_by(|later, earlier| {
            let touches = later.login <= earlier.logout;
            if touches {
                earlier.logout = earlier.logout.max(later.logout);
            }
            touches
        });
        spans.push(Self::NEVER);
    }
}

/// When a player may be online.
pub(crate) struct Presence {
    /// Merged, if the player always turns up. Otherwise one for each session, which a run chooses from.
    pub spans: Vec<Span>,
    pub attendance: f64,
}

impl Presence {
    pub(super) fn of(player: &Player, start: Timestamp, duration: u32) -> Self {
        let mut spans = sessions(player, start, duration);
        if player.attendance == 1.0 {
            Span::merge(&mut spans);
        }
        Self { spans, attendance: player.attendance }
    }
}

/// In order of login.
fn sessions(player: &Player, start: Timestamp, duration: u32) -> Vec<Span> {
    if player.sessions.is_empty() {
        return vec![Span { login: 0, logout: u32::MAX }];
    }
    // A session lasts a week at most, so one that began earlier than this is over.
    let first_day = player.zone.to_datetime(start).date().saturating_sub(8.days());
    let mut spans = Vec::new();
    for day in first_day.series(1.day()).take(duration as usize / 86_400 + 11) {
        for session in player
            .sessions
            .iter()
            .filter(|session| session.weekday == day.weekday().to_sunday_zero_offset() as u32)
        {
            let wall_clock =
                day.at((session.start_minute / 60) as i8, (session.start_minute % 60) as i8, 0, 0);
            // A skipped time moves forward by the gap, and a repeated one takes the first.
            let Ok(login) = player.zone.to_timestamp(wall_clock) else { continue };
            let login = login.as_second() - start.as_second();
            let logout = login + 60 * i64::from(session.minutes);
            if logout > 0 && login <= i64::from(duration) {
                spans.push(Span { login: login.max(0) as u32, logout: logout as u32 });
            }
        }
    }
    spans.sort_by_key(|span| span.login);
    spans
}
