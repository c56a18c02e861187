//! ipuz files as Kare and other editors write them, and as they break.

use kare_contracts::{Difficulty, Features, LevelContent, Shape};
use kare_crossword::export;
use kare_crossword::ipuz::{self, Handmade, MAX_BYTES};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

type Change = fn(&mut Value);

const ROWS: [&str; 6] = ["#####", "#KEDİ", "#I##Ş", "#ŞAL#", "#####", "#####"];

/// Number, row, column, answer and question.
type Written = (u16, u8, u8, &'static str, &'static str);
const ACROSS: [Written; 2] =
    [(1, 1, 1, "KEDİ", "Tekir & \"Sarman\" <b>gibi</b> &amp;"), (3, 3, 1, "ŞAL", "Omuz örtüsü (3)")];
const DOWN: [Written; 2] = [(1, 1, 1, "KIŞ", "Soğuk mevsim"), (2, 1, 4, "İŞ", "Uğraş")];

fn level() -> LevelContent {
    let clues = |list: [Written; 2]| {
        list.map(|(number, row, col, answer, question)| {
            json!({"number": number, "question": question, "answer": answer,
                "answer_length": answer.chars().count(), "start": {"row": row, "col": col}})
        })
    };
    let cell = |row: u8, col: u8, symbol| {
        let number =
            ACROSS.iter().chain(&DOWN).find(|entry| (entry.1, entry.2) == (row, col)).map(|entry| entry.0);
        json!({"row": row, "col": col, "type": if symbol == '#' { "black" } else { "letter" }, "number": number})
    };
    let rows = (0..).zip(ROWS);
    let cells: Vec<Value> = rows
        .flat_map(|(row, text)| (0..).zip(text.chars()).map(move |(col, symbol)| cell(row, col, symbol)))
        .collect();
    serde_json::from_value(json!({
        "target_difficulty": "hard", "grid_size": 6, "word_count": 4, "reused_words": 0,
        "words_breakdown": {"easy": 4, "medium": 0, "hard": 0, "expert": 0},
        "computed_difficulty_score": 0, "quality_score": 0,
        "quality_parts": {"density": 0, "word_length": 0, "freshness": 0, "clues": 0, "penalty": 0,
            "annoyances": {"expert_crossings": 0, "weak_entries": 0, "block_lines": 0, "long_clues": 0}},
        "grid_json": {"rows": 6, "cols": 5, "cells": cells},
        "clues_json": {"across": clues(ACROSS), "down": clues(DOWN)},
        "credits": [], "solution_hash": "", "seed": "1", "generator_version": "",
    }))
    .unwrap()
}

fn arrow_word() -> Features {
    serde_json::from_value(json!({"layout": "cengel", "theme": "kış & <ev>", "arrows": [
        {"entry": "1A", "row": 1, "col": 0, "direction": "right"},
        {"entry": "3A", "row": 3, "col": 0, "direction": "right"},
        {"entry": "1D", "row": 1, "col": 0, "direction": "right_down"},
        {"entry": "2D", "row": 0, "col": 4, "direction": "down"},
    ]}))
    .unwrap()
}

/// With plain clues, and without the `charset` that only Kare writes.
fn file() -> Value {
    let mut file = ipuz::write(&level(), &Features::default(), "id");
    file["clues"]["Across"] = json!([[1, "Tekir"], [3, "Örtü"]]);
    file["charset"].take();
    file
}

fn changed(change: impl FnOnce(&mut Value)) -> Value {
    let mut file = file();
    change(&mut file);
    file
}

fn read(file: &Value) -> Handmade {
    ipuz::read(&file.to_string()).unwrap_or_else(|error| panic!("{error} in {file}"))
}

fn refusal(file: &Value) -> String {
    ipuz::read(&file.to_string()).expect_err(&file.to_string()).to_string()
}

fn each_cell(file: &mut Value, grid: &str, change: impl Fn(&Value) -> Value) {
    let rows = file[grid].as_array_mut().unwrap();
    rows.iter_mut().flat_map(|row| row.as_array_mut().unwrap()).for_each(|cell| *cell = change(cell));
}

