//! Win rates from each team's own finishes. Teams never affect each other, so every run of one can meet
//! every run of the others, and a swap needs new runs of two teams only.

use crate::run::Finish;

/// Each team's finishes are in rising order.
pub(super) fn win_rates(teams: &[&[Finish]]) -> Vec<f64> {
    let rate = |own: usize| {
        let wins = |equal: &[Finish]| {
            // By how many others: the chance that they tie with this finish, and that the rest fall short.
            let mut ties = vec![1.0];
            for (_, other) in teams.iter().enumerate().filter(|(index, _)| *index != own) {
                let (short, reach) = (
                    other.partition_point(|finish| *finish < equal[0]),
                    other.partition_point(|finish| *finish <= equal[0]),
                );
                let [short, level] = [short, reach - short].map(|count| count as f64 / other.len() as f64);
                ties.extend((level > 0.0).then_some(0.0));
                for count in (0..ties.len()).rev() {
                    ties[count] = ties[count] * short + if count > 0 { ties[count - 1] * level } else { 0.0 };
                }
            }
            equal.len() as f64
                * ties.iter().zip(1..).map(|(chance, sharers)| chance / f64::from(sharers)).sum::<f64>()
        };
        teams[own].chunk_by(Finish::eq).map(wins).sum::<f64>() / teams[own].len() as f64
    };
    (0..teams.len()).map(rate).collect()
}

pub(super) fn gap(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_is_shared() {
        let rates = win_rates(&[&[(1, 0), (3, 0)], &[(1, 0)], &[(0, 0), (1, 0)]]);
        let tied = 0.5 * (0.5 / 2.0 + 0.5 / 3.0);
        for (rate, expected) in rates.iter().zip([0.5 + tied, tied, 0.25 / 3.0]) {
            assert!((rate - expected).abs() < 1e-12, "{rates:?}");
        }
    }
}
