//! Moves players between teams until the win rates are as even as the search can find.

mod odds;
mod search;
mod seats;
mod trial;

use serde::{Deserialize, Serialize};

use self::seats::Seats;
pub use self::trial::Trial;
use crate::{Event, Finding, Language, Report};

/// The widest gap between two win rates that is called fair.
const FAIR_GAP: f64 = 0.05;

pub struct Balancer {
    event: Event,
    seats: Seats,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Balance {
    /// These runs judged it, and the search saw none of them.
    pub runs: u64,
    pub seed: String,
    pub is_fair: bool,
    pub teams: Vec<BalancedTeam>,
    /// The text that was given, with only its players moved.
    pub snapshot: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BalancedTeam {
    pub team_id: String,
    pub team_name: String,
    /// Win rates.
    pub before: f64,
    pub after: f64,
    pub after_ci95: f64,
    pub players: Vec<String>,
}

impl Balancer {
    pub fn new(snapshot: &str) -> Result<Self, Vec<Finding>> {
        let event = Event::from_json(snapshot)?;
        let seats = Seats::new(snapshot, &event).map_err(|fault| vec![fault])?;
        Ok(Self { event, seats })
    }

    pub fn event(&self) -> &Event {
        &self.event
    }

    /// `play` is to call [`Trial::play`] on each, on any threads, and may say no to give up. `judge` runs an
    /// event with `seed`.
    pub fn balance(
        &self,
        seed: &str,
        play: impl FnMut(&mut [Trial<'_>]) -> bool,
        judge: impl Fn(&Event) -> Report,
    ) -> Result<Balance, Vec<Finding>> {
        let mut snapshot = self.seats.written(&search::best_split(
            &self.event,
            &self.seats,
            &format!("balance {seed}"),
            play,
        ));
        let moved = Event::from_json(&snapshot)?;
        let (before, mut after, mut balanced) = (judge(&self.event), judge(&moved), &moved);
        let gap = |report: &Report| odds::gap(report.teams.iter().map(|team| team.win_rate));
        if gap(&after) >= gap(&before) {
            (snapshot, after, balanced) =
                (self.seats.written(&self.seats.given), before.clone(), &self.event);
        }
        let is_fair = gap(&after) <= FAIR_GAP;
        let teams = before.teams.into_iter().zip(after.teams).zip(&balanced.snapshot.teams).map(
            |((before, after), team)| BalancedTeam {
                team_id: after.team_id,
                team_name: after.team_name,
                before: before.win_rate,
                after: after.win_rate,
                after_ci95: after.win_rate_ci95,
                players: team
                    .players
                    .iter()
                    .map(|player| player.name.as_ref().unwrap_or(&player.id).clone())
                    .collect(),
            },
        );
        let teams: Vec<BalancedTeam> = teams.collect();
        Ok(Balance { runs: after.runs, seed: seed.to_owned(), is_fair, teams, snapshot })
    }
}

impl Balance {
    pub fn verdict(&self, language: Language) -> String {
        let gap = |rate: fn(&BalancedTeam) -> f64| {
            language.figures(format!("{:.1}", 100.0 * odds::gap(self.teams.iter().map(rate))))
        };
        let (before, after) = (gap(|team| team.before), gap(|team| team.after));
        let gaps = language.say(
            format!("The win rates were {before} points apart, and are now {after}."),
            format!("Kazanma oranları arasındaki fark {before} puandı, şimdi {after}."),
        );
        let advice = language.say(
            " No fair split was found: none came within 5 points. Unpin players, or change the teams' sizes, their strategies or the board.",
            " Adil bir dağılım bulunamadı: fark 5 puanın altına inmedi. Sabitlenen oyuncuları bırakın ya da takım büyüklüklerini, stratejileri veya tahtayı değiştirin.",
        );
        gaps + if self.is_fair { "" } else { advice }
    }
}