fn replace(file: &mut Value, old: Value, new: Value) {
    for grid in ["puzzle", "solution"] {
        each_cell(file, grid, |cell| if *cell == old { new.clone() } else { cell.clone() });
    }
}

fn recase(file: &mut Value, case: fn(&str) -> String) {
    each_cell(file, "solution", |cell| json!(case(cell.as_str().unwrap())));
}

fn renumber(file: &mut Value) {
    replace(file, json!(3), json!(30));
    file["clues"]["Across"][1][0] = json!(30);
}

/// As ipuz's own arrow-word kind, with cells counted from `origin`.
fn in_blocks(origin: u8) -> Value {
    let clue = |text, location: [u8; 2], cells: &[[u8; 2]]| {
        let shifted = |cell: [u8; 2]| cell.map(|side| side + origin);
        json!({"clue": text, "location": shifted(location), "cells": Vec::from_iter(cells.iter().copied().map(shifted))})
    };
    changed(|file| {
        file["kind"] = json!(["http://ipuz.org/crossword/arrowword#1"]);
        each_cell(file, "puzzle", |cell| if cell.is_number() { json!(0) } else { cell.clone() });
        file["clues"] = json!({"Clues": [
            clue("Uğraş", [4, 0], &[[4, 1], [4, 2]]),
            clue("Tekir", [0, 1], &[[1, 1], [2, 1], [3, 1], [4, 1]]),
            clue("Soğuk mevsim", [0, 1], &[[1, 1], [1, 2], [1, 3]]),
            clue("Örtü", [0, 3], &[[1, 3], [2, 3], [3, 3]]),
        ]});
    })
}

#[test]
fn kares_own_file_comes_back_unchanged() {
    for credits in [&[][..], &["A & B <c>"], &["Vikisözlük, CC BY-SA", "Ayşe <Öz>"]] {
        let level =
            LevelContent { credits: credits.iter().map(|&credit| credit.to_owned()).collect(), ..level() };
        let back = read(&ipuz::write(&level, &arrow_word(), "id"));
        let entries = back.entries.iter().map(|entry| {
            (entry.slot.start.row, entry.slot.start.col, entry.answer.as_str(), entry.question.as_str())
        });
        let expected =
            [ACROSS[0], DOWN[0], DOWN[1], ACROSS[1]].map(|entry| (entry.1, entry.2, entry.3, entry.4));
        assert_eq!(entries.collect::<Vec<_>>(), expected);
        assert_eq!((back.shape, back.difficulty), (Shape::new(5, 6).unwrap(), Some(Difficulty::Hard)));
        assert_eq!((back.arrows, back.theme), (arrow_word().arrows, arrow_word().theme));
        assert_eq!(back.credits, credits);
    }
}

#[test]
fn kares_fields_are_namespaced_and_absent_from_a_plain_level() {
    let plain = export::ipuz(&level(), "id");
    assert_eq!(ipuz::write(&level(), &Features::default(), "id"), plain);
    let extended = ipuz::write(&level(), &arrow_word(), "id");
    let added: Vec<_> =
        extended.as_object().unwrap().keys().filter(|&key| plain.get(key).is_none()).collect();
    assert_eq!(added, ["kare:arrows", "kare:theme"]);
    assert_eq!(read(&plain).arrows, []);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = format!("{:#}", file());
    for saved in [
        format!("\u{feff}{text}"),
        format!("ipuz({text})"),
        format!("\u{feff}\nipuz ({text});\n"),
        text.replace('\n', "\r\n"),
        text.nfd().collect(),
    ] {
        assert_eq!(ipuz::read(&saved), Ok(read(&file())), "{saved}");
    }
}

