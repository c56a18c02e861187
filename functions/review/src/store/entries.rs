//! The words in levels.

use kare_common::db::{AdminTx, DbError, Json};
use kare_common::ids::{ClueId, LevelId, WordId};
use kare_contracts::{ClueSource, Clues, Difficulty, EntryKey, Level};
use kare_crossword::clue;
use kare_levels::pool::WIKTIONARY_CREDIT;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::clues::BankedClue;

const KEY: &str = "number || upper(left(direction, 1)) as key";

/// For `levels` and its `level_words` as `taken`: no reviewer has written another clue for the entry.
pub(super) const SHOWS_TAKEN: &str =
    "(is_untouched(version, bank_edits) and repaired_from is null or taken.definition is null
    or bare_clue(question_of(clues_json, direction, number)) = bare_clue(taken.definition))";

/// A word is familiar to players if it is in this many of a difficulty's last approved levels.
const RECENT_LEVELS: i64 = 20;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct InspectedEntry {
    #[schema(value_type = String)]
    pub key: EntryKey,
    pub word_id: WordId,
    /// The word's tier and clue as they are now.
    pub difficulty: Difficulty,
    pub definition: Option<String>,
    pub clue_source: Option<ClueSource>,
    pub locked: bool,
    /// It was still cooling down when the level took it.
    pub reused: bool,
    /// False for a word that a job or a file brought along.
    pub is_listed: bool,
    /// With its spaces, for an answer of several words.
    pub spelling: Option<String>,
    /// The bank's clue that the entry took, and its text now.
    pub clue_id: Option<ClueId>,
    pub banked_text: Option<String>,
    /// Its clue is not checked, and no reviewer wrote it.
    pub needs_reading: bool,
    #[serde(skip_serializing)]
    pub is_checked: bool,
    #[serde(skip_serializing)]
    pub clue_retired: bool,
    #[serde(skip_serializing)]
    pub tier_changed: bool,
    #[serde(skip_serializing)]
    pub clue_changed: bool,
    #[serde(skip_serializing)]
    pub is_fetched: bool,
    #[serde(skip_serializing)]
    pub is_recent: bool,
}

pub async fn inspect(tx: &AdminTx, level: &Level) -> Result<Vec<InspectedEntry>, DbError> {
    let sql = format!(
        "with recent as materialized (
             select word_id, definition from level_words where level_id in (
                 select id from levels where review_status = 'approved' and target_difficulty = $2 and id <> $1
                 order by sort_order desc limit $3)
         )
         select {KEY}, word_id, words.difficulty, words.definition, clue_source, spelling, words.language = 'tr' as is_listed,
                coalesce(locked, false) as locked, was_cooling as reused, clue.id as clue_id, text as banked_text,
                {SHOWS_TAKEN} and not is_current as needs_reading, {SHOWS_TAKEN} and is_current as is_checked,
                status is not distinct from 'retired' as clue_retired,
                words.language = 'tr' and words.difficulty is distinct from taken.difficulty as tier_changed,
                coalesce(text <> taken.definition, false) as clue_changed,
                coalesce(source = 'wiktionary' or text = words.definition and clue_sought_at is not null, false) as is_fetched,
                -- Grids cannot do without the shortest words, so only their clues must differ. Nor need a theme's rest.
                exists (select from recent where word_id = taken.word_id and (
                    definition = taken.definition or taken.length > 3 and not coalesce(words.tags ? theme, false))) as is_recent
         from level_words taken join levels on levels.id = level_id join words on words.id = word_id
         left join word_usage using (word_id)
         left join lateral (
             select id, text, status, source from clues
             where word_id = taken.word_id and (text = taken.definition or taken.definition = any (former_texts))
             order by text = taken.definition desc limit 1) clue on true
         cross join lateral (select coalesce(status = 'checked' and text = taken.definition, false) as is_current) standing
         where level_id = $1 order by direction, number"
    );
    tx.all(&sql, &[&level.id, &level.difficulty.as_str(), &RECENT_LEVELS]).await
}

pub async fn any_is_locked(tx: &AdminTx, level: LevelId) -> Result<bool, DbError> {
    let sql = "select exists (select from level_words join word_usage using (word_id) where level_id = $1 and locked)";
    tx.value(sql, &[&level]).await
}

/// Holds the pending levels, or all, that took the word with one of these clues.
pub async fn hold_taking(
    tx: &AdminTx,
    word: WordId,
    clues: &Vec<String>,
    live_too: bool,
) -> Result<Vec<LevelId>, DbError> {
    let sql = "select level_id from level_words join levels on id = level_id
               where word_id = $1 and (review_status = 'pending' or $3) and definition = any ($2)
               order by level_id for no key update of levels";
    tx.column(sql, &[&word, clues, &live_too]).await
}

#[derive(Deserialize)]
pub struct EntryInLevel {
    pub level_id: LevelId,
    pub key: EntryKey,
    pub has_arrows: bool,
    /// Of the level's profile.
    pub exclude_tags: Vec<String>,
    clues_json: Clues,
    /// In the order of the clues.
    answers: Vec<String>,
}

impl EntryInLevel {
    /// With their answers.
    pub fn clues(&self) -> Clues {
        let mut clues = self.clues_json.clone();
        clues
            .iter_mut()
            .zip(&self.answers)
            .for_each(|((_, clue), answer)| clue.answer = Some(answer.clone()));
        clues
    }
}

/// The word's entries in these levels, but for those where a reviewer has written another clue.
pub async fn showing_taken_clue(
    tx: &AdminTx,
    word: WordId,
    levels: &[LevelId],
) -> Result<Vec<EntryInLevel>, DbError> {
    let sql = format!(
        "select level_id, {KEY}, clues_json, arrows is not null as has_arrows,
                (select exclude_tags from profile_settings where name = target_difficulty),
                array(select answer from level_words where level_id = id order by direction, number) as answers
         from level_words taken join levels on id = level_id
         where word_id = $1 and level_id = any ($2) and {SHOWS_TAKEN}"
    );
    tx.all(&sql, &[&word, &levels]).await
}

pub async fn pass_clue(tx: &AdminTx, entries: &[EntryInLevel], clue: &BankedClue) -> Result<(), DbError> {
    let question = clue::question(&clue.text, clue::parts(clue.spelling.as_deref()));
    let mended = |entry: &EntryInLevel| {
        let mut clues = entry.clues_json.clone();
        clues.set_question(entry.key, &question);
        (entry.level_id, Json(clues))
    };
    let (levels, clues): (Vec<LevelId>, Vec<Json<Clues>>) = entries.iter().map(mended).unzip();
    let sql = "update levels set clues_json = mended, bank_edits = coalesce(bank_edits, 0) + (clues_json <> mended)::integer
               from unnest($1, $2) as given (level_id, mended) where id = level_id";
    tx.execute(sql, &[&levels, &clues]).await?;
    note_taken_clue(tx, &levels, clue).await
}

/// Notes that these levels show this clue of the bank, and gives them the credit that it needs.
pub async fn note_taken_clue(tx: &AdminTx, levels: &Vec<LevelId>, clue: &BankedClue) -> Result<(), DbError> {
    let sql = "with noted as (update level_words set definition = $3 where word_id = $2 and level_id = any ($1))
               update levels set credits = credits || $4 where id = any ($1) and $4 is not null and $4 <> all (credits)";
    let credit = (clue.source == ClueSource::Wiktionary).then_some(WIKTIONARY_CREDIT);
    tx.execute(sql, &[levels, &clue.word_id, &clue.text, &credit]).await.map(drop)
}
