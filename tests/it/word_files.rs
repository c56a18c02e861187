//! Word files as people save them.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use kare::word_files::{WordFile, read_from};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

const ROWS: [[&str; 3]; 4] = [
    ["ıhlamur", "easy", "Çayı öksürüğe iyi gelir"],
    ["iskele", "medium", "Vapurun yanaştığı, yolcunun indiği yer"],
    ["yel değirmeni", "hard", "Don Kişot'un \"dev\" sandığı"],
    ["rüzgâr", "expert", "Esinti; yel"],
];

const EXPECTED: [&str; 4] = [
    "IHLAMUR easy Çayı öksürüğe iyi gelir",
    "RÜZGAR expert Esinti; yel",
    "YELDEĞİRMENİ hard Don Kişot'un \"dev\" sandığı",
    "İSKELE medium Vapurun yanaştığı, yolcunun indiği yer",
];

pub fn read(bytes: impl AsRef<[u8]>) -> WordFile {
    read_from(bytes.as_ref()).unwrap()
}

pub fn rows(file: &WordFile) -> Vec<String> {
    file.words
        .iter()
        .map(|word| format!("{} {} {}", word.word, word.tier(), word.definition.as_deref().unwrap_or("-")))
        .collect()
}

pub fn error(bytes: impl AsRef<[u8]>) -> String {
    format!("{:#}", read_from(bytes.as_ref()).unwrap_err())
}

fn table(header: &str, separator: &str) -> String {
    let cell = |text: &str| {
        if text.contains([',', ';', '"']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.to_owned()
        }
    };
    let lines = ROWS.map(|row| row.map(cell).join(separator) + "\n");
    header.replace(',', separator) + &lines.concat()
}

pub fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_table_reads_the_same_with_any_separator_header_line_end_and_encoding() {
    let headers = [
        "word,difficulty,definition\n",
        "Liste,,\n\n,,\n KELİME ,Zorluk,İpucu\n",
        "MADDE,DIFFICULTY,Anlam (kısa)\n",
        "# not\n",
        "",
    ];
    for (separator, header) in
        [",", ";", "\t", "|"].into_iter().flat_map(|separator| headers.map(|header| (separator, header)))
    {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = table(header, separator).replace('\n', line_end);
            let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
                format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
            };
            let encodings: [Vec<u8>; 8] = [
                text.clone().into(),
                format!("\u{feff}{text}").into(),
                text.nfd().collect::<String>().into(),
                encoding_rs::WINDOWS_1254.encode(&text).0.into(),
                utf16(u16::to_le_bytes, "\u{feff}"),
                utf16(u16::to_be_bytes, "\u{feff}"),
                utf16(u16::to_le_bytes, ""),
                gzip(&text),
            ];
            for (encoding, bytes) in encodings.iter().enumerate() {
                let file = read(bytes);
                assert_eq!(
                    (rows(&file), file.skipped),
                    (EXPECTED.map(String::from).to_vec(), 0),
                    "{text:?} in encoding {encoding}"
                );
            }
        }
    }
}

#[test]
fn one_row_is_enough_to_tell_windows_1254() {
    for (word, _, clue) in kare_seeds::words().filter(|(word, ..)| word.len() > 6).step_by(7) {
        for text in [word.to_owned(), kare_turkish::lower(word), format!("{word}\t{clue}\n")] {
            let bytes = encoding_rs::WINDOWS_1254.encode(&text).0;
            assert_eq!(kare::word_files::decode(&bytes).ok().as_ref(), Some(&text));
        }
    }
}

#[test]
fn columns_may_come_in_any_order_among_others_and_tsv_need_not_quote() {
    let text = "no\tİpucu\tnot\tZORLUK\tKelime\n1\t\"Mavi\" gezegen\tx\tKOLAY\tDünya\n2\t\"Yarım tırnak\t\tuzman\tnal\n3\t Konut \t\t Orta \t EV ";
    assert_eq!(
        rows(&read(text)),
        ["DÜNYA easy \"Mavi\" gezegen", "EV medium Konut", "NAL expert \"Yarım tırnak"]
    );
}

