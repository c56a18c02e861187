use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::fields::{ANY_COUNT, Object, TIME_MULTIPLIER};

const MAX_SECONDS: u32 = 86_400;
const MAX_UNITS: u32 = 1_000_000_000;
const GROUP_SIZES: RangeInclusive<u32> = 1..=u32::MAX;

pub(crate) struct Activity {
    /// Lower-cased.
    pub id: String,
    pub key: String,
    /// Never empty. The first gives an attempt its time.
    pub lines: Vec<Line>,
    /// By `min_size`.
    pub bands: Vec<Band>,
    pub mode: Mode,
}

pub(crate) struct Line {
    pub is_per_group: bool,
    pub baseline: u32,
    pub variance: u32,
    pub outcomes: Vec<Outcome>,
}

pub(crate) struct Outcome {
    pub weight: f64,
    pub grants: Vec<Grant>,
}

pub(crate) struct Grant {
    pub key: String,
    pub units: RangeInclusive<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Band {
    pub min_size: u32,
    pub max_size: u32,
    pub time: f64,
    pub probability: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Mode {
    pub solo: bool,
    pub group: bool,
    pub min_size: Option<u32>,
    pub max_size: Option<u32>,
}

impl Band {
    /// The time and probability multipliers of the first band that holds the size.
    pub fn multipliers(bands: &[Self], size: usize) -> (f64, f64) {
        let band = bands.iter().find(|band| (band.min_size..=band.max_size).contains(&(size as u32)));
        band.map_or((1.0, 1.0), |band| (band.time, band.probability))
    }
}

impl Activity {
    /// Whether so many players can make one attempt together.
    pub fn takes(&self, players: usize, team_size: usize) -> bool {
        if players == 1 { self.mode.solo } else { self.group_sizes(team_size).contains(&players) }
    }

    /// The sizes of the groups that a team can form; empty if none.
    pub fn group_sizes(&self, team_size: usize) -> RangeInclusive<usize> {
        let greatest = self
            .mode
            .max_size
            .or(self.bands.iter().map(|band| band.max_size).max())
            .map_or(team_size, |size| size as usize);
        self.mode.min_size.unwrap_or(2).max(2) as usize..=if self.mode.group { greatest } else { 0 }
    }
}

impl Line {
    /// The weight of no outcome at all: what the others lack of 1, rounding errors aside.
    pub fn weight_of_nothing(&self) -> f64 {
        Some(1.0 - self.outcomes.iter().map(|outcome| outcome.weight).sum::<f64>())
            .filter(|&rest| rest > 1e-12)
            .unwrap_or(0.0)
    }
}

pub(super) fn read(root: &Object<'_>) -> Vec<Activity> {
    let mut ids = HashSet::new();
    root.map("activitiesById", |id, activity| {
        let id = id.to_lowercase();
        if !ids.insert(id.clone()) {
            activity.fault("id", "is a duplicate, since ids are compared in lower case");
        }
        activity.optional_text("id");
        let mut bands = activity.list("groupScalingBands", 0..=256, read_band);
        bands.sort_by_key(|band| band.min_size);
        let mode = activity.object("modeSupport", read_mode).unwrap_or(Mode {
            solo: true,
            group: false,
            min_size: None,
            max_size: None,
        });
        Activity {
            id,
            key: activity.text("key"),
            lines: activity.list("attempts", 1..=256, read_line),
            bands,
            mode,
        }
    })
}

fn read_line(line: &Object<'_>) -> Line {
    line.text("key");
    let is_per_group = line.optional(
        "rollScope",
        || r#"0, 1, "perPlayer" or "perGroup""#.to_owned(),
        false,
        |scope| match scope.as_str().map_or_else(|| scope.to_string(), str::to_lowercase).as_str() {
            "0" | "perplayer" => Some(false),
            "1" | "pergroup" => Some(true),
            _ => None,
        },
    );
    Line {
        is_per_group: line.required("rollScope", is_per_group, false),
        baseline: line.whole("baselineTimeSeconds", 0..=MAX_SECONDS),
        variance: line.optional_whole("varianceSeconds", 0..=MAX_SECONDS).unwrap_or(0),
        outcomes: line.list("outcomes", 0..=256, read_outcome),
    }
}

fn read_outcome(outcome: &Object<'_>) -> Outcome {
    let numerator =
        outcome.required("weightNumerator", outcome.optional_number("weightNumerator", 0.0..=1e15), 1.0);
    let denominator = outcome.optional_number("weightDenominator", 1.0..=1e15).unwrap_or(1.0);
    Outcome { weight: numerator / denominator, grants: outcome.list("grants", ANY_COUNT, read_grant) }
}

fn read_grant(grant: &Object<'_>) -> Grant {
    grant.ignore("isVariable");
    let [fixed, least, most] =
        ["units", "unitsMin", "unitsMax"].map(|field| grant.optional_whole(field, 0..=MAX_UNITS));
    match (least, most) {
        (Some(_), None) => grant.fault("unitsMax", "is needed with unitsMin"),
        (None, Some(_)) => grant.fault("unitsMin", "is needed with unitsMax"),
        _ if least > most => grant.fault("unitsMax", "must not be below unitsMin"),
        _ => {}
    }
    Grant { key: grant.text("dropKey"), units: least.or(fixed).unwrap_or(1)..=most.or(fixed).unwrap_or(1) }
}

fn read_band(band: &Object<'_>) -> Band {
    let min_size = band.whole("minSize", GROUP_SIZES);
    Band {
        min_size,
        max_size: band.whole("maxSize", min_size..=u32::MAX),
        time: band.required("timeMultiplier", band.optional_number("timeMultiplier", TIME_MULTIPLIER), 1.0),
        probability: band.required("probabilityMultiplier", band.optional_probability_multiplier(), 1.0),
    }
}

fn read_mode(mode: &Object<'_>) -> Mode {
    let min_size = mode.optional_whole("minGroupSize", GROUP_SIZES);
    let max_size = mode.optional_whole("maxGroupSize", min_size.unwrap_or(1)..=u32::MAX);
    Mode {
        solo: mode.flag("supportsSolo", true),
        group: mode.flag("supportsGroup", false),
        min_size,
        max_size,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BANDS: [Band; 3] = [
        Band { min_size: 1, max_size: 1, time: 1.2, probability: 0.9 },
        Band { min_size: 2, max_size: 4, time: 0.85, probability: 1.1 },
        Band { min_size: 5, max_size: 8, time: 0.7, probability: 1.3 },
    ];

    #[test]
    fn select_band_group_size_in_range_returns_matching_band() {
        assert_eq!(Band::multipliers(&BANDS, 3), (0.85, 1.1));
    }

    #[test]
    fn select_band_group_size_at_boundary_returns_band() {
        assert_eq!([4, 5].map(|size| Band::multipliers(&BANDS, size)), [(0.85, 1.1), (0.7, 1.3)]);
    }

    #[test]
    fn select_band_no_matching_band_returns_identity_multipliers() {
        assert_eq!(Band::multipliers(&BANDS, 10), (1.0, 1.0));
    }

    #[test]
    fn select_band_empty_bands_returns_identity() {
        assert_eq!(Band::multipliers(&[], 2), (1.0, 1.0));
    }

    #[test]
    fn select_band_group_size_1_returns_solo_band() {
        assert_eq!(Band::multipliers(&BANDS, 1), (1.2, 0.9));
    }
}
