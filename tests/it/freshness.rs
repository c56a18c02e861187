//! Levels in a row: rests within a difficulty, the choice of clues, tags, names and a pack's climb.

use std::collections::{HashMap, HashSet};

use kare_common::db::{Database, Generator};
use kare_contracts::{Difficulty, LevelDocument, Profile, ProfileSettings};
use kare_crossword::{BankClue, BankWord, Brief, History, Lexicon, Made, Request, Slot, Track, make};
use kare_levels::pool::PoolCache;
use kare_levels::word_list::WordList;
use kare_tests::{Run, TestDatabase, World, assert_good_document, kare};
use serde_json::json;

use crate::fixtures::{answers, bundled_tier, bundled_words, generated};

fn tagged(tag: &str) -> HashSet<&'static str> {
    kare_seeds::rows().filter(|row| row.tags().any(|own| own == tag)).map(|row| row.word).collect()
}

fn repeated_share<'a>(levels: impl Iterator<Item = &'a LevelDocument>) -> f64 {
    let entries = levels.flat_map(|level| level.content.clues_json.iter());
    let entries: Vec<_> = entries.map(|(_, clue)| (&clue.answer, &clue.question)).collect();
    1.0 - entries.iter().collect::<HashSet<_>>().len() as f64 / entries.len() as f64
}

#[test]
fn four_hundred_levels_repeat_few_clues_and_keep_the_rules_for_tags_names_and_phrases() {
    let levels = generated("--count 400");
    let of = |difficulty| levels.iter().filter(move |level| level.difficulty == difficulty);
    let repeated: f64 = Difficulty::ALL.into_iter().map(|difficulty| repeated_share(of(difficulty))).sum();
    assert!(repeated / 4.0 <= 0.01, "{repeated}");

    let (mature, proper) = (tagged("mature"), tagged("proper"));
    let mature_clues: HashSet<&str> =
        kare_seeds::further_clues().filter_map(|(_, clue, mut tags)| tags.next().map(|_| clue)).collect();
    let is_mature = |level: &LevelDocument| {
        let mut clues = level.content.clues_json.iter();
        clues.any(|(_, clue)| {
            mature.contains(clue.answer.as_deref().unwrap()) || mature_clues.contains(&*clue.question)
        })
    };
    assert!(!of(Difficulty::Easy).any(is_mature) && of(Difficulty::Hard).any(is_mature));

    let spellings: HashMap<&str, &str> =
        kare_seeds::rows().filter_map(|row| Some((row.word, row.spelling?))).collect();
    let (mut names_seen, mut phrases_seen) = (0, 0);
    for level in &levels {
        assert_good_document(level, &bundled_tier);
        let mut hard_names: Vec<Slot> = Vec::new();
        for (key, clue) in level.content.clues_json.iter() {
            let answer = clue.answer.as_deref().unwrap();
            let note =
                spellings.get(answer).map(|spelling| format!(" ({} kelime)", spelling.split(' ').count()));
            assert_eq!(
                note.as_ref().is_some_and(|note| clue.question.ends_with(note)),
                clue.question.ends_with("kelime)")
            );
            assert_eq!(note.is_some(), clue.question.ends_with("kelime)"), "{answer}");
            phrases_seen += usize::from(note.is_some());
            if proper.contains(answer) && bundled_tier(answer) != Difficulty::Easy {
                let slot = Slot { start: clue.start, direction: key.direction, length: clue.answer_length };
                assert!(
                    !hard_names
                        .iter()
                        .any(|other| other.cells().any(|cell| slot.cells().any(|own| own == cell)))
                );
                hard_names.push(slot);
            }
        }
        let names = answers(level).iter().filter(|answer| proper.contains(answer.as_str())).count();
        assert!(100 * names <= 15 * level.content.word_count as usize);
        names_seen += names;
    }
    assert!(names_seen > 400 && phrases_seen > 0, "{names_seen} {phrases_seen}");
}