#[test]
fn other_editors_notations_read_like_a_clean_file() {
    let changes: &[Change] = &[
        |file| file["version"] = json!("http://ipuz.org/v1"),
        |file| file["kind"] = json!(["https://ipuz.org/crossword/crypticcrossword#1"]),
        |file| file["dimensions"] = json!({"width": "5", "height": 6.0}),
        |file| file["difficulty"] = json!("Zor."),
        |file| replace(file, json!("#"), Value::Null),
        |file| {
            (file["block"], file["empty"]) = (json!("X"), json!("_"));
            replace(file, json!("#"), json!("X"));
            replace(file, json!(0), json!("_"));
        },
        |file| each_cell(file, "puzzle", |cell| json!(cell.to_string().trim_matches('"'))),
        |file| each_cell(file, "puzzle", |cell| json!({"cell": cell, "style": {"shapebg": "circle"}})),
        |file| replace(file, json!(0), json!({"style": {"barred": ""}})),
        |file| each_cell(file, "solution", |cell| json!({"value": cell})),
        |file| recase(file, kare_turkish::lower),
        renumber,
        |file| file["clues"]["Across"] = json!([["3", "Örtü"], {"number": "1", "clue": "Tekir"}]),
        |file| file["clues"]["Across"] = json!(["Tekir", "Örtü"]),
        |file| file["clues"]["Across"] = json!(["3. Örtü", "1. Tekir"]),
        |file| {
            file["clues"]["Across"][0] =
                json!({"number": 1, "clue": "Tekir", "enumeration": 4, "answer": "kedi"})
        },
        |file| {
            file["clues"] =
                json!({"Across:Soldan sağa": file["clues"]["Across"], "down": file["clues"]["Down"]})
        },
        |file| {
            file["clues"]["Down"] =
                json!([[1, "<I>So&#287;uk</I><br/>mevsim&nbsp;"], [2, "<span class=\"a\">U</span>ğraş\0"]])
        },
        |file| {
            file["clues"] =
                json!({"Across": ["Tekir (4)", "Örtü (3)"], "Down": ["Soğuk mevsim (3)", "Uğraş (2)"]})
        },
    ];
    for change in changes {
        assert_eq!(read(&changed(change)), read(&file()), "{}", changed(change));
    }
}

#[test]
fn a_clue_keeps_its_text_and_says_how_many_words_its_answer_is() {
    for (clue, question) in [
        (json!({"clue": "Tekir", "enumeration": "2,2"}), "Tekir (2 kelime)"),
        (json!({"clue": "Tekir (2 kelime)", "enumeration": "2 2"}), "Tekir (2 kelime)"),
        (json!({"clue": "Tekir", "enumeration": "4, 2 words"}), "Tekir (2 kelime)"),
        (json!({"clue": "Tekir", "answer": "KE Dİ"}), "Tekir (2 kelime)"),
        (json!({"clue": "Tekir", "enumeration": "2-2"}), "Tekir"),
        (json!("a<b ve c>d, R&B, <ev>"), "a<b ve c>d, R&B, <ev>"),
        (json!("4. Murat'ın kedisi"), "4. Murat'ın kedisi"),
    ] {
        assert_eq!(read(&changed(|file| file["clues"]["Across"][0] = clue)).entries[0].question, question);
    }
}

#[test]
fn the_author_and_a_changed_copyright_become_the_credits() {
    let file = changed(|file| {
        (file["author"], file["copyright"]) = (json!("Ayşe"), json!("&copy; Gazete"));
        file["kare:credits"] = json!(["Eski", "liste"]);
    });
    assert_eq!(read(&file).credits, ["Ayşe", "© Gazete"]);
}

#[test]
fn arrows_take_kares_numbers() {
    let mut file = changed(renumber);
    file["kare:arrows"] = json!(arrow_word().arrows);
    file["kare:arrows"][1]["entry"] = json!("30A");
    assert_eq!(read(&file).arrows, arrow_word().arrows);
}

#[test]
fn the_arrowword_kind_reads_whether_it_counts_from_0_or_1() {
    for origin in [0, 1] {
        let level = read(&in_blocks(origin));
        assert_eq!((level.entries, level.arrows), (read(&file()).entries, arrow_word().arrows));
    }
    let mut file = in_blocks(0);
    file["clues"]["Clues"][1]["cells"].take();
    assert!(refusal(&file).starts_with("item 2 of \"Clues\": the clue could be for more than one entry"));
    file["clues"]["Clues"][1]["answer"] = json!("KEDİ");
    assert_eq!(read(&file), read(&in_blocks(0)));
}

