//! The rules of a good level, read off its document with none of the engine's code.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kare_contracts::{
    ArrowDirection, CellKind, Difficulty, Direction, Layout, LevelContent, LevelDocument, Position, Profile,
};

pub fn assert_good_level(level: &LevelContent, profile: &Profile, tier_of: &dyn Fn(&str) -> Difficulty) {
    assert_grid(level, profile);
    assert_words(level);
    let answers = answers(level);
    let count = answers.len() as i64;
    let mut tier_sum = 0;
    for (weight, tier) in (1..).zip(Difficulty::ALL) {
        let (found, share) = (
            answers.iter().filter(|answer| tier_of(answer) == tier).count() as i64,
            i64::from(profile.ratios[tier]),
        );
        assert!(
            (100 * found - share * count).abs() <= if share == 0 { 0 } else { 100 },
            "{found} of {count} words are {tier}"
        );
        assert_eq!(i64::from(level.words_breakdown[tier]), found);
        tier_sum += weight * found;
    }
    assert!((i64::from(level.computed_difficulty_score) * count - 25 * tier_sum).abs() <= 5 * count);
    assert!(level.quality_score >= profile.quality_threshold);
    assert_eq!(i64::from(level.word_count), count);
    assert!(profile.word_range(level.grid_size).contains(&level.word_count));
}

/// For a level of any layout and shape, made with a standard profile.
pub fn assert_good_document(level: &LevelDocument, tier_of: &dyn Fn(&str) -> Difficulty) {
    let (standard, side) = (Profile::standard(level.difficulty), level.content.grid_size);
    let has_arrows = level.features.layout == Some(Layout::Cengel);
    let profile = Profile {
        ratios: level.features.ratios.unwrap_or(standard.ratios),
        min_checked: if has_arrows { 0.72 } else { 0.8 },
        min_words: level.shape().area() / 5,
        ..standard.at_size(side)
    };
    assert_good_level(&level.content, &profile, tier_of);
    if has_arrows {
        assert_arrows(level);
    }
}

fn assert_arrows(level: &LevelDocument) {
    let (clues, arrows) = (&level.content.clues_json, &level.features.arrows);
    assert!(arrows.iter().map(|arrow| arrow.entry).eq(clues.iter().map(|(key, _)| key)));
    for (arrow, (key, clue)) in arrows.iter().zip(clues.iter()) {
        let (down, right, runs) = match arrow.direction {
            ArrowDirection::Right => (0, 1, Direction::Across),
            ArrowDirection::Down => (1, 0, Direction::Down),
            ArrowDirection::RightDown => (0, 1, Direction::Down),
            ArrowDirection::DownRight => (1, 0, Direction::Across),
        };
        assert_eq!(
            (clue.start, key.direction),
            (Position { row: arrow.row + down, col: arrow.col + right }, runs)
        );
        assert!(without_note(&clue.question).chars().count() <= 24, "{}", clue.question);
    }
    let cells = &level.content.grid_json.cells;
    let blocks = cells.iter().filter(|cell| cell.kind == CellKind::Black);
    let held: Vec<usize> = blocks
        .map(|cell| arrows.iter().filter(|arrow| (arrow.row, arrow.col) == (cell.row, cell.col)).count())
        .collect();
    assert!(held.iter().sum::<usize>() == arrows.len() && held.iter().all(|&clues| clues <= 2));
    assert!(held.iter().filter(|&&clues| clues == 0).count() <= cells.len().div_ceil(100));
}

fn without_note(question: &str) -> &str {
    question
        .rsplit_once(" (")
        .filter(|(_, note)| note.ends_with(" kelime)"))
        .map_or(question, |(clue, _)| clue)
}

fn answers(level: &LevelContent) -> Vec<&str> {
    level.clues_json.iter().map(|(_, clue)| clue.answer.as_deref().unwrap()).collect()
}

