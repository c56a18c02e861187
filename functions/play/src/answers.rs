//! Checks, hints and whole grids. Only the referee can read a level's answers.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use kare_common::awards::{self, Feat};
use kare_common::db::{Database, PlayerTx, Referee, RefereeTx};
use kare_common::http::{self, ApiResult, Body, Path, Player, Problem};
use kare_common::ids::LevelId;
use kare_common::rates::Rate;
use kare_contracts::{Direction, EntryKey, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::clock::Timing;
use crate::solution::Solution;
use crate::store::progress::{self, Held};
use crate::store::{levels, solves};

#[derive(Deserialize, ToSchema)]
pub struct WordCheck {
    clue_number: u16,
    direction: Direction,
    word: String,
}

#[derive(Serialize, ToSchema)]
pub struct WordVerdict {
    correct: bool,
}

/// Whether a word is the answer to one clue.
#[utoipa::path(post, path = "/api/levels/{id}/check", tag = "levels", security(()), params(("id" = Uuid, Path)),
    request_body = WordCheck, responses((status = 200, body = WordVerdict)))]
pub async fn check_word(
    State(database): State<Database>,
    Path(id): Path<LevelId>,
    Body(check): Body<WordCheck>,
) -> ApiResult<Json<WordVerdict>> {
    let (key, word) =
        (EntryKey { number: check.clue_number, direction: check.direction }, http::answer(&check.word)?);
    let solution = database.reading(Referee(None), async |tx| levels::solution(&tx, id).await).await?;
    Ok(Json(WordVerdict { correct: solution.ok_or(Problem::NotFound)?.accepts(key, word)? }))
}

#[derive(Serialize, ToSchema)]
pub struct RevealedLetter {
    letter: String,
}

/// Reveals one cell, which then earns nothing.
#[utoipa::path(post, path = "/api/levels/{id}/hint", tag = "levels", params(("id" = Uuid, Path)), request_body = Position,
    responses((status = 200, body = RevealedLetter), (status = 429)))]
pub async fn reveal_letter(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
    Body(cell): Body<Position>,
) -> ApiResult<Json<RevealedLetter>> {
    let reveal = async |tx: PlayerTx| {
        Rate::HINTS.spend(&tx).await?;
        let tx = tx.into_referee().await?;
        let solution = levels::solution(&tx, id).await?.ok_or(Problem::NotFound)?;
        let letter = solution.letters().get(&cell).ok_or(Problem::NotALetterCell)?.to_string();
        progress::hold(&tx, id).await?;
        progress::reveal(&tx, id, cell).await?;
        Ok(Json(RevealedLetter { letter }))
    };
    player.writing(&database, reveal).await
}

#[derive(Deserialize, ToSchema)]
pub struct FilledGrid {
    /// By entry key, such as `1A`.
    #[schema(value_type = BTreeMap<String, String>)]
    answers: BTreeMap<EntryKey, String>,
}

#[derive(Serialize, ToSchema)]
pub struct GridVerdict {
    correct: bool,
    /// What the level paid. It pays once, and a repeat gives the same figure.
    score: i32,
}

/// Hands in a whole grid.
#[utoipa::path(post, path = "/api/levels/{id}/submit", tag = "levels", params(("id" = Uuid, Path)), request_body = FilledGrid,
    responses((status = 200, body = GridVerdict), (status = 429)))]
pub async fn submit_grid(
    State(database): State<Database>,
    player: Player,
    Path(id): Path<LevelId>,
    Body(grid): Body<FilledGrid>,
) -> ApiResult<Json<GridVerdict>> {
    player.writing(&database, async |tx| submit(tx, player, id, &grid.answers).await).await.map(Json)
}

pub async fn submit(
    tx: PlayerTx,
    player: Player,
    id: LevelId,
    grid: &BTreeMap<EntryKey, String>,
) -> ApiResult<GridVerdict> {
    Rate::GRIDS.spend(&tx).await?;
    let tx = tx.into_referee().await?;
    let solution = levels::solution(&tx, id).await?.ok_or(Problem::NotFound)?;
    let mut right = 0;
    for (&key, word) in grid.iter().filter(|(_, word)| !word.trim().is_empty()) {
        right += usize::from(solution.accepts(key, http::answer(word)?)?);
    }
    let held = progress::hold(&tx, id).await?;
    if right < solution.entry_count() {
        progress::count_mistake(&tx, id, grid).await?;
        return Ok(GridVerdict { correct: false, score: 0 });
    }
    if !held.is_finished {
        finish(&tx, player, id, &solution, &held).await?;
    }
    Ok(GridVerdict { correct: true, score: solves::note_day(&tx, id).await? })
}

async fn finish(
    tx: &RefereeTx,
    player: Player,
    id: LevelId,
    solution: &Solution,
    held: &Held,
) -> ApiResult<()> {
    let letters = solution.letters().len();
    let timing = held.seconds.map(|seconds| Timing::of(seconds, letters, held.hints));
    progress::complete(tx, id).await?;
    // Before the award, which a hosted event would otherwise count.
    if let Some(Timing::TooFast(seconds)) = timing {
        solves::flag(tx, id, seconds, letters).await?;
    }
    awards::pay(tx, &[player.id()], Feat::Level(id), solution.score(held.hints)).await?;
    if let Some(Timing::Ranked(seconds)) = timing {
        solves::rank(tx, id, seconds).await?;
    }
    Ok(())
}
