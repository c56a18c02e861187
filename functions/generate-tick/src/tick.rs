//! One tick: claim a job, make its level, and record how that went.

use std::time::Instant;

use kare_common::db::{self, Database, DbError, GeneratorTx, Lock};
use kare_common::logs;
use kare_contracts::{Level, LevelContent, LevelDocument, ProfileError};
use kare_crossword::{Failure, Made};
use kare_levels::commission::{Commission, CommissionError};
use kare_levels::levels;
use kare_levels::pool::{self, PoolCache};
use kare_levels::recipe::Recipe;
use tracing::Instrument;
use uuid::Uuid;

use crate::clues::{self, ClueFinder, ClueSettings, SettingsError};
use crate::jobs::{self, AfterFailure, Claim, Job};
use crate::order::{Order, Outcome, TIME_LIMIT, Ticked};
use crate::search::{self, Draft, Search};

/// How often an attempt fetches clues before it makes do with words that have one.
const CLUE_ROUNDS: usize = 6;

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

enum Round {
    Stored(Box<LevelDocument>),
    NeedsClues(Box<LevelContent>),
}

impl Generator {
    pub fn new(database: Database, clues: ClueSettings) -> Result<Self, SettingsError> {
        // A tick may wait for another's lock, and is silent while it searches.
        let database = database.with_timeout(TIME_LIMIT);
        Ok(Self { database, pool: PoolCache::default(), clues: ClueFinder::new(clues)? })
    }

    pub async fn tick(&self, order: Order) -> Result<Outcome, TickError> {
        Ok(match self.tick_with(order, &Recipe::default()).await? {
            Ticked::Made(document) => Outcome::Made(Box::new(document.level)),
            Ticked::Nothing(outcome) => outcome,
        })
    }

    /// With a recipe that asks for anything, it leaves the queued jobs to other ticks.
    pub async fn tick_with(&self, order: Order, recipe: &Recipe) -> Result<Ticked, TickError> {
        let (deadline, recipe) =
            (Instant::now() + order.time_limit, Some(recipe).filter(|recipe| !recipe.is_plain()));
        match self.database.writing(db::Generator, async |tx| jobs::claim(&tx, &order, recipe).await).await? {
            Claim::Nothing(outcome) => Ok(Ticked::Nothing(outcome)),
            Claim::Job(job) => {
                let span = tracing::info_span!("job", job_id = %job.id);
                self.work(job, &order, deadline).instrument(span).await
            }
        }
    }

    async fn work(&self, mut job: Job, order: &Order, deadline: Instant) -> Result<Ticked, TickError> {
        let mut advice = None;
        loop {
            let error = match self.attempt(&job, order, deadline).await {
                Ok(level) => {
                    let LevelContent { grid_size, quality_score, .. } = level.content;
                    tracing::info!(level_id = %level.id, difficulty = %level.difficulty, grid_size, quality_score, "made a level");
                    return Ok(Ticked::Made(level));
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
                let commission =
                    self.database.reading(db::Generator, async |tx| self.commission(&tx, &job).await).await?;
                advice = Some(search::name_the_rules(commission).await);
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

    async fn commission(&self, tx: &GeneratorTx, job: &Job) -> Result<Commission, TickError> {
        let recipe = job.recipe.clone().unwrap_or_default();
        let commission =
            Commission::for_job(tx, &self.pool, job.target_difficulty, &recipe, job.place_id).await;
        commission.map_err(|error| match error {
            CommissionError::Database(error) => error.into(),
            CommissionError::Recipe(error) if error.field == "with" => {
                ProfileError { field: "with", expected: "words that have a clue and fit the grid" }.into()
            }
            CommissionError::Recipe(_) => {
                ProfileError { field: "size", expected: "large enough for the job's layout" }.into()
            }
        })
    }

    async fn attempt(
        &self,
        job: &Job,
        order: &Order,
        deadline: Instant,
    ) -> Result<Box<LevelDocument>, TickError> {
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
        let commission = self.commission(tx, job).await?;
        commission.profile.validate()?;
        let mut draft = draft.clone();
        if draft.allow_unclued {
            draft.unanswered.extend(clues::recently_missed(tx).await?);
        }
        let (seed, failures) = (pool::fresh_seed(tx).await?, job.attempts as u32 - 1);
        let (commission, outcome) = Search { commission, seed, failures, draft, deadline }.run().await;
        let made = outcome.map_err(|failure| {
            if failure == Failure::Stopped { TickError::OutOfTime } else { failure.into() }
        })?;
        if made.clues.contains(&None) {
            return Ok(Round::NeedsClues(Box::new(made.content)));
        }

        let pool = &commission.pool;
        let (words, credits) = (levels::taken_words(&made, &pool.lexicon), pool.credits_for(&made));
        let Made { content, features, .. } = made;
        let level = Level {
            tick_number: Some(pool.history.levels_made as i64 + 1),
            tick_minute: order.minute,
            ..Level::pending(Uuid::new_v4(), LevelContent { credits, ..content }, pool.now)
        };
        let mut level = LevelDocument::new(level, features);
        levels::insert_made(tx, &mut level, words, &commission.guests).await.map_err(|error| match error
            .constraint()
        {
            Some("levels_solution_hash_key") => TickError::Repeat,
            _ => error.into(),
        })?;
        levels::record_usage(tx, &level, &commission.profile).await?;
        levels::record_clue_usage(tx, &level, commission.number_in_difficulty()).await?;
        if jobs::succeed(tx, job, level.id.into()).await? {
            Ok(Round::Stored(Box::new(level)))
        } else {
            Err(TickError::TakenOver)
        }
    }
}
