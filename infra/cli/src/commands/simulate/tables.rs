//! Reports as tables, for a terminal or a spreadsheet.

use std::io::{Write, stdout};

use anyhow::Result;
use kare_simulation::{Balance, Comparison, Happening, Language, Report, SweepReport, TeamReport, Timeline};

use crate::arguments::ReportFormat;
use crate::word_files::guard;

pub struct Table {
    /// Shown on a terminal only.
    caption: String,
    /// The header comes first.
    rows: Vec<Vec<String>>,
    /// How many of the first columns hold names, which a designer wrote.
    text_columns: usize,
}

macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}

impl Table {
    pub fn print(&self, format: ReportFormat) -> Result<()> {
        Ok(stdout().write_all(&self.render(format)?)?)
    }

    pub fn render(&self, format: ReportFormat) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        if format == ReportFormat::Csv {
            // Without this mark, Excel misreads Turkish letters.
            write!(out, "\u{feff}")?;
            let mut writer = csv::Writer::from_writer(&mut out);
            for row in &self.rows {
                writer.write_record(row.iter().enumerate().map(|(column, cell)| {
                    if column < self.text_columns { guard(cell) } else { cell.clone() }
                }))?;
            }
            writer.flush()?;
        } else {
            let width =
                |column: usize| self.rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let widths: Vec<usize> = (0..self.rows[0].len()).map(width).collect();
            writeln!(out, "{}", kare_turkish::tidy(&self.caption))?;
            for row in &self.rows {
                let cells = row.iter().map(|cell| kare_turkish::tidy(cell)).zip(&widths).enumerate();
                let padded = cells.map(|(column, (cell, width))| {
                    if column < self.text_columns {
                        format!("{cell:<width$}")
                    } else {
                        format!("{cell:>width$}")
                    }
                });
                writeln!(out, "  {}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
            }
            writeln!(out)?;
        }
        Ok(out)
    }
}

pub fn summary(report: &Report, language: Language) -> [Table; 3] {
    let mut teams = vec![language.say(
        row!["team", "wins", "points", "p5", "p50", "p95", "tiles", "row", "solo attempts", "group attempts"],
        row!["takım", "kazanma", "puan", "p5", "p50", "p95", "karo", "satır", "tek deneme", "grup denemesi"],
    )];
    for team in &report.teams {
        let TeamReport { points, win_rate, win_rate_ci95, .. } = team;
        teams.push(row![
            team.team_name,
            language.share_within(*win_rate, *win_rate_ci95),
            language.figures(format!("{:.2} ± {:.2}", points.mean, points.ci95)),
            points.p5,
            points.p50,
            points.p95,
            language.figures(format!("{:.1}", team.tiles_completed.mean)),
            language.figures(format!("{:.1}", team.row_reached.mean)),
            format!("{:.0}", team.solo_attempts.mean),
            format!("{:.0}", team.group_attempts.mean),
        ]);
    }
    let timing = |rate: f64, seconds: Option<f64>| {
        let reached = |seconds| {
            format!("{}{} {}", language.percent(rate), language.say(" at", ","), language.hours(seconds))
        };
        seconds.map_or(language.say("never", "hiç").to_owned(), reached)
    };
    let by_team =
        |caption: &str, what: &str, names: Vec<String>, cell: &dyn Fn(&TeamReport, usize) -> String| {
            let header = std::iter::once(what.to_owned())
                .chain(report.teams.iter().map(|team| team.team_name.clone()))
                .collect();
            let rows = names.into_iter().enumerate().map(|(index, name)| {
                std::iter::once(name).chain(report.teams.iter().map(|team| cell(team, index))).collect()
            });
            Table {
                caption: caption.to_owned(),
                rows: std::iter::once(header).chain(rows).collect(),
                text_columns: 1,
            }
        };
    let first = &report.teams[0];
    let (rows, tiles) = (
        first.rows.iter().map(|row| row.index.to_string()).collect(),
        first.tiles.iter().map(|tile| tile.key.clone()).collect(),
    );
    [
        Table {
            caption: caption(&report.event_name, report.runs, &report.seed, language),
            rows: teams,
            text_columns: 1,
        },
        by_team(
            language.say("Rows opened", "Açılan satırlar"),
            language.say("row", "satır"),
            rows,
            &|team, row| timing(team.rows[row].unlock_rate, team.rows[row].mean_unlock_seconds),
        ),
        by_team(
            language.say("Tiles finished", "Biten karolar"),
            language.say("tile", "karo"),
            tiles,
            &|team, tile| timing(team.tiles[tile].completion_rate, team.tiles[tile].mean_completion_seconds),
        ),
    ]
}

/// Every figure on a line of its own, ready for a pivot table.
pub fn figures(report: &Report) -> Table {
    let mut rows = vec![row!["teamId", "teamName", "subject", "key", "measure", "value"]];
    for team in &report.teams {
        let mut add = |subject: &str, key: &str, measure: &str, value: Option<f64>| {
            rows.push(row![
                team.team_id,
                team.team_name,
                subject,
                key,
                measure,
                value.map(|value| value.to_string()).unwrap_or_default()
            ]);
        };
        let totals = [
            ("runs", report.runs as f64),
            ("winRate", team.win_rate),
            ("winRateCi95", team.win_rate_ci95),
            ("soloAttempts", team.solo_attempts.mean),
            ("groupAttempts", team.group_attempts.mean),
        ];
        totals.into_iter().for_each(|(measure, value)| add("team", "", measure, Some(value)));
        for (subject, one) in [
            ("points", team.points),
            ("tilesCompleted", team.tiles_completed),
            ("rowReached", team.row_reached),
        ] {
            let values = [one.mean, one.sd, one.ci95]
                .into_iter()
                .chain([one.min, one.p5, one.p50, one.p95, one.max].map(f64::from));
            ["mean", "sd", "ci95", "min", "p5", "p50", "p95", "max"]
                .into_iter()
                .zip(values)
                .for_each(|(measure, value)| add(subject, "", measure, Some(value)));
        }
        for tile in &team.tiles {
            add("tile", &tile.key, "completionRate", Some(tile.completion_rate));
            add("tile", &tile.key, "meanCompletionSeconds", tile.mean_completion_seconds);
            add("tile", &tile.key, "playerHours", Some(tile.player_hours));
        }
        for row in &team.rows {
            add("row", &row.index.to_string(), "unlockRate", Some(row.unlock_rate));
            add("row", &row.index.to_string(), "meanUnlockSeconds", row.mean_unlock_seconds);
        }
    }
    Table { caption: String::new(), rows, text_columns: 5 }
}

