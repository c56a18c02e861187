use kare_common::lambda;
use kare_generate_tick::{ClueSettings, Generator, handle};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda::Error> {
    let generator = Generator::new(lambda::start()?, ClueSettings::from_env()?)?;
    lambda::handle_events(async |event| Ok(Box::pin(handle(&generator, event)).await?)).await
}