#[test]
fn a_grid_that_may_have_lost_its_dots_is_refused_until_it_says_its_alphabet() {
    let mut raised = changed(|file| replace(file, json!("İ"), json!("I")));
    assert!(refusal(&raised).starts_with("row 2, column 5: this may be I or İ"));
    raised["charset"] = json!(String::from_iter(kare_turkish::ALPHABET));
    assert_eq!(read(&raised).entries[0].answer, "KEDI");

    let lowered = changed(|file| recase(file, str::to_lowercase));
    assert!(refusal(&lowered).starts_with("row 3, column 2: this i may be I or İ"));

    let mut without_dots = changed(|file| replace(file, json!("İ"), json!("E")));
    assert_eq!(read(&without_dots).entries[1].answer, "KIŞ");
    replace(&mut without_dots, json!("Ş"), json!("S"));
    assert!(refusal(&without_dots).starts_with("row 3, column 2: this may be I or İ"));
}

#[test]
fn a_broken_structure_names_the_place() {
    let cases = [
        ("/kind/0", json!("http://ipuz.org/sudoku#1"), "\"kind\": \"http://ipuz.org/sudoku#1\" is not a"),
        (
            "/dimensions/width",
            json!(16),
            "\"dimensions\": width and height must be whole numbers from 5 to 15",
        ),
        ("/dimensions/height", json!(5), "\"puzzle\": it has 6 rows"),
        ("/solution", Value::Null, "\"solution\": the field is missing"),
        ("/solution/2", json!(["#"]), "row 3 of \"solution\": it has 1 cells"),
        ("/solution/1/2", json!("W"), "row 2, column 3: \"W\" is not a Turkish letter"),
        ("/solution/1/2", json!("EL"), "row 2, column 3: a cell holds one letter"),
        ("/solution/1/2", json!(["E", "A"]), "row 2, column 3: a cell holds one letter"),
        ("/solution/1/2", json!(0), "row 2, column 3: the solution has no letter"),
        ("/solution/3/3", json!("#"), "row 4, column 4: the cell is a block in only one"),
        ("/solution/0/0", json!("A"), "row 1, column 1: the cell is a block in only one"),
        ("/puzzle/1/2", json!({"style": {"barred": "L"}}), "row 2, column 3: bars"),
        ("/puzzle/3/1", json!(1), "1A: the clue could be for more than one entry"),
        ("/clues/Down", json!([[1, "Mevsim"]]), "2D (row 2, column 5): the entry has no clue"),
        ("/clues/Down", json!(["Uğraş"]), "the list \"Down\": it has 1 clues for 2 entries"),
        ("/clues/Down/1/1", json!("<b> </b>"), "2D (row 2, column 5): the entry has no clue"),
        ("/clues/Down/1/1", json!("a".repeat(501)), "2D (row 2, column 5): the text is over the limit"),
        ("/clues/Down/1/1", json!("Bu <img src=\"a\">"), "2D: a picture"),
        ("/clues/Down/1/0", json!("iki"), "\"iki\"D: the grid has no such entry"),
        ("/clues/Down/1/0", json!(12), "12D: the grid has no such entry"),
        ("/clues/Down/1/0", json!(1), "1D (row 2, column 2): the entry has two clues"),
        ("/clues/Down/1/0", json!([2, 1]), "2D: one clue for several entries"),
        (
            "/clues/Down/1",
            json!({"clue": "a", "answer": "aş"}),
            "2D (row 2, column 5): the clue's answer is AŞ",
        ),
        ("/clues/Down/1", json!({"clue": "a", "enumeration": "3"}), "2D (row 2, column 5): the enumeration"),
        ("/clues", json!({"Diagonal": ["a"]}), "the list \"Diagonal\": only Across and Down"),
    ];
    for (path, value, expected) in cases {
        let found = refusal(&changed(|file| *file.pointer_mut(path).unwrap() = value));
        assert!(found.starts_with(expected), "{path}: {found}");
    }
    let stranded = changed(|file| (file["puzzle"][5][0], file["solution"][5][0]) = (json!(0), json!("A")));
    assert_eq!(refusal(&stranded), "row 6, column 1: the letter is in no entry");
    let blocks = changed(|file| {
        ["puzzle", "solution"].into_iter().for_each(|grid| each_cell(file, grid, |_| json!("#")))
    });
    assert!(refusal(&blocks).contains("the grid has no entry"));
}

