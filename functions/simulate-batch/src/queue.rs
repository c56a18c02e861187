//! SQS, or a channel inside the process. Both feed the same handler.

use std::sync::Arc;
use std::time::Duration;

use aws_sdk_sqs::config::timeout::TimeoutConfig;
use aws_sdk_sqs::config::{BehaviorVersion, Credentials, Region};
use aws_sdk_sqs::types::SendMessageBatchRequestEntry;
use aws_smithy_http_client::tls::{Provider, rustls_provider::CryptoMode};
use kare_common::logs;
use tokio::sync::{Mutex, mpsc};

use crate::chunks::ChunkId;

const MESSAGES_A_SEND: usize = 10;
pub const SEND_TIMEOUT: Duration = Duration::from_secs(4);
pub const POLL_SECONDS: i32 = 2;

#[derive(Clone)]
pub enum Queue {
    Sqs { client: aws_sdk_sqs::Client, url: String },
    InProcess { sender: mpsc::UnboundedSender<String>, receiver: Arc<Mutex<mpsc::UnboundedReceiver<String>>> },
}

#[derive(Debug, thiserror::Error)]
pub enum QueueError {
    #[error("KARE_QUEUE_URL is not an http or https URL")]
    NotUrl,
    #[error("KARE_QUEUE_URL is set, so {0} must be too")]
    Incomplete(&'static str),
}

impl Queue {
    pub fn in_process() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self::InProcess { sender, receiver: Arc::new(Mutex::new(receiver)) }
    }

    /// The queue that `KARE_QUEUE_URL` names. Credentials come from the environment alone, where
    /// Lambda puts them, and requests go to the queue's own host, so nothing else is ever asked.
    pub fn from_env() -> Result<Option<Self>, QueueError> {
        let var = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let required = |name| var(name).ok_or(QueueError::Incomplete(name));
        let Some(url) = var("KARE_QUEUE_URL") else { return Ok(None) };
        let origin = url::Url::parse(&url)
            .ok()
            .map(|url| url.origin())
            .filter(url::Origin::is_tuple)
            .ok_or(QueueError::NotUrl)?;
        let credentials = Credentials::new(
            required("AWS_ACCESS_KEY_ID")?,
            required("AWS_SECRET_ACCESS_KEY")?,
            var("AWS_SESSION_TOKEN"),
            None,
            "environment",
        );
        let config = aws_sdk_sqs::Config::builder()
            .behavior_version(BehaviorVersion::latest())
            .http_client(
                aws_smithy_http_client::Builder::new()
                    .tls_provider(Provider::Rustls(CryptoMode::Ring))
                    .build_https(),
            )
            .credentials_provider(credentials)
            .region(Region::new(
                required("AWS_REGION").or_else(|missing| var("AWS_DEFAULT_REGION").ok_or(missing))?,
            ))
            .endpoint_url(origin.ascii_serialization())
            .timeout_config(
                TimeoutConfig::builder()
                    .operation_timeout(SEND_TIMEOUT + Duration::from_secs(POLL_SECONDS as u64))
                    .build(),
            );
        Ok(Some(Self::Sqs { client: aws_sdk_sqs::Client::from_conf(config.build()), url }))
    }

    /// Gives the chunks whose message was not taken.
    pub(crate) async fn send(&self, chunks: &[ChunkId]) -> Vec<ChunkId> {
        let body = |chunk: &ChunkId| serde_json::json!(chunk).to_string();
        let (client, url) = match self {
            Self::Sqs { client, url } => (client, url),
            Self::InProcess { sender, .. } => {
                return chunks.iter().filter(|chunk| sender.send(body(chunk)).is_err()).copied().collect();
            }
        };
        let mut unsent = Vec::new();
        for (sent, batch) in (0..).step_by(MESSAGES_A_SEND).zip(chunks.chunks(MESSAGES_A_SEND)) {
            let entry = |(index, chunk): (usize, _)| {
                SendMessageBatchRequestEntry::builder()
                    .id(index.to_string())
                    .message_body(body(chunk))
                    .build()
                    .ok()
            };
            let entries = batch.iter().enumerate().filter_map(entry).collect();
            match client.send_message_batch().queue_url(url).set_entries(Some(entries)).send().await {
                // A 200 can still hold failed entries.
                Ok(reply) => unsent.extend(
                    reply.failed().iter().filter_map(|failed| batch.get(failed.id().parse::<usize>().ok()?)),
                ),
                Err(error) => {
                    tracing::warn!(cause = logs::chain(&error), "the queue took no message");
                    unsent.extend(&chunks[sent..]);
                    break;
                }
            }
        }
        unsent
    }
}
