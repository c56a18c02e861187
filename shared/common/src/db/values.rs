//! Rust values as typed parameters.

use std::error::Error;

use bytes::BytesMut;
use jiff::Timestamp;
use jiff::civil::Date;
pub use tokio_postgres::types::Json;
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, accepts, to_sql_checked};
use uuid::Uuid;

use crate::ids;

/// A parameter that knows its SQL type.
pub trait Param: ToSql + Sync {
    fn sql_type(&self) -> Type;
}

impl<T: Typed + ToSql + Sync> Param for T {
    fn sql_type(&self) -> Type {
        T::TYPE
    }
}

pub trait Typed {
    const TYPE: Type;
    const ARRAY: Type = Type::ANYARRAY;
}

macro_rules! typed {
    ($($rust:ty => $single:ident, $array:ident;)+) => {
        $(impl Typed for $rust {
            const TYPE: Type = Type::$single;
            const ARRAY: Type = Type::$array;
        })+
    };
}

typed! {
    bool => BOOL, BOOL_ARRAY;
    i32 => INT4, INT4_ARRAY;
    i64 => INT8, INT8_ARRAY;
    f64 => FLOAT8, FLOAT8_ARRAY;
    str => TEXT, TEXT_ARRAY;
    String => TEXT, TEXT_ARRAY;
    Uuid => UUID, UUID_ARRAY;
    Timestamp => TIMESTAMPTZ, TIMESTAMPTZ_ARRAY;
    Date => DATE, DATE_ARRAY;
}

impl<T> Typed for Json<T> {
    const TYPE: Type = Type::JSONB;
    const ARRAY: Type = Type::JSONB_ARRAY;
}

impl<T: Typed + ?Sized> Typed for &T {
    const TYPE: Type = T::TYPE;
    const ARRAY: Type = T::ARRAY;
}

impl<T: Typed> Typed for Option<T> {
    const TYPE: Type = T::TYPE;
    const ARRAY: Type = T::ARRAY;
}

impl<T: Typed> Typed for Vec<T> {
    const TYPE: Type = T::ARRAY;
}

impl<T: Typed> Typed for [T] {
    const TYPE: Type = T::ARRAY;
}

macro_rules! stored_as_uuid {
    ($($id:ident),+) => {$(
        typed! { ids::$id => UUID, UUID_ARRAY; }

        impl ToSql for ids::$id {
            fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Result<IsNull, Box<dyn Error + Send + Sync>> {
                Uuid::from(*self).to_sql(kind, out)
            }

            accepts!(UUID);
            to_sql_checked!();
        }

        impl FromSql<'_> for ids::$id {
            fn from_sql(kind: &Type, raw: &[u8]) -> Result<Self, Box<dyn Error + Send + Sync>> {
                Uuid::from_sql(kind, raw).map(Self::from)
            }

            accepts!(UUID);
        }
    )+};
}

ids::for_every_id!(stored_as_uuid);
