//! Rows straight into Rust types: a struct by column name, a tuple by position.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::value::SeqDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Error;
use serde_json::value::RawValue;
use tokio_postgres::Row;
use tokio_postgres::types::{FromSql, Json, Type};
use uuid::Uuid;

use super::DbError;

pub(super) fn record<T: DeserializeOwned>(row: &Row) -> Result<T, DbError> {
    T::deserialize(Columns { row, next: 0 }).map_err(|error| DbError::Unexpected(error.into()))
}

pub(super) fn first<T: DeserializeOwned>(row: &Row) -> Result<T, DbError> {
    let value = Columns { row, next: 0 }.next_value_seed(std::marker::PhantomData);
    value.map_err(|error| DbError::Unexpected(error.into()))
}

struct Columns<'a> {
    row: &'a Row,
    next: usize,
}

impl<'de> Deserializer<'de> for Columns<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for Columns<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        // Of two columns with one name, as a join gives, the later counts.
        let columns = self.row.columns();
        let is_shadowed =
            |at: usize| columns[at + 1..].iter().any(|later| later.name() == columns[at].name());
        self.next = (self.next..columns.len()).find(|&at| !is_shadowed(at)).unwrap_or(columns.len());
        columns.get(self.next).map(|column| seed.deserialize(column.name().into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.next += 1;
        match self.row.try_get(self.next - 1).map_err(Error::custom)? {
            Cell::Json(document) => seed.deserialize(document),
            cell => seed.deserialize(cell),
        }
    }
}

impl<'de> SeqAccess<'de> for Columns<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        (self.next < self.row.len()).then(|| self.next_value_seed(seed)).transpose()
    }
}

enum Cell<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(&'a str),
    /// An id, a time or a day, which `serde` reads from text.
    Written(String),
    List(Vec<Self>),
    Json(&'a RawValue),
}

impl<'a> FromSql<'a> for Cell<'a> {
    fn from_sql(kind: &Type, raw: &'a [u8]) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        Ok(match *kind {
            Type::BOOL => Self::Bool(bool::from_sql(kind, raw)?),
            Type::INT2 => Self::Integer(i16::from_sql(kind, raw)?.into()),
            Type::INT4 => Self::Integer(i32::from_sql(kind, raw)?.into()),
            Type::INT8 => Self::Integer(i64::from_sql(kind, raw)?),
            Type::FLOAT8 => Self::Float(f64::from_sql(kind, raw)?),
            Type::UUID => Self::Written(Uuid::from_sql(kind, raw)?.to_string()),
            Type::TIMESTAMPTZ => Self::Written(Timestamp::from_sql(kind, raw)?.to_string()),
            Type::DATE => Self::Written(Date::from_sql(kind, raw)?.to_string()),
            Type::JSON | Type::JSONB => Self::Json(Json::from_sql(kind, raw)?.0),
            _ if <&str>::accepts(kind) => Self::Text(<&str>::from_sql(kind, raw)?),
            _ if Vec::<Self>::accepts(kind) => Self::List(Vec::from_sql(kind, raw)?),
            _ => return Err(format!("a column of type {kind} needs a cast").into()),
        })
    }

    fn from_sql_null(_: &Type) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        Ok(Self::Null)
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl<'de> IntoDeserializer<'de, Error> for Cell<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Cell<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Null => visitor.visit_unit(),
            Self::Bool(value) => visitor.visit_bool(value),
            Self::Integer(value) => visitor.visit_i64(value),
            Self::Float(value) => visitor.visit_f64(value),
            Self::Text(text) => visitor.visit_borrowed_str(text),
            Self::Written(text) => visitor.visit_string(text),
            Self::List(cells) => SeqDeserializer::new(cells.into_iter()).deserialize_any(visitor),
            Self::Json(document) => document.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if matches!(self, Self::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Text(name) => visitor.visit_enum(name.into_deserializer()),
            other => other.deserialize_any(visitor),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}
