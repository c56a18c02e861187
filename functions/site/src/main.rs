#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), kare_common::lambda::Error> {
    kare_common::lambda::serve_alone(kare_site::routes(kare_site::SignIn::from_env())).await
}
