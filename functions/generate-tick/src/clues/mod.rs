//! Clues for words that have none: from Wiktionary, else from a language model.
//!
//! What is found is stored with the word. So is a firm "none", for a week. A service that is
//! down or slow leaves no trace, and is asked again by a later tick.

mod llm;
mod service;
mod settings;
mod store;
mod titles;
mod wikitext;
mod wiktionary;

use std::collections::BTreeMap;
use std::time::Instant;

use futures_util::future::join_all;
use kare_common::db::{Database, DbError, Generator, GeneratorTx};
use kare_contracts::ClueSource;

use self::llm::Llm;
use self::service::Unavailable;
pub use self::settings::{ClueSettings, LlmSettings, SettingsError, WiktionarySettings};
pub(crate) use self::store::recently_missed;
use self::wiktionary::Wiktionary;

const LLM_REQUESTS_AT_ONCE: usize = 4;

/// A clue with its source; `None` if every source answered and had none.
type Finding = Result<Option<(String, ClueSource)>, Unavailable>;

pub struct ClueFinder {
    wiktionary: Option<Wiktionary>,
    llm: Option<Llm>,
}

impl ClueFinder {
    pub fn new(settings: ClueSettings) -> Result<Self, SettingsError> {
        let ClueSettings { wiktionary, llm, timeout } = settings;
        Ok(Self {
            wiktionary: wiktionary.map(|settings| Wiktionary::new(settings, timeout)).transpose()?,
            llm: llm.map(|settings| Llm::new(settings, timeout)).transpose()?,
        })
    }

    pub fn is_configured(&self) -> bool {
        self.wiktionary.is_some() || self.llm.is_some()
    }

    /// Gives the words that are still without a clue. It holds no lock while it waits.
    pub async fn find_and_store(
        &self,
        database: &Database,
        words: &[String],
        deadline: Instant,
    ) -> Result<Vec<String>, DbError> {
        let findings = self.find(words, deadline).await;
        let record = async |tx: GeneratorTx| {
            let mut unanswered = Vec::new();
            for (word, finding) in findings {
                let (clue, source) = finding.clone().ok().flatten().unzip();
                let is_stored = finding.is_ok() && store::record(&tx, &word, clue.as_deref(), source).await?;
                if !is_stored || clue.is_none() {
                    unanswered.push(word);
                }
            }
            Ok(unanswered)
        };
        database.writing(Generator, record).await
    }

    async fn find(&self, words: &[String], deadline: Instant) -> BTreeMap<String, Finding> {
        let mut findings: BTreeMap<String, Finding> =
            words.iter().map(|word| (word.clone(), Ok(None))).collect();
        if let Some(wiktionary) = &self.wiktionary {
            for (word, reply) in wiktionary.clues(words, deadline).await {
                findings.insert(word, reply.map(|clue| clue.map(|clue| (clue, ClueSource::Wiktionary))));
            }
        }
        if let Some(llm) = &self.llm {
            let open: Vec<&String> =
                words.iter().filter(|word| !matches!(findings[*word], Ok(Some(_)))).collect();
            for batch in open.chunks(LLM_REQUESTS_AT_ONCE) {
                let replies = join_all(batch.iter().map(|word| llm.clue(word, deadline))).await;
                for (&word, reply) in batch.iter().zip(replies).filter(|(_, reply)| *reply != Ok(None)) {
                    findings.insert(word.clone(), reply.map(|clue| clue.map(|clue| (clue, ClueSource::Llm))));
                }
            }
        }
        findings
    }
}
