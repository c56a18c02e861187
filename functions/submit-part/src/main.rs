#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), kare_common::lambda::Error> {
    kare_common::lambda::serve(kare_submit_part::router().into()).await
}