fn assert_grid(level: &LevelContent, profile: &Profile) {
    let size = level.grid_size;
    assert!((profile.grid_min..=profile.grid_max).contains(&size));
    let (rows, cols) = (level.grid_json.rows, level.grid_json.cols);
    assert_eq!((level.grid_json.cells.len(), size), (usize::from(rows) * usize::from(cols), rows.max(cols)));
    let solution = level.clues_json.solution();
    let letters = level.grid_json.cells.iter().filter(|cell| cell.kind == CellKind::Letter);
    assert!(letters.map(|cell| Position { row: cell.row, col: cell.col }).eq(solution.keys().copied()));

    // Reading the lines back finds a crossing that disagrees, and a line that is no entry.
    let line = |start: Position, direction| {
        start.line(direction, size).map(|cell| *solution.get(&cell).unwrap_or(&' ')).collect::<String>()
    };
    let lines: Vec<String> = (0..size)
        .flat_map(|at| {
            [
                line(Position { row: at, col: 0 }, Direction::Across),
                line(Position { row: 0, col: at }, Direction::Down),
            ]
        })
        .collect();
    let mut written: Vec<&str> =
        lines.iter().flat_map(|line| line.split(' ')).filter(|run| run.chars().count() > 1).collect();
    let mut listed = answers(level);
    written.sort_unstable();
    listed.sort_unstable();
    assert_eq!(written, listed);

    let starts: BTreeMap<Position, u16> =
        level.clues_json.iter().map(|(key, clue)| (clue.start, key.number)).collect();
    let numbered = level
        .grid_json
        .cells
        .iter()
        .filter_map(|cell| Some((Position { row: cell.row, col: cell.col }, cell.number?)));
    assert!(numbered.eq(starts.clone()) && starts.values().copied().eq(1..=starts.len() as u16));

    let mut reached: BTreeSet<Position> = solution.keys().copied().take(1).collect();
    for _ in &listed {
        for (key, clue) in level.clues_json.iter() {
            let cells = clue.start.line(key.direction, clue.answer_length);
            if cells.clone().any(|cell| reached.contains(&cell)) {
                reached.extend(cells);
            }
        }
    }
    assert_eq!(reached.len(), solution.len(), "the grid is in pieces");

    let lengths: Vec<usize> = listed.iter().map(|answer| answer.chars().count()).collect();
    let checked = lengths.iter().sum::<usize>() - solution.len();
    assert!(checked as f64 / solution.len() as f64 >= profile.min_checked);
    assert!(solution.len() as f64 / level.grid_json.cells.len() as f64 >= profile.min_letters);
    assert!(lengths.iter().filter(|&&length| 3 * length >= 2 * usize::from(rows.min(cols))).count() >= 2);
    assert!(lengths.iter().filter(|&&length| length == 2).count() * 100 <= lengths.len() * 15);
}

fn assert_words(level: &LevelContent) {
    let answers = answers(level);
    let clues: Vec<Vec<String>> =
        level.clues_json.iter().map(|(_, clue)| kare_turkish::tokens(without_note(&clue.question))).collect();
    for (own, (answer, clue)) in answers.iter().zip(&clues).enumerate() {
        let is_long = answer.chars().count() >= 4;
        assert!(
            !clue.is_empty()
                && !clue.iter().any(|word| word == answer || is_long && word.starts_with(answer)),
            "{answer}"
        );
        for other in (0..answers.len()).filter(|&other| other != own) {
            assert!(answers[other] != *answer && clues[other] != *clue, "{answer} or its clue stands twice");
            let shows = answers[other].starts_with(answer) || clues[other].iter().any(|word| word == answer);
            assert!(!(is_long && shows), "{answer} shows in {} or its clue", answers[other]);
        }
    }
}

/// Checks levels in the order in which they were made, with their words' rest.
#[derive(Default)]
pub struct RunOfLevels {
    count: u32,
    last_seen: HashMap<String, u32>,
}

impl RunOfLevels {
    pub fn push(&mut self, level: &LevelContent, profile: &Profile, tier_of: &dyn Fn(&str) -> Difficulty) {
        assert_good_level(level, profile, tier_of);
        self.push_words(level, profile);
    }

    /// Checks the rests alone.
    pub fn push_words(&mut self, level: &LevelContent, profile: &Profile) {
        self.count += 1;
        for answer in answers(level) {
            if let Some(last) = self.last_seen.insert(answer.to_owned(), self.count) {
                assert!(
                    self.count - last > profile.rest(answer.chars().count()),
                    "{answer} is in levels {last} and {}",
                    self.count
                );
            }
        }
    }
}