#[test]
fn a_wrong_arrow_names_its_entry() {
    let arrow =
        |entry, row, col, direction| json!({"entry": entry, "row": row, "col": col, "direction": direction});
    for (last, expected) in [
        (arrow("2D", 0, 3, "down"), "2D (row 2, column 5): the arrow at row 1, column 4 misses the entry"),
        (
            arrow("2D", 0, 4, "down_right"),
            "2D (row 2, column 5): the arrow at row 1, column 5 misses the entry",
        ),
        (
            arrow("2D", 1, 3, "right_down"),
            "2D (row 2, column 5): the arrow at row 2, column 4 stands on a letter",
        ),
        (arrow("1D", 0, 1, "down"), "1D (row 2, column 2): the entry has two arrows"),
        (arrow("9D", 0, 4, "down"), "item 4 of \"kare:arrows\": the grid has no such entry"),
    ] {
        let mut file = ipuz::write(&level(), &arrow_word(), "id");
        file["kare:arrows"][3] = last;
        assert_eq!(refusal(&file), expected);
    }
}

#[test]
fn a_cell_holds_no_third_clue() {
    let mut file = in_blocks(0);
    for (row, letter) in [(2, "A"), (3, "A")] {
        (file["puzzle"][row][0], file["solution"][row][0]) = (json!(0), json!(letter));
    }
    let clue = |answer, location| json!({"clue": "a", "answer": answer, "location": location});
    file["clues"] = json!({
        "Across": [clue("KEDİ", [0, 1]), clue("AI", [0, 1]), clue("AŞAL", [0, 2])],
        "Down": [clue("KIŞ", [0, 1]), clue("İŞ", [4, 0]), clue("AA", [0, 1])],
    });
    assert_eq!(refusal(&file), "row 2, column 1: a cell holds two clues at most");
}

#[test]
fn damaged_text_names_its_line_and_column_in_both_languages() {
    let error = |text: &str| ipuz::read(text).unwrap_err();
    assert!(error("{\n\"ğüş\": ?}").to_string().starts_with("line 2, column 8: the JSON is broken"));
    assert_eq!(error("\u{feff}ipuz({\"ç\" 1})").in_turkish(), "1. satır, 11. karakter: JSON bozuk.");
    assert_eq!(error("{\"a\": [1").to_string(), "line 1, column 8: the file ends too early");
    assert!(error(&"[".repeat(100_000)).to_string().ends_with("nested too deeply"));
    assert!(error("[]").to_string().contains("not ipuz"));
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let text = file().to_string();
    let full = text.clone() + &" ".repeat(MAX_BYTES - text.len());
    assert_eq!(ipuz::read(&full), Ok(read(&file())));
    assert_eq!(
        ipuz::read(&(full + " ")).unwrap_err().to_string(),
        "the file: it is over the limit of 256 KiB"
    );
}

#[test]
fn no_damage_makes_the_reader_panic() {
    let splinters = [
        "", "0", "255", "-1", "1e99", "null", "[]", "{}", "\"", "ş", "<", "&#", "&#0;", "(", "\n", "\\u0000",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for file in [ipuz::write(&level(), &arrow_word(), "id"), in_blocks(1)] {
        let text = file.to_string();
        for _ in 0..3000 {
            let start = text.floor_char_boundary(random.random_range(0..text.len()));
            let end = text.ceil_char_boundary(start + random.random_range(0..4));
            let damaged =
                [&text[..start], splinters[random.random_range(0..splinters.len())], &text[end..]].concat();
            match ipuz::read(&damaged) {
                Ok(level) => {
                    assert!(level.entries.iter().all(|entry| !entry.question.contains('\0')), "{damaged}")
                }
                Err(error) => assert!(!format!("{error}{}", error.in_turkish()).contains('\0'), "{damaged}"),
            }
        }
    }
}
