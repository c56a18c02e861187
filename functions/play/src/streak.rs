//! A streak counts the days in a row whose level was finished on that day.
//!
//! Today does not break it while it lasts, and neither does a day whose level was withdrawn.

use jiff::civil::Date;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub longest: u32,
}

/// Both lists are in order.
pub fn streaks(finished: &[Date], withdrawn: &[Date], today: Date) -> Streaks {
    let is_unbroken = |from: Date, to: Date| {
        from.series(jiff::Span::new().days(1))
            .skip(1)
            .take_while(|&day| day < to)
            .all(|day| withdrawn.binary_search(&day).is_ok())
    };
    let lengths =
        || finished.chunk_by(|&earlier, &later| is_unbroken(earlier, later)).map(|run| run.len() as u32);
    let is_alive = finished.last().is_some_and(|&last| is_unbroken(last, today));
    Streaks {
        current: lengths().next_back().filter(|_| is_alive).unwrap_or(0),
        longest: lengths().max().unwrap_or(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_day_breaks_a_streak_and_a_withdrawn_or_unfinished_one_does_not() {
        let of = |finished: &[i8], withdrawn: &[i8], today| {
            let days =
                |days: &[i8]| days.iter().map(|&day| jiff::civil::date(2027, 1, day)).collect::<Vec<_>>();
            let Streaks { current, longest } = streaks(&days(finished), &days(withdrawn), days(&[today])[0]);
            (current, longest)
        };
        assert_eq!(of(&[], &[], 5), (0, 0));
        assert_eq!(of(&[1, 2, 3, 5], &[], 5), (1, 3));
        assert_eq!(of(&[1, 2, 3], &[], 4), (3, 3));
        assert_eq!(of(&[1, 2, 3], &[], 5), (0, 3));
        assert_eq!(of(&[1, 2, 4], &[3, 5], 6), (3, 3));
    }
}
