//! Syllables, at which a Turkish word may be broken across lines.

fn is_vowel(letter: char) -> bool {
    "aeıioöuüâîûAEIİOÖUÜÂÎÛ".contains(letter)
}

/// Each syllable has one vowel, and takes the last of the consonants before it: `Türk-çe`, `sa-at`.
/// A word without a vowel stays whole.
pub fn syllables(word: &str) -> Vec<&str> {
    let mut syllables = Vec::new();
    let (mut start, mut has_vowel, mut consonant) = (0, false, None);
    for (index, letter) in word.char_indices() {
        if !is_vowel(letter) {
            consonant = Some(index);
            continue;
        }
        let end = consonant.take().unwrap_or(index);
        if has_vowel {
            syllables.push(&word[start..end]);
            start = end;
        }
        has_vowel = true;
    }
    syllables.extend(Some(&word[start..]).filter(|rest| !rest.is_empty()));
    syllables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syllable_has_one_vowel_and_the_last_consonant_before_it() {
        for broken in
            ["a-ra-ba", "Türk-çe", "sa-at", "İs-tan-bul", "I-ŞIK", "kâ-ğıt", "tren", "kont-rol", "TBMM"]
        {
            assert_eq!(syllables(&broken.replace('-', "")).join("-"), broken);
        }
        assert!(syllables("").is_empty());
    }
}
