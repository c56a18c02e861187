//! Calling an outside service politely, and never for longer than the tick can wait.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, RequestBuilder};
use serde::de::DeserializeOwned;

use super::SettingsError;

/// How long a failing service is left alone, if it does not say.
const PAUSE: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 3600);
const MAX_REPLY_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub struct Service {
    name: &'static str,
    pub client: Client,
    paused_until: Mutex<Instant>,
}

impl Service {
    pub fn new(name: &'static str, contact: Option<&str>, timeout: Duration) -> Result<Self, SettingsError> {
        kare_common::tls::install();
        let contact = contact.map(|contact| format!(" ({contact})")).unwrap_or_default();
        let agent = format!("Kare/{}{contact}", env!("CARGO_PKG_VERSION"));
        let client = Client::builder().user_agent(agent).timeout(timeout).build()?;
        Ok(Self { name, client, paused_until: Mutex::new(Instant::now()) })
    }

    pub async fn call<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
        deadline: Instant,
    ) -> Result<T, Unavailable> {
        if Instant::now() < *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner) {
            return Err(Unavailable);
        }
        let reply =
            tokio::time::timeout_at(deadline.into(), read_reply(request)).await.map_err(|_| Unavailable)?;
        reply.map_err(|(cause, pause)| self.pause(&cause, pause))
    }

    /// For a failure that only the reply's fields show.
    pub fn failed(&self, cause: &str) -> Unavailable {
        self.pause(cause, PAUSE)
    }

    fn pause(&self, cause: &str, pause: Duration) -> Unavailable {
        tracing::warn!(service = self.name, cause, pause_seconds = pause.as_secs(), "a clue service failed");
        *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now() + pause;
        Unavailable
    }
}

/// An error is its cause, and how long to pause. The cause leaves out the URL, which holds answers.
async fn read_reply<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, (String, Duration)> {
    let broken = |error: reqwest::Error| (kare_common::logs::chain(&error.without_url()), PAUSE);
    let mut response = request.send().await.map_err(broken)?;
    let pause = retry_after(response.headers()).map_or(PAUSE, |asked| asked.min(LONGEST_PAUSE));
    if !response.status().is_success() {
        return Err((response.status().to_string(), pause));
    }
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(broken)? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(("the reply is too large".to_owned(), pause));
        }
    }
    // Both services can report an error with status 200, in place of the expected fields.
    serde_json::from_slice(&body)
        .map_err(|_| ("the reply is an error, or not in the expected form".to_owned(), pause))
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    value.parse().ok().map(Duration::from_secs).or_else(|| {
        let time = jiff::fmt::rfc2822::parse(value).ok()?.timestamp();
        Some(time.duration_since(Timestamp::now()).try_into().unwrap_or_default())
    })
}
