//! Approving and rejecting levels.

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database};
use kare_common::http::{self, Admin, ApiResult, Body, ErrorBody, MAX_PAGE_ROWS, Path, Problem};
use kare_common::ids::{LevelId, Named};
use kare_contracts::{AnyAudience, LevelDocument, ReviewStatus};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::inspection;
use crate::levels::{LevelEnvelope, require_version};
use crate::store::{clues, entries, history, levels, packs};

const MAX_NOTES_LENGTH: usize = 2000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    /// `pending` takes a decision back.
    review_status: ReviewStatus,
    /// Required for a rejection.
    review_notes: Option<String>,
    /// Fixed by the first approval; unless given, `pack` for a level in a pack and else `solo`.
    audience: Option<AnyAudience>,
    /// The version that was looked at. If the level has changed since, the answer is 409.
    version: Option<i32>,
    /// Refuses a colleague's equal decision as stale too, and asks about a locked word.
    #[serde(default)]
    strict: bool,
    /// With `strict`: approves the level although it holds a locked word.
    #[serde(default)]
    accept_locked: bool,
}

/// Approves or rejects a level, or takes a decision back. An approval checks the level's clues.
#[utoipa::path(post, path = "/admin/levels/{id}/review", tag = "review", params(("id" = Uuid, Path)),
    request_body = Decision, responses((status = 200, body = LevelEnvelope), (status = 409)))]
pub async fn review_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
    Body(decision): Body<Decision>,
) -> ApiResult<Json<LevelEnvelope>> {
    let level = database.writing(admin, async |tx| decide(&tx, id, &decision, Reading::Whole).await).await?;
    Ok(Json(LevelEnvelope { level }))
}

/// How much of a level its reviewer has read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Whole,
    None,
    /// None, so it is approved only if nothing needs reading.
    NoneNeeded,
}

async fn decide(
    tx: &AdminTx,
    id: LevelId,
    decision: &Decision,
    reading: Reading,
) -> ApiResult<LevelDocument> {
    let status = decision.review_status;
    let level = levels::hold(tx, id).await?;
    let notes = decision.review_notes.as_deref().filter(|notes| !notes.trim().is_empty());
    let notes = notes.map(|notes| http::text("review_notes", notes, MAX_NOTES_LENGTH)).transpose()?;
    if status == ReviewStatus::Rejected && notes.is_none() {
        return Err(Problem::NotesRequired.into());
    }
    let audience = decision.audience.filter(|_| status == ReviewStatus::Approved);
    if decision.strict && decision.version.is_some_and(|seen| seen != level.version) {
        let is_retry = decision.version == Some(level.version - 1)
            && history::is_own_decision(tx, id, level.version).await?;
        if !is_retry {
            return Err(Problem::StaleLevel.into());
        }
    }
    if let Some(fixed) = level.audience.filter(|&fixed| audience.is_some_and(|asked| asked != fixed)) {
        return Err(Problem::AudienceFixed { audience: fixed.as_str() }.into());
    }
    let is_repeat = level.review_status == status && level.review_notes.as_deref() == notes;
    if is_repeat {
        return Ok(level);
    }
    require_version(&level, decision.version)?;
    if decision.strict && !decision.accept_locked {
        refuse_locked_words(tx, id, status).await?;
    }
    if let Some(audience) = audience {
        require_suitable(tx, &level, audience).await?;
    }
    if status == ReviewStatus::Approved
        && reading == Reading::NoneNeeded
        && !inspection::is_ready(tx, &level).await?
    {
        return Err(Problem::NeedsReading.into());
    }
    levels::decide(tx, id, status, notes, audience).await?;
    match status {
        ReviewStatus::Approved if reading == Reading::Whole => clues::check_shown(tx, id).await?,
        ReviewStatus::Approved => {}
        _ => clues::uncheck_shown(tx, id).await?,
    }
    levels::find(tx, id).await
}

async fn require_suitable(tx: &AdminTx, level: &LevelDocument, audience: AnyAudience) -> ApiResult<()> {
    let id = level.id.into();
    let problem = match audience {
        AnyAudience::Pack => return Ok(()),
        AnyAudience::Daily if level.features.layout.is_some() => Problem::NotSquareForDaily,
        AnyAudience::Team | AnyAudience::Daily if !packs::holding(tx, id).await?.is_empty() => {
            Problem::PackLevelForTeams
        }
        _ if packs::is_offline_level(tx, id).await? => Problem::OfflineLevelRanked,
        _ => return Ok(()),
    };
    Err(problem.into())
}

async fn refuse_locked_words(tx: &AdminTx, id: LevelId, status: ReviewStatus) -> ApiResult<()> {
    if status == ReviewStatus::Approved && entries::any_is_locked(tx, id).await? {
        Err(Problem::LockedWord.into())
    } else {
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BulkDecision {
    /// At most 100.
    levels: Vec<SeenLevel>,
    review_status: ReviewStatus,
    review_notes: Option<String>,
    audience: Option<AnyAudience>,
    /// As for a single decision.
    #[serde(default)]
    strict: bool,
    /// Approves only the levels that have no unchecked clue and no warning.
    #[serde(default)]
    only_ready: bool,
}

#[derive(Deserialize, ToSchema)]
struct SeenLevel {
    #[schema(value_type = LevelId)]
    id: Named<LevelId>,
    version: Option<i32>,
}

#[derive(Default, Serialize, ToSchema)]
pub struct BulkOutcome {
    decided: Vec<LevelId>,
    refused: Vec<RefusedLevel>,
}

#[derive(Serialize, ToSchema)]
struct RefusedLevel {
    id: LevelId,
    #[serde(flatten)]
    why: ErrorBody,
}

/// One decision for many levels, each on its own. It approves none that holds a locked word, and checks no clue.
#[utoipa::path(post, path = "/admin/reviews", tag = "review", request_body = BulkDecision, responses((status = 200, body = BulkOutcome)))]
pub async fn review_levels(
    State(database): State<Database>,
    admin: Admin,
    Body(bulk): Body<BulkDecision>,
) -> ApiResult<Json<BulkOutcome>> {
    if bulk.levels.len() > MAX_PAGE_ROWS as usize {
        return Err(Problem::TooManyLevels { limit: MAX_PAGE_ROWS }.into());
    }
    let mut outcome = BulkOutcome::default();
    for SeenLevel { id: Named(id), version } in bulk.levels {
        let decision = Decision {
            review_status: bulk.review_status,
            review_notes: bulk.review_notes.clone(),
            audience: bulk.audience,
            version,
            strict: bulk.strict,
            accept_locked: false,
        };
        let decide_unseen = async |tx: AdminTx| {
            refuse_locked_words(&tx, id, decision.review_status).await?;
            decide(&tx, id, &decision, if bulk.only_ready { Reading::NoneNeeded } else { Reading::None })
                .await
        };
        match database.writing(admin, decide_unseen).await {
            Ok(_) => outcome.decided.push(id),
            Err(error) if error.status.is_server_error() => return Err(error),
            Err(error) => outcome.refused.push(RefusedLevel { id, why: error.body }),
        }
    }
    Ok(Json(outcome))
}
