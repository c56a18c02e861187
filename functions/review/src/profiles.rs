use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database, DbError, Lock};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Path, Problem};
use kare_common::say;
use kare_contracts::{Difficulty, Profile, ProfileError};
use kare_crossword::{Remedy, Request, generate_with_retries, remedies};
use kare_levels::pool::Pool;
use kare_levels::profiles;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::Review;

/// To make a level, and as long again to find what would.
const TRIAL_TIME: Duration = Duration::from_secs(6);

#[derive(Serialize, ToSchema)]
pub struct ProfileList {
    profiles: Vec<Profile>,
    /// By name, to send back with an edit.
    #[schema(value_type = BTreeMap<String, String>)]
    versions: BTreeMap<Difficulty, String>,
}

#[derive(Serialize, ToSchema)]
pub struct ProfileEnvelope {
    profile: Profile,
    version: String,
}

/// The four profiles, from easy to expert.
#[utoipa::path(get, path = "/admin/profiles", tag = "generation", responses((status = 200, body = ProfileList)))]
pub async fn list_profiles(State(database): State<Database>, admin: Admin) -> ApiResult<Json<ProfileList>> {
    let profiles = database.reading(admin, async |tx| profiles::all(&tx).await).await?;
    let versions = profiles.iter().map(|profile| (profile.name, http::version_of(profile))).collect();
    Ok(Json(ProfileList { profiles, versions }))
}

#[derive(Deserialize)]
pub struct ProfileEdit {
    version: Option<String>,
    #[serde(default)]
    strict: bool,
    #[serde(flatten)]
    changes: Map<String, Value>,
}

impl ProfileEdit {
    fn applied_to(&self, old: &Profile) -> ApiResult<Profile> {
        let mut fields = json!(old);
        self.changes.iter().for_each(|(field, value)| fields[field] = value.clone());
        let Body(new) = Body::<Profile>::parse(fields.to_string().as_bytes())?;
        if new.name != old.name {
            return Err(Problem::ProfileRenamed.into());
        }
        http::require_version(self.version.as_deref(), &http::version_of(old), &http::version_of(&new))?;
        new.validate().map_err(refuse_invalid)?;
        Ok(new)
    }
}

/// Changes the fields of a profile that the body names. With `version`, a profile that has changed
/// since is a 409. With `strict`, rules that give no level are refused.
#[utoipa::path(patch, path = "/admin/profiles/{name}", tag = "generation", params(("name" = Difficulty, Path)),
    request_body = Object, responses((status = 200, body = ProfileEnvelope), (status = 409)))]
pub async fn edit_profile(
    State(review): State<Review>,
    admin: Admin,
    Path(name): Path<Difficulty>,
    Body(edit): Body<ProfileEdit>,
) -> ApiResult<Json<ProfileEnvelope>> {
    if edit.strict {
        let read = async |tx: AdminTx| {
            Ok::<_, DbError>((profiles::get(&tx, name).await?, review.pool.load(&tx).await?))
        };
        let (old, pool) = review.database.reading(admin, read).await?;
        let new = edit.applied_to(&old)?;
        let trial = tokio::task::spawn_blocking(move || try_out(&pool, &new));
        trial.await.map_err(|error| ApiError::internal(&error))??;
    }
    let save = async |tx: AdminTx| {
        tx.hold(Lock::Profiles).await?;
        let profile = edit.applied_to(&profiles::get(&tx, name).await?)?;
        profiles::save(&tx, &profile).await?;
        Ok(Json(ProfileEnvelope { version: http::version_of(&profile), profile }))
    };
    review.database.writing(admin, save).await
}

/// A profile that fails only for want of words passes, since they may be on their way.
fn try_out(pool: &Pool, profile: &Profile) -> ApiResult<()> {
    let request = Request::new(&pool.lexicon, &pool.history, profile, pool.now.as_second(), 0);
    let deadline = Instant::now() + TRIAL_TIME;
    if generate_with_retries(&Request { should_stop: &|| Instant::now() > deadline, ..request }).is_ok() {
        return Ok(());
    }
    let found = remedies(&Request { should_stop: &|| Instant::now() > deadline + 2 * TRIAL_TIME, ..request });
    let Some(&Remedy { field, value, .. }) = found.first() else { return Ok(()) };
    let detail = match found.len() {
        1 => say!(
            "No level can be made with this value. {value} works.",
            "Bu değerle bulmaca üretilemiyor. {value} olursa üretiliyor."
        ),
        _ => say!(
            "No level can be made with this value. Try {value}; another rule must be eased too.",
            "Bu değerle bulmaca üretilemiyor. {value} deneyin; başka bir kuralın da gevşemesi gerekiyor."
        ),
    };
    let changes = found
        .iter()
        .map(|remedy| format!("{} = {}", remedy.field, remedy.value))
        .collect::<Vec<_>>()
        .join(", ");
    Err(ApiError::from(Problem::UnworkableProfile { changes }).at(field, detail))
}

fn refuse_invalid(error: ProfileError) -> ApiError {
    let detail = match error.field {
        "ratios" => say!("The shares must add up to 100.", "Payların toplamı 100 olmalı."),
        "grid_min" => say!("From 8 to 15.", "8 ile 15 arasında olmalı."),
        "grid_max" => say!("From the smallest side to 15.", "En küçük kenar ile 15 arasında olmalı."),
        "min_words" => say!(
            "At least 2, and no more than the largest grid holds.",
            "En az 2 olmalı ve en büyük kareye sığmalı."
        ),
        "max_words" => say!("From the fewest words to 225.", "En az sözcük sayısı ile 225 arasında olmalı."),
        "max_word_density" | "min_checked" | "min_letters" => {
            say!("From 0 to 1.", "0 ile 1 arasında olmalı.")
        }
        "cooldown_days" => say!("At most 3650.", "En çok 3650 olabilir."),
        "quality_threshold" => say!("At most 100.", "En çok 100 olabilir."),
        "max_pending" => {
            say!("Empty, or from 1 to a million.", "Boş ya da 1 ile bir milyon arasında olmalı.")
        }
        _ => say!("At most a million.", "En çok bir milyon olabilir."),
    };
    ApiError::from(Problem::InvalidProfile { cause: error.to_string() }).at(error.field, detail)
}
