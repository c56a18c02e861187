//! Keyset pages. A cursor is the last row's sort key, so rows that come and go shift nothing.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::{ApiResult, Body, Problem};

pub const MAX_PAGE_ROWS: u32 = 100;
const DEFAULT_PAGE_ROWS: u32 = 50;

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// Rows a page.
    #[param(minimum = 1, maximum = 100, default = 50)]
    limit: Option<u32>,
    /// From the page before.
    cursor: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Cursor<K> {
    after: K,
}

impl Page {
    pub fn is_asked_for(&self) -> bool {
        self.limit.is_some() || self.cursor.is_some()
    }

    /// How many rows to fetch: one more than the page, to learn whether another follows.
    pub fn fetch(&self) -> ApiResult<i64> {
        match self.limit.unwrap_or(DEFAULT_PAGE_ROWS) {
            limit @ 1..=MAX_PAGE_ROWS => Ok(i64::from(limit) + 1),
            _ => Err(Problem::InvalidLimit.into()),
        }
    }

    /// The key that the page starts after.
    pub fn after<K: DeserializeOwned>(&self) -> ApiResult<Option<K>> {
        let Some(cursor) = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()) else {
            return Ok(None);
        };
        let parsed =
            BASE64_URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|json| Body::<Cursor<K>>::parse(&json).ok());
        parsed.map(|Body(cursor)| Some(cursor.after)).ok_or_else(|| Problem::InvalidCursor.into())
    }

    /// The same, for a list in order of time and id.
    pub fn after_time(&self) -> ApiResult<(Option<jiff::Timestamp>, Option<uuid::Uuid>)> {
        // Postgres knows no years as early as the earliest that parse.
        Ok(self.after()?.map(|(time, id)| (jiff::Timestamp::UNIX_EPOCH.max(time), id)).unzip())
    }

    /// Cuts fetched rows to the page, and gives the cursor of the next one.
    pub fn cut<T, K: Serialize>(&self, rows: &mut Vec<T>, key: impl FnOnce(&T) -> K) -> Option<String> {
        let limit = self.limit.unwrap_or(DEFAULT_PAGE_ROWS) as usize;
        if rows.len() <= limit {
            return None;
        }
        rows.truncate(limit);
        let json = serde_json::to_vec(&Cursor { after: key(rows.last()?) }).ok()?;
        Some(BASE64_URL_SAFE_NO_PAD.encode(json))
    }
}
