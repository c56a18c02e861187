//! A dictionary's marks never reach a word or a clue.

use serde_json::json;

use crate::word_files::{read, rows};

/// The clue that KAYIK gets, which must be the same from a table and from a dump.
fn clue(text: &str) -> Option<String> {
    let [table, dump] = [format!("kelime\tanlam\nkayık\t{text}\n"), format!("kayık**{text}%%\n")]
        .map(|file| read(file).words.remove(0).definition);
    assert_eq!(table, dump, "{text}");
    table
}

#[test]
fn a_word_loses_its_flags_attributes_and_numbers() {
    for text in [
        "3\nkale/12,7,130\nyüz/AB po:noun\nkitap\tst:kitap\n",
        "kale/3,9\nyüz/4,1\nkitap/2,2\n",
        "## adlar\nkale [P:Noun, Prop; A:NoQuote]\nyüz [P:Num,Card]\nkitap [A:Voicing, Ext]\n",
        "word\tpage\n1. kale\t1\nyüz (II)\t2\nkitap, -bı\t3\n",
        "- kale\nyüz²\n<b>kitap</b>\n",
    ] {
        let file = read(text);
        assert_eq!(rows(&file), ["KALE expert -", "KİTAP expert -", "YÜZ expert -"], "{text}");
        assert_eq!(file.skipped, 0, "{text}");
    }
    assert_eq!(rows(&read("kale\nve/veya\n")), ["KALE expert -"]);
}

#[test]
fn a_clue_loses_markup_numbers_labels_and_arrows() {
    for text in [
        "<span class='x'>Küçük</span>&#160;tekne<sup>1</sup>",
        "&lt;i&gt;Küçük&lt;/i&gt;<br/>tekne",
        "{{denizcilik}} [[küçük|Küçük]] '''tekne'''",
        "\u{1b}[1mKüçük tekne\u{1b}[0m",
        "1. küçük tekne. 2. Bir yana kaymış.",
        "1) Küçük tekne 2) Eğri",
        "1. (isim) Küçük tekne: \"Kürek çekti.\" - Yazar",
        "<i>isim</i> Küçük tekne (III)",
        "is. küçük tekne",
        "→ küçük tekne",
    ] {
        assert_eq!(clue(text).as_deref(), Some("Küçük tekne"), "{text}");
    }
}

#[test]
fn what_is_no_clue_is_left_and_the_word_is_kept() {
    let texts = [
        "17",
        "-",
        "NULL",
        "bk. sandal",
        "343 sandal",
        "► kayik",
        "a boat with oars",
        "to row",
        "قايق",
        "Pezevenk teknesi",
    ];
    for text in texts {
        assert_eq!(clue(text), None, "{text}");
    }
    assert!(read("word,clue\nkayık,a boat with oars").notes[0].contains("not in Turkish"));
}

#[test]
fn a_turkish_clue_that_only_looks_marked_stays() {
    for text in [
        "The Beatles davulcusu",
        "A vitamini deposu",
        "1. Dünya Savaşı teknesi",
        "6 × 7",
        "3 < 5 ise b > 2",
        "Ad koyma",
    ] {
        assert_eq!(read(format!("word\tclue\nkayık\t{text}")).words[0].definition.as_deref(), Some(text));
    }
}

#[test]
fn a_sense_in_its_own_words_comes_before_a_pointer() {
    assert_eq!(
        rows(&read("kayık**► sandal\nYavşak teknesi\nKürekli tekne%%")),
        ["KAYIK expert Kürekli tekne"]
    );
}

#[test]
fn a_dictionary_in_another_language_gives_words_alone() {
    let entry =
        |lang| json!({"word": "kale", "lang": lang, "lang_code": "tr", "senses": [{"glosses": ["hisar"]}]});
    assert_eq!(rows(&read(entry("Türkisch").to_string())), ["KALE expert -"]);
    assert_eq!(rows(&read(entry("Türkçe").to_string())), ["KALE expert Hisar"]);
    let file = read("word,meaning\nkale,castle\nkoşmak,to run\nkayık,a boat with oars\n");
    assert_eq!(file.words.iter().map(|word| word.definition.as_deref()).collect::<Vec<_>>(), [None; 3]);
}
