use axum::Json;
use axum::extract::State;
use kare_common::db::{Database, PlayerTx};
use kare_common::http::{ApiResult, Player};
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::solves::{self, Days, DifficultyStats};
use crate::streak::streaks;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    streak: u32,
    longest_streak: u32,
    /// Whether today counts already.
    finished_today: bool,
    /// Levels, with withdrawn and offline ones.
    finished: u32,
    difficulties: Vec<DifficultyStats>,
}

/// The caller's streak, counts and times.
#[utoipa::path(get, path = "/api/me/stats", tag = "account", responses((status = 200, body = Stats)))]
pub async fn get_stats(State(database): State<Database>, player: Player) -> ApiResult<Json<Stats>> {
    let read = async |tx: PlayerTx| Ok((solves::days(&tx).await?, solves::by_difficulty(&tx).await?));
    let (Days { today, finished, withdrawn }, difficulties) = player.reading(&database, read).await?;
    let streaks = streaks(&finished, &withdrawn, today);
    Ok(Json(Stats {
        streak: streaks.current,
        longest_streak: streaks.longest,
        finished_today: finished.last() == Some(&today),
        finished: difficulties.iter().map(|tier| tier.finished).sum(),
        difficulties,
    }))
}
