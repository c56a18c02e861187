//! What a function's `main` does.

use axum::Router;
use lambda_http::lambda_runtime::{self, LambdaEvent, Service};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tracing::Instrument;
use utoipa_axum::router::OpenApiRouter;

use crate::db::Database;
pub use lambda_http::Error;

/// A Lambda instance serves one request at a time.
const CONNECTIONS: usize = 1;

/// Starts the logs and reads `DATABASE_URL`. It does not connect.
pub fn start() -> Result<Database, Error> {
    crate::logs::init_json();
    let url = std::env::var("DATABASE_URL").map_err(|_| "DATABASE_URL is not set")?;
    Ok(Database::new(&url, CONNECTIONS)?)
}

/// Serves other events than the gateway's. Every record, a failure too, carries the request's id.
pub async fn handle_events<Event: DeserializeOwned, Reply: Serialize>(
    handler: impl AsyncFn(LambdaEvent<Event>) -> Result<Reply, Error>,
) -> Result<(), Error> {
    let logged = |event: LambdaEvent<Event>| {
        let span = tracing::info_span!("invocation", request_id = event.context.request_id);
        let handled = async {
            handler(event).await.map_err(|error| {
                let cause = crate::logs::chain(&*error);
                tracing::error!(cause, "the invocation failed");
                cause
            })
        };
        handled.instrument(span)
    };
    lambda_runtime::run(lambda_runtime::service_fn(logged)).await
}

/// Answers one of the gateway's requests, for a function that takes other events too.
pub async fn answer_gateway(routes: Router, event: LambdaEvent<Value>) -> Result<Value, Error> {
    // From text, since the gateway's event borrows from it.
    let request = LambdaEvent::new(serde_json::from_str(&event.payload.to_string())?, event.context);
    Ok(serde_json::to_value(lambda_http::Adapter::from(crate::http::finish(routes)).call(request).await?)?)
}

/// Serves routes that need no database.
pub async fn serve_alone(routes: Router) -> Result<(), Error> {
    crate::logs::init_json();
    lambda_http::run(crate::http::finish(routes)).await
}

/// Serves an HTTP function's routes behind the gateway. It starts to connect before it builds them,
/// and goes on logging in while the runtime fetches the first request.
pub async fn serve_router<S: From<Database> + Clone + Send + Sync + 'static>(
    router: impl FnOnce() -> Router<S>,
) -> Result<(), Error> {
    let database = start()?;
    database.connect_ahead().await;
    lambda_http::run(crate::http::finish(router().with_state(S::from(database)))).await
}

/// [`serve_router`], for a program that has already built its routes.
pub async fn serve<S: From<Database> + Clone + Send + Sync + 'static>(
    routes: OpenApiRouter<S>,
) -> Result<(), Error> {
    serve_router(|| routes.into()).await
}
