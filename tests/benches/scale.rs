//! A million players and 500,000 levels, beside a hundredth of each; then a day's requests on them.

use std::time::Instant;

use crate::crowd::{Crowd, FIRST, USER, against, copy_levels, mark_ranks};
use crate::{day, player_loop};

/// Those who have teams, and send the requests. They are the newest, and the last on the boards.
const CALLERS: u64 = 5_000;

const TURNS: u64 = 100;

const FIRST_NAMES: &str =
    "array['Ayşe', 'Mehmet', 'Zeynep', 'Ali', 'Elif', 'Çağrı', 'Işıl', 'Ömer', 'Deniz', 'İpek']";

/// Half keep the name that they were given. Most have few points, so ties are long. A fifth played this week.
async fn town(players: u64) -> Crowd {
    let crowd = Crowd::new(CALLERS, false).await;
    crowd.sql.run(&player_loop::history()).await;
    copy_levels(&crowd.sql, CALLERS..players / 2).await;
    let others = format!(
        "create temporary table surnames as select row_number() over (order by word) as place, initcap(word) as surname from words;
         update users set name = 'Oyuncu ' || upper(right(md5(id::text), 4)), created_at = now() - right(id::text, 11)::bigint * interval '30 s';
         update users set name = ({FIRST_NAMES})[1 + place / 2 % 10] || ' ' || surname from surnames
         where place = right(id::text, 11)::bigint and place % 2 = 1;
         insert into users (id, name, created_at)
         select ('{USER}' || {FIRST} + n)::uuid,
                case n % 2 when 0 then 'Oyuncu ' || upper(right(md5(n::text), 4)) else ({FIRST_NAMES})[1 + n / 2 % 10] || ' ' || surname end,
                now() - n * interval '30 s'
         from generate_series({CALLERS}, {players} - 1) n join surnames on place = 1 + n % 20011;
         insert into standings (board, holder_id, points, reached_at)
         select board, id, case when n < {CALLERS} then 100 else 100 * (1000 / (1 + n * 7919 % 1000)) end, created_at
         from users, lateral (select right(id::text, 11)::bigint as n) numbers, unnest(array['solo', weekly_board('solo', now())]) board
         where board = 'solo' or n % 5 = 0;
         truncate level_counts;
         insert into level_counts
         select target_difficulty, stock_state(review_status, audience, exact_audience), count(*) from levels group by 1, 2"
    );
    crowd.sql.run(&others).await;
    mark_ranks(&crowd.sql).await;
    // A minute's awards at the peak, which no fold has gathered.
    let minute = format!(
        "set session_replication_role = origin;
         select add_points('solo', ('{USER}' || {FIRST} + n)::uuid, 100, now(), false) from generate_series({CALLERS}, {players} - 1, 500) n"
    );
    for sql in [minute.as_str(), "vacuum analyze", "checkpoint"] {
        crowd.sql.run(sql).await;
    }
    crowd
}

pub async fn run() {
    let towns = [town(1_000_000).await, town(10_000).await];
    for path in ["/api/leaderboards/solo", "/api/leaderboards/solo?around=me"] {
        against(path, TURNS, |turn| towns.each_ref().map(|town| town.get(path, 37 * turn))).await;
    }
    let searches =
        ["oyuncu 3f2a", "zeynep kale", "zeynep", "bulunmaz"].map(|text| format!("/admin/users?q={text}"));
    for path in searches.iter().map(String::as_str).chain(["/admin/stock"]) {
        against(path, TURNS, |_| towns.each_ref().map(|town| town.as_admin(path))).await;
    }
    for sql in ["select fold_counts()", "reindex index users_by_name"] {
        let start = Instant::now();
        towns[0].sql.run(sql).await;
        println!("  {sql}: {:.1?}", start.elapsed());
    }
    day::run(&towns[0]).await;
}
