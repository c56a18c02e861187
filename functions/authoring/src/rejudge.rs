//! Plays earlier guesses again once their answer is accepted. Each goes the way of a new guess, as its
//! player, so bans, assignments and paying once all hold.

use std::time::{Duration, Instant};

use kare_common::db::{AdminTx, Database, Lock, PlayerTx};
use kare_common::http::{Admin, ApiResult, Player, Problem};
use kare_common::ids::{Named, PartId, PuzzleId};
use kare_common::solving::answering::{self, NO_LIMIT, TeamGuess};
use kare_common::solving::answers::Answer;
use kare_common::solving::attempt::TeamAndPuzzle;
use kare_common::solving::guesses::Guess;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::guesses::{self, EarlierGuess};
use crate::store::puzzles::AuthoredSummary;

/// Inside the gateway's 30 s.
const TIME_LIMIT: Duration = Duration::from_secs(15);

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rejudged {
    /// Earlier guesses that this request made right.
    rejudged: usize,
    /// Time ran out: send the request again.
    more_to_rejudge: bool,
}

pub async fn rejudge(
    database: &Database,
    admin: Admin,
    puzzle: &AuthoredSummary,
    part: PartId,
    answer: &Answer,
) -> ApiResult<Rejudged> {
    let (deadline, mut outcome) = (Instant::now() + TIME_LIMIT, Rejudged::default());
    let id = PuzzleId::from(puzzle.id);
    let find = async |tx: AdminTx| {
        let mut texts = guesses::wrong_texts(&tx, id, part).await?;
        texts.retain(|guess| puzzle.matching.accepts(answer, guess, puzzle.language));
        guesses::still_unsolved(&tx, id, part, &texts).await
    };
    for guess in database.reading(admin, find).await? {
        if outcome.rejudged > 0 && Instant::now() > deadline {
            return Ok(Rejudged { more_to_rejudge: true, ..outcome });
        }
        let player = Player(guess.user_id.into());
        match player.writing(database, async |tx| replay(tx, player, id, part, &guess).await).await {
            Ok(is_correct) => outcome.rejudged += usize::from(is_correct),
            Err(error) if error.status.is_server_error() => return Err(error),
            // The player is banned, or the part is no longer theirs to answer.
            Err(_) => {}
        }
    }
    Ok(outcome)
}

async fn replay(
    tx: PlayerTx,
    player: Player,
    puzzle: PuzzleId,
    part: PartId,
    guess: &EarlierGuess,
) -> ApiResult<bool> {
    // The guess is gone if its player has deleted their account since, which must not bring them back.
    if !guesses::caller_has_guessed(&tx, part).await? {
        return Err(Problem::NotFound.into());
    }
    let answer = &guess.answer;
    let verdict = match guess.team_id {
        Some(team) => {
            let target = TeamAndPuzzle { team_id: Named(team), puzzle_id: Named(puzzle) };
            answering::in_team(tx, player, &TeamGuess { target, part, entry: None, answer, is_replay: true })
                .await?
        }
        None => {
            tx.share(Lock::Puzzle(puzzle)).await?;
            let guess =
                Guess { puzzle, part, team: None, user: player.id(), entry: None, answer, limit: NO_LIMIT };
            answering::alone(&tx.into_referee().await?, &guess).await?
        }
    };
    Ok(verdict.submission.is_correct)
}
