use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database, DbError, Lock};
use kare_common::http::{self, Admin, ApiError, ApiResult, Body, Path, Problem};
use kare_common::say;
use kare_contracts::{Difficulty, Profile, ProfileError, ProfileSettings};
use kare_crossword::{Remedy, make_with_retries, remedies};
use kare_levels::commission::Commission;
use kare_levels::{profiles, recipe};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::Review;
use crate::jobs::refuse_recipe;

/// To make a level, and twice as long again to find what would.
const TRIAL_TIME: Duration = Duration::from_secs(6);

#[derive(Serialize, ToSchema)]
pub struct ProfileList {
    profiles: Vec<Profile>,
    /// By name.
    #[schema(value_type = BTreeMap<String, ProfileSettings>)]
    settings: BTreeMap<Difficulty, ProfileSettings>,
    /// By name, to send back with an edit.
    #[schema(value_type = BTreeMap<String, String>)]
    versions: BTreeMap<Difficulty, String>,
}

#[derive(Serialize, ToSchema)]
pub struct ProfileEnvelope {
    profile: Profile,
    settings: ProfileSettings,
    version: String,
}

type Rules = (Profile, ProfileSettings);

async fn read(tx: &AdminTx, name: Difficulty) -> Result<Rules, DbError> {
    Ok((profiles::get(tx, name).await?, profiles::settings(tx, name).await?))
}

/// The four profiles, from easy to expert.
#[utoipa::path(get, path = "/admin/profiles", tag = "generation", responses((status = 200, body = ProfileList)))]
pub async fn list_profiles(State(database): State<Database>, admin: Admin) -> ApiResult<Json<ProfileList>> {
    let read_all = async |tx: AdminTx| {
        let mut list =
            ProfileList { profiles: Vec::new(), settings: BTreeMap::new(), versions: BTreeMap::new() };
        for name in Difficulty::ALL {
            let rules = read(&tx, name).await?;
            list.versions.insert(name, http::version_of(&rules));
            list.profiles.push(rules.0);
            list.settings.insert(name, rules.1);
        }
        Ok(Json(list))
    };
    database.reading(admin, read_all).await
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
    fn applied_to(&self, old: &Rules) -> ApiResult<Rules> {
        let (mut profile, mut settings) = (json!(old.0), json!(old.1));
        for (field, value) in &self.changes {
            *settings.get_mut(field).unwrap_or_else(|| &mut profile[field]) = value.clone();
        }
        let new: Rules =
            (Body::parse(profile.to_string().as_bytes())?.0, Body::parse(settings.to_string().as_bytes())?.0);
        if new.0.name != old.0.name {
            return Err(Problem::ProfileRenamed.into());
        }
        http::require_version(self.version.as_deref(), &http::version_of(old), &http::version_of(&new))?;
        new.0.validate().and_then(|()| new.1.validate()).map_err(refuse_invalid)?;
        recipe::check_form(&new.1).map_err(refuse_recipe)?;
        Ok(new)
    }
}

/// Changes the fields of a profile and of its settings that the body names. With `version`, a profile that has changed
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
        let load =
            async |tx: AdminTx| Ok::<_, DbError>((read(&tx, name).await?, review.pool.load(&tx).await?));
        let (old, pool) = review.database.reading(admin, load).await?;
        let (profile, settings) = edit.applied_to(&old)?;
        let trial = tokio::task::spawn_blocking(move || try_out(&Commission::new(pool, profile, settings)));
        trial.await.map_err(|error| ApiError::internal(&error))??;
    }
    let save = async |tx: AdminTx| {
        tx.hold(Lock::Profiles).await?;
        let rules = edit.applied_to(&read(&tx, name).await?)?;
        profiles::save(&tx, &rules.0).await?;
        profiles::save_settings(&tx, name, &rules.1).await?;
        Ok(Json(ProfileEnvelope { version: http::version_of(&rules), profile: rules.0, settings: rules.1 }))
    };
    review.database.writing(admin, save).await
}

/// A profile that fails only for want of words passes, since they may be on their way.
fn try_out(commission: &Commission) -> ApiResult<()> {
    let (mut brief, start) = (commission.brief(0), Instant::now());
    let [trial_is_over, search_is_over] = [1, 3].map(|turns| move || start.elapsed() > turns * TRIAL_TIME);
    brief.request.should_stop = &trial_is_over;
    if make_with_retries(&brief).is_ok() {
        return Ok(());
    }
    brief.request.should_stop = &search_is_over;
    let found = remedies(&brief);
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
        "exclude_tags" => say!(
            "At most 20 tags of up to 40 characters.",
            "En çok 40 karakterlik en çok 20 etiket olabilir."
        ),
        "prune_after_days" => say!("Empty, or from 1 to 3650.", "Boş ya da 1 ile 3650 arasında olmalı."),
        "max_pending" => {
            say!("Empty, or from 1 to a million.", "Boş ya da 1 ile bir milyon arasında olmalı.")
        }
        _ => say!("At most a million.", "En çok bir milyon olabilir."),
    };
    ApiError::from(Problem::InvalidProfile { cause: error.to_string() }).at(error.field, detail)
}