#[test]
fn a_pack_climbs_evenly_and_repeats_few_clues() {
    let levels = generated("--pack easy..hard --count 100");
    levels.iter().for_each(|level| assert_good_document(level, &bundled_tier));
    let ten = |levels: &[LevelDocument]| {
        levels.iter().map(|level| i32::from(level.content.computed_difficulty_score)).sum()
    };
    let sums: Vec<i32> = levels.chunks(10).map(ten).collect();
    assert!(sums.windows(2).all(|pair| (1..60).contains(&(pair[1] - pair[0]))), "{sums:?}");
    assert!(repeated_share(levels.iter()) <= 0.01);
    assert_eq!([0, 99].map(|at| levels[at].content.grid_size), [8, 10]);
    assert!(kare().args(["generate", "--pack", "hard..easy"]).fails().contains("--pack"));
    assert!(kare().args(["generate", "--pack", "easy..hard", "--count", "501"]).fails().contains("--count"));
}

/// Every word has the clues `<word> 1` to `<word> 3`, written so that they show no answer.
fn numbered_bank() -> Lexicon {
    Lexicon::with_bank(bundled_words().enumerate().map(|(index, word)| {
        let mut word = BankWord::from(word);
        word.clues = (1..=3).map(|turn| BankClue::new(format!("{index} {turn}"), Vec::new())).collect();
        word
    }))
}

fn turns(made: &Made) -> HashSet<char> {
    made.content.clues_json.iter().map(|(_, clue)| clue.question.chars().last().unwrap()).collect()
}

#[test]
fn the_clue_that_rested_longest_is_taken_and_a_checked_one_among_those_that_have_rested() {
    let (lexicon, profile, settings) =
        (numbered_bank(), Profile::standard(Difficulty::Easy), ProfileSettings::default());
    let history = History::new(&lexicon);
    let nth = |word, turn| {
        lexicon.find_clue(word, &lexicon[word].clue.as_ref().unwrap().replace(" 1", &format!(" {turn}")))
    };
    let taken = |lasts: [u64; 3], checked_turn| {
        let mut track = Track::default();
        for word in lexicon.ids() {
            (1..).zip(lasts).for_each(|(turn, last)| track.note(last, word, nth(word, turn)));
        }
        let checked = lexicon.ids().filter_map(|word| nth(word, checked_turn)).collect();
        let mut brief = Brief::new(Request::new(&lexicon, &history, &profile, 0, 1), &settings, &track);
        brief.checked = &checked;
        turns(&make(&brief).unwrap())
    };
    assert_eq!(taken([300, 10, 20], 0), ['2'].into());
    assert_eq!(taken([300, 10, 20], 3), ['3'].into());
    assert_eq!(taken([300, 10, 20], 1), ['2'].into());
}

#[tokio::test]
async fn a_stored_words_definition_is_its_first_clue_whichever_was_written_first() {
    let stored = TestDatabase::with_words().await;
    let (older, newer) = ("İyisini ayılar yer", "Deveci türü olan meyve");
    let sql = stored.owner().await;
    for text in [older, newer] {
        sql.run(&format!(
            "insert into clues (word_id, text) select id, '{text}' from words where word = 'ARMUT'"
        ))
        .await;
    }
    sql.run(&format!("update words set definition = '{newer}' where word = 'ARMUT'")).await;

    let database = Database::new(&stored.owner_url(), 1).unwrap();
    let pool = database.reading(Generator, async |tx| PoolCache::default().load(&tx).await).await.unwrap();

    let word = pool.lexicon.find("ARMUT").unwrap();
    assert_eq!(pool.lexicon[word].clue.as_deref(), Some(newer));
    assert!(pool.lexicon.find_clue(word, older) > pool.lexicon.first_clue(word));
}

#[test]
fn a_clue_that_shows_another_answer_makes_way_for_the_next() {
    let mut words = WordList::default();
    words.words = kare_levels::words::bundled();
    let mut bank = words.into_bank();
    for word in bank.iter_mut().filter(|word| !word.word.text.starts_with("ARMUT")) {
        word.clues.insert(0, BankClue::new(format!("Armut {}", word.clues[0].text), Vec::new()));
    }
    let (lexicon, profile) = (Lexicon::with_bank(bank), Profile::standard(Difficulty::Easy));
    let (history, chosen) = (History::new(&lexicon), [lexicon.find("ARMUT").unwrap()]);
    let mut brief = Brief::from(Request::new(&lexicon, &history, &profile, 0, 1));
    let says_pear = |made: Made| {
        made.content.clues_json.iter().filter(|(_, clue)| clue.question.starts_with("Armut ")).count()
    };
    assert!(says_pear(make(&brief).unwrap()) > 15);
    brief.chosen = &chosen;
    assert_eq!(says_pear(make(&brief).unwrap()), 0);
}

