//! Advisory locks. A transaction takes them in the order of [`Lock`], so two cannot wait for each other.

use std::fmt;

use crate::ids::{EventId, LevelId, PuzzleId, TeamId, TournamentId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Lock {
    /// Shared by a player's writes, and held to delete the account.
    Account(UserId),
    /// Counting what a player has, before they add to it.
    Quotas(UserId),
    /// Membership changes, assignments and guesses.
    Team(TeamId),
    /// Authors take turns, since prerequisites and tournaments tie puzzles together.
    Authoring,
    /// Entering it, or calling it off.
    Tournament(TournamentId),
    /// Shared to enter it or to settle its attempts, and held to end it.
    Event(EventId),
    /// Shared by players while they write, and held by an author to change it.
    Puzzle(PuzzleId),
    /// The guess limit follows the user, who could otherwise found a team for every ten guesses.
    Guesses(UserId, PuzzleId),
    Daily,
    Profiles,
    /// Claiming a job.
    Jobs,
    /// From reading usage to storing a level, so that overlapping ticks never share a word.
    Tick,
    /// Storing the repair that is to have this id.
    Repair(LevelId),
    /// Writers of the word list.
    Words,
    /// Shared to store a level, and held to pass a word's new clue to the pending ones.
    Clues,
}

impl Lock {
    /// Whether it may be taken after `earlier`.
    pub(super) fn may_follow(self, earlier: Self) -> bool {
        // An author, who is alone under `Authoring`, may take puzzles in any order.
        self > earlier || matches!((self, earlier), (Self::Puzzle(_), Self::Puzzle(_)))
    }
}

/// What Postgres hashes. Two releases run side by side during a deploy, so a name never changes.
impl fmt::Display for Lock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Account(user) => write!(formatter, "account {user}"),
            Self::Quotas(user) => write!(formatter, "quotas {user}"),
            Self::Team(team) => write!(formatter, "team {team}"),
            Self::Authoring => write!(formatter, "authoring"),
            Self::Tournament(tournament) => write!(formatter, "tournament {tournament}"),
            Self::Event(event) => write!(formatter, "event {event}"),
            Self::Puzzle(puzzle) => write!(formatter, "puzzle {puzzle}"),
            Self::Guesses(user, puzzle) => write!(formatter, "guesses {user} {puzzle}"),
            Self::Daily => write!(formatter, "daily"),
            Self::Profiles => write!(formatter, "profiles"),
            Self::Jobs => write!(formatter, "jobs"),
            Self::Tick => write!(formatter, "tick"),
            Self::Repair(level) => write!(formatter, "repair {level}"),
            Self::Words => write!(formatter, "words"),
            Self::Clues => write!(formatter, "clues"),
        }
    }
}
