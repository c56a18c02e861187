//! What all routes stand on: the error catalogue, rows and locks.

use std::fmt::Write;

use kare_common::db::{Database, DbError, Guest, Lock};
use kare_common::http::Problem;
use kare_common::ids::TeamId;
use kare_contracts::Difficulty;
use kare_tests::{TestDatabase, repository};
use uuid::Uuid;

#[test]
fn the_docs_table_of_errors_is_the_catalogue() {
    let mut page = String::from(
        "# Errors\n\nEvery refusal, by its `code`. Braces stand for a value. [The API](api.md#errors) has the reply's form.\n\n\
         This table is made from `shared/common/src/http/problem.rs`, which has the Turkish too, by\n\
         `UPDATE_EXPECT=1 cargo test -p kare-tests errors_is_the_catalogue`.\n\n\
         | Code | Status | Sentence |\n|---|---|---|\n",
    );
    for entry in Problem::CATALOGUE {
        writeln!(page, "| `{}` | {} | {} |", entry.code, entry.status.as_u16(), entry.english).unwrap();
    }
    expect_test::expect_file![repository().join("docs/errors.md")].assert_eq(&page);
}

#[tokio::test]
async fn a_row_is_read_into_its_types_and_a_wrong_one_is_an_error() {
    let test = TestDatabase::without_words().await;
    let database = Database::new(&test.function_url("play"), 1).unwrap();
    let sql = "select 7::smallint, 'hard', null::uuid, array[1, 2], '{\"a\": [true]}'::jsonb, null::jsonb";
    type Row = (u8, Difficulty, Option<TeamId>, Vec<u32>, serde_json::Value, Option<Vec<u8>>);
    let row: Row = database.reading(Guest, async |tx| tx.one(sql, &[]).await).await.unwrap();
    assert_eq!(row, (7, Difficulty::Hard, None, vec![1, 2], serde_json::json!({"a": [true]}), None));
    for sql in ["select -1", "select null::integer", "select 1::numeric"] {
        let wrong = database.reading(Guest, async |tx| tx.value::<u8>(sql, &[]).await).await;
        assert!(matches!(wrong, Err(DbError::Unexpected(_))), "{sql}");
    }
}

#[tokio::test]
#[should_panic = "comes before"]
async fn a_lock_out_of_order_fails_at_once() {
    let test = TestDatabase::without_words().await;
    let database = Database::new(&test.function_url("play"), 1).unwrap();
    let backwards = database.writing(Guest, async |tx| {
        tx.hold(Lock::Authoring).await?;
        tx.hold(Lock::Team(Uuid::new_v4().into())).await
    });
    backwards.await.unwrap();
}
