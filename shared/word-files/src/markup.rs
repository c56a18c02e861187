//! Takes HTML, wiki, Markdown and terminal markup off a text.

use std::sync::LazyLock;

use regex::Regex;

/// Each pattern and what stands in its place. Only known tags count, so that `a < b` stays.
static RULES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rules = [
        (r"\x1b\[[0-9;]*m", ""),
        (r"(?is)<!--.*?-->|<(?:ref|sup|script|style)(?:\s[^<>]*)?>.*?</(?:ref|sup|script|style)>", ""),
        (r"(?i)</?(?:br|hr|p|div|li|ul|ol|dl|dd|dt|tr|td|table|h[1-6]|blockquote)(?:\s[^<>]*)?/?>", " "),
        (
            r"(?i)</?(?:a|b|i|u|em|strong|span|font|small|big|sub|abbr|cite|code|mark|img|ref)(?:\s[^<>]*)?/?>",
            "",
        ),
        (r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", "$1"),
        (r"\[([^\[\]]+)\]\((?:https?:|/|#)[^()]*\)", "$1"),
        (r"\{\{[^{}]*\}\}|\[/?(?:b|i|u|m[0-9]?|trn)\]", ""),
        (r"\*\*([^*\s][^*]*)\*\*|'''([^']+)'''", "$1$2"),
    ];
    rules
        .into_iter()
        .map(|(pattern, with)| (Regex::new(pattern).expect("the pattern is valid"), with))
        .collect()
});

/// The result is tidy.
pub fn strip(text: &str) -> String {
    let mut text = html_escape::decode_html_entities(text);
    if text.contains(['<', '[', '{', '*']) || text.contains("'''") {
        for (pattern, with) in RULES.iter() {
            text = pattern.replace_all(&text, *with).into_owned().into();
        }
    }
    kare_turkish::tidy(&text)
}
