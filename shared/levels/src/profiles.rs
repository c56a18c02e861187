use kare_common::db::{DbError, Json, Tx};
use kare_contracts::{Difficulty, Profile};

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
