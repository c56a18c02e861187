//! The Turkish Wiktionary, through the Action API. Its REST definitions exist for English only.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use kare_crossword::clue;
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;

use super::service::{Service, Unavailable};
use super::{SettingsError, WiktionarySettings, titles, wikitext};

const TITLES_A_REQUEST: usize = 50;

/// Wikimedia's figure for unattended clients. Past it, the reply is an error with `Retry-After`.
const MAX_LAG_SECONDS: &str = "5";

pub struct Wiktionary {
    service: Service,
    api_url: Url,
}

#[derive(Deserialize)]
struct Reply {
    query: Query,
}

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    normalized: Vec<Renaming>,
    #[serde(default)]
    redirects: Vec<Renaming>,
    pages: Vec<Page>,
}

#[derive(Deserialize)]
struct Renaming {
    from: String,
    to: String,
}

#[derive(Deserialize)]
struct Page {
    title: String,
    /// Absent from a missing page.
    #[serde(default)]
    revisions: Value,
}

impl Query {
    fn text_of<'a>(&'a self, title: &'a str) -> Option<&'a str> {
        let renamings = || self.normalized.iter().chain(&self.redirects);
        let renamed = |title: &&'a str| {
            renamings().find(|renaming| renaming.from == *title).map(|renaming| renaming.to.as_str())
        };
        // Redirects can form a loop.
        let title = std::iter::successors(Some(title), renamed).take(5).last()?;
        self.pages.iter().find(|page| page.title == title)?.revisions[0]["slots"]["main"]["content"].as_str()
    }
}

impl Wiktionary {
    pub fn new(settings: WiktionarySettings, timeout: Duration) -> Result<Self, SettingsError> {
        Ok(Self {
            service: Service::new("Wiktionary", Some(&settings.contact), timeout)?,
            api_url: settings.api_url,
        })
    }

    /// Each word's clue; `None` if no title that it may have gives a usable sense.
    pub async fn clues(
        &self,
        words: &[String],
        deadline: Instant,
    ) -> HashMap<String, Result<Option<String>, Unavailable>> {
        let mut findings: HashMap<String, Result<Option<String>, Unavailable>> =
            words.iter().map(|word| (word.clone(), Ok(None))).collect();
        let rounds: [fn(&str) -> Vec<String>; 2] = [titles::plain, titles::alternatives];
        for titles_of in rounds {
            let mut guesses: Vec<(&String, String)> = Vec::new();
            for word in words {
                if findings[word] == Ok(None) {
                    guesses.extend(titles_of(word).into_iter().map(|title| (word, title)));
                }
            }
            for batch in guesses.chunks(TITLES_A_REQUEST) {
                let titles: Vec<&str> = batch.iter().map(|(_, title)| title.as_str()).collect();
                let pages = self.pages(&titles, deadline).await;
                for (word, title) in batch {
                    if findings[*word] == Ok(None) {
                        let page = pages.as_ref().map(|pages| pages.text_of(title)).map_err(|&cause| cause);
                        findings.insert(word.to_string(), page.map(|page| best_clue(word, page?)));
                    }
                }
            }
        }
        findings
    }

    async fn pages(&self, titles: &[&str], deadline: Instant) -> Result<Query, Unavailable> {
        let request = self.service.client.get(self.api_url.clone()).query(&[
            ("action", "query"),
            ("prop", "revisions"),
            ("rvprop", "content"),
            ("rvslots", "main"),
            ("redirects", "1"),
            ("format", "json"),
            ("formatversion", "2"),
            ("maxlag", MAX_LAG_SECONDS),
            ("titles", &titles.join("|")),
        ]);
        let Reply { query } = self.service.call(request, deadline).await?;
        Ok(query)
    }
}

fn best_clue(word: &str, page: &str) -> Option<String> {
    let senses = wikitext::turkish_senses(page);
    let usable = senses.iter().filter_map(|sense| clue::Sense::read(word, sense));
    usable.min_by_key(|sense| sense.awkwardness).map(|sense| sense.text)
}
