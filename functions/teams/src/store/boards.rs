//! Boards, in order of points, then of who reached them first, then of id.

use jiff::Timestamp;
use kare_common::db::{DbError, RefereeTx};
use kare_common::http::{Order, Window};
use kare_common::ids::{TeamId, TournamentId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Standing {
    #[serde(default)]
    #[schema(required)]
    rank: i64,
    /// A user's or a team's.
    id: Uuid,
    name: String,
    /// Show it beside the name, to tell look-alikes apart. Nobody can choose it.
    tag: String,
    points: i64,
    #[serde(skip_serializing)]
    reached_at: Timestamp,
}

type Place = (i64, Timestamp, Uuid);

pub const BEST_FIRST: Order<Standing, Place> =
    Order::rising(&["deficit", "reached_at", "holder_id"], Standing::place);

impl Standing {
    fn place(&self) -> Place {
        (-self.points, self.reached_at, self.id)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Leaderboard {
    entries: Vec<Standing>,
    /// The caller, or their team; null if not on the board.
    me: Option<Standing>,
    next_cursor: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    #[serde(alias = "all-time", alias = "allTime")]
    All,
    /// From Monday, in Istanbul.
    #[serde(alias = "week")]
    Weekly,
}

/// SQL for a board's rows, and for who holds them.
pub struct Board {
    rows: String,
    holders: &'static str,
    /// Which rows are the caller's. `$1` may name one team.
    mine: &'static str,
}

impl Board {
    pub fn solo(period: Period) -> Self {
        Self { rows: running_totals("solo", period), holders: "users", mine: "holder_id = caller_id()" }
    }

    pub fn teams(period: Period) -> Self {
        Self::of_teams(running_totals("teams", period))
    }

    pub fn tournament(id: TournamentId) -> Self {
        Self::of_teams(format!("tournament_standings('{id}')"))
    }

    fn of_teams(rows: String) -> Self {
        let mine = "holder_id = any (array(select team from my_teams() team where $1 is null or team = $1))";
        Self { rows, holders: "teams", mine }
    }

    pub async fn read(
        &self,
        tx: &RefereeTx,
        team: Option<TeamId>,
        window: &Window<Standing, Place>,
    ) -> Result<Leaderboard, DbError> {
        let Self { rows, holders, mine } = self;
        let select = |rest: &str| {
            format!(
                "select id, name, upper(left(md5(id::text || extract(epoch from created_at)), 6)) as tag, points, reached_at
                 from (select holder_id, points, deficit, reached_at from {rows} board where {rest}) page
                 join {holders} on id = holder_id order by deficit, reached_at, holder_id"
            )
        };
        let page = window.read(tx, select, &[]).await?;
        let mut entries = page.rows;
        let mut me = tx
            .optional(&select(&format!("{mine} order by deficit, reached_at, holder_id limit 1")), &[&team])
            .await?;
        self.rank(tx, entries.first_mut().into_iter().chain(&mut me).collect()).await?;
        for below in 1..entries.len() {
            entries[below].rank = entries[below - 1].rank + 1;
        }
        Ok(Leaderboard { entries, me, next_cursor: page.next_cursor })
    }

    /// Ranks are counted on every page, and not carried in the cursor, where they would go stale.
    /// Each goes on from the one above it, so the board is walked once.
    async fn rank(&self, tx: &RefereeTx, mut standings: Vec<&mut Standing>) -> Result<(), DbError> {
        standings.sort_by_key(|standing| standing.place());
        let sql = format!(
            "select count(*) from {} board
             where ($1 is null or (deficit, reached_at, holder_id) > ($1, $2, $3)) and (deficit, reached_at, holder_id) <= ($4, $5, $6)",
            self.rows
        );
        let (mut rank, mut above) = (0, (None, None, None));
        for standing in standings {
            let own = standing.place();
            rank += tx.value::<i64>(&sql, &[&above.0, &above.1, &above.2, &own.0, &own.1, &own.2]).await?;
            (standing.rank, above) = (rank, (Some(own.0), Some(own.1), Some(own.2)));
        }
        Ok(())
    }
}

fn running_totals(kind: &str, period: Period) -> String {
    let board = match period {
        Period::All => format!("'{kind}'"),
        Period::Weekly => format!("weekly_board('{kind}', now())"),
    };
    format!(
        "(select holder_id, points, deficit, reached_at from standings where board = {board} and not is_hidden)"
    )
}

pub async fn team_points_are_due(tx: &RefereeTx) -> Result<bool, DbError> {
    tx.value("select team_points_are_due()", &[]).await
}

/// Adds the completions that a freeze no longer holds back.
pub async fn publish_team_points(tx: &RefereeTx) -> Result<(), DbError> {
    tx.execute("select publish_team_points(null)", &[]).await.map(drop)
}