#[tokio::test]
async fn ticks_rest_words_within_a_difficulty_and_that_rest_gives_way_before_one_fails() {
    let world = World::with_words().await;
    let no_overall_rest = json!({"rest_levels": 0, "rest_levels_three_letters": 0, "rest_levels_two_letters": 0, "cooldown_days": 0});
    world.admin.patch("/admin/profiles/easy", no_overall_rest).await.is(200);
    let mut seen = HashSet::new();
    for turn in 0..12 {
        world.admin.post("/admin/jobs", json!({"difficulty": "easy"})).await.is(201);
        // A cold function must remember as much as a warm one.
        let level = match turn % 4 {
            3 => match world
                .generator(Default::default())
                .tick(kare_generate_tick::Order::unscheduled(None))
                .await
                .unwrap()
            {
                kare_generate_tick::Outcome::Made(level) => *level,
                other => panic!("{other:?}"),
            },
            _ => world.tick().await,
        };
        assert!(answers(&level).into_iter().all(|answer| seen.insert(answer)), "level {turn}");
    }
    let sql = "insert into clue_usage (clue_id, last_tick_number, last_in_difficulty) select id, 13, '{12, 0, 0, 0}' from clues
               on conflict do nothing; update word_list_revision set revision = gen_random_uuid()";
    world.database.owner().await.run(sql).await;
    world.level_for(json!({"difficulty": "easy"})).await;
}

#[tokio::test]
async fn settings_stand_beside_a_profile_and_a_bad_one_names_its_field() {
    let world = World::without_words().await;
    let list = world.admin.get("/admin/profiles").await.is(200);
    assert_eq!(
        [&list["settings"]["easy"]["exclude_tags"], &list["settings"]["hard"]["exclude_tags"]],
        [&json!(["mature"]), &json!([])]
    );
    let edit = async |body| world.admin.patch("/admin/profiles/hard", body).await;
    let saved = edit(
        json!({"size": "8x11", "layout": "cengel", "grid_max": 12, "version": list["versions"]["hard"]}),
    )
    .await
    .is(200);
    assert_eq!((&saved["settings"]["size"], &saved["profile"]["grid_max"]), (&json!("8x11"), &json!(12)));
    assert_eq!(world.admin.get("/admin/profiles").await.is(200)["settings"]["hard"], saved["settings"]);
    edit(json!({"checked_clues_only": true, "version": list["versions"]["hard"]}))
        .await
        .refused(409, "stale_version");
    for (field, value) in [
        ("prune_after_days", json!(0)),
        ("size", json!(5)),
        ("size", json!("4x9")),
        ("exclude_tags", json!([""])),
    ] {
        assert_eq!(edit(json!({field: value})).await.is(400)["field"], field);
    }
}

#[tokio::test]
async fn pruning_deletes_only_old_levels_that_nobody_touched_and_no_pack_holds() {
    let world = World::with_words().await;
    let (untouched, edited, approved) =
        (world.tick().await, world.tick().await, world.approved_level("solo").await);
    let key = edited.content.clues_json.iter().next().unwrap().0;
    world
        .admin
        .patch(&format!("/admin/levels/{}/clues/{key}", edited.id), json!({"question": "12 + 30"}))
        .await
        .is(200);
    world
        .admin
        .post("/admin/packs", json!({"name": "P", "count": 1, "from": "easy", "to": "easy"}))
        .await
        .is(201);
    let packed = world.tick().await;
    let owner = world.database.owner().await;
    owner.run("update levels set created_at = now() - interval '8 days'").await;
    let young = world.tick().await;
    assert_eq!(owner.count("levels").await, 5);

    for name in Difficulty::ALL {
        world.admin.patch(&format!("/admin/profiles/{name}"), json!({"prune_after_days": 7})).await.is(200);
    }
    let next = world.tick().await;
    for (level, status) in [(untouched, 404), (edited, 200), (approved, 200), (packed, 200), (young, 200)] {
        world.admin.get(&format!("/admin/levels/{}", level.id)).await.is(status);
    }
    assert_eq!((owner.count("generation_jobs").await, next.tick_number), (5, Some(6)));
}
