//! Boards, in order of points or of time, then of who got there first, then of id.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::db::{Database, DbError, Host, Tx};
use crate::http::{ApiResult, Order, Page, Window};
use crate::ids::{EventId, LevelId, TeamId, TournamentId};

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
    /// On a level's board: by the server's clock, with the time that hints add.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<i64>,
    #[serde(skip_serializing)]
    deficit: i64,
    #[serde(skip_serializing)]
    reached_at: Timestamp,
}

type Place = (i64, Timestamp, Uuid);

const BEST_FIRST: Order<Standing, Place> =
    Order::rising(&["deficit", "reached_at", "holder_id"], Standing::place);

impl Standing {
    fn place(&self) -> Place {
        (self.deficit, self.reached_at, self.id)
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
#[non_exhaustive]
pub enum Period {
    #[default]
    #[serde(alias = "all-time", alias = "allTime")]
    All,
    /// From Monday, in Istanbul.
    #[serde(alias = "week")]
    Weekly,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Centre {
    Me,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Around {
    /// Puts the caller in the middle of the first page, if they are on the board.
    #[param(inline)]
    around: Option<Centre>,
}

/// The rows of a board that a request asks for.
pub struct View {
    window: Window<Standing, Place>,
    is_centred: bool,
}

impl Around {
    pub fn view(self, page: Page) -> ApiResult<View> {
        let window = page.window(BEST_FIRST)?;
        Ok(View { is_centred: self.around.is_some() && window.is_first(), window })
    }
}

/// SQL for a board's rows, and for who holds them. Only constants and UUIDs are written into it.
pub struct Board {
    rows: String,
    holders: &'static str,
    /// Which rows are the caller's.
    mine: String,
    is_timed: bool,
    /// The rank of the place `$1, $2, $3`, on a board that may be too long to count.
    rank: Option<String>,
}

impl Board {
    pub fn solo(period: Period) -> Self {
        Self::of_totals(&named("solo", period))
    }

    /// `me` is the caller's best placed team, unless one of theirs is given.
    pub fn teams(period: Period, own: Option<TeamId>) -> Self {
        Self::of_totals(&named("teams", period)).held_by_teams(own)
    }

    pub fn tournament(id: TournamentId) -> Self {
        Self::of_players(format!("tournament_standings('{id}')")).held_by_teams(None)
    }

    pub fn event(id: EventId, own: Option<TeamId>) -> Self {
        Self::of_totals(&format!("event_board('{id}')")).held_by_teams(own)
    }

    /// Among everybody, or among a team's members.
    pub fn level(id: LevelId, among: Option<TeamId>) -> Self {
        let members = among.map_or_else(String::new, |team| {
            format!("and user_id = any (array(select user_id from team_members where team_id = '{team}'))")
        });
        let rows = format!(
            "(select user_id as holder_id, points, seconds as deficit, reached_at from level_times
              where level_id = '{id}' and not is_hidden {members})"
        );
        let rank = among.is_none().then(|| {
            format!(
                "select ({} and deficit = $1) + coalesce(sum(players), 0)::bigint
                 from level_time_counts where level_id = '{id}' and seconds < $1",
                count_down_to_own(&rows)
            )
        });
        Self { is_timed: true, rank, ..Self::of_players(rows) }
    }

    fn of_totals(board: &str) -> Self {
        let rows = format!(
            "(select holder_id, points, deficit, reached_at from standings where board = {board} and not is_hidden)"
        );
        Self { rank: Some(format!("select rank_on({board}, $1, $2, $3)")), ..Self::of_players(rows) }
    }

    fn of_players(rows: String) -> Self {
        Self {
            rows,
            holders: "users",
            mine: "holder_id = caller_id()".to_owned(),
            is_timed: false,
            rank: None,
        }
    }

    fn held_by_teams(self, own: Option<TeamId>) -> Self {
        let which = own.map_or_else(String::new, |team| format!("where team = '{team}'"));
        let mine = format!("holder_id = any (array(select team from my_teams() team {which}))");
        Self { holders: "teams", mine, ..self }
    }

    /// For the referee or the host, who can read everybody's names.
    pub async fn read(&self, tx: &Tx, View { mut window, is_centred }: View) -> Result<Leaderboard, DbError> {
        let Self { rows, holders, mine, is_timed, .. } = self;
        let select = |rest: &str| {
            format!(
                "select id, name, upper(left(md5(id::text || extract(epoch from created_at)), 6)) as tag, points, deficit, reached_at,
                        case when {is_timed} then deficit end as seconds
                 from (select holder_id, points, deficit, reached_at from {rows} board where {rest}) page
                 join {holders} on id = holder_id order by deficit, reached_at, holder_id"
            )
        };
        let mut me: Option<Standing> = tx
            .optional(&select(&format!("{mine} order by deficit, reached_at, holder_id limit 1")), &[])
            .await?;
        if let Some(me) = me.as_ref().filter(|_| is_centred) {
            let above = self.place_above(tx, me.place(), window.rows() / 2).await?;
            window = window.starting_after(above);
        }
        let page = window.read(tx, select, &[]).await?;
        let mut entries = page.rows;
        let mine_on_page = entries.iter().position(|entry| me.as_ref().is_some_and(|me| me.id == entry.id));
        let unranked = entries.first_mut().into_iter().chain(me.as_mut().filter(|_| mine_on_page.is_none()));
        // Ranks are counted on every page, and not carried in the cursor, where they would go stale.
        let sql = self.rank.clone().unwrap_or_else(|| count_down_to_own(rows));
        for standing in unranked.collect::<Vec<_>>() {
            standing.rank = tx.value(&sql, &[&standing.deficit, &standing.reached_at, &standing.id]).await?;
        }
        for below in 1..entries.len() {
            entries[below].rank = entries[below - 1].rank + 1;
        }
        if let Some((me, index)) = me.as_mut().zip(mine_on_page) {
            me.rank = entries[index].rank;
        }
        Ok(Leaderboard { entries, me, next_cursor: page.next_cursor })
    }

    /// The place that has so many rows between itself and `own`.
    async fn place_above(&self, tx: &Tx, own: Place, between: i64) -> Result<Option<Place>, DbError> {
        let sql = format!(
            "select deficit, reached_at, holder_id from {} board where (deficit, reached_at, holder_id) < ($1, $2, $3)
             order by deficit desc, reached_at desc, holder_id desc offset $4 limit 1",
            self.rows
        );
        tx.optional(&sql, &[&own.0, &own.1, &own.2, &between]).await
    }
}

fn named(kind: &str, period: Period) -> String {
    match period {
        Period::All => format!("'{kind}'"),
        Period::Weekly => format!("weekly_board('{kind}', now())"),
    }
}

fn count_down_to_own(rows: &str) -> String {
    format!("select count(*) from {rows} board where (deficit, reached_at, holder_id) <= ($1, $2, $3)")
}

/// Keeps ranks and the stock cheap to read. It changes no figure.
pub async fn fold_counts(database: &Database) -> Result<(), DbError> {
    database.writing(Host(None), async |tx| tx.execute("select fold_counts()", &[]).await.map(drop)).await
}
