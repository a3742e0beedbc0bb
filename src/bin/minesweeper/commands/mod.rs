//! A file for each command.

pub mod analyze;
mod bot;
pub mod convert;
pub mod generate;
mod heat_map;
pub mod history;
pub mod import;
mod json;
mod play;
mod positions;
pub mod review;
pub mod simulate;
pub mod stats;
pub mod train;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Cli, Command};

pub fn run(cli: Cli) -> Result<()> {
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Train(args) => train::run(&args),
        Command::History(args) => history::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "minesweeper", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
