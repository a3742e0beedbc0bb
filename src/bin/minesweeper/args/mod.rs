//! The command line.

mod choice;
mod play;

use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use minesweeper::{Position, SpecError};

use crate::commands;
pub use choice::{Choice, leveled, usual_deal};
pub use play::Play;

const EXAMPLES: &str = "\
Examples:
  minesweeper                                    the start menu
  minesweeper --preset expert                    straight into a game
  minesweeper --size large --difficulty hard     25x25 with 40 % mines
  minesweeper --size 40x20 --mines 150 --seed 7  a board that can be dealt again
  minesweeper play --rules basic --plain         the small game, line by line
  minesweeper play --board board.txt             a layout file, or a board ID
  minesweeper play --json                        a referee for a bot
  minesweeper train                              lessons, from the very first
  minesweeper review game.avf                    judge every move of a replay";

/// A Minesweeper that never makes you guess, and can show you why.
#[derive(Parser)]
#[command(name = "minesweeper", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[command(max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game; the default command
    #[command(after_help = EXAMPLES)]
    Play(Play),
    Analyze(commands::analyze::Args),
    Simulate(commands::simulate::Args),
    Generate(commands::generate::Args),
    Review(commands::review::Args),
    Train(commands::train::Args),
    History(commands::history::Args),
    Stats(commands::stats::Args),
    Import(commands::import::Args),
    Convert(commands::convert::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  minesweeper completions bash > ~/.local/share/bash-completion/completions/minesweeper"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// The heading of the options that choose a board.
const BOARD: &str = "Board";

/// Parses one of the engine's named choices, and lists them for help and completions.
pub fn named<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = SpecError> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(|text| text.parse())
}

/// Parses a whole number, and names the range when it fails.
pub fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("use a whole number from {least} to {most}"))
    }
}

/// Parses `ROW,COLUMN`.
pub fn cell(text: &str) -> Result<Position, &'static str> {
    let numbers = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    let at =
        numbers.and_then(|(row, column)| Some(Position::new(row.trim().parse().ok()?, column.trim().parse().ok()?)));
    at.ok_or("use a row and a column counted from 0, like 3,4")
}
