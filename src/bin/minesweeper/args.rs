//! The command line.

use std::ffi::OsString;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use minesweeper::{Deal, Density, Dimensions, Mines, Preset, Rules, Spec, SpecError};

use crate::settings::ThemeName;

const EXAMPLES: &str = "\
Examples:
  minesweeper                                    the start menu
  minesweeper --preset expert                    straight into a game
  minesweeper --size large --difficulty hard     25x25 with 40 % mines
  minesweeper --size 40x20 --mines 150 --seed 7  a board that can be dealt again
  minesweeper play --rules basic --plain         the small game, line by line
  minesweeper play --board board.txt             a layout file, or a board ID
  minesweeper play --json                        a referee for a bot";

/// Minesweeper for the terminal, for screen readers and for bots.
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
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  minesweeper completions bash > ~/.local/share/bash-completion/completions/minesweeper"
    )]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub choice: Choice,
    /// The rule set; basic has no numbers, and a 4x4 board with 4 mines
    #[arg(long, value_parser = named(Rules::ALL, Rules::name), ignore_case = true, default_value_t)]
    #[arg(help_heading = BOARD)]
    pub rules: Rules,
    /// Play this layout file or board ID as it is
    #[arg(long, value_name = "FILE|ID", value_hint = clap::ValueHint::FilePath, help_heading = BOARD)]
    #[arg(conflicts_with_all = ["size", "difficulty", "mines", "preset"])]
    pub board: Option<OsString>,
    /// Play line by line; the default when input or output is not a terminal
    #[arg(long, help_heading = MODE)]
    pub plain: bool,
    /// Play line by line and tell only what changed, for a screen reader
    #[arg(long, help_heading = MODE)]
    pub quiet: bool,
    /// Referee a bot, one JSON object per line
    #[arg(long, conflicts_with_all = ["plain", "quiet"], help_heading = MODE)]
    pub json: bool,
    /// With --json, answer a move with the changed cells in place of the rows
    #[arg(long, requires = "json", help_heading = MODE)]
    pub changes: bool,
    /// The colours of the full screen, for this run
    #[arg(long, help_heading = MODE)]
    pub theme: Option<ThemeName>,
    /// Draw the full screen in plain ASCII
    #[arg(long, help_heading = MODE)]
    pub ascii: bool,
}

const BOARD: &str = "Board";
const MODE: &str = "Way of playing";

/// The options that choose a board.
#[derive(Args)]
pub struct Choice {
    /// small (10x10), medium (15x15), large (25x25), a side, or WIDTHxHEIGHT
    #[arg(long, allow_hyphen_values = true, help_heading = BOARD)]
    size: Option<Dimensions>,
    /// Each cell's chance of a mine: easy (25 %), medium (30 %), hard (40 %), or a percentage
    #[arg(long, allow_hyphen_values = true, help_heading = BOARD)]
    difficulty: Option<Density>,
    /// An exact count of mines, in place of a difficulty
    #[arg(long, value_name = "COUNT", value_parser = between(0, MOST_MINES), allow_negative_numbers = true)]
    #[arg(conflicts_with = "difficulty", help_heading = BOARD)]
    mines: Option<usize>,
    /// A well-known board: 9x9 with 10 mines, 16x16 with 40, 30x16 with 99, 30x20 with 130
    #[arg(long, value_parser = named(Preset::ALL, Preset::name), ignore_case = true, help_heading = BOARD)]
    #[arg(conflicts_with_all = ["size", "difficulty", "mines"])]
    preset: Option<Preset>,
    /// What the first cell is: a 0 (the default), empty (the default under basic rules), or anything
    #[arg(long, value_parser = named(Deal::ALL, Deal::name), ignore_case = true, help_heading = BOARD)]
    pub deal: Option<Deal>,
    /// The same options, seed and first cell give the same board; game i of a run uses seed + i
    #[arg(long, value_parser = between(0, u64::MAX), allow_negative_numbers = true, help_heading = BOARD)]
    pub seed: Option<u64>,
}

const MOST_MINES: usize = Dimensions::MAX_SIDE * Dimensions::MAX_SIDE - 1;

impl Choice {
    /// The size, if the options or the rules settle it.
    pub fn dimensions(&self, rules: Rules) -> Option<Dimensions> {
        let basic = (rules == Rules::Basic).then(|| Spec::BASIC.dimensions());
        self.size.or(self.preset.map(Preset::dimensions)).or(basic)
    }

    /// The mines, if the options or the rules settle them.
    pub fn mines(&self, rules: Rules) -> Option<Mines> {
        let count = self.mines.or(self.preset.map(Preset::mine_count)).map(Mines::Count);
        count.or(self.difficulty.map(Mines::Chance)).or((rules == Rules::Basic).then(|| Spec::BASIC.mines()))
    }

    /// The deal that was asked for, or the usual one of the rules.
    pub fn deal(&self, rules: Rules) -> Deal {
        self.deal.unwrap_or(usual_deal(rules))
    }

    /// The request, where nobody can be asked: what is missing comes from the expert preset.
    pub fn spec(&self, rules: Rules, deal: Deal) -> Result<Spec, SpecError> {
        let expert = Preset::Expert;
        let dimensions = self.dimensions(rules).unwrap_or(expert.dimensions());
        let as_dense = dimensions.cells() * expert.mine_count() / expert.dimensions().cells();
        Spec::new(dimensions, self.mines(rules).unwrap_or(Mines::Count(as_dense)), rules, deal)
    }
}

/// The deal of a game for which none was chosen.
pub fn usual_deal(rules: Rules) -> Deal {
    if rules == Rules::Basic { Spec::BASIC.deal() } else { Deal::Opening }
}

/// Parses one of the engine's named choices, and lists them for help and completions.
fn named<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = SpecError> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(|text| text.parse())
}

/// Parses a whole number, and names the range when it fails.
fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("use a whole number from {least} to {most}"))
    }
}
