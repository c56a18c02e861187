//! All that one level is made from, read from the database and owned, so that it can move to a
//! thread that may block.

use kare_common::db::{DbError, Tx};
use kare_common::ids::PlaceId;
use kare_contracts::{Difficulty, Layout, LevelDocument, Profile, ProfileSettings};
use kare_crossword::{BankWord, Brief, Request, Track, Word, WordId, clue};

use crate::packs::Place;
use crate::pool::{Pool, PoolCache};
use crate::profiles;
use crate::recipe::{Recipe, RecipeError};
use crate::stored_bank::StoredBank;

#[derive(Clone)]
#[non_exhaustive]
pub struct Commission {
    pub pool: Pool,
    pub profile: Profile,
    pub settings: ProfileSettings,
    /// Words that the level may hold although they are not listed.
    pub guests: Vec<String>,
    pack: Option<Track>,
    theme: Option<String>,
    chosen: Vec<WordId>,
}

#[derive(Debug, thiserror::Error)]
pub enum CommissionError {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(transparent)]
    Database(#[from] DbError),
}

impl Commission {
    pub fn new(pool: Pool, profile: Profile, settings: ProfileSettings) -> Self {
        Self { pool, profile, settings, guests: Vec::new(), pack: None, theme: None, chosen: Vec::new() }
    }

    pub async fn for_job(
        tx: &Tx,
        pools: &PoolCache,
        difficulty: Difficulty,
        recipe: &Recipe,
        place: Option<PlaceId>,
    ) -> Result<Self, CommissionError> {
        let place = match place {
            Some(id) => Place::get(tx, id).await?,
            None => None,
        };
        let (profile, mut settings) = match &place {
            Some(place) => {
                let profile = place.profile(&profiles::all(tx).await?);
                let settings = profiles::settings(tx, profile.name).await?;
                (profile, settings)
            }
            None => (profiles::get(tx, difficulty).await?, profiles::settings(tx, difficulty).await?),
        };
        if place.is_some() {
            // A pack's levels are alike, whatever each difficulty's rotation makes.
            (settings.layout, settings.size) = (Layout::Kare, None);
        }
        let settings = recipe.applied_to(settings)?;
        let guests = guests(tx, recipe, &profile, &settings).await?;
        let mut commission = Self::with_guests(tx, pools, profile, settings, guests, place).await?;
        commission.theme.clone_from(&recipe.theme);
        Ok(commission)
    }

    /// For a level like `old`, which keeps any of its words that are not listed.
    pub(crate) async fn for_repair(tx: &Tx, pools: &PoolCache, old: &LevelDocument) -> Result<Self, DbError> {
        let mut profile = profiles::get(tx, old.difficulty).await?;
        profile.ratios = old.features.ratios.unwrap_or(profile.ratios);
        let mut settings = profiles::settings(tx, old.difficulty).await?;
        settings.layout = old.features.layout.unwrap_or_default();
        let is_usual = old.features.layout.is_none()
            && profile.word_range(old.content.grid_size).contains(&old.content.word_count);
        settings.size = (!is_usual).then(|| old.shape());

        let sql = "select answer, taken.difficulty, question_of(clues_json, direction, number)
                   from level_words taken join levels on levels.id = level_id join words on words.id = word_id
                   where level_id = $1 and words.language <> 'tr'";
        let guest = |(text, tier, question): (String, Difficulty, String)| {
            BankWord::from(Word { text, tier, clue: Some(clue::bare(&question).to_owned()), obscure: false })
        };
        let guests = tx.all(sql, &[&old.id]).await?.into_iter().map(guest).collect();
        let place = Place::vacated_by(tx, old.id.into()).await?;
        let mut commission = Self::with_guests(tx, pools, profile, settings, guests, place).await?;
        commission.theme.clone_from(&old.features.theme);
        // A chosen word starts a line, and an author's words stand anywhere. They stay where they can.
        if !old.auto_generated {
            commission.chosen.clear();
        }
        Ok(commission)
    }

    async fn with_guests(
        tx: &Tx,
        pools: &PoolCache,
        profile: Profile,
        settings: ProfileSettings,
        guests: Vec<BankWord>,
        place: Option<Place>,
    ) -> Result<Self, DbError> {
        let names: Vec<String> = guests.iter().map(|guest| guest.word.text.clone()).collect();
        let pool =
            if guests.is_empty() { pools.load(tx).await? } else { Pool::with_guests(tx, guests).await? };
        let pack = match place {
            Some(place) => Some(place.track(tx, &pool.lexicon).await?),
            None => None,
        };
        let chosen = names.iter().filter_map(|name| pool.lexicon.find(name)).collect();
        Ok(Self { guests: names, pack, chosen, ..Self::new(pool, profile, settings) })
    }

    pub(crate) fn release(&mut self, words: &[WordId]) {
        self.chosen.retain(|word| !words.contains(word));
    }

    pub fn brief(&self, seed: u64) -> Brief<'_> {
        let Self { pool, profile, settings, pack, .. } = self;
        let request = Request::new(&pool.lexicon, &pool.history, profile, pool.now.as_second(), seed);
        let mut brief = Brief::new(request, settings, pack.as_ref().unwrap_or(pool.track(profile.name)));
        (brief.checked, brief.theme, brief.chosen) = (pool.checked(), self.theme.as_deref(), &self.chosen);
        brief
    }

    /// The next level's number within its difficulty, unless it is for a pack.
    pub fn number_in_difficulty(&self) -> Option<u64> {
        self.pack.is_none().then(|| self.pool.track(self.profile.name).levels() + 1)
    }
}

async fn guests(
    tx: &Tx,
    recipe: &Recipe,
    profile: &Profile,
    settings: &ProfileSettings,
) -> Result<Vec<BankWord>, CommissionError> {
    if recipe.with.is_empty() {
        return Ok(Vec::new());
    }
    let listed = StoredBank::read(tx, Some(&recipe.spellings())).await?.words;
    Ok(recipe.guests(&listed, std::slice::from_ref(profile), settings)?)
}

/// Refuses at once what no tick could make. A pack's recipe has no one difficulty, and no chosen words.
pub async fn check(tx: &Tx, difficulty: Option<Difficulty>, recipe: &Recipe) -> Result<(), CommissionError> {
    match difficulty {
        None => drop(recipe.applied_to(ProfileSettings::default())?),
        Some(difficulty) => {
            let settings = recipe.applied_to(profiles::settings(tx, difficulty).await?)?;
            guests(tx, recipe, &profiles::get(tx, difficulty).await?, &settings).await?;
        }
    }
    let sql = "select $1 is null or exists (select from words where language = 'tr' and tags ? $1)";
    Ok(recipe.require_theme(tx.value(sql, &[&recipe.theme]).await?)?)
}
