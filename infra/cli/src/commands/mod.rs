mod audit;
mod dev;
mod fill;
mod generate;
mod inputs;
mod levels;
mod printer;
mod repair;
mod session;
mod simulate;
mod tick;
mod words;

use std::io::{Write, stdout};

use anyhow::Result;
use clap::CommandFactory;

use crate::arguments::{Arguments, Command};
use crate::data_dir::DataDir;
use crate::stack::{self, Tokens};
use crate::terminal::print;

pub fn run(Arguments { data_dir, command }: Arguments) -> Result<()> {
    let data_dir = data_dir.as_deref();
    match command {
        Command::Dev(options) => dev::run(data_dir, &options),
        Command::Token { user, admin } => print(Tokens::of(&DataDir::open(data_dir)?).issue(user, admin)?),
        Command::Migrate => session::run(data_dir, async |session| session.migrate().await),
        Command::Tick(options) => session::run(data_dir, async |session| tick::run(session, &options).await),
        Command::Generate(options) => generate::run(&options),
        Command::Fill(options) => fill::run(&options),
        Command::Repair(options) => {
            session::run(data_dir, async |session| repair::run(session, &options).await)
        }
        Command::Levels(command) => levels::run(data_dir, command),
        Command::Words(command) => words::run(data_dir, command),
        Command::Simulate(options) => simulate::run(&options),
        Command::Audit { file } => audit::run(&file),
        Command::Openapi => print(format_args!("{:#}", stack::openapi())),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "kare", &mut script);
            Ok(stdout().write_all(&script)?)
        }
    }
}