#[test]
fn rows_above_a_header_and_columns_that_are_not_read_are_named() {
    let file = read("Liste\nelma;Meyve;1\nKelime;Açıklama;Sayfa\nçay;Demlenir;2\n");
    assert_eq!(rows(&file), ["ÇAY expert Demlenir"]);
    assert_eq!(
        file.notes,
        [
            "line 2: skipped: it stands above the header, which is on line 3",
            "line 3: the column \"Sayfa\" is not read"
        ]
    );
}

#[test]
fn a_list_under_an_unknown_name_is_not_taken_for_one_word() {
    assert!(error(r#"{"liste": ["elma", "armut"]}"#).contains(r#"name such a list "words""#));
}

#[test]
fn a_plain_list_keeps_words_that_look_like_headers_below_its_top() {
    assert_eq!(
        rows(&read("Kelime\nelma\n\nmadde\nzor\n")),
        ["ELMA expert -", "MADDE expert -", "ZOR expert -"]
    );
}

#[test]
fn a_workbook_gives_every_sheet_that_has_a_header() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Açıklamalar burada").unwrap();
    for half in ROWS.chunks(2) {
        let sheet = workbook.add_worksheet();
        sheet
            .write(0, 1, "Haftanın listesi")
            .unwrap()
            .write_row(2, 1, ["Kelime", "Zorluk", "Anlam"])
            .unwrap();
        sheet.write_row_matrix(3, 1, half.iter().copied()).unwrap().write(6, 1, 42).unwrap();
    }
    let file = read(workbook.save_to_buffer().unwrap());
    assert_eq!(rows(&file), EXPECTED);
    assert!(file.notes[1].starts_with("sheet \"Sheet2\", line 7: skipped"), "{:?}", file.notes);
}

#[test]
fn json_is_read_as_a_list_a_wrapped_list_lines_or_a_map() {
    let entries = ROWS.map(|[word, tier, clue]| json!({"Kelime": word, "difficulty": tier, "meanings": [format!("{word} gibi"), clue]}));
    let lines = entries.iter().map(|entry| format!("{entry}\r\n\r\n")).collect::<String>();
    let map = serde_json::Value::from_iter(
        ROWS.map(|[word, tier, clue]| (word, json!({"zorluk": tier, "clue": clue}))),
    );
    for text in [
        format!("{:#}", json!(entries)),
        json!({"version": 2, "words": entries}).to_string(),
        format!("\u{feff}{lines}"),
        map.to_string(),
    ] {
        assert_eq!(rows(&read(&text)), EXPECTED, "{text}");
    }
}

#[test]
fn a_dictionary_gives_a_short_sense_that_stands_alone_and_keeps_the_secret() {
    let dump = "meşe**1. Kayıngillerden, kışın yaprak döken, kerestesi çok dayanıklı, uzun ömürlü bir orman ağacı.\n\
                2. Bu ağacın odunu.\n3. Meşeden yapılmış.\n4. (bitki) palamutlu ağaç.%%\nyürüme**Yürümek işi%%\n";
    assert_eq!(rows(&read(dump)), ["MEŞE expert Palamutlu ağaç", "YÜRÜME expert -"]);

    let kenet = "<SYNSETS>\n<SYNSET><SYNONYM><LITERAL>ova<SENSE>2</SENSE></LITERAL></SYNONYM><DEF>İkinci anlam</DEF></SYNSET>\n\
        <SYNSET><SYNONYM><LITERAL>ova<SENSE>1</SENSE></LITERAL><LITERAL>düzlük<SENSE>1</SENSE></LITERAL></SYNONYM>\
        <DEF>Geniş &amp; alçak düzlük</DEF><EXAMPLE>Örnek</EXAMPLE></SYNSET>\n</SYNSETS>";
    assert_eq!(rows(&read(kenet)), ["DÜZLÜK expert Ova", "OVA expert Geniş & alçak düzlük"]);
}

#[test]
fn wiktextract_gives_turkish_headwords_with_their_credit_and_locks_insults() {
    let lines = [
        json!({"word": "stork", "lang_code": "en", "senses": [{"glosses": ["leylek"]}]}),
        json!({"word": "leylekler", "lang_code": "tr", "senses": [{"glosses": ["çoğul"], "form_of": [{"word": "leylek"}]}]}),
        json!({"word": "leylek", "lang_code": "tr", "senses": [{"glosses": ["kuşlar", "baca kuşu"]}]}),
        json!({"word": "hödük", "lang_code": "tr", "senses": [{"glosses": ["görgüsüz"], "tags": ["derogatory"]}]}),
    ];
    let file = read(gzip(&lines.map(|line| format!("{line}\n")).concat()));
    assert_eq!(
        (rows(&file), file.skipped),
        (vec!["HÖDÜK expert -".to_owned(), "LEYLEK expert Baca kuşu".to_owned()], 0)
    );
    assert!(file.words[0].locked && !file.words[1].locked);
    assert_eq!(file.words[1].clue_source, Some(kare_contracts::ClueSource::Wiktionary));
}

#[test]
fn rows_that_cannot_be_used_are_reported_by_line_and_the_rest_are_kept() {
    let file = read(
        "word,difficulty,definition\n\nev,easy,\"İki\nsatır\"\nwifi,easy,Ağ\nsu,basit,İçilir\nEV,hard,Yuva\nat,easy,Binek, dört nallı\n,easy,Kimsiz\nkedi,easy,Kedigillerden\n",
    );
    assert_eq!(rows(&file), ["EV easy İki satır", "KEDİ easy -"]);
    let causes = [
        "5: skipped: \"wifi\": 'W'",
        "6: skipped: \"basit\" is not a tier",
        "7: skipped: EV is on line 3",
        "8: skipped: it has more cells",
        "9: skipped: the word is missing",
        "10: KEDİ is kept without",
    ];
    assert_eq!((file.skipped, file.notes.len()), (5, causes.len()));
    for (note, cause) in file.notes.iter().zip(causes) {
        assert!(note.starts_with(&format!("line {cause}")), "{note}");
    }
}

#[test]
fn a_broken_or_ambiguous_file_is_refused_with_its_line_and_cause() {
    let entry = "{\"word\": \"ev\", \"lang_code\": \"tr\"}\n";
    let cut_gzip = gzip(&entry.repeat(9));
    let cases: [(&[u8], &str); 15] = [
        (b"\xef\xbb\xbfword\nev\n\xfeeker\n", "line 3: this is not valid UTF-8"),
        (b"SQLite format 3\0\x10\0", "a SQLite database; list its tables with `sqlite3"),
        (b"```json\n[]\n```", "line 1: JSON cannot have"),
        (b"word,clue\nev,Konut\nsu,\"Akar\nat,Binek\n", "line 3: a quoted cell is not closed"),
        (&["word\nışık\n".as_bytes(), b"\xfeeker\n"].concat(), "of encodings"),
        (b"word\n\x8d\x9f\x8dk\n", "line 2: the encoding is not"),
        ("word\nev\nÄ±ÅŸÄ±k".as_bytes(), "line 3: the Turkish letters were garbled"),
        (&[entry.as_bytes(), b"{\"word\": \"s"].concat(), "line 2, column 11: this is not valid JSON"),
        (&cut_gzip[..cut_gzip.len() - 6], "line 10: the file is damaged or cut short"),
        (b"[\n{\"word\": \"ev\"},\n{\"word\" 1}]", "line 3"),
        (b"ev**Konut%%\nsu**Akar", "line 2: the entry does not end with %%"),
        (b"<SYNSETS>\n<SYNSET><DEF>Yar", "line 2: the file is cut short"),
        (b"terim,zorluk,anlam\nev,kolay,Konut", "line 1: no column is named word"),
        (b"elma,armut,kiraz\nayva,erik,dut", "line 1: the columns cannot be told apart"),
        (b"word difficulty\nev easy", "separated by spaces"),
    ];
    for (bytes, cause) in cases {
        assert!(error(bytes).contains(cause), "{cause}: {}", error(bytes));
    }
}

#[test]
fn a_word_that_comes_again_keeps_the_tags_and_score_of_both_rows() {
    let file = read("word,definition,tags,freq_score\nyat,,deniz,\nyat,Gezinti teknesi,spor,0.5\n");
    let word = &file.words[0];
    assert_eq!(json!([word.tags, word.freq_score]), json!([["deniz", "spor"], 0.5]));
}

#[test]
fn scores_stay_scores_when_two_spellings_add_up_to_more_than_one() {
    let scores =
        kare::word_files::read_frequencies_from(&mut "kar 0.6\nkâr 0.5\nsu 0.38".as_bytes()).unwrap();
    assert_eq!(scores, [("KAR".to_owned(), 1.0), ("SU".to_owned(), 0.38)]);
}
