//! The sets of tags in a lexicon. Thousands of words and clues share a few, so each is kept once.

use std::ops::Range;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(crate) struct TagsId(u32);

/// Packed, since a string kept from a list would pin the freed memory around it.
#[derive(Default)]
pub(crate) struct TagSets {
    texts: String,
    tags: Vec<Range<usize>>,
    sets: Vec<Range<usize>>,
}

/// The sets that are kept so far.
pub(crate) type SeenTags = FxHashMap<Vec<String>, TagsId>;

impl TagSets {
    pub fn keep(&mut self, set: Vec<String>, seen: &mut SeenTags) -> TagsId {
        *seen.entry(set).or_insert_with_key(|set| {
            self.sets.push(self.tags.len()..self.tags.len() + set.len());
            for tag in set {
                self.tags.push(self.texts.len()..self.texts.len() + tag.len());
                self.texts.push_str(tag);
            }
            TagsId(self.sets.len() as u32 - 1)
        })
    }

    pub fn has(&self, id: TagsId, wanted: &str) -> bool {
        self.tags[self.sets[id.0 as usize].clone()].iter().any(|tag| self.texts[tag.clone()] == *wanted)
    }
}
