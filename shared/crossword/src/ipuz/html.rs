//! The plain text of ipuz's HTML.

use html_escape::decode_html_entities;

const INLINE_TAGS: [&str; 18] = [
    "a", "b", "big", "cite", "code", "del", "em", "font", "i", "mark", "s", "small", "span", "strike",
    "strong", "sub", "sup", "u",
];
const BREAKING_TAGS: [&str; 3] = ["br", "div", "p"];

/// Some editors escape nothing, so a `<` that opens no known tag is text.
pub(super) fn plain(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>').and_then(|(tag, rest)| Some([stand_in(tag)?, rest])) {
            Some(kept) => text.extend(kept),
            None => text.extend(["<", piece]),
        }
    }
    kare_turkish::tidy(&decode_html_entities(&text))
}

fn stand_in(tag: &str) -> Option<&'static str> {
    let tag = tag.trim_matches('/').trim_end().to_ascii_lowercase();
    let name = match tag.split_once(' ') {
        Some((name, attributes)) if attributes.contains('=') => name,
        _ => &tag,
    };
    if BREAKING_TAGS.contains(&name) { Some(" ") } else { INLINE_TAGS.contains(&name).then_some("") }
}
