//! How closely a guess must be typed.

use kare_contracts::named_enum;

use super::answers::{Answer, AnswerLanguage};

named_enum! {
    /// `lenient` ignores spaces and punctuation between words.
    Matching { Exact = "exact", Lenient = "lenient" }
}

/// Signs such as `+`, `#` and `%` are not here, since `C++` is not `C`.
const PUNCTUATION: &str = " .,!?;:'\"-–—…()/«»";

impl Matching {
    /// `guess` is folded.
    pub fn accepts(self, answer: &Answer, guess: &str, language: AnswerLanguage) -> bool {
        if answer.accepts(guess, language) {
            return true;
        }
        let bare = squeeze(guess);
        match answer {
            _ if self == Self::Exact || bare.is_empty() => false,
            Answer::Text(text) => squeeze(&language.fold(text)) == bare,
            Answer::Pattern { .. } => {
                let unclosed = guess.trim_end_matches(|mark| PUNCTUATION.contains(mark));
                answer.accepts(&bare, language) || answer.accepts(unclosed, language)
            }
        }
    }
}

/// Drops punctuation, except where it is part of a number: `3,14`, `1/2`, `-5`, `1 2`.
fn squeeze(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let is_plain = |symbol: &&char| !PUNCTUATION.contains(**symbol);
    let counts = |at: usize| {
        let (before, after) = (&symbols[..at], &symbols[at + 1..]);
        let is_inside_number = [before.iter().rfind(is_plain), after.iter().find(is_plain)]
            .iter()
            .all(|neighbour| neighbour.is_some_and(|symbol| symbol.is_numeric()));
        let starts_number = "-–.,".contains(symbols[at])
            && after.first().is_some_and(|next| next.is_numeric())
            && before.last().is_none_or(|last| !last.is_alphanumeric());
        let is_spare_space =
            symbols[at] == ' ' && ![before.last(), after.first()].iter().flatten().all(is_plain);
        is_plain(&&symbols[at]) || starts_number || is_inside_number && !is_spare_space
    };
    (0..symbols.len()).filter(|&at| counts(at)).map(|at| symbols[at]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(matching: Matching, answer: &str, guess: &str) -> bool {
        matching.accepts(
            &Answer::Text(answer.into()),
            &AnswerLanguage::Turkish.fold(guess),
            AnswerLanguage::Turkish,
        )
    }

    #[test]
    fn only_lenient_matching_ignores_what_stands_between_words() {
        for (answer, guess) in [
            ("göz bebeği", "gözbebeği"),
            ("Ankara", "Ankara!"),
            ("Van'ın", "vanın"),
            ("F-16", "f 16"),
            ("1/2", "1 / 2"),
            ("1923", "1923."),
        ] {
            assert!(
                accepts(Matching::Lenient, answer, guess) && !accepts(Matching::Exact, answer, guess),
                "{guess}"
            );
        }
    }

    #[test]
    fn marks_that_change_a_meaning_still_count() {
        for (answer, guess) in [
            ("3,14", "314"),
            ("-5", "5"),
            ("C++", "C"),
            ("1/2", "12"),
            ("1 2", "12"),
            ("şık", "sık"),
            ("%50", "50"),
            ("?", "!"),
        ] {
            assert!(!accepts(Matching::Lenient, answer, guess), "{guess}");
        }
    }
}
