//! Logs and progress bars, both on standard error.

use indicatif::{ProgressBar, ProgressStyle};
use tracing_subscriber::prelude::*;

pub fn init_logs() {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(kare_common::logs::filter()).init();
}

/// Shown only on a terminal, and cleared when dropped.
pub fn progress(what: &'static str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_message(what)
}

/// Unlike `println!`, this does not panic when the reader has gone.
pub fn print(line: impl std::fmt::Display) -> anyhow::Result<()> {
    use std::io::Write;
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
