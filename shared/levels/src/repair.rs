//! Reworks a rejected level into a new pending one. It writes no usage, takes no lock of the
//! tick's and holds no transaction while it searches, so ticks go on beside it.

use std::time::{Duration, Instant};

use kare_common::db::{Acting, Actor, AdminTx, Database, DbError, Lock, Role, Tx, rights};
use kare_common::ids::LevelId;
use kare_contracts::{Level, LevelContent, LevelDocument, ReviewStatus};
use kare_crossword::{ClueId, Crossword, Failure, Made, WordId, clue};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::commission::Commission;
use crate::levels;
use crate::pool::{self, PoolCache};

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

/// [`Repaired`], for a level of any kind.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Mended {
    pub level: LevelDocument,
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

/// The role that a caller of [`repair`] names. If it lacks an admin's rights, Postgres refuses.
#[derive(Clone, Copy)]
struct NamedRole(Role);

impl Actor for NamedRole {
    type Rights = rights::Admin;

    fn database_role(self) -> Acting {
        self.0.into()
    }
}

/// [`mend`], without what newer kinds of level carry.
pub async fn repair(
    database: &Database,
    role: Role,
    pools: &PoolCache,
    order: &Order<'_>,
) -> Result<Repaired, RepairError> {
    let Mended { level, removed, added } = mend(database, NamedRole(role), pools, order).await?;
    Ok(Repaired { level: level.level, removed, added })
}

pub async fn mend(
    database: &Database,
    admin: impl Actor<Rights = rights::Admin> + Copy,
    pools: &PoolCache,
    order: &Order<'_>,
) -> Result<Mended, RepairError> {
    let read = async |tx: AdminTx| {
        let old = levels::document(&tx, order.rejected.into()).await?.ok_or(RepairError::NotFound)?;
        Ok::<_, RepairError>((
            levels::document(&tx, order.new_id.into()).await?,
            Commission::for_repair(&tx, pools, &old).await?,
            as_taken(&tx, old.id.into()).await?,
            pool::fresh_seed(&tx).await?,
            old,
        ))
    };
    let (earlier, commission, taken, seed, old) = database.reading(admin, read).await?;
    if let Some(earlier) = earlier {
        return compare(&old, earlier);
    }
    if old.review_status != ReviewStatus::Rejected {
        return Err(RepairError::NotRejected);
    }
    let (pool, guests) = (commission.pool.clone(), commission.guests.clone());
    let (content, named, shown) =
        (old.content.clone(), order.replace.to_vec(), taken_clues(&commission, &taken));
    let searched =
        tokio::task::spawn_blocking(move || search(commission, &content, &named, &shown, seed)).await;
    let made = searched.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))?;
    let (words, credits) = (levels::taken_words(&made, &pool.lexicon), pool.credits_for(&made));
    let Made { mut content, mut features, .. } = made;
    (content.credits, features.ratios) = (credits, old.features.ratios);
    keep_edited_clues(&old, &taken, &mut content);
    // The engine cannot know which of the kept words were cooling before this level used them.
    let is_kept = |taken: &&Taken| {
        content.clues_json.iter().any(|(_, clue)| clue.answer.as_ref() == Some(&taken.answer))
    };
    content.reused_words += taken.iter().filter(is_kept).filter(|taken| taken.was_cooling).count() as u32;
    let level = Level {
        repaired_from: Some(old.id),
        auto_generated: old.auto_generated,
        ..Level::pending(order.new_id, content, pool.now)
    };
    let mut level = LevelDocument::new(level, features);
    let store = async |tx: AdminTx| {
        tx.hold(Lock::Repair(level.id.into())).await?;
        match levels::document(&tx, level.id.into()).await? {
            Some(earlier) => Ok(earlier),
            None => levels::insert_made(&tx, &mut level, words, &guests).await.map(|()| level),
        }
    };
    let stored = database.writing(admin, store).await;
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
    mut commission: Commission,
    old: &LevelContent,
    named: &[String],
    shown: &[ClueId],
    seed: u64,
) -> Result<Made, RepairError> {
    let (lexicon, history) = (&commission.pool.lexicon, &commission.pool.history);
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
    commission.release(&excluded);
    let (mut brief, is_late) = (commission.brief(seed), || Instant::now() >= deadline);
    (brief.request.excluded, brief.request.should_stop, brief.preferred_clues) = (&excluded, &is_late, shown);
    kare_crossword::mend(&brief, &crossword).map_err(RepairError::Failed)
}

fn taken_clues(commission: &Commission, taken: &[Taken]) -> Vec<ClueId> {
    let lexicon = &commission.pool.lexicon;
    let clue = |taken: &Taken| lexicon.find_clue(lexicon.find(&taken.answer)?, taken.banked_text.as_deref()?);
    taken.iter().filter_map(clue).collect()
}

/// A word as the level took it. A reviewer's own edit leaves this clue alone.
#[derive(Deserialize)]
struct Taken {
    answer: String,
    definition: Option<String>,
    was_cooling: bool,
    /// What that clue says now, unless it came from a file or a job and not from the bank.
    banked_text: Option<String>,
}

async fn as_taken(tx: &Tx, level: LevelId) -> Result<Vec<Taken>, DbError> {
    let sql = "select answer, definition, was_cooling, (
                   select text from clues where word_id = taken.word_id and (text = definition or definition = any (former_texts))
                   order by text = definition desc limit 1
               ) as banked_text from level_words taken where level_id = $1";
    tx.all(sql, &[&level]).await
}

/// A word that stays keeps the clue that a reviewer wrote for this level, if the new words allow it.
fn keep_edited_clues(old: &LevelDocument, taken: &[Taken], new: &mut LevelContent) {
    let (old, has_arrows) = (&old.content, !old.features.arrows.is_empty());
    let is_banked = |question: &str| {
        taken.iter().any(|word| {
            word.banked_text.is_some() && word.definition.as_deref() == Some(clue::bare(question))
        })
    };
    let mut is_any_kept = false;
    for (_, earlier) in old.clues_json.iter().filter(|(_, clue)| !is_banked(&clue.question)) {
        let Some((key, clue)) = new.clues_json.iter().find(|(_, clue)| clue.answer == earlier.answer) else {
            continue;
        };
        if clue.question == earlier.question
            || clue::suits(&new.clues_json, key, &earlier.question, has_arrows)
        {
            new.clues_json.set_question(key, &earlier.question);
            is_any_kept = true;
        }
    }
    for credit in old.credits.iter().filter(|_| is_any_kept) {
        if !new.credits.contains(credit) {
            new.credits.push(credit.clone());
        }
    }
}

fn compare(old: &Level, level: LevelDocument) -> Result<Mended, RepairError> {
    let answers = |level: &Level| {
        level.content.clues_json.iter().filter_map(|(_, clue)| clue.answer.clone()).collect::<Vec<_>>()
    };
    let only_in = |one: &Level, other: &Level| {
        answers(one).into_iter().filter(|word| !answers(other).contains(word)).collect()
    };
    if level.repaired_from != Some(old.id) {
        return Err(RepairError::IdTaken);
    }
    Ok(Mended { removed: only_in(old, &level), added: only_in(&level, old), level })
}
