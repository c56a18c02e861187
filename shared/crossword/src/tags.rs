//! The sets of tags in a lexicon. Thousands of words and clues share a few, so each is kept once.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(crate) struct TagsId(u32);

#[derive(Default)]
pub(crate) struct TagSets {
    sets: Vec<Vec<String>>,
    ids: FxHashMap<Vec<String>, TagsId>,
}

impl TagSets {
    pub fn keep(&mut self, tags: Vec<String>) -> TagsId {
        *self.ids.entry(tags).or_insert_with_key(|tags| {
            self.sets.push(tags.clone());
            TagsId(self.sets.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn get(&self, id: TagsId) -> &[String] {
        &self.sets[id.0 as usize]
    }
}
