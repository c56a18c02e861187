use kare_common::lambda;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda::Error> {
    let database = lambda::start()?;
    lambda::handle_events(async |event| Box::pin(kare_events::handle(&database, event)).await).await
}
