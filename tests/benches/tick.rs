//! Warm ticks with their database, beside another build and the engine alone, and again with 100,000 stored levels.
//! Also what a level takes in storage and on the wire.

use std::path::Path;
use std::time::{Duration, Instant};

use kare_tests::World;

use crate::against;
use crate::crowd::{copy_levels, durable, send};
use crate::measure::{bundled_lexicon, median, ratio};
use crate::series::Series;

const TICKS: u64 = 600;

/// The two kinds of tick and the engine take turns, so that all three meet the same machine.
pub async fn run(other: &Path) {
    against::ticks(other).await;
    let (few, many) = (World::with_words().await, World::with_words().await);
    few.tick().await;
    many.tick().await;
    let sql = durable(&many.database).await;
    copy_levels(&sql, 0..100_000).await;
    sql.run("insert into level_words select id, word_id, number, direction, start_x, start_y, length, answer, difficulty, definition
             from levels join level_words on level_id <> id;
             insert into generation_jobs (target_difficulty, status, automatic, level_id, created_at)
             select target_difficulty, 'succeeded', true, id, created_at from levels").await;
    sql.run("vacuum analyze").await;
    sql.run("checkpoint").await;

    let lexicon = bundled_lexicon();
    let mut engine = Series::new(&lexicon, Default::default());
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..TICKS {
        engine.add_level();
        for (world, times) in [&few, &many].into_iter().zip(&mut times) {
            let start = Instant::now();
            world.tick().await;
            times.push(start.elapsed());
        }
    }
    sizes(&few).await;
    let [engine, few, many] = [&engine.times, &times[0], &times[1]].map(|times| median(times));
    println!("  median tick {few:.1?}, {:.2} times the engine's {engine:.1?}", ratio(few, engine));
    println!("  with 100,000 stored levels {many:.1?}, {:.2} times that", ratio(many, few));
}

async fn sizes(world: &World) {
    let sql = world.database.owner().await;
    for table in ["levels", "level_words", "generation_jobs"] {
        let each = |size: &str| format!("{size}('{table}') / (select count(*) from levels)");
        let sizes =
            format!("select concat({}, ' bytes, and ', {})", each("pg_table_size"), each("pg_indexes_size"));
        println!("  a level in {table}: {} of indexes", sql.text(&sizes).await);
    }
    let (client, mut bytes) = (reqwest::Client::builder().no_proxy().no_gzip().build().unwrap(), [0, 0]);
    for id in sql.run("update levels set review_status = 'approved' returning id").await {
        for (coding, bytes) in ["gzip", "identity"].into_iter().zip(&mut bytes) {
            let request = client.get(format!("{}/api/levels/{id}", world.api_url));
            *bytes += send(request.header("accept-encoding", coding)).await.len();
        }
    }
    let [packed, plain] = bytes.map(|sum| sum as f64 / (TICKS + 1) as f64);
    println!("  a level on the wire: {packed:.0} bytes gzipped, {:.2} of {plain:.0}", packed / plain);
}
