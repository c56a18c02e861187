//! A word file past a limit is refused by name, before it fills the memory.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::word_files::{error, gzip, read, rows};

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name=\"A\">{rows}</table:table></office:document-content>"
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_stray_cell_far_down_a_sheet_costs_one_skipped_row() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_matrix(0, 0, [["word", "clue"], ["ev", "Konut"]])
        .unwrap()
        .write(1_048_575, 89, "x")
        .unwrap();
    let file = read(workbook.save_to_buffer().unwrap());
    assert_eq!((rows(&file), file.skipped), (vec!["EV expert Konut".to_owned()], 1));
}

#[test]
fn an_ods_sheet_may_repeat_empty_cells_but_not_span_them() {
    let row = |before: u32| {
        format!(
            "<table:table-row><table:table-cell table:number-columns-repeated=\"{before}\"/>\
             <table:table-cell office:value-type=\"string\"><text:p>ev</text:p></table:table-cell></table:table-row>"
        )
    };
    let gap = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell table:number-columns-repeated=\"1024\"/></table:table-row>";
    assert_eq!(rows(&read(ods(&(row(1) + gap)))), ["EV expert -"]);
    assert!(error(ods(&(row(1) + gap + &row(89)))).contains("limit of 5000000 cells"));
}

#[test]
fn each_limit_is_named() {
    let cases: [(Vec<u8>, &str); 7] = [
        (gzip(&"a".repeat(1 << 20)).repeat(257), "268435456 bytes after unpacking"),
        ("ev\n".repeat(3_000_001).into(), "3000000 rows"),
        (format!("word{}", ",".repeat(20_000_001)).into(), "20000000 cells"),
        (format!("word,clue\nev{}", ",".repeat(20_000)).into(), "16384 columns"),
        ("[".repeat(101).into(), "100 levels of nesting"),
        ("<SYNSET>".repeat(101).into(), "100 levels of nesting"),
        (format!("{{\"word\": \"ev\"}}\n\"{}", "a".repeat(9 << 20)).into(), "8388608 bytes in one row"),
    ];
    for (bytes, limit) in cases {
        let refusal = error(bytes);
        assert!(refusal.contains(&format!("over the limit of {limit}")), "{refusal}");
    }
}

#[test]
fn tags_past_the_apis_limits_are_reported_and_left() {
    let many: Vec<String> = (0..21).map(|number| format!("t{number}")).collect();
    let long = ["ş".repeat(40), "ş".repeat(41)];
    let file =
        read(json!([{"word": "ev", "tags": many}, {"word": "su", "tags": long.join(",")}]).to_string());
    assert_eq!((&file.words[0].tags[..], &file.words[1].tags[..]), (&many[..20], &long[..1]));
    assert!(file.notes[0].contains("20 tags") && file.notes[1].contains("40 characters"));
}
