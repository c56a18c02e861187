//! Users and teams, which moderation treats alike.

use jiff::Timestamp;
use jiff::civil::Date;
use kare_common::db::{AdminTx, DbError};
use kare_common::http::{self, ApiResult, Order, Paged, Problem, Window};
use kare_common::ids::{TeamId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

/// The id of a user or of a team.
pub trait AccountId: Copy + Into<Uuid> {
    const TABLE: &str;
    const COLUMNS: &str;
}

impl AccountId for UserId {
    const TABLE: &str = "users";
    const COLUMNS: &str = "id, name, banned, created_at, voided_from, left(md5(row(name, banned, voided_from)::text), 16) as version";
}

impl AccountId for TeamId {
    const TABLE: &str = "teams";
    const COLUMNS: &str = "id, name, banned, created_at, left(md5(row(name, banned)::text), 16) as version";
}

/// A user or a team.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all(serialize = "camelCase"))]
#[schema(rename_all = "camelCase")]
pub struct Account {
    id: Uuid,
    name: String,
    banned: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// The first day of a user's voided awards, if they have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    voided_from: Option<Date>,
    version: String,
}

pub const NEWEST_FIRST: Order<Account, (Timestamp, Uuid)> =
    Order::falling(&["created_at", "id"], |account| (account.created_at, account.id));

const HOLDS_TEXT: &str = "strpos(searched(name), searched($1)) > 0";

/// A common text soon fills a page from the newest accounts, where the index would fetch all its matches.
/// The planner cannot tell, since it takes a name's trigrams for independent.
async fn is_rare<I: AccountId>(tx: &AdminTx, text: &str) -> Result<bool, DbError> {
    let newest = format!("select name from {} order by created_at desc limit 1000", I::TABLE);
    tx.value(&format!("select count(*) < 5 from ({newest}) newest where {HOLDS_TEXT}"), &[&text]).await
}

pub async fn search<I: AccountId>(
    tx: &AdminTx,
    part_of_name: Option<&str>,
    window: &Window<Account, (Timestamp, Uuid)>,
) -> Result<Paged<Account>, DbError> {
    let mut matches = HOLDS_TEXT.to_owned();
    if let Some(text) = part_of_name
        && is_rare::<I>(tx, text).await?
    {
        matches += r#" and trigrams(searched(name)) @> trigrams(searched($1)) collate "C""#;
    }
    let sql = |page: &str| {
        format!("select {} from {} where ($1 is null or {matches}) and {page}", I::COLUMNS, I::TABLE)
    };
    window.read(tx, sql, &[&part_of_name]).await
}

pub async fn get<I: AccountId>(tx: &AdminTx, id: I) -> Result<Option<Account>, DbError> {
    tx.optional(&format!("select {} from {} where id = $1", I::COLUMNS, I::TABLE), &[&id.into()]).await
}

/// Makes a change, unless the account is no longer at the version that was `seen`.
pub async fn change<I: AccountId>(
    tx: &AdminTx,
    id: I,
    seen: Option<&str>,
    write: impl Future<Output = Result<Option<Account>, DbError>>,
) -> ApiResult<Account> {
    let sql = format!("select {} from {} where id = $1 for no key update", I::COLUMNS, I::TABLE);
    let before: Account = tx.optional(&sql, &[&id.into()]).await?.ok_or(Problem::NotFound)?;
    let after = write.await?.ok_or(Problem::NotFound)?;
    http::require_version(seen, &before.version, &after.version)?;
    Ok(after)
}

pub async fn edit<I: AccountId>(
    tx: &AdminTx,
    id: I,
    name: Option<&str>,
    banned: Option<bool>,
) -> Result<Option<Account>, DbError> {
    let sql = format!(
        "update {} set name = coalesce($2, name), banned = coalesce($3, banned) where id = $1 returning {}",
        I::TABLE,
        I::COLUMNS
    );
    tx.optional(&sql, &[&id.into(), &name, &banned]).await
}

/// With no day, none of the user's awards stays void.
pub async fn void_awards(tx: &AdminTx, user: UserId, from: Option<Date>) -> Result<Option<Account>, DbError> {
    tx.execute("select void_awards($1, $2)", &[&user, &from]).await?;
    get(tx, user).await
}

/// In lock order.
pub async fn teams_of(tx: &AdminTx, user: UserId) -> Result<Vec<TeamId>, DbError> {
    tx.column("select team_id from team_members where user_id = $1 order by 1", &[&user]).await
}
