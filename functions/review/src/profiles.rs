use axum::Json;
use axum::extract::State;
use kare_common::db::{AdminTx, Database, Lock};
use kare_common::http::{Admin, ApiResult, Body, Path, Problem};
use kare_contracts::{Difficulty, Profile};
use kare_levels::profiles;
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct ProfileList {
    profiles: Vec<Profile>,
}

#[derive(Serialize, ToSchema)]
pub struct ProfileEnvelope {
    profile: Profile,
}

/// The four profiles, from easy to expert.
#[utoipa::path(get, path = "/admin/profiles", tag = "generation", responses((status = 200, body = ProfileList)))]
pub async fn list_profiles(State(database): State<Database>, admin: Admin) -> ApiResult<Json<ProfileList>> {
    Ok(Json(ProfileList { profiles: database.reading(admin, async |tx| profiles::all(&tx).await).await? }))
}

/// Changes the fields of a profile that the body names.
#[utoipa::path(patch, path = "/admin/profiles/{name}", tag = "generation", params(("name" = Difficulty, Path)),
    request_body = Object, responses((status = 200, body = ProfileEnvelope)))]
pub async fn edit_profile(
    State(database): State<Database>,
    admin: Admin,
    Path(name): Path<Difficulty>,
    Body(changes): Body<Map<String, Value>>,
) -> ApiResult<Json<ProfileEnvelope>> {
    let edit = async |tx: AdminTx| {
        tx.hold(Lock::Profiles).await?;
        let mut fields = json!(profiles::get(&tx, name).await?);
        changes.into_iter().for_each(|(field, value)| fields[field] = value);
        let Body(profile) = Body::<Profile>::parse(fields.to_string().as_bytes())?;
        if profile.name != name {
            return Err(Problem::ProfileRenamed.into());
        }
        profile.validate().map_err(|cause| Problem::InvalidProfile { cause: cause.to_string() })?;
        profiles::save(&tx, &profile).await?;
        Ok(Json(ProfileEnvelope { profile }))
    };
    database.writing(admin, edit).await
}
