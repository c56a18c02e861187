//! One tick: claim a job, make its level, and record how that went.

use std::time::{Duration, Instant};

use kare_common::db::{self, Database, DbError, GeneratorTx, Lock};
use kare_common::logs;
use kare_contracts::{Clues, Level, LevelContent, Profile, ProfileError};
use kare_crossword::{Crossword, Failure, Generated, Request, remedies};
use kare_levels::pool::{self, Pool, PoolCache};
use kare_levels::{levels, profiles};
use tracing::Instrument;
use uuid::Uuid;

use crate::clues::{ClueFinder, ClueSettings, SettingsError};
use crate::jobs::{self, AfterFailure, Claim, Job};
use crate::order::{Order, Outcome, TIME_LIMIT};

/// How often an attempt fetches clues before it makes do with words that have one.
const CLUE_ROUNDS: usize = 6;

/// For finding which rule stopped a job. It fits in what the function keeps in reserve.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum TickError {
    #[error(transparent)]
    Generation(#[from] Failure),
    #[error("Only Turkish (tr) levels can be generated, and this job asks for {0:?}.")]
    Language(String),
    #[error("The profile is not valid: {0}.")]
    Profile(#[from] ProfileError),
    #[error("The same grid was made before.")]
    Repeat,
    #[error("The tick ran out of time. Give the function more memory or time, or add words.")]
    OutOfTime,
    #[error("Another tick took the job over.")]
    TakenOver,
    #[error(transparent)]
    Database(#[from] DbError),
}

pub struct Generator {
    database: Database,
    pool: PoolCache,
    clues: ClueFinder,
}

/// What an attempt carries from one round of fetching clues to the next.
#[derive(Clone, Default)]
struct Draft {
    allow_unclued: bool,
    level: Option<(u8, Clues)>,
    unanswered: Vec<String>,
}

enum Round {
    Stored(Box<Level>),
    NeedsClues(Box<LevelContent>),
}

impl Generator {
    pub fn new(database: Database, clues: ClueSettings) -> Result<Self, SettingsError> {
        // A tick may wait for another's lock, and is silent while it searches.
        let database = database.with_timeout(TIME_LIMIT);
        Ok(Self { database, pool: PoolCache::default(), clues: ClueFinder::new(clues)? })
    }

    pub async fn tick(&self, order: Order) -> Result<Outcome, TickError> {
        let deadline = Instant::now() + order.time_limit;
        match self.database.writing(db::Generator, async |tx| jobs::claim(&tx, &order).await).await? {
            Claim::Nothing(outcome) => Ok(outcome),
            Claim::Job(job) => {
                let span = tracing::info_span!("job", job_id = %job.id);
                self.work(job, &order, deadline).instrument(span).await
            }
        }
    }

    async fn work(&self, mut job: Job, order: &Order, deadline: Instant) -> Result<Outcome, TickError> {
        let mut advice = None;
        loop {
            let error = match self.attempt(&job, order, deadline).await {
                Ok(level) => {
                    let LevelContent { grid_size, quality_score, .. } = level.content;
                    tracing::info!(level_id = %level.id, difficulty = %level.difficulty, grid_size, quality_score, "made a level");
                    return Ok(Outcome::Made(level));
                }
                Err(error) => error,
            };
            let next = match error {
                TickError::Language(_) | TickError::Profile(_) => AfterFailure::GiveUp,
                TickError::Generation(_) | TickError::Repeat if Instant::now() < deadline => {
                    AfterFailure::TryAgain
                }
                _ => AfterFailure::Requeue,
            };
            if advice.is_none() && matches!(error, TickError::Generation(_) | TickError::OutOfTime) {
                advice = Some(self.name_the_rules(&job).await?);
            }
            let reason = match advice.as_ref().and_then(Option::as_ref) {
                Some(advice)
                    if matches!(
                        error,
                        TickError::Generation(Failure::TooFewWords { .. }) | TickError::OutOfTime
                    ) =>
                {
                    advice.clone()
                }
                _ => logs::chain(&error),
            };
            let again = self
                .database
                .writing(db::Generator, async |tx| jobs::fail(&tx, &job, &reason, next).await)
                .await?;
            let Some(again) = again else {
                tracing::warn!(attempts = job.attempts, reason, "the job failed");
                return Err(error);
            };
            job = again;
        }
    }

    /// The engine sees only that words ran short, even where a rule leaves room for none.
    async fn name_the_rules(&self, job: &Job) -> Result<Option<String>, DbError> {
        let read = async |tx: GeneratorTx| {
            Ok::<_, DbError>((profiles::get(&tx, job.target_difficulty).await?, self.pool.load(&tx).await?))
        };
        let (profile, pool) = self.database.reading(db::Generator, read).await?;
        let deadline = Instant::now() + DIAGNOSIS_TIME;
        let diagnosis = tokio::task::spawn_blocking(move || {
            let request = Request::new(&pool.lexicon, &pool.history, &profile, pool.now.as_second(), 0);
            remedies(&Request { should_stop: &|| Instant::now() >= deadline, ..request })
        });
        let found = diagnosis.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
        let changes: Vec<String> =
            found.iter().map(|remedy| format!("{} = {}", remedy.field, remedy.value)).collect();
        let difficulty = job.target_difficulty;
        Ok((!changes.is_empty()).then(|| {
            format!(
                "The {difficulty} profile's rules allow no level. One was made with {}.",
                changes.join(", ")
            )
        }))
    }

    async fn attempt(&self, job: &Job, order: &Order, deadline: Instant) -> Result<Box<Level>, TickError> {
        if job.language != "tr" {
            return Err(TickError::Language(job.language.clone()));
        }
        // Half of the time is kept for a level from the words that have clues.
        let clue_deadline = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 2;
        let mut draft = Draft { allow_unclued: self.clues.is_configured(), ..Draft::default() };
        let mut rounds = 0;
        loop {
            let round = async |tx| self.round(&tx, job, order, &draft, deadline).await;
            let content = match self.database.writing(db::Generator, round).await? {
                Round::Stored(level) => return Ok(level),
                Round::NeedsClues(content) => content,
            };
            let unclued = content.clues_json.iter().filter(|(_, clue)| clue.question.is_empty());
            let unclued: Vec<String> = unclued.filter_map(|(_, clue)| clue.answer.clone()).collect();
            draft
                .unanswered
                .extend(self.clues.find_and_store(&self.database, &unclued, clue_deadline).await?);
            draft.level = Some((content.grid_size, content.clues_json));
            rounds += 1;
            draft.allow_unclued = rounds < CLUE_ROUNDS && Instant::now() < clue_deadline;
        }
    }

    /// Reads usage, searches and stores under one lock, so overlapping ticks never share a word.
    async fn round(
        &self,
        tx: &GeneratorTx,
        job: &Job,
        order: &Order,
        draft: &Draft,
        deadline: Instant,
    ) -> Result<Round, TickError> {
        tx.hold(Lock::Tick).await?;
        let profile = profiles::get(tx, job.target_difficulty).await?;
        profile.validate()?;
        let pool = self.pool.load(tx).await?;
        let mut draft = draft.clone();
        if draft.allow_unclued {
            draft.unanswered.extend(ClueFinder::recently_missed(tx).await?);
        }
        let search = Search {
            pool: pool.clone(),
            profile: profile.clone(),
            seed: pool::fresh_seed(tx).await?,
            failures: job.attempts as u32 - 1,
            draft,
            deadline,
        };
        let searched = tokio::task::spawn_blocking(move || search.run()).await;
        let Generated { crossword, mut content } =
            searched.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))?;
        if crossword.words().any(|word| pool.lexicon[word].clue.is_none()) {
            return Ok(Round::NeedsClues(Box::new(content)));
        }

        content.credits = pool.credits(&crossword);
        let tick_number = Some(pool.history.levels_made as i64 + 1);
        let mut level = Level {
            tick_number,
            tick_minute: order.minute,
            ..Level::pending(Uuid::new_v4(), content, pool.now)
        };
        levels::insert_made_from(tx, &mut level, &pool.lexicon).await.map_err(|error| {
            match error.constraint() {
                Some("levels_solution_hash_key") => TickError::Repeat,
                _ => error.into(),
            }
        })?;
        levels::record_usage(tx, &level, &profile).await?;
        if jobs::succeed(tx, job, level.id.into()).await? {
            Ok(Round::Stored(Box::new(level)))
        } else {
            Err(TickError::TakenOver)
        }
    }
}

