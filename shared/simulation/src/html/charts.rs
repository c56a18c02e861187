use html_escape::encode_text;

use crate::{Language, Report, TeamReport};

const COLOURS: [&str; 8] =
    ["#2a78c2", "#d9730d", "#2f9e6e", "#c2459a", "#7a5fd0", "#b08900", "#1aa3b8", "#cf4444"];

// A chart's width, where its bars begin and end, and the height of one bar's line.
const WIDTH: f64 = 720.0;
const LEFT: f64 = 150.0;
const RIGHT: f64 = 570.0;
const LINE: f64 = 30.0;

pub fn colour(team: usize) -> &'static str {
    COLOURS[team % COLOURS.len()]
}

fn svg(title: &str, height: f64, content: &str) -> String {
    format!(
        r#"<svg viewBox="0 0 {WIDTH} {height:.0}" role="img" font-size="13" fill="currentColor"><title>{title}</title>{content}</svg>"#
    )
}

/// Cut to about `room` characters.
fn text(x: f64, y: f64, anchor: &str, room: usize, content: &str) -> String {
    let shown: String = if content.chars().count() > room {
        content.chars().take(room.saturating_sub(1)).chain(['…']).collect()
    } else {
        content.to_owned()
    };
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, encode_text(&shown))
}

/// From one share of the chart's width to another, centred on the line.
fn bar(from: f64, to: f64, thickness: f64, fill: &str) -> String {
    let (x, width) = (LEFT + from * (RIGHT - LEFT), ((to - from) * (RIGHT - LEFT)).max(1.5));
    format!(
        r#"<rect x="{x:.1}" y="{:.1}" width="{width:.1}" height="{thickness}" rx="2" fill="{fill}"/>"#,
        (LINE - thickness) / 2.0
    )
}

/// A line for each label, marks and figure.
fn chart(title: &str, lines: impl Iterator<Item = (String, String, String)>) -> String {
    let line = |(index, (label, marks, figure)): (usize, (String, String, String))| {
        let (label, figure) =
            (text(LEFT - 10.0, 19.5, "end", 21, &label), text(RIGHT + 10.0, 19.5, "start", 24, &figure));
        format!(
            r#"<g transform="translate(0 {})">{}{marks}{label}{figure}</g>"#,
            index as f64 * LINE,
            bar(0.0, 1.0, 18.0, "#8882")
        )
    };
    let lines: Vec<String> = lines.enumerate().map(line).collect();
    svg(title, lines.len() as f64 * LINE, &lines.concat())
}

pub fn points(report: &Report, language: Language) -> String {
    let most = f64::from(report.teams.iter().map(|team| team.points.max).max().unwrap_or(0).max(1));
    let lines = report.teams.iter().enumerate().map(|(index, team)| {
        let (points, share) = (team.points, |points: u32| f64::from(points) / most);
        let dot =
            format!(r#"<circle cx="{:.1}" cy="15" r="4"/>"#, LEFT + points.mean / most * (RIGHT - LEFT));
        let marks = bar(share(points.min), share(points.max), 2.0, colour(index))
            + &bar(share(points.p5), share(points.p95), 18.0, colour(index))
            + &dot;
        (
            team.team_name.clone(),
            marks,
            language.figures(format!("{:.1} ({}–{})", points.mean, points.p5, points.p95)),
        )
    });
    chart(language.say("Points by team", "Takımların puanları"), lines)
}

/// Each with its label, its team's place, a win rate and that rate's margin.
pub fn wins(rates: impl Iterator<Item = (String, usize, f64, f64)>, language: Language) -> String {
    let lines = rates.map(|(label, team, rate, margin)| {
        let marks = bar(0.0, rate, 18.0, colour(team))
            + &bar((rate - margin).max(0.0), (rate + margin).min(1.0), 2.0, "currentColor");
        (label, marks, language.share(rate))
    });
    chart(language.say("Win chances", "Kazanma şansları"), lines)
}

pub fn unlocks(report: &Report, language: Language) -> String {
    let latest = report
        .teams
        .iter()
        .flat_map(|team| &team.rows)
        .filter_map(|row| row.mean_unlock_seconds)
        .fold(1.0, f64::max);
    let row_count = report.teams.first().map_or(0, |team| team.rows.len());
    let lines = (1..row_count).flat_map(|row| {
        report.teams.iter().enumerate().map(move |(index, team)| {
            let (label, row) =
                (format!("{} {row}, {}", language.say("Row", "Satır"), team.team_name), &team.rows[row]);
            match row.mean_unlock_seconds {
                Some(seconds) => (
                    label,
                    bar(0.0, seconds / latest, 18.0, colour(index)),
                    format!("{}, {}", language.hours(seconds), language.percent(row.unlock_rate)),
                ),
                None => (label, String::new(), language.say("never", "hiç").to_owned()),
            }
        })
    });
    if row_count > 1 {
        chart(language.say("Row unlock times", "Satırların açılma süreleri"), lines)
    } else {
        language.say("<p>The board has one row.</p>", "<p>Tahtada tek satır var.</p>").to_owned()
    }
}

pub fn board(team: &TeamReport, colour: &str, language: Language) -> String {
    const HEIGHT: f64 = 52.0;
    let rows = || team.tiles.chunk_by(|a, b| a.row == b.row);
    let width = WIDTH / rows().map(<[_]>::len).max().unwrap_or(1) as f64;
    let tiles = rows().flat_map(|row| row.iter().enumerate()).map(|(column, tile)| {
        let (x, y, room) = (column as f64 * width, tile.row as f64 * HEIGHT, (width / 7.0) as usize);
        let rate = language.percent(tile.completion_rate);
        let labels = [(21.0, &tile.name), (39.0, &rate)].map(|(down, label)| text(x + width / 2.0, y + down, "middle", room, label));
        format!(
            r#"<g><title>{}: {}, {} {}</title><rect x="{:.1}" y="{:.1}" width="{:.1}" height="{}" rx="4" fill="{colour}" fill-opacity="{:.2}"/>{}</g>"#,
            encode_text(&tile.name),
            encode_text(&rate),
            language.figures(format!("{:.1}", tile.player_hours)),
            language.say("player hours", "oyuncu saati"),
            x + 1.0,
            y + 1.0,
            width - 2.0,
            HEIGHT - 2.0,
            0.06 + 0.6 * tile.completion_rate,
            if room >= 4 { labels.concat() } else { String::new() },
        )
    });
    svg(
        language.say("The board, by completion rate", "Tamamlanma oranlarıyla tahta"),
        team.rows.len() as f64 * HEIGHT,
        &tiles.collect::<String>(),
    )
}
