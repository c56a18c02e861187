//! Which column or key is read as what, and what is refused as ambiguous.

use kare::word_files::{Columns, Reading, read_columns_from};

use crate::word_files::{error, read, rows};

const WITH_CLUES: [&str; 2] = ["EV expert Oturulan yer", "SU expert İçilen sıvı"];
const ALONE: [&str; 2] = ["EV expert -", "SU expert -"];

/// The word's, the clue's and the difficulty's column; "" for no flag.
fn choosing(text: impl AsRef<[u8]>, choices: [&str; 3]) -> Result<Reading, String> {
    let mut columns = Columns::default();
    [columns.word, columns.clue, columns.difficulty] =
        choices.map(|name| (!name.is_empty()).then(|| name.to_owned()));
    read_columns_from(text.as_ref(), &columns).map_err(|error| format!("{error:#}"))
}

#[test]
fn scores_labels_and_unknown_headers_are_neither_words_nor_clues() {
    for text in [
        "EV;50\nSU;25\n",
        "ev\tNoun\nsu\tNoun\n",
        "#word,pos\nev,yapı\nsu,doğa\n",
        "Terim;Sıklık\nev;50\nsu;25\n",
        "Kelime,Anlam (İngilizce)\nev,house\nsu,water\n",
        "word,level\nev,A1\nsu,3\n",
        r#"{"ev": 50, "su": 25}"#,
        r#"{"sürüm": 2, "yapılar": ["ev"], "içecekler": ["su"]}"#,
        r#"[{"theme": "doğa", "words": ["ev", "su"]}]"#,
    ] {
        let file = read(text);
        assert_eq!((rows(&file), file.skipped), (ALONE.map(String::from).to_vec(), 0), "{text}");
    }
}

#[test]
fn a_title_and_a_total_are_reported_and_are_no_words() {
    for text in ["Haftanın listesi\nKelime\nev\nsu", "Haftanın listesi\nev;5\nsu;2", "ev;5\nsu;2\nToplam;7"]
    {
        let file = read(text);
        assert_eq!((rows(&file), file.skipped), (ALONE.map(String::from).to_vec(), 1), "{text}");
    }
}

#[test]
fn entries_are_found_however_json_wraps_them() {
    for text in [
        r#"{"grid": [[1]], "clues": {"across": [{"answer": "ev", "text": "Oturulan yer"}], "down": [{"answer": "su", "text": "İçilen sıvı"}]}}"#,
        r#"[{"level": 1, "entries": [{"word": "ev", "clue": "Oturulan yer", "text": "Örnek"}, {"word": "su", "clue": "İçilen sıvı"}]}]"#,
        r#"{"7": {"word": "ev", "clue": {"en": "House", "tr": "Oturulan yer"}}, "8": {"word": "su", "clue": "İçilen sıvı"}}"#,
        r#"{"ev": ["Oturulan yer", "Aile"], "su": ["İçilen sıvı"]}"#,
        r#"[["ev", "Oturulan yer", 3], ["su", "İçilen sıvı", 4]]"#,
    ] {
        assert_eq!(rows(&read(text)), WITH_CLUES, "{text}");
    }
    assert_eq!(rows(&read(r#"{"kolay": ["ev"], "zor": ["su"]}"#)), ["EV easy -", "SU hard -"]);
    assert_eq!(rows(&read("seviye,kelime,zorluk\nzor,ev,kolay")), ["EV easy -"]);
}

#[test]
fn an_ambiguous_file_is_refused_with_what_was_found_and_a_flag_that_reads_it() {
    let cases = [
        ("Terim,Anlam\nev,Oturulan yer\nsu,İçilen sıvı", "1 \"Terim\", 2 \"Anlam\"", ["TERİM", "", ""]),
        ("entry,tarif\nev,Oturulan yer\nsu,İçilen sıvı", "2 \"tarif\"", ["1", "tarif", ""]),
        ("Oturulan yer\tev\nİçilen sıvı\tsu", "1 \"Oturulan yer\"", ["2", "", ""]),
        ("word,answer,clue\nx,ev,Oturulan yer\ny,su,İçilen sıvı", "2 \"answer\"", ["answer", "", ""]),
        (
            r#"[{"w": "ev", "c": "Oturulan yer"}, {"c": "İçilen sıvı", "w": "su"}]"#,
            "1 \"w\", 2 \"c\"",
            ["1", "2", ""],
        ),
        (
            "{\"w\": \"ev\", \"c\": \"Oturulan yer\"}\n{\"w\": \"su\", \"c\": \"İçilen sıvı\"}",
            "1 \"w\"",
            ["w", "c", ""],
        ),
    ];
    for (text, found, choices) in cases {
        let refusal = error(text);
        assert!(refusal.contains(found) && refusal.contains("--word-column"), "{refusal}");
        assert_eq!(rows(&choosing(text, choices).unwrap().file), WITH_CLUES, "{text}");
    }
    let lists = r#"{"yapı": ["ev", "han"], "içecek": ["su", "çay"]}"#;
    assert!(error(lists).contains("--word-column keys or --word-column values"));
    let count = |side| choosing(lists, [side, "", ""]).unwrap().file.words.len();
    assert_eq!((count("keys"), count("values")), (2, 4));
}

#[test]
fn a_choice_that_cannot_be_met_is_refused() {
    for (text, choices, cause) in [
        ("word,clue\nev,Konut", ["", "3", ""], "--clue-column 3: there is no such column; found 1 \"word\""),
        ("word,clue\nev,Konut", ["1", "word", ""], "the word already"),
        (r#"[{"word": "ev"}]"#, ["", "", "band"], "--difficulty-column band: there is no such key"),
        ("ev**Konut%%", ["1", "", ""], "no columns to choose from"),
    ] {
        let refusal = choosing(text, choices).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_layout_names_what_was_used_and_left() {
    let layout = |text: &str| choosing(text, [""; 3]).unwrap().layout;
    assert_eq!(layout("EV;50\nSU;25"), ["no header; used: column 1 as the word; left: column 2"]);
    assert_eq!(layout(r#"[{"id": 1, "word": "ev"}]"#), [r#"used: key "word" as the word; left: key "id""#]);
}

#[test]
fn a_sheets_columns_are_counted_from_a() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 1, [["Oturulan yer", "ev"], ["İçilen sıvı", "su"]]).unwrap();
    assert_eq!(rows(&choosing(workbook.save_to_buffer().unwrap(), ["3", "2", ""]).unwrap().file), WITH_CLUES);
}
