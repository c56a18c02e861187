//! `kare words import` on 300,000 rows, and reading a list for `generate`, each beside another build.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use kare_tests::{Run, TestDatabase, kare, kare_at};
use kare_turkish::ALPHABET;

use crate::crowd::durable;
use crate::measure::{median, ratio, run_measured};

const ROUNDS: usize = 5;

fn rows(count: usize) -> impl Iterator<Item = (String, String)> {
    let word = |index: usize| (0..7).map(|place| ALPHABET[index * 7_919 / 29usize.pow(place) % 29]).collect();
    (0..count).map(move |index| {
        (word(index), format!("Ölçüm için uydurulmuş {index} numaralı, orta uzunlukta açıklama"))
    })
}

fn tsv(count: usize) -> Vec<u8> {
    let lines = rows(count).map(|(word, clue)| format!("{word}\tmedium\t{clue}\n"));
    format!("word\tdifficulty\tdefinition\n{}", lines.collect::<String>()).into()
}

fn workbook(count: usize) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Kelime", "Zorluk", "Anlam"]).unwrap();
    sheet.write_row_matrix(1, 0, rows(count).map(|(word, clue)| [word, "orta".to_owned(), clue])).unwrap();
    workbook.save_to_buffer().unwrap()
}

/// One line in a hundred is Turkish, so memory shows whether the file is streamed.
fn wiktextract(count: usize) -> Vec<u8> {
    let mut text = String::new();
    for (index, (word, clue)) in rows(count).enumerate() {
        let (language, padding) = (if index % 100 == 0 { "tr" } else { "en" }, "x".repeat(1000));
        writeln!(text, r#"{{"word": "{word}", "lang_code": "{language}", "etymology_text": "{padding}", "senses": [{{"glosses": ["{clue}"]}}]}}"#).unwrap();
    }
    text.into()
}

pub async fn run(other: &Path) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let import = async |build: &dyn Fn() -> Command| {
        let database = TestDatabase::unmigrated().await;
        build().env("DATABASE_URL", database.owner_url()).arg("migrate").succeeds();
        durable(&database).await.run("checkpoint").await;
        run_measured(
            build().env("DATABASE_URL", database.owner_url()).args(["words", "import"]).arg(file.path()),
        )
    };
    for (name, write) in
        [("TSV", tsv as fn(usize) -> Vec<u8>), ("xlsx", workbook), ("wiktextract", wiktextract)]
    {
        std::fs::write(&file, write(300_000)).unwrap();
        let (mut times, mut memory) = ([Vec::new(), Vec::new()], 0.0);
        for _ in 0..ROUNDS {
            times[0].push(import(&|| kare_at(other)).await.0);
            let time;
            (time, memory) = import(&kare).await;
            times[1].push(time);
        }
        let [others, time] = times.map(|times| median(&times));
        let (reading, _) = run_measured(kare().args(["words", "import", "--dry-run"]).arg(file.path()));
        println!(
            "  {name}, 300,000 rows: {time:.1?} and {memory:.0} MB, {:.2} times as fast as the other's {others:.1?}; reading takes {reading:.1?}",
            ratio(others, time)
        );
    }
    std::fs::write(&file, list_of(30_000)).unwrap();
    let mut times = [Vec::new(), Vec::new()];
    for seed in 0..15 {
        for (mut build, times) in [kare(), kare_at(other)].into_iter().zip(&mut times) {
            build.args(["generate", "--difficulty", "easy", "--seed", &seed.to_string(), "--words"]);
            times.push(run_measured(build.arg(file.path())).0);
        }
    }
    let [own, others] = times.map(|times| median(&times));
    println!(
        "  one level from 30,000 words: {own:.1?}, {:.2} times as fast as the other's {others:.1?}",
        ratio(others, own)
    );
}

/// The bundled words, and made-up ones for the rest.
fn list_of(count: usize) -> Vec<u8> {
    let mut list = tsv(count - kare_seeds::words().count());
    kare_seeds::words()
        .for_each(|(word, tier, clue)| list.extend(format!("{word}\t{tier}\t{clue}\n").bytes()));
    list
}
