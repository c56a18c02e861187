use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Composes the text (NFC), drops invisible characters, trims it and collapses its spaces.
pub fn tidy(text: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}')
            || c.is_control() && !c.is_whitespace()
    };
    if is_plainly_tidy(text) {
        return text.to_owned();
    }
    let composed: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Most texts are Latin letters and signs between single spaces, which need no second look.
fn is_plainly_tidy(text: &str) -> bool {
    let mut previous = ' ';
    let is_plain = |c: char| {
        let follows_space = std::mem::replace(&mut previous, c) == ' ';
        matches!(c, '!'..='~' | '\u{ae}'..='\u{17f}') || c == ' ' && !follows_space
    };
    text.chars().all(is_plain) && previous != ' '
}

/// Whether the text shows as nothing: spaces, fillers, joiners, or marks with no letter to sit on.
pub fn is_blank(text: &str) -> bool {
    tidy(text).chars().all(|c| {
        c.is_whitespace()
            || is_combining_mark(c)
            || matches!(c, '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}' | '\u{2800}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    })
}

pub fn upper(text: &str) -> String {
    // Software that is unaware of Turkish lowers İ to i and a combining dot.
    let (mut capitals, mut letters) = (String::with_capacity(text.len() + 8), text.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            'i' => {
                letters.next_if_eq(&'\u{307}');
                capitals.push('İ');
            }
            '\0'..='\x7f' => capitals.push(letter.to_ascii_uppercase()),
            // These spare a search of Unicode's table.
            'ı' => capitals.push('I'),
            'ç' | 'Ç' => capitals.push('Ç'),
            'ğ' | 'Ğ' => capitals.push('Ğ'),
            'ö' | 'Ö' => capitals.push('Ö'),
            'ş' | 'Ş' => capitals.push('Ş'),
            'ü' | 'Ü' => capitals.push('Ü'),
            _ => capitals.extend(letter.to_uppercase()),
        }
    }
    capitals
}

pub fn lower(text: &str) -> String {
    text.replace('İ', "i").replace('I', "ı").to_lowercase()
}

pub fn capitalise(text: &str) -> String {
    let first = text.chars().next().map_or(0, char::len_utf8);
    upper(&text[..first]) + &text[first..]
}

/// The form in which two texts are compared: tidy, upper case, with Â Î Û as A İ U.
pub fn fold(text: &str) -> String {
    let without_circumflex = |letter| match letter {
        'Â' => 'A',
        'Î' => 'İ',
        'Û' => 'U',
        other => other,
    };
    let capitals = if is_plainly_tidy(text) { upper(text) } else { upper(&tidy(text)) };
    if capitals.contains(['Â', 'Î', 'Û']) {
        capitals.chars().map(without_circumflex).collect()
    } else {
        capitals
    }
}

/// The folded words of a sentence. An apostrophe splits a name from its suffix.
pub fn tokens(text: &str) -> Vec<String> {
    tokens_of_folded(&fold(text)).into_iter().map(str::to_owned).collect()
}

/// [`tokens`] without a copy of each, for a text that is folded already.
pub fn tokens_of_folded(folded: &str) -> Vec<&str> {
    let is_in_word = |c: char| matches!(c, 'Ç' | 'Ğ' | 'İ' | 'Ö' | 'Ş' | 'Ü') || c.is_alphanumeric();
    let mut tokens = Vec::with_capacity(12);
    tokens.extend(folded.split(|c| !is_in_word(c)).filter(|token| !token.is_empty()));
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dotted_and_dotless_i_keep_their_pairs() {
        assert_eq!(upper("ılık iğne"), "ILIK İĞNE");
        assert_eq!(lower("ILIK İĞNE"), "ılık iğne");
        assert_eq!(capitalise("ince uç"), "İnce uç");
    }

    #[test]
    fn folding_joins_spellings_of_one_word_only() {
        for spelling in ["izmir", " İZMİR\t", "I\u{307}zmir", "i\u{307}zmir", "\u{feff}iz\u{ad}mir"] {
            assert_eq!(fold(spelling), "İZMİR", "{spelling:?}");
        }
        assert_ne!(fold("sık"), fold("şık"));
        assert_ne!(fold("kır"), fold("kir"));
    }

    #[test]
    fn tokens_split_at_punctuation() {
        assert_eq!(tokens("Van'ın  gölü, (eski)"), ["VAN", "IN", "GÖLÜ", "ESKİ"]);
    }
}