/// All that the engine needs, owned so that it can move to a thread that may block.
struct Search {
    pool: Pool,
    profile: Profile,
    seed: u64,
    failures: u32,
    draft: Draft,
    deadline: Instant,
}

impl Search {
    fn run(&self) -> Result<Generated, TickError> {
        let Pool { lexicon, history, now, .. } = &self.pool;
        let mut excluded: Vec<_> =
            self.draft.unanswered.iter().filter_map(|word| lexicon.find(word)).collect();
        excluded.sort();
        let draft =
            self.draft.level.as_ref().and_then(|(size, clues)| Crossword::from_clues(*size, clues, lexicon));
        let request = Request {
            failures: self.failures,
            allow_unclued: self.draft.allow_unclued,
            excluded: &excluded,
            draft: draft.as_ref(),
            should_stop: &|| Instant::now() >= self.deadline,
            ..Request::new(lexicon, history, &self.profile, now.as_second(), self.seed)
        };
        let outcome = match kare_crossword::generate(&request) {
            Err(_) if draft.is_some() => kare_crossword::generate(&Request { draft: None, ..request }),
            outcome => outcome,
        };
        outcome.map_err(
            |failure| if failure == Failure::Stopped { TickError::OutOfTime } else { failure.into() },
        )
    }
}
