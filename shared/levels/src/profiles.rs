use kare_common::db::{DbError, Json, Tx};
use kare_contracts::{Difficulty, Profile, ProfileSettings};

const COLUMNS: &str = "ratios, grid_min, grid_max, min_words, max_words, max_word_density, min_checked,
    min_letters, cooldown_days, rest_levels, rest_levels_three_letters, rest_levels_two_letters,
    quality_threshold, max_pending";

/// From easy to expert.
pub async fn all(tx: &Tx) -> Result<Vec<Profile>, DbError> {
    let mut profiles: Vec<Profile> =
        tx.all(&format!("select name, {COLUMNS} from difficulty_profiles"), &[]).await?;
    profiles.sort_by_key(|profile| profile.name);
    Ok(profiles)
}

pub async fn get(tx: &Tx, name: Difficulty) -> Result<Profile, DbError> {
    tx.one(&format!("select name, {COLUMNS} from difficulty_profiles where name = $1"), &[&name.as_str()])
        .await
}

pub async fn save(tx: &Tx, profile: &Profile) -> Result<(), DbError> {
    let sql = format!(
        "update difficulty_profiles
         set ({COLUMNS}) = (select {COLUMNS} from jsonb_populate_record(null::difficulty_profiles, $2))
         where name = $1"
    );
    tx.execute(&sql, &[&profile.name.as_str(), &Json(profile)]).await.map(drop)
}

const SETTINGS: &str =
    "exclude_tags, checked_clues_only, rest_in_difficulty, rest_in_difficulty_three_letters,
    rest_in_difficulty_two_letters, prune_after_days, layout, size";

pub async fn settings(tx: &Tx, name: Difficulty) -> Result<ProfileSettings, DbError> {
    tx.one(&format!("select {SETTINGS} from profile_settings where name = $1"), &[&name.as_str()]).await
}

pub async fn save_settings(tx: &Tx, name: Difficulty, settings: &ProfileSettings) -> Result<(), DbError> {
    let sql = format!(
        "update profile_settings
         set ({SETTINGS}) = (select {SETTINGS} from jsonb_populate_record(null::profile_settings, $2))
         where name = $1"
    );
    tx.execute(&sql, &[&name.as_str(), &Json(settings)]).await.map(drop)
}
