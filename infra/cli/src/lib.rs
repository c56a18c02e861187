//! `kare`: operator commands and the local stack.

mod arguments;
mod commands;
pub mod data_dir;
pub mod postgres;
mod signals;
pub mod stack;
mod terminal;
pub mod word_files;

use std::process::ExitCode;

use clap::Parser;

pub fn run() -> ExitCode {
    let arguments = arguments::Arguments::parse();
    terminal::init_logs();
    match commands::run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wants.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {}", kare_common::logs::chain(error.as_ref()));
            ExitCode::FAILURE
        }
    }
}
