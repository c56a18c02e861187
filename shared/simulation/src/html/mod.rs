//! A report as one self-contained page. Its `<main>` needs no script and no style attribute, so
//! the console can show it under a strict policy.

mod charts;

use html_escape::encode_text;

use crate::{Balance, Comparison, Language, Report, SweepReport};

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;margin:2rem auto;max-width:48rem;padding:0 1rem}\
    :root{color-scheme:light dark}h2{margin-top:2.2rem}svg{width:100%;height:auto}table{border-collapse:collapse;width:100%}\
    th,td{border-bottom:1px solid #8884;padding:.35rem .6rem;text-align:right}th:first-child,td:first-child{text-align:left}";

pub fn report(report: &Report) -> String {
    report_in(report, Language::English)
}

pub fn comparison(comparison: &Comparison) -> String {
    comparison_in(comparison, Language::English)
}

pub fn report_in(report: &Report, language: Language) -> String {
    let rows = report.teams.iter().map(|team| {
        vec![
            team.team_name.clone(),
            language.share_within(team.win_rate, team.win_rate_ci95),
            language.figures(format!("{:.2} ± {:.2}", team.points.mean, team.points.ci95)),
            language.figures(format!("{:.1}", team.tiles_completed.mean)),
            format!("{:.0} / {:.0}", team.solo_attempts.mean, team.group_attempts.mean),
        ]
    });
    let teams = || report.teams.iter().enumerate();
    let boards = teams().map(|(index, team)| {
        format!(
            "<h3>{}</h3>{}",
            encode_text(&team.team_name),
            charts::board(team, charts::colour(index), language)
        )
    });
    let rates =
        teams().map(|(index, team)| (team.team_name.clone(), index, team.win_rate, team.win_rate_ci95));
    let header = language.say(
        ["Team", "Wins", "Points", "Tiles", "Solo / group attempts"],
        ["Takım", "Kazanma", "Puan", "Karo", "Tek / grup denemesi"],
    );
    let body: [&str; 9] = [
        &table(&header, rows),
        language.say(
            "<h2>Points</h2><p>The bar spans the middle 90% of runs, the line all of them. The dot is the mean.</p>",
            "<h2>Puanlar</h2><p>Çubuk koşuların ortadaki %90’ını, çizgi tümünü kapsar. Nokta ortalamadır.</p>",
        ),
        &charts::points(report, language),
        language.say("<h2>Win chances</h2>", "<h2>Kazanma şansları</h2>"),
        &charts::wins(rates, language),
        language.say(
            "<h2>Row unlock times</h2><p>Mean hours from the start, in the runs that opened the row, and their share.</p>",
            "<h2>Satırların açılma süreleri</h2><p>Satırın açıldığı koşularda başlangıçtan beri geçen ortalama saat ve bu koşuların payı.</p>",
        ),
        &charts::unlocks(report, language),
        language.say("<h2>Completion rates</h2>", "<h2>Tamamlanma oranları</h2>"),
        &boards.collect::<String>(),
    ];
    page(&report.event_name, report.runs, &report.seed, &body.concat(), language)
}

pub fn comparison_in(comparison: &Comparison, language: Language) -> String {
    let rows = comparison.teams.iter().flat_map(|team| {
        team.measures_in(language).map(|(name, one)| {
            vec![
                format!("{}: {name}", team.team_name),
                language.figures(format!("{:.3}", one.before)),
                language.figures(format!("{:.3}", one.after)),
                language.figures(format!("{:+.3} ± {:.3}", one.difference, one.ci95)),
            ]
        })
    });
    let header =
        language.say(["Measure", "Before", "After", "Difference"], ["Ölçü", "Önce", "Sonra", "Fark"]);
    page(
        language.say("Comparison", "Karşılaştırma"),
        comparison.runs,
        &comparison.seed,
        &table(&header, rows),
        language,
    )
}

pub fn sweep(sweep: &SweepReport, language: Language) -> String {
    let rows = sweep.lines().map(|(value, _, team)| {
        vec![
            value,
            team.team_name.clone(),
            language.share_within(team.win_rate, team.win_rate_ci95),
            language.figures(format!("{:.2} ± {:.2}", team.points.mean, team.points.ci95)),
        ]
    });
    let rates = sweep.lines().map(|(value, index, team)| {
        (format!("{value}: {}", team.team_name), index, team.win_rate, team.win_rate_ci95)
    });
    let body = format!(
        "<p><code>{}</code></p>{}<h2>{}</h2>{}",
        encode_text(&sweep.pointer),
        table(
            &language.say(["Value", "Team", "Wins", "Points"], ["Değer", "Takım", "Kazanma", "Puan"]),
            rows
        ),
        language.say("Win chances", "Kazanma şansları"),
        charts::wins(rates, language)
    );
    page(language.say("Sweep", "Tarama"), sweep.runs, &sweep.seed, &body, language)
}

pub fn balance(balance: &Balance, language: Language) -> String {
    let rows = balance.teams.iter().map(|team| {
        vec![
            team.team_name.clone(),
            language.share(team.before),
            language.share(team.after),
            team.players.join(", "),
        ]
    });
    let rates = balance
        .teams
        .iter()
        .enumerate()
        .map(|(index, team)| (team.team_name.clone(), index, team.after, team.after_ci95));
    let header = language
        .say(["Team", "Wins before", "Wins after", "Players"], ["Takım", "Önce", "Sonra", "Oyuncular"]);
    let body = format!(
        "<p>{}</p>{}{}",
        balance.verdict(language),
        table(&header, rows),
        charts::wins(rates, language)
    );
    page(language.say("Balanced teams", "Dengelenmiş takımlar"), balance.runs, &balance.seed, &body, language)
}

fn page(title: &str, runs: u64, seed: &str, body: &str, language: Language) -> String {
    let (title, seed, tag) = (encode_text(title), encode_text(seed), language.say("en", "tr"));
    let method = language.say(
        format!("{runs} runs with the seed “{seed}”. Each ± is a 95% interval."),
        format!("“{seed}” tohumuyla {runs} koşu. Her ±, %95’lik bir güven aralığıdır."),
    );
    format!(
        "<!doctype html>\n<html lang=\"{tag}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{title}</title><style>{STYLE}</style>\n<main><h1>{title}</h1><p>{method}</p>{body}</main></html>"
    )
}

fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let row = |cells: Vec<String>| {
        format!(
            "<tr>{}</tr>",
            cells.iter().map(|cell| format!("<td>{}</td>", encode_text(cell))).collect::<String>()
        )
    };
    format!(
        "<table><tr><th>{}</th></tr>{}</table>",
        header.join("</th><th>"),
        rows.map(row).collect::<String>()
    )
}
