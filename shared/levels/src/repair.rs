//! Reworks a rejected level into a new pending one. It writes no usage, takes no lock of the
//! tick's and holds no transaction while it searches, so ticks go on beside it.

use std::time::{Duration, Instant};

use kare_common::db::{Database, DbError, Lock, Role, Tx};
use kare_contracts::{Level, LevelContent, Profile, ReviewStatus};
use kare_crossword::{Crossword, Failure, Request, WordId, clue};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::pool::{self, Pool, PoolCache};
use crate::{levels, profiles};

/// Inside the gateway's 30 s.
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub struct Order<'a> {
    pub rejected: Uuid,
    /// A repeat with the same id gives the first result.
    pub new_id: Uuid,
    /// Locked words are replaced whether or not they are named.
    pub replace: &'a [String],
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Repaired {
    pub level: Level,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum RepairError {
    #[error("there is no such level")]
    NotFound,
    #[error("only a rejected level can be repaired")]
    NotRejected,
    #[error("{0:?} is not in the level")]
    UnknownWord(String),
    #[error("the level holds no locked word; name the words to replace")]
    NothingToReplace,
    #[error("another level has this id")]
    IdTaken,
    #[error("the repair gave a grid that exists already; name more words")]
    Repeat,
    #[error("no repair was found; try again, or name other words")]
    Failed(#[source] Failure),
    #[error(transparent)]
    Database(#[from] DbError),
}

#[expect(clippy::disallowed_methods, reason = "callers name the role")]
pub async fn repair(
    database: &Database,
    role: Role,
    pools: &PoolCache,
    order: &Order<'_>,
) -> Result<Repaired, RepairError> {
    let read = async |tx: Tx| {
        let old = levels::get(&tx, order.rejected).await?.ok_or(RepairError::NotFound)?;
        Ok::<_, RepairError>((
            levels::get(&tx, order.new_id).await?,
            profiles::get(&tx, old.difficulty).await?,
            pools.load(&tx).await?,
            as_taken(&tx, old.id).await?,
            pool::fresh_seed(&tx).await?,
            old,
        ))
    };
    let (earlier, profile, pool, taken, seed, old) = database.read(role, read).await?;
    if let Some(earlier) = earlier {
        return compare(&old, earlier);
    }
    if old.review_status != ReviewStatus::Rejected {
        return Err(RepairError::NotRejected);
    }
    let (now, lexicon, content, named) =
        (pool.now, pool.lexicon.clone(), old.content.clone(), order.replace.to_vec());
    let searched = tokio::task::spawn_blocking(move || search(&pool, &profile, &content, &named, seed)).await;
    let mut content = searched.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))?;
    keep_edited_clues(&old.content, &taken, &mut content);
    // The engine cannot know which of the kept words were cooling before this level used them.
    let is_kept = |taken: &&Taken| {
        content.clues_json.iter().any(|(_, clue)| clue.answer.as_ref() == Some(&taken.answer))
    };
    content.reused_words += taken.iter().filter(is_kept).filter(|taken| taken.was_cooling).count() as u32;
    let mut level = Level { repaired_from: Some(old.id), ..Level::pending(order.new_id, content, now) };
    let store = async |tx: Tx| {
        tx.hold(Lock::Repair(level.id.into())).await?;
        match levels::get(&tx, level.id).await? {
            Some(earlier) => Ok(earlier),
            None => levels::insert_made_from(&tx, &mut level, &lexicon).await.map(|()| level),
        }
    };
    let stored = database.write(role, store).await;
    compare(
        &old,
        stored.map_err(|error| {
            if error.constraint() == Some("levels_solution_hash_key") {
                RepairError::Repeat
            } else {
                error.into()
            }
        })?,
    )
}

fn search(
    pool: &Pool,
    profile: &Profile,
    old: &LevelContent,
    named: &[String],
    seed: u64,
) -> Result<LevelContent, RepairError> {
    let Pool { lexicon, history, .. } = pool;
    let crossword = Crossword::from_clues(old.grid_size, &old.clues_json, lexicon)
        .ok_or(RepairError::Failed(Failure::NoWords))?;
    let find = |name: &String| {
        let word = kare_turkish::spell(name).ok().and_then(|spelled| lexicon.find(&spelled));
        word.filter(|&word| crossword.words().any(|own| own == word))
            .ok_or_else(|| RepairError::UnknownWord(name.clone()))
    };
    let mut excluded: Vec<WordId> = named.iter().map(find).collect::<Result<_, _>>()?;
    excluded.extend(crossword.words().filter(|&word| history.usage(word).locked));
    excluded.sort();
    if excluded.is_empty() {
        return Err(RepairError::NothingToReplace);
    }
    let deadline = Instant::now() + TIME_LIMIT;
    let request = Request {
        excluded: &excluded,
        should_stop: &|| Instant::now() >= deadline,
        ..Request::new(lexicon, history, profile, pool.now.as_second(), seed)
    };
    let made = kare_crossword::repair(&request, &crossword).map_err(RepairError::Failed)?;
    Ok(LevelContent { credits: pool.credits(&made.crossword), ..made.content })
}

/// A word as the level took it. A reviewer's own edit leaves this clue alone.
#[derive(Deserialize)]
struct Taken {
    answer: String,
    definition: Option<String>,
    was_cooling: bool,
}

async fn as_taken(tx: &Tx, level: Uuid) -> Result<Vec<Taken>, DbError> {
    tx.all("select answer, definition, was_cooling from level_words where level_id = $1", &[&level]).await
}

/// A word that stays keeps the clue that a reviewer wrote for this level, if the new words allow it.
fn keep_edited_clues(old: &LevelContent, taken: &[Taken], new: &mut LevelContent) {
    for (_, earlier) in old
        .clues_json
        .iter()
        .filter(|(_, clue)| !taken.iter().any(|word| word.definition.as_ref() == Some(&clue.question)))
    {
        let Some((key, _)) = new
            .clues_json
            .iter()
            .find(|(_, clue)| clue.answer == earlier.answer && clue.question != earlier.question)
        else {
            continue;
        };
        if clue::clashing_entry(&new.clues_json, key, &earlier.question).is_none() {
            new.clues_json.set_question(key, &earlier.question);
            new.credits.extend(
                old.credits
                    .iter()
                    .filter(|credit| !new.credits.contains(credit))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
    }
}

fn compare(old: &Level, level: Level) -> Result<Repaired, RepairError> {
    let answers = |level: &Level| {
        level.content.clues_json.iter().filter_map(|(_, clue)| clue.answer.clone()).collect::<Vec<_>>()
    };
    let only_in = |one: &Level, other: &Level| {
        answers(one).into_iter().filter(|word| !answers(other).contains(word)).collect()
    };
    if level.repaired_from != Some(old.id) {
        return Err(RepairError::IdTaken);
    }
    Ok(Repaired { removed: only_in(old, &level), added: only_in(&level, old), level })
}
