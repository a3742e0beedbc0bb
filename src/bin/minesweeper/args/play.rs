//! The options of `play`.

use std::ffi::OsString;

use clap::Args;
use minesweeper::Rules;

use super::{BOARD, Choice, named};
use crate::settings::ThemeName;

const MODE: &str = "Way of playing";
const BOARD_OPTIONS: [&str; 9] = ["size", "difficulty", "mines", "preset", "deal", "level", "seed", "rules", "board"];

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
    /// Play today's board, which is the same for everyone: no-guess, medium in size and difficulty
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, help_heading = BOARD)]
    pub daily: bool,
    /// Take up the latest unfinished game without asking
    #[arg(long, conflicts_with_all = BOARD_OPTIONS, conflicts_with_all = ["daily", "json"], help_heading = BOARD)]
    pub resume: bool,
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

impl Play {
    /// Whether any option says what to play.
    pub fn names_a_board(&self) -> bool {
        let Self { choice, rules, .. } = self;
        let sized = choice.dimensions(*rules).is_some() || choice.mines(*rules).is_some();
        let dealt = choice.deal.is_some() || choice.level.is_some() || choice.seed.is_some();
        sized || dealt || self.board.is_some() || self.daily
    }
}
