//! The engine's part of a tick, on a thread that may block.

use std::time::{Duration, Instant};

use kare_contracts::Clues;
use kare_crossword::{Crossword, Failure, Made, make, remedies};
use kare_levels::commission::Commission;

/// For finding which rule stopped a job. It fits in what the function keeps in reserve.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(3);

/// What an attempt carries from one round of fetching clues to the next.
#[derive(Clone, Default)]
pub struct Draft {
    pub allow_unclued: bool,
    pub level: Option<(u8, Clues)>,
    pub unanswered: Vec<String>,
}

pub struct Search {
    pub commission: Commission,
    pub seed: u64,
    pub failures: u32,
    pub draft: Draft,
    pub deadline: Instant,
}

impl Search {
    pub async fn run(self) -> (Commission, Result<Made, Failure>) {
        blocking(move || {
            let outcome = self.make();
            (self.commission, outcome)
        })
        .await
    }

    fn make(&self) -> Result<Made, Failure> {
        let lexicon = &self.commission.pool.lexicon;
        let mut excluded: Vec<_> =
            self.draft.unanswered.iter().filter_map(|word| lexicon.find(word)).collect();
        excluded.sort();
        let draft =
            self.draft.level.as_ref().and_then(|(size, clues)| Crossword::from_clues(*size, clues, lexicon));
        let (mut brief, is_late) = (self.commission.brief(self.seed), || Instant::now() >= self.deadline);
        let request = &mut brief.request;
        (request.failures, request.allow_unclued) = (self.failures, self.draft.allow_unclued);
        (request.excluded, request.draft, request.should_stop) = (&excluded, draft.as_ref(), &is_late);
        make(&brief)
            .or_else(|failure| if brief.request.draft.take().is_some() { make(&brief) } else { Err(failure) })
    }
}

/// The engine sees only that words ran short, even where a rule leaves room for none.
pub async fn name_the_rules(commission: Commission) -> Option<String> {
    let (deadline, difficulty) = (Instant::now() + DIAGNOSIS_TIME, commission.profile.name);
    let found = blocking(move || {
        let (mut brief, is_late) = (commission.brief(0), || Instant::now() >= deadline);
        brief.request.should_stop = &is_late;
        remedies(&brief)
    });
    let changes: Vec<String> =
        found.await.iter().map(|remedy| format!("{} = {}", remedy.field, remedy.value)).collect();
    (!changes.is_empty()).then(|| {
        format!("The {difficulty} profile's rules allow no level. One was made with {}.", changes.join(", "))
    })
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
