//! The titles that a word's page may have. A grid's spelling has lost the capitals, circumflexes
//! and spaces that a title keeps.

use kare_turkish::{capitalise, lower};

const MOST_CIRCUMFLEXES: usize = 2;
const SHORTEST_PART: usize = 2;

pub fn plain(word: &str) -> Vec<String> {
    vec![lower(word)]
}

/// Common words come before names, and abbreviations last.
pub fn alternatives(word: &str) -> Vec<String> {
    let plain = lower(word);
    let spellings = with_circumflexes(&plain);
    let names = spellings.iter().map(|spelling| capitalise(spelling));
    let accented = spellings.iter().filter(|spelling| **spelling != plain).cloned();
    accented.chain(with_a_space(&plain)).chain(names).chain([word.to_owned()]).collect()
}

/// Begins with the spelling that has none.
fn with_circumflexes(plain: &str) -> Vec<String> {
    let mut spellings = vec![(String::new(), 0)];
    for letter in plain.chars() {
        let accented = [('a', 'â'), ('i', 'î'), ('u', 'û')].into_iter().find(|&(bare, _)| bare == letter);
        let branches: Vec<(String, usize)> = spellings
            .iter()
            .filter(|(_, count)| *count < MOST_CIRCUMFLEXES)
            .filter_map(|(start, count)| Some((format!("{start}{}", accented?.1), count + 1)))
            .collect();
        for (start, _) in &mut spellings {
            start.push(letter);
        }
        spellings.extend(branches);
    }
    spellings.into_iter().map(|(spelling, _)| spelling).collect()
}

fn with_a_space(plain: &str) -> Vec<String> {
    let halves = plain.char_indices().skip(SHORTEST_PART).map(|(at, _)| plain.split_at(at));
    halves
        .filter(|(_, end)| end.chars().count() >= SHORTEST_PART)
        .map(|(start, end)| format!("{start} {end}"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_grid_drops_is_put_back() {
        assert_eq!(alternatives("KAR"), ["kâr", "Kar", "Kâr", "KAR"]);
        for (word, title) in [("HALA", "hâlâ"), ("MİLLİ", "millî"), ("İZMİR", "İzmir"), ("AÇGÖZ", "aç göz")]
        {
            assert!(alternatives(word).contains(&title.to_owned()), "{title}");
        }
    }
}
