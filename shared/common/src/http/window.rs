//! Reading one page of a list, for every list.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{ApiResult, Page};
use crate::db::{DbError, Param, Tx};

/// How a list is sorted: by columns that tell its rows apart, and the same values from a row.
pub struct Order<T, K> {
    columns: &'static [&'static str],
    is_falling: bool,
    key: fn(&T) -> K,
}

impl<T, K> Order<T, K> {
    pub const fn rising(columns: &'static [&'static str], key: fn(&T) -> K) -> Self {
        Self { columns, is_falling: false, key }
    }

    pub const fn falling(columns: &'static [&'static str], key: fn(&T) -> K) -> Self {
        Self { columns, is_falling: true, key }
    }
}

/// A place in an [`Order`], with a parameter for each of its columns.
pub trait SortKey: Serialize + DeserializeOwned {
    fn params(&self) -> Vec<&dyn Param>;

    /// Postgres knows no years as early as the earliest that a cursor can hold.
    fn storable(self) -> Self {
        self
    }
}

impl SortKey for i64 {
    fn params(&self) -> Vec<&dyn Param> {
        vec![self]
    }
}

impl SortKey for Date {
    fn params(&self) -> Vec<&dyn Param> {
        vec![self]
    }

    fn storable(self) -> Self {
        self.max(Self::ZERO)
    }
}

impl<I: Param + Serialize + DeserializeOwned> SortKey for (i64, I) {
    fn params(&self) -> Vec<&dyn Param> {
        vec![&self.0, &self.1]
    }
}

impl<I: Param + Serialize + DeserializeOwned> SortKey for (Timestamp, I) {
    fn params(&self) -> Vec<&dyn Param> {
        vec![&self.0, &self.1]
    }

    fn storable(self) -> Self {
        (self.0.max(Timestamp::UNIX_EPOCH), self.1)
    }
}

impl<I: Param + Serialize + DeserializeOwned> SortKey for (i64, Timestamp, I) {
    fn params(&self) -> Vec<&dyn Param> {
        vec![&self.0, &self.1, &self.2]
    }

    fn storable(self) -> Self {
        (self.0, self.1.max(Timestamp::UNIX_EPOCH), self.2)
    }
}

/// The rows of one list that a request asks for.
pub struct Window<T, K> {
    page: Page,
    order: Order<T, K>,
    after: Option<K>,
    rows_to_fetch: i64,
}

pub struct Paged<T> {
    pub rows: Vec<T>,
    pub next_cursor: Option<String>,
}

impl Page {
    /// Refuses a limit or a cursor that is not valid for this list.
    #[expect(clippy::disallowed_methods, reason = "the one reader of pages")]
    pub fn window<T, K: SortKey>(self, order: Order<T, K>) -> ApiResult<Window<T, K>> {
        Ok(Window { rows_to_fetch: self.fetch()?, after: self.after()?.map(K::storable), order, page: self })
    }
}

impl<T, K: SortKey> Window<T, K> {
    pub fn is_first(&self) -> bool {
        self.after.is_none()
    }

    pub fn rows(&self) -> i64 {
        self.rows_to_fetch - 1
    }

    pub fn starting_after(self, after: Option<K>) -> Self {
        Self { after, ..self }
    }

    /// `query` is given the last condition of its `where`, with the order and the limit.
    pub async fn read(
        &self,
        tx: &Tx,
        query: impl FnOnce(&str) -> String,
        params: &[&dyn Param],
    ) -> Result<Paged<T>, DbError>
    where
        T: DeserializeOwned,
    {
        let (clause, params) = self.clause(params);
        Ok(self.cut(tx.all(&query(&clause), &params).await?))
    }

    /// For rows that another function reads: that end of the `where`, and all parameters.
    pub fn clause<'a>(&'a self, params: &[&'a dyn Param]) -> (String, Vec<&'a dyn Param>) {
        let Order { columns, is_falling, .. } = self.order;
        let (beyond, direction) = if is_falling { ("<", " desc") } else { (">", "") };
        let key = self.after.as_ref().map(K::params).unwrap_or_default();
        let places: Vec<String> = (1..=key.len()).map(|place| format!("${}", params.len() + place)).collect();
        let condition = match self.after {
            Some(_) => format!("({}) {beyond} ({})", columns.join(", "), places.join(", ")),
            None => "true".to_owned(),
        };
        let order: Vec<String> = columns.iter().map(|column| format!("{column}{direction}")).collect();
        (
            format!("{condition} order by {} limit {}", order.join(", "), self.rows_to_fetch),
            [params, &key].concat(),
        )
    }

    pub fn cut(&self, mut rows: Vec<T>) -> Paged<T> {
        Paged { next_cursor: self.page.cut(&mut rows, self.order.key), rows }
    }
}
