use crate::fold;

pub const ALPHABET: [char; 29] = [
    'A', 'B', 'C', 'Ç', 'D', 'E', 'F', 'G', 'Ğ', 'H', 'I', 'İ', 'J', 'K', 'L', 'M', 'N', 'O', 'Ö', 'P', 'R',
    'S', 'Ş', 'T', 'U', 'Ü', 'V', 'Y', 'Z',
];

/// The most letters in a word or phrase, spaces not counted.
pub const MAX_WORD_LENGTH: usize = 20;

/// One of the 29 letters, ordered as in a Turkish dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = ALPHABET.len();

    /// A bit at the index of each of A E I İ O Ö U Ü.
    pub const VOWELS: u32 = 1 | 1 << 5 | 0b11 << 10 | 0b11 << 17 | 0b11 << 24;

    /// Takes an upper-case letter.
    pub fn from_char(letter: char) -> Option<Self> {
        const BY_CODE: [Option<Letter>; 'Ş' as usize + 1] = {
            let (mut letters, mut index) = ([None; 'Ş' as usize + 1], 0);
            while index < ALPHABET.len() {
                letters[ALPHABET[index] as usize] = Some(Letter(index as u8));
                index += 1;
            }
            letters
        };
        *BY_CODE.get(letter as usize)?
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn to_char(self) -> char {
        ALPHABET[self.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpellingError {
    #[error("{0:?} is not a Turkish letter")]
    ForeignCharacter(char),
    #[error("a word needs at least two letters")]
    TooShort,
    #[error("a word has at most {MAX_WORD_LENGTH} letters")]
    TooLong,
}

/// Writes a word or phrase as it stands in a grid: `göz bebeği` is `GÖZBEBEĞİ`.
pub fn spell(text: &str) -> Result<String, SpellingError> {
    let mut word = fold(text);
    word.retain(|character| character != ' ');
    match letters(&word)?.len() {
        0 | 1 => Err(SpellingError::TooShort),
        2..=MAX_WORD_LENGTH => Ok(word),
        _ => Err(SpellingError::TooLong),
    }
}

/// The letters of a word that is already spelled for the grid.
pub fn letters(word: &str) -> Result<Vec<Letter>, SpellingError> {
    let mut letters = Vec::with_capacity(word.len());
    for c in word.chars() {
        letters.push(Letter::from_char(c).ok_or(SpellingError::ForeignCharacter(c))?);
    }
    Ok(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_spelled_without_spaces_or_circumflexes() {
        assert_eq!(spell(" göz\u{a0}bebeği ").unwrap(), "GÖZBEBEĞİ");
        assert_eq!(spell("kâğıt").unwrap(), "KAĞIT");
        assert_eq!(spell("millî").unwrap(), "MİLLİ");
    }

    #[test]
    fn what_cannot_stand_in_a_grid_is_refused_with_the_cause() {
        assert_eq!(spell("wifi"), Err(SpellingError::ForeignCharacter('W')));
        assert_eq!(spell("o"), Err(SpellingError::TooShort));
        assert!(spell(&"a ".repeat(20)).is_ok());
        assert_eq!(spell(&"a".repeat(21)), Err(SpellingError::TooLong));
    }

    #[test]
    fn the_vowel_mask_matches_the_alphabet() {
        let vowels = ALPHABET.iter().enumerate().filter(|(index, _)| Letter::VOWELS >> index & 1 == 1);
        assert_eq!(vowels.map(|(_, letter)| letter).collect::<String>(), "AEIİOÖUÜ");
    }

    #[test]
    fn letters_sort_as_in_a_dictionary() {
        let mut words = ["ÇAY", "İZ", "DAL", "IRK", "CAM"];
        words.sort_by_key(|word| letters(word).unwrap());
        assert_eq!(words, ["CAM", "ÇAY", "DAL", "IRK", "İZ"]);
    }
}
