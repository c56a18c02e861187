//! Packs, their places and the jobs that fill them.

use jiff::Timestamp;
use kare_common::db::{AdminTx, DbError, Json};
use kare_common::http::{Order, Paged, Window};
use kare_common::ids::{LevelId, PackId, PlaceId};
use kare_contracts::{Difficulty, LevelDocument, ReviewStatus};
use kare_levels::levels::documents;
use kare_levels::recipe::Recipe;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

/// A place with no level, and no job at work on one.
const IS_STALLED: &str = "level_id is null and not exists (
    select from generation_jobs job where job.place_id = place.id and status in ('queued', 'running'))";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PackSummary {
    pub id: PackId,
    pub name: String,
    #[schema(value_type = Object)]
    pub metadata: Map<String, Value>,
    pub published: bool,
    pub offline: bool,
    /// How many levels of the published pack before it a player finishes first.
    pub unlock_after: u16,
    from: Difficulty,
    to: Difficulty,
    recipe: Recipe,
    /// How many places it has, how many of them have a level, and how many of those are approved.
    pub places: u32,
    made: u32,
    pub approved: u32,
    /// Why no tick is making its missing levels.
    problem: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

fn summaries() -> String {
    format!(
        "select id, name, metadata, published, offline, unlock_after, from_difficulty as from, to_difficulty as to, recipe, created_at,
                places, made, approved, (
                    select coalesce((select last_error from generation_jobs where place_id = place.id order by created_at desc limit 1),
                                    'The level of this place was deleted.')
                    from pack_places place where pack_id = packs.id and {IS_STALLED} order by position limit 1
                ) as problem
         from packs, lateral (
             select count(*) as places, count(level_id) as made, count(*) filter (where review_status = 'approved') as approved
             from pack_places left join levels on levels.id = level_id where pack_id = packs.id) counts"
    )
}

pub const NEWEST_FIRST: Order<PackSummary, (Timestamp, PackId)> =
    Order::falling(&["created_at", "id"], |pack| (pack.created_at, pack.id));

pub async fn list(
    tx: &AdminTx,
    window: &Window<PackSummary, (Timestamp, PackId)>,
) -> Result<Paged<PackSummary>, DbError> {
    window.read(tx, |page| format!("{} where {page}", summaries()), &[]).await
}

pub async fn get(tx: &AdminTx, id: PackId) -> Result<Option<PackSummary>, DbError> {
    tx.optional(&format!("{} where id = $1", summaries()), &[&id]).await
}

/// Against other editors, until the transaction ends.
pub async fn hold(tx: &AdminTx, id: PackId) -> Result<(), DbError> {
    tx.execute("select from packs where id = $1 for no key update", &[&id]).await.map(drop)
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Place {
    /// From 1.
    position: u32,
    /// The level's. Null until it is made.
    pub id: Option<LevelId>,
    pub review_status: Option<ReviewStatus>,
    /// It stays while rejected levels come and go.
    pub place_id: PlaceId,
    difficulty: Difficulty,
    computed_difficulty_score: Option<u8>,
    /// How many levels were rejected here.
    rejections: u32,
}

pub async fn places(tx: &AdminTx, pack: PackId) -> Result<Vec<Place>, DbError> {
    let sql = "select position, level_id as id, review_status, place.id as place_id, coalesce(target_difficulty, difficulty) as difficulty,
                      computed_difficulty_score, cardinality(rejected) as rejections
               from pack_places place left join levels on levels.id = level_id where pack_id = $1 order by position";
    tx.all(sql, &[&pack]).await
}

pub struct NewPack<'a> {
    pub id: PackId,
    pub name: &'a str,
    pub metadata: &'a Map<String, Value>,
    pub offline: bool,
    pub unlock_after: u16,
    pub climb: [Difficulty; 2],
    pub recipe: &'a Recipe,
    /// Each place's.
    pub difficulties: Vec<&'static str>,
}

