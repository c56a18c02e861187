//! A word's spelling, and mending one that is wrong.

use kare_common::db::AdminTx;
use kare_common::http::{ApiError, ApiResult, Problem};
use kare_common::ids::WordId;
use kare_common::say;
use kare_turkish::{MAX_WORD_LENGTH, SpellingError};
use uuid::Uuid;

use crate::store::clues;
use crate::store::words::{self, StoredWord};

pub fn read(typed: &str) -> ApiResult<String> {
    kare_turkish::spell(typed).map_err(|cause| {
        let detail = match cause {
            SpellingError::ForeignCharacter(sign) => {
                say!("{sign} is not a Turkish letter.", "{sign} Türk alfabesinde yok.")
            }
            SpellingError::TooShort => say!("At least two letters.", "En az iki harf olmalı."),
            SpellingError::TooLong => {
                say!("At most {MAX_WORD_LENGTH} letters.", "En çok {MAX_WORD_LENGTH} harf olabilir.")
            }
        };
        ApiError::from(Problem::InvalidWord { cause: cause.to_string() }).at("word", detail)
    })
}

pub enum Respelled {
    Now(WordId),
    /// By the request that this one repeats.
    Earlier(Box<StoredWord>),
}

/// A spelling that levels hold stays for them, locked so that review warns, beside a new word.
pub async fn change(tx: &AdminTx, old: &StoredWord, spelling: &str) -> ApiResult<Respelled> {
    let successor = WordId::from(Uuid::new_v5(&old.id.into(), spelling.as_bytes()));
    match words::with_spelling(tx, spelling).await? {
        Some(word) if word.id == successor => return Ok(Respelled::Earlier(Box::new(word))),
        Some(word) => return Err(Problem::WordExists { word: word.word }.into()),
        None if words::get(tx, successor).await?.is_some() => return Err(Problem::StaleEdit.into()),
        None => {}
    }
    let mut id = old.id;
    if words::is_in_a_level(tx, old.id).await? {
        id = successor;
        words::copy(tx, old.id, id, spelling).await?;
        clues::copy_to(tx, old.id, id).await?;
        words::set_locked(tx, old.id, true).await?;
    } else {
        words::respell(tx, id, spelling).await?;
    }
    if old.locked || kare_levels::words::is_offensive(spelling) {
        words::set_locked(tx, id, true).await?;
    }
    Ok(Respelled::Now(id))
}
