//! A place in a pack, as the generator sees it.

use kare_common::db::{DbError, Tx};
use kare_common::ids::{LevelId, PackId, PlaceId};
use kare_contracts::{Difficulty, Profile};
use kare_crossword::{Lexicon, Track, ramp};
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Place {
    pack_id: PackId,
    position: i32,
    step: Option<u32>,
    difficulty: Difficulty,
    ordered: u32,
    from_difficulty: Difficulty,
    to_difficulty: Difficulty,
}

const PLACES: &str = "select pack_id, position, step, difficulty, ordered, from_difficulty, to_difficulty
    from pack_places join packs on packs.id = pack_id";

impl Place {
    pub async fn get(tx: &Tx, id: PlaceId) -> Result<Option<Self>, DbError> {
        tx.optional(&format!("{PLACES} where pack_places.id = $1"), &[&id]).await
    }

    pub async fn vacated_by(tx: &Tx, rejected: LevelId) -> Result<Option<Self>, DbError> {
        tx.optional(
            &format!("{PLACES} where rejected @> array[$1] order by created_at limit 1"),
            &[&rejected],
        )
        .await
    }

    /// `profiles` runs from easy to expert.
    pub fn profile(&self, profiles: &[Profile]) -> Profile {
        match self.step {
            Some(step) => {
                ramp::profile_at(profiles, self.from_difficulty, self.to_difficulty, step, self.ordered)
            }
            None => profiles[self.difficulty as usize].clone(),
        }
    }

    /// What the pack's other places hold.
    pub async fn track(&self, tx: &Tx, lexicon: &Lexicon) -> Result<Track, DbError> {
        let sql =
            "select abs(position - $2), answer, definition from pack_places join level_words using (level_id)
                   where pack_id = $1 and position <> $2";
        let rows = tx.rows(sql, &[&self.pack_id, &self.position]).await?;
        Ok(Track::around_place(rows.iter().filter_map(|row| {
            let word = lexicon.find(row.get(1))?;
            let clue = row.get::<_, Option<&str>>(2).and_then(|text| lexicon.find_clue(word, text));
            Some((row.get::<_, i32>(0) as u32, word, clue))
        })))
    }
}