pub fn comparison(comparison: &Comparison, language: Language) -> Table {
    let mut rows = vec![language.say(
        row!["team", "measure", "before", "after", "difference", "ci95"],
        row!["takım", "ölçü", "önce", "sonra", "fark", "±"],
    )];
    for team in &comparison.teams {
        for (measure, one) in team.measures_in(language) {
            let [before, after, difference, ci95] = [one.before, one.after, one.difference, one.ci95]
                .map(|value| language.figures(format!("{value:.4}")));
            rows.push(row![team.team_name, measure, before, after, difference, ci95]);
        }
    }
    Table {
        caption: format!(
            "{} {} {:?}",
            comparison.runs,
            language.say("paired runs, seed", "eşli koşu, tohum"),
            comparison.seed
        ),
        rows,
        text_columns: 2,
    }
}

pub fn timelines(timelines: &[Timeline<'_>], language: Language) -> Table {
    let mut rows = vec![language.say(row!["team", "time", "what"], row!["takım", "zaman", "olay"])];
    for timeline in timelines {
        for moment in &timeline.moments {
            let what = match &moment.happening {
                Happening::Attempt { players, activity, tile, seconds } => {
                    let players = players.join(", ");
                    language.say(
                        format!("{players} → {activity} for {tile}, {seconds} s"),
                        format!("{players} → {tile} için {activity}, {seconds} sn"),
                    )
                }
                Happening::Abandoned { players } => format!(
                    "{} → {}",
                    players.join(", "),
                    language.say("cut short by a logout", "çıkış yüzünden yarım kaldı")
                ),
                Happening::Drop { key, units, tile } => {
                    format!(
                        "{}: {units} × {key} → {}",
                        language.say("drop", "ödül"),
                        tile.unwrap_or(language.say("lost", "boşa gitti"))
                    )
                }
                Happening::Tile { tile, points } => language.say(
                    format!("tile finished: {tile}, points {points}"),
                    format!("karo bitti: {tile}, {points} puan"),
                ),
                Happening::Row { row } => format!("{}: {row}", language.say("row opened", "satır açıldı")),
            };
            let second = moment.second;
            rows.push(row![
                timeline.team_name,
                format!("{}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60),
                what
            ]);
        }
        let note = if timeline.is_abridged {
            language.say(
                " (later attempts and drops are left out)",
                " (sonraki denemeler ve ödüller gösterilmedi)",
            )
        } else {
            ""
        };
        rows.push(row![
            timeline.team_name,
            language.say("end", "son"),
            format!("{}: {}{note}", language.say("points", "puan"), timeline.points)
        ]);
    }
    Table { caption: language.say("One run", "Bir koşu").to_owned(), rows, text_columns: 3 }
}

fn caption(subject: &str, runs: u64, seed: &str, language: Language) -> String {
    language.say(
        format!("{subject}: {runs} runs, seed {seed:?}, ± is a 95% interval"),
        format!("{subject}: {runs} koşu, tohum {seed:?}, ± %95’lik güven aralığı"),
    )
}

pub fn sweep(sweep: &SweepReport, language: Language) -> Table {
    const BAR: f64 = 25.0;
    let mut rows = vec![language.say(
        row!["value", "team", "chart", "wins", "points"],
        row!["değer", "takım", "grafik", "kazanma", "puan"],
    )];
    rows.extend(sweep.lines().map(|(value, _, team)| {
        row![
            value,
            team.team_name,
            "█".repeat((BAR * team.win_rate).round() as usize),
            language.share_within(team.win_rate, team.win_rate_ci95),
            language.figures(format!("{:.2} ± {:.2}", team.points.mean, team.points.ci95)),
        ]
    }));
    Table { caption: caption(&sweep.pointer, sweep.runs, &sweep.seed, language), rows, text_columns: 3 }
}

pub fn sweep_figures(sweep: &SweepReport) -> Table {
    let mut rows =
        vec![row!["value", "teamId", "teamName", "winRate", "winRateCi95", "points", "pointsCi95"]];
    rows.extend(sweep.lines().map(|(value, _, team)| {
        row![
            value,
            team.team_id,
            team.team_name,
            team.win_rate,
            team.win_rate_ci95,
            team.points.mean,
            team.points.ci95
        ]
    }));
    Table { caption: String::new(), rows, text_columns: 3 }
}

pub fn balance(balance: &Balance, language: Language) -> Table {
    let mut rows =
        vec![language.say(row!["team", "wins before", "wins after"], row!["takım", "önce", "sonra"])];
    rows.extend(balance.teams.iter().map(|team| {
        row![team.team_name, language.share(team.before), language.share_within(team.after, team.after_ci95)]
    }));
    Table {
        caption: caption(
            language.say("Win rates", "Kazanma oranları"),
            balance.runs,
            &balance.seed,
            language,
        ),
        rows,
        text_columns: 1,
    }
}
