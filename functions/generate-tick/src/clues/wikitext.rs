//! Reads the senses out of a Wiktionary page.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Words of the labels that keep a sense out of a puzzle. Much that is obscene is labelled only slang.
const OFFENSIVE_LABELS: [&str; 8] =
    ["ARGO", "AŞAĞILAMA", "AŞAĞILAYICI", "HAKARET", "KABA", "KÜFÜR", "MÜSTEHCEN", "SÖVGÜ"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants, and tested")
}

static HIDDEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)<!--.*?-->|<ref[^>]*/>|<ref[^>]*>.*?</ref>"));
static SENSE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:#+([^#*:].*)|:\s*\[\d+\](.*))$"));
static INNERMOST_TEMPLATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{([^{}]*)\}\}"));
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\([^()]*\)"));
static NAMESPACED_LINK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[\[(?:Dosya|Resim|Kategori|File|Image|Category):[^\]]*\]\]"));
static LINK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[https?://\S+ ?([^\]]*)\]"));
static MARKUP: LazyLock<Regex> = LazyLock::new(|| pattern(r"'{2,}|<[^>]*>"));

/// The inoffensive senses in the `==Türkçe==` section, as plain text, without their examples and quotations.
pub fn turkish_senses(page: &str) -> Vec<String> {
    let page = HIDDEN.replace_all(page, "");
    let is_language = |line: &str| line.starts_with("==") && !line.starts_with("===");
    let is_turkish = |line: &str| {
        ["Türkçe", "{{Dil|tr}}", "{{Dil|Türkçe}}", "{{dil|tr}}"].contains(&line.trim_matches(['=', ' ']))
    };
    let section =
        page.lines().map(str::trim).skip_while(|line| !(is_language(line) && is_turkish(line))).skip(1);
    let mut senses = Vec::new();
    let mut offensive_depth = None;
    for line in section.take_while(|line| !is_language(line)) {
        let Some(sense) = SENSE.captures(line).and_then(|sense| sense.get(1).or(sense.get(2))) else {
            continue;
        };
        // A label covers the senses nested under its own.
        let depth = line.chars().take_while(|&c| c == '#').count().max(1);
        if offensive_depth.is_some_and(|offensive| depth > offensive) {
            continue;
        }
        let text = plain_unless_offensive(sense.as_str());
        offensive_depth = text.is_none().then_some(depth);
        senses.extend(text.filter(|text| !text.is_empty() && !text.contains(['{', '}', '[', ']'])));
    }
    senses
}

fn plain_unless_offensive(wikitext: &str) -> Option<String> {
    // Links go first, since their bars would split a template's arguments.
    let text = NAMESPACED_LINK.replace_all(wikitext, "").replace("&nbsp;", " ");
    let mut text = LINK.replace_all(&text, "$1$2").into_owned();
    let mut is_offensive = false;
    while INNERMOST_TEMPLATE.is_match(&text) {
        let expand = |template: &Captures| {
            shown_words(&template[1]).unwrap_or_else(|| {
                is_offensive |= is_offensive_label(&template[1]);
                String::new()
            })
        };
        text = INNERMOST_TEMPLATE.replace_all(&text, expand).into_owned();
    }
    is_offensive |= BRACKETED.find_iter(&text).any(|label| is_offensive_label(label.as_str()));
    (!is_offensive).then(|| kare_turkish::tidy(&MARKUP.replace_all(&text, "")))
}

fn is_offensive_label(label: &str) -> bool {
    kare_turkish::tokens(label).iter().any(|token| OFFENSIVE_LABELS.contains(&token.as_str()))
}

/// What a template adds to the sentence, if it is of a kind that does.
fn shown_words(template: &str) -> Option<String> {
    let parts: Vec<&str> = template.split('|').map(str::trim).filter(|part| !part.contains('=')).collect();
    let names_language = template.contains("dil=");
    let target_and_text = match parts.as_slice() {
        ["belirtici", qualifiers @ ..] if !qualifiers.is_empty() => {
            return Some(format!("({})", qualifiers.join(", ")));
        }
        ["b" | "l", _language, rest @ ..] if !names_language && !rest.is_empty() => rest,
        ["b" | "l" | "w", rest @ ..] => rest,
        _ => return None,
    };
    target_and_text.iter().take(2).rfind(|part| !part.is_empty()).map(|part| part.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_turkish_senses_are_read_and_their_markup_is_dropped() {
        let page = "==Azerice==\n# [[yanlış]]\n== Türkçe ==\n===Ad===\n\
            # {{t|dil=tr|{{iç|kuş}}}} [[uzun]] [[bacak|bacaklı]] ''göçmen'' kuş<ref name=a>{{kaynak}}\nsayfa 3</ref>\n\
            #: Örnek cümle\n#* Alıntı\n:[2] Baca<!-- yorum --> konuğu<ref name=a />[[Kategori:Kuşlar]]\n# {{çoğul|x}}\n\
            ==Türkmence==\n# başka";
        assert_eq!(turkish_senses(page), ["uzun bacaklı göçmen kuş", "Baca konuğu"]);
    }

    #[test]
    fn a_page_without_a_turkish_section_has_no_senses() {
        assert!(turkish_senses("==Osmanlı Türkçesi==\n# su").is_empty());
    }

    #[test]
    fn an_offensive_sense_is_left_out_with_those_under_it() {
        let page = "==Türkçe==\n# {{t|dil=tr|mecaz|kaba konuşma}} bir\n## iki\n# {{hakaret}} üç\n\
            # (''argo'') dört\n# {{belirtici|kaba}} beş\n# {{b|tr|kaba}} kumaş\n## çul";
        assert_eq!(turkish_senses(page), ["kaba kumaş", "çul"]);
    }

    #[test]
    fn link_templates_keep_their_words() {
        let page = "==Türkçe==\n# {{w|Van (il)|Van}} {{b|tr|göl|gölünde}} {{l|tr|yaşayan||anlamı}} \
            {{b|dil=tr|balık|balığın}} adı {{belirtici|[[inci|incili]]}}";
        assert_eq!(turkish_senses(page), ["Van gölünde yaşayan balığın adı (incili)"]);
    }
}
