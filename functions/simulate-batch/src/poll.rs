//! Takes messages off the queue where no Lambda does.

use aws_lambda_events::sqs::{SqsEvent, SqsMessage};
use kare_common::logs;

use crate::Batches;
use crate::queue::{POLL_SECONDS, Queue, SEND_TIMEOUT};

impl Batches {
    /// Stands in for Lambda's event source mapping, and never returns.
    pub async fn poll(self) {
        let event = |body| {
            let (mut event, mut message) = (SqsEvent::default(), SqsMessage::default());
            message.body = body;
            event.records.push(message);
            event
        };
        loop {
            match &self.queue {
                Queue::InProcess { receiver, .. } => {
                    let body = receiver.lock().await.recv().await;
                    self.work(event(body)).await;
                }
                Queue::Sqs { client, url } => {
                    match client.receive_message().queue_url(url).wait_time_seconds(POLL_SECONDS).send().await
                    {
                        Ok(reply) => {
                            for message in reply.messages.unwrap_or_default() {
                                if self.work(event(message.body)).await.batch_item_failures.is_empty() {
                                    // If this fails, the message comes again and finds nothing to do.
                                    let _ = client
                                        .delete_message()
                                        .queue_url(url)
                                        .set_receipt_handle(message.receipt_handle)
                                        .send()
                                        .await;
                                }
                            }
                        }
                        Err(error) => {
                            tracing::warn!(cause = logs::chain(&error), "the queue cannot be read");
                            tokio::time::sleep(SEND_TIMEOUT).await;
                        }
                    }
                }
            }
        }
    }
}
