//! Bounds the work of compiling and of a run, so that no snapshot hangs.

use crate::Finding;
use crate::snapshot::{Activity, Player, Rule, Snapshot};

const MAX_WORK_A_RUN: f64 = 1e9;

/// Each rule's odds are worked out over its activity's outcomes and grants.
const MAX_RULE_OUTCOMES: f64 = 2e7;

/// Every player may hold a table of one activity's outcomes.
const MAX_PLAYER_OUTCOMES: f64 = 5e6;

/// Dispatch may look at every rule, at each second in which an attempt ends.
const MAX_LOOKS_A_RUN: f64 = 1e10;

/// A look is cheap, and few of those that could happen do.
const WORK_A_LOOK: f64 = 1.0 / 32.0;

/// Refuses what is past a limit. Otherwise gives a bound on a run's cost, in rolls and grants.
pub(super) fn work_a_run(snapshot: &Snapshot) -> Result<f64, Finding> {
    let within = |path: &str, what: &str, count: f64, limit: f64, remedy: &str| {
        let message = format!("{what} could number {count:.1e}, over the limit of {limit:e}; {remedy}");
        if count > limit { Err(Finding { path: path.to_owned(), message }) } else { Ok(count) }
    };
    let tiles = || snapshot.rows.iter().flatten();
    let rules = || tiles().flat_map(|tile| &tile.rules);
    let players = || snapshot.teams.iter().flat_map(|team| &team.players);
    let sizes: Vec<(usize, usize)> = snapshot.activities.iter().map(size).collect();
    let outcomes = || rules().map(|rule| sizes[rule.activity].1 as f64);
    let [duration, teams, all_players, tiles] =
        [snapshot.duration as usize, snapshot.teams.len(), players().count(), tiles().count()]
            .map(|count| count as f64);
    let smaller = "use smaller activities";
    within("rows", "the outcomes and grants of all rules", outcomes().sum(), MAX_RULE_OUTCOMES, smaller)?;
    let held = all_players * outcomes().fold(0.0, f64::max);
    within("teams", "the outcomes and grants of all players", held, MAX_PLAYER_OUTCOMES, smaller)?;

    let best_skill = players().map(|player| player.skill).fold(100.0, f64::min);
    let attempts = |rule: &Rule| {
        duration * all_players / shortest_attempt(rule, &snapshot.activities[rule.activity], best_skill)
    };
    let slower = "shorten the event or lengthen its attempts";
    let rolls = rules().map(|rule| attempts(rule) * sizes[rule.activity].0 as f64).fold(0.0, f64::max);
    within("durationSeconds", "a run's rolls and grants", rolls, MAX_WORK_A_RUN, slower)?;
    let busiest = rules().map(attempts).fold(0.0, f64::max);
    let looks = busiest.min(duration * teams) * rules().count() as f64;
    within("durationSeconds", "a run's looks at a rule", looks, MAX_LOOKS_A_RUN, slower)?;
    let weeks = (duration / (7.0 * 86_400.0)).ceil() + 1.0;
    let sessions: f64 = players().map(|player| weeks * player.sessions.len() as f64).sum();
    // The limits take everyone to be always online. Few are, and batches are cut by this figure.
    let online: f64 = players().map(|player| most_seconds_online(player, weeks).min(duration)).sum();
    let share = online / (duration * all_players).max(1.0);
    let (rolls, looks) = (rolls * share, looks.min((busiest * share + sessions) * rules().count() as f64));
    let an_attempt = sizes.iter().map(|size| size.0 as f64).fold(1.0, f64::max);
    // A session may end in one more attempt, and each finished tile puts its board in order again.
    Ok(rolls + sessions * an_attempt + looks * WORK_A_LOOK + tiles * (teams + rolls.min(teams * tiles)))
}

fn most_seconds_online(player: &Player, weeks: f64) -> f64 {
    let minutes: f64 = player.sessions.iter().map(|session| f64::from(session.minutes)).sum();
    if player.sessions.is_empty() { f64::INFINITY } else { weeks * minutes * 60.0 }
}

/// The most rolls and grants of one attempt, and all outcomes and grants.
fn size(activity: &Activity) -> (usize, usize) {
    let grants = |line: &'_ crate::snapshot::Line| {
        line.outcomes.iter().map(|outcome| outcome.grants.len()).collect::<Vec<_>>()
    };
    let sizes = activity.lines.iter().map(grants).map(|grants| {
        (1 + grants.iter().max().unwrap_or(&0), 1 + grants.len() + grants.iter().sum::<usize>())
    });
    sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1))
}

fn shortest_attempt(rule: &Rule, activity: &Activity, best_skill: f64) -> f64 {
    let line = &activity.lines[0];
    let band = activity.bands.iter().map(|band| band.time).fold(1.0, f64::min);
    let modifiers: f64 = rule.modifiers.iter().map(|modifier| modifier.time.min(1.0)).product();
    (f64::from(line.baseline.saturating_sub(line.variance).max(1)) * best_skill * band * modifiers)
        .floor()
        .max(1.0)
}
