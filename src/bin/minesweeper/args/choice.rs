//! The options that choose a board.

use clap::Args;
use minesweeper::play::Choice;
use minesweeper::{BbbvRange, Deal, Density, Dimensions, Grade, Level, Preset};

use super::{BOARD, between, named};

/// The options that choose a board.
#[derive(Args)]
pub struct BoardOptions {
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
    /// A well-known board: 9x9 with 10 mines, 16x16 with 40, 30x16 with 99, 30x20 with 130, 8x8 with 10
    #[arg(long, value_parser = named(Preset::ALL, Preset::name), ignore_case = true, help_heading = BOARD)]
    #[arg(conflicts_with_all = ["size", "difficulty", "mines"])]
    preset: Option<Preset>,
    /// What is promised: logic alone wins (the default), the first cell is a 0, it is empty (the default for
    /// simulate and under basic rules), or nothing
    #[arg(long, value_parser = named(Deal::ALL, Deal::name), ignore_case = true, help_heading = BOARD)]
    deal: Option<Deal>,
    /// The hardest reasoning that a no-guess board needs: one number at a time, two together, or chains and counting
    #[arg(long, value_parser = named(Level::ALL, Level::name), ignore_case = true, help_heading = BOARD)]
    level: Option<Level>,
    /// With --level patterns or deep: the board makes you think that hard at least N times
    #[arg(long, value_name = "N", value_parser = between(0, MOST_MINES), allow_negative_numbers = true)]
    #[arg(help_heading = BOARD)]
    stalls: Option<usize>,
    /// How often a no-guess board makes you think, to suit its size; in place of --level and --stalls
    #[arg(long, value_parser = named(Grade::ALL, Grade::name), ignore_case = true, help_heading = BOARD)]
    #[arg(conflicts_with_all = ["level", "stalls"])]
    grade: Option<Grade>,
    /// A 3BV, the clicks that clear the board without flags, in this range; either end may be left out
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, help_heading = BOARD)]
    bbbv: Option<BbbvRange>,
    /// The same options, seed and first cell give the same board; game i of a run uses seed + i
    #[arg(long, value_parser = between(0, u64::MAX), allow_negative_numbers = true, help_heading = BOARD)]
    pub seed: Option<u64>,
}

pub(super) const MOST_MINES: usize = Dimensions::MAX_SIDE * Dimensions::MAX_SIDE - 1;

impl BoardOptions {
    pub fn choice(&self) -> Choice {
        let mut choice = Choice::default();
        choice.size = self.size;
        choice.difficulty = self.difficulty;
        choice.mines = self.mines;
        choice.preset = self.preset;
        choice.deal = self.deal;
        choice.level = self.level;
        choice.stalls = self.stalls;
        choice.grade = self.grade;
        choice.bbbv = self.bbbv;
        choice.seed = self.seed;
        choice
    }
}
