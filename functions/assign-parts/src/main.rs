#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), kare_common::lambda::Error> {
    kare_common::lambda::serve_router(kare_assign_parts::router).await
}