/// Says whether the id was new.
pub async fn insert(tx: &AdminTx, new: &NewPack<'_>) -> Result<bool, DbError> {
    let sql = "with pack as (
                   insert into packs (id, name, metadata, offline, from_difficulty, to_difficulty, recipe, ordered, unlock_after)
                   values ($1, $2, $3, $4, $5, $6, $7, cardinality($8), $9) on conflict do nothing returning id
               ), places as (
                   insert into pack_places (pack_id, position, step, difficulty)
                   select id, position, position - 1, difficulty from pack, unnest($8) with ordinality as given (difficulty, position)
               ) select exists (select from pack)";
    let [from, to] = new.climb.map(Difficulty::as_str);
    tx.value(
        sql,
        &[
            &new.id,
            &new.name,
            &Json(new.metadata),
            &new.offline,
            &from,
            &to,
            &Json(new.recipe),
            &new.difficulties,
            &i32::from(new.unlock_after),
        ],
    )
    .await
}

/// Queues a job for each stalled place, in play order.
pub async fn queue_missing(tx: &AdminTx, pack: PackId) -> Result<(), DbError> {
    let sql = format!(
        "insert into generation_jobs (target_difficulty, place_id, recipe, created_at)
         select difficulty, place.id, recipe, now() + position * interval '1 microsecond'
         from pack_places place join packs on packs.id = pack_id where pack_id = $1 and {IS_STALLED}"
    );
    tx.execute(&sql, &[&pack]).await.map(drop)
}

pub async fn save(tx: &AdminTx, pack: &PackSummary) -> Result<(), DbError> {
    let sql = "update packs set name = $2, metadata = $3, published = $4, unlock_after = $5 where id = $1";
    tx.execute(
        sql,
        &[&pack.id, &pack.name, &Json(&pack.metadata), &pack.published, &i32::from(pack.unlock_after)],
    )
    .await
    .map(drop)
}

/// A new place at the end. Nothing unless the level is approved for solo play or for packs.
pub async fn append(tx: &AdminTx, pack: PackId, level: LevelId) -> Result<Option<PlaceId>, DbError> {
    let sql = "insert into pack_places (pack_id, position, difficulty, level_id)
               select $1, 1 + (select coalesce(max(position), 0) from pack_places where pack_id = $1), target_difficulty, id
               from levels where id = $2 and review_status = 'approved' and coalesce(exact_audience, audience) in ('solo', 'pack')
               for no key update returning id";
    Ok(tx.column(sql, &[&pack, &level]).await?.pop())
}

/// Whether an offline pack holds the level, or a published one ever did.
pub async fn is_offline_level(tx: &AdminTx, level: LevelId) -> Result<bool, DbError> {
    tx.value("select is_offline_level($1)", &[&level]).await
}

/// Whether the level can be met where solves are ranked.
pub async fn is_ranked_level(tx: &AdminTx, level: LevelId) -> Result<bool, DbError> {
    let sql = "select exact_audience is distinct from 'pack'
                   or exists (select from pack_places join packs on packs.id = pack_id where level_id = $1 and not offline)
               from levels where id = $1";
    tx.value(sql, &[&level]).await
}

/// Numbers these places from 1, and deletes the pack's others with their jobs.
pub async fn arrange(tx: &AdminTx, pack: PackId, places: &Vec<PlaceId>) -> Result<(), DbError> {
    let sql = "with dropped as (delete from pack_places where pack_id = $1 and id <> all ($2))
               update pack_places set position = array_position($2, id) where id = any ($2) and position <> array_position($2, id)";
    tx.execute(sql, &[&pack, places]).await.map(drop)
}

pub async fn delete(tx: &AdminTx, id: PackId) -> Result<(), DbError> {
    tx.execute("delete from packs where id = $1", &[&id]).await.map(drop)
}

/// The levels at these positions, in play order.
pub async fn levels(
    tx: &AdminTx,
    pack: PackId,
    first: i64,
    last: i64,
) -> Result<Vec<LevelDocument>, DbError> {
    let clause =
        "join (select level_id as placed, position from pack_places where pack_id = $1) places on placed = id
                  where position between $2 and $3 order by position";
    documents(tx, clause, &[&pack, &first, &last]).await
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PackPosition {
    id: PackId,
    name: String,
    published: bool,
    position: u32,
}

pub async fn holding(tx: &AdminTx, level: LevelId) -> Result<Vec<PackPosition>, DbError> {
    let sql = "select packs.id, name, published, position from pack_places join packs on packs.id = pack_id
               where level_id = $1 order by created_at";
    tx.all(sql, &[&level]).await
}
