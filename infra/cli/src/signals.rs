use tokio::signal::unix::{SignalKind, signal};

/// Ends at Ctrl-C, a `kill` or a closed terminal. From this call on, none of them ends the process.
pub fn ending() -> std::io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate, mut hangup) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?, signal(SignalKind::hangup())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}
