//! Breaks a clue into narrow lines.
//!
//! Every place between two characters has a price. The cheapest way to reach a place is the cheapest
//! way to reach an earlier one, plus a line from there, plus the price of breaking.

use kare_turkish::syllables;

use super::measure::usual_width;

/// What to spare, when a clue cannot have both whole words and few lines.
#[derive(Clone, Copy)]
pub enum Spare {
    Words,
    Lines,
}

#[derive(Clone, Copy, PartialEq)]
enum Break {
    /// At a space.
    Plain,
    /// Inside `(2 kelime)`, or after a dash or an apostrophe, where Turkish adds no hyphen.
    Awkward,
    Syllable,
    /// Anywhere else, for a run that has no syllables short enough.
    Forced,
}

const LINE_PRICE: f64 = 10.0;

impl Break {
    fn price(self, spare: Spare) -> f64 {
        match (self, spare) {
            (Self::Plain, _) => 0.0,
            (Self::Awkward, Spare::Words) => 1.5 * LINE_PRICE,
            (Self::Syllable, Spare::Words) => 2.0 * LINE_PRICE,
            (Self::Awkward | Self::Syllable, Spare::Lines) => 0.3 * LINE_PRICE,
            (Self::Forced, _) => 100.0 * LINE_PRICE,
        }
    }
}

/// The kind of break before each character, and after the last.
fn breaks(text: &[char]) -> Vec<Break> {
    let mut breaks = vec![Break::Forced; text.len() + 1];
    let mut start = 0;
    for run in text.chunk_by(|left, right| left.is_alphabetic() && right.is_alphabetic()) {
        let mut before = 0;
        for syllable in syllables(&String::from_iter(run)) {
            before += syllable.chars().count();
            // Turkish spelling leaves no lone letter on either line.
            if before >= 2 && run.len() - before >= 2 {
                breaks[start + before] = Break::Syllable;
            }
        }
        start += run.len();
    }
    for (place, kind) in breaks.iter_mut().enumerate() {
        match text.split_at(place) {
            ([.., '(', _, ' '], [_, ..]) => *kind = Break::Awkward,
            ([.., ' '], _) | (_, []) => *kind = Break::Plain,
            ([.., before, '-' | '/' | '\'' | '’'], [after, next, ..])
                if before.is_alphanumeric() && after.is_alphabetic() && next.is_alphabetic() =>
            {
                *kind = Break::Awkward;
            }
            _ => {}
        }
    }
    breaks
}

/// Lines of at most `width` ems. The text must be tidy.
pub fn lines(text: &str, width: f64, spare: Spare) -> Vec<String> {
    let text: Vec<char> = text.chars().collect();
    let breaks = breaks(&text);
    let hyphen = |end: usize| if breaks[end] == Break::Syllable { "-" } else { "" };
    let advances: Vec<f64> = text.iter().map(|letter| usual_width(letter.encode_utf8(&mut [0; 4]))).collect();

    // For each place: the least price of reaching it, and where its line then starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=text.len() {
        let trailing_space = if text[end - 1] == ' ' { advances[end - 1] } else { 0.0 };
        let mut used = usual_width(hyphen(end)) - trailing_space;
        let mut cheapest = (f64::INFINITY, end - 1);
        for start in (0..end).rev() {
            used += advances[start];
            if used > width && start + 1 < end {
                break;
            }
            let unevenness = (1.0 - used / width).powi(2);
            let price = best[start].0 + LINE_PRICE + unevenness + breaks[end].price(spare);
            if price < cheapest.0 {
                cheapest = (price, start);
            }
        }
        best.push(cheapest);
    }

    let mut lines = Vec::new();
    let mut end = text.len();
    while end > 0 {
        let start = best[end].1;
        lines.push(String::from_iter(&text[start..end]).trim().to_owned() + hyphen(end));
        end = start;
    }
    lines.reverse();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_breaks_at_a_syllable_only_if_it_must_or_that_spares_a_line() {
        assert_eq!(lines("Kahramanmaraş", 5.5, Spare::Words), ["Kahra-", "manmaraş"]);
        assert_eq!(lines("Bir bulmaca adı", 4.5, Spare::Words), ["Bir", "bulmaca", "adı"]);
        assert_eq!(lines("Bir bulmaca adı", 4.5, Spare::Lines), ["Bir bul-", "maca adı"]);
    }

    #[test]
    fn an_apostrophe_takes_no_hyphen_and_a_word_count_stays_whole() {
        assert_eq!(lines("Ankara'daki", 4.0, Spare::Words), ["Ankara'", "daki"]);
        assert_eq!(lines("Ön ad (2 kelime)", 6.0, Spare::Words), ["Ön ad", "(2 kelime)"]);
    }

    #[test]
    fn a_run_without_syllables_is_broken_and_loses_nothing() {
        let run = "W".repeat(40);
        let lines = lines(&run, 5.0, Spare::Lines);
        assert_eq!((lines.len(), lines.concat()), (8, run));
    }
}
