//! The paper and what every page has: margins, headings, credits and a foot. Lengths are millimetres.

use html_escape::encode_text;

use super::measure::{Area, POINT, fit};
use super::{Level, Paper};

const STYLESHEET: &str = include_str!("print.css");

// As `print.css` sets them.
const FOOT_HEIGHT: f64 = 7.0;
const CREDITS_GAP: f64 = 2.0;
/// In ems of the heading's type.
const HEADING_HEIGHT: f64 = 2.1;

const SMALL_PRINT: f64 = 7.0 * POINT;

/// The sheet and its margin.
fn dimensions(paper: Paper) -> (Area, f64) {
    match paper {
        Paper::A4 => (Area { width: 210.0, height: 297.0 }, 10.0),
        Paper::A5 => (Area { width: 148.0, height: 210.0 }, 8.0),
    }
}

/// The page inside its margins and above its foot.
pub fn body(paper: Paper) -> Area {
    let (Area { width, height }, margin) = dimensions(paper);
    Area { width: width - 2.0 * margin, height: height - 2.0 * margin - FOOT_HEIGHT }
}

pub fn document(title: &str, paper: Paper, sheets: &str) -> String {
    let (Area { width, height }, margin) = dimensions(paper);
    format!(
        "<!doctype html>\n<html lang=\"tr\"><meta charset=\"utf-8\"><title>{}</title>\n<style>\
         @page{{size:{paper};margin:0}}:root{{--width:{width}mm;--height:{height}mm;--margin:{margin}mm}}\n\
         {STYLESHEET}</style>\n{sheets}</html>\n",
        encode_text(title),
    )
}

pub fn sheet(body: &str, below: &str) -> String {
    format!("<section class=\"sheet\"><div class=\"body\">{body}</div>{below}</section>\n")
}

/// A heading across the top of `room`, and the room that it leaves.
pub fn heading(number: Option<usize>, name: &str, note: &str, room: Area, paper: Paper) -> (String, Area) {
    let is_narrow = room.width < body(paper).width;
    let size = match (paper, is_narrow) {
        (Paper::A4, false) => 16.0,
        (Paper::A4, true) | (Paper::A5, false) => 12.0,
        (Paper::A5, true) => 9.0,
    } * POINT;
    let number = number.map(|number| format!(r#"<span class="number">{number}</span>"#)).unwrap_or_default();
    let html = format!(
        r#"<header style="font-size:{size:.2}mm">{number}<h2>{name}</h2><small>{note}</small></header>"#
    );
    (html, room.shorter_by(HEADING_HEIGHT * size))
}

/// The credits of a page's levels, and the room that they leave for the levels.
pub fn credits(levels: &[Level], paper: Paper) -> (String, Area) {
    let mut credits: Vec<&str> = Vec::new();
    for credit in levels.iter().flat_map(|level| &level.content.credits) {
        if !credits.contains(&credit.as_str()) {
            credits.push(credit);
        }
    }
    let (text, room) = (kare_turkish::tidy(&credits.join(" ")), body(paper));
    if text.is_empty() {
        return (String::new(), room);
    }
    let (size, height) = fit(&text, Area { height: room.height / 20.0, ..room }, SMALL_PRINT);
    let html = format!(r#"<p class="credits" style="font-size:{size:.3}mm">{}</p>"#, encode_text(&text));
    (html, room.shorter_by(height + CREDITS_GAP))
}

/// The booklet's title, the page's number and a note.
pub fn foot(title: &str, page: usize, note: &str, paper: Paper) -> String {
    let (size, _) =
        fit(title, Area { width: body(paper).width * 0.4, height: FOOT_HEIGHT - 3.0 }, SMALL_PRINT);
    format!(
        r#"<footer><span style="font-size:{size:.3}mm">{}</span><span class="folio">{page}</span><span>{note}</span></footer>"#,
        encode_text(title),
    )
}
