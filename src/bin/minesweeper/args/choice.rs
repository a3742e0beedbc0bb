//! The options that choose a board.

use clap::Args;
use minesweeper::{BbbvRange, Deal, Density, Dimensions, Level, Mines, Preset, Rules, Spec, SpecError};

use super::{BOARD, between, named};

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
    /// A well-known board: 9x9 with 10 mines, 16x16 with 40, 30x16 with 99, 30x20 with 130, 8x8 with 10
    #[arg(long, value_parser = named(Preset::ALL, Preset::name), ignore_case = true, help_heading = BOARD)]
    #[arg(conflicts_with_all = ["size", "difficulty", "mines"])]
    preset: Option<Preset>,
    /// What is promised: logic alone wins (the default), the first cell is a 0, it is empty (the default for
    /// simulate and under basic rules), or nothing
    #[arg(long, value_parser = named(Deal::ALL, Deal::name), ignore_case = true, help_heading = BOARD)]
    pub deal: Option<Deal>,
    /// The hardest reasoning that a no-guess board needs: one number at a time, two together, or chains and counting
    #[arg(long, value_parser = named(Level::ALL, Level::name), ignore_case = true, help_heading = BOARD)]
    pub level: Option<Level>,
    /// With --level patterns or deep: the board makes you think that hard at least N times
    #[arg(long, value_name = "N", value_parser = between(0, MOST_MINES), allow_negative_numbers = true)]
    #[arg(help_heading = BOARD)]
    pub stalls: Option<usize>,
    /// A 3BV, the clicks that clear the board without flags, in this range; either end may be left out
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, help_heading = BOARD)]
    pub bbbv: Option<BbbvRange>,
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
        self.deal_or(usual_deal(rules))
    }

    /// The deal that was asked for, by name or by a level, or else `usual`.
    pub fn deal_or(&self, usual: Deal) -> Deal {
        self.deal.or(self.level.map(|_| Deal::NoGuess)).unwrap_or(usual)
    }

    /// The request for this board, with the deal and level of the options.
    pub fn request(&self, dimensions: Dimensions, mines: Mines, rules: Rules) -> Result<Spec, SpecError> {
        self.refine(Spec::new(dimensions, mines, rules, self.deal(rules))?)
    }

    /// The request, where nobody can be asked: what is missing comes from the expert preset.
    pub fn spec(&self, rules: Rules, deal: Deal) -> Result<Spec, SpecError> {
        let expert = Preset::Expert;
        let dimensions = self.dimensions(rules).unwrap_or(expert.dimensions());
        let as_dense = dimensions.cells() * expert.mine_count() / expert.dimensions().cells();
        // A no-guess board two cells wide needs an even count.
        let as_dense = as_dense - as_dense % 2 * usize::from(dimensions.width().min(dimensions.height()) == 2);
        self.refine(Spec::new(dimensions, self.mines(rules).unwrap_or(Mines::Count(as_dense)), rules, deal)?)
    }

    fn refine(&self, spec: Spec) -> Result<Spec, SpecError> {
        let spec = leveled(spec, self.level)?;
        let spec = self.stalls.map_or(Ok(spec), |stalls| spec.with_stalls(stalls))?;
        self.bbbv.map_or(Ok(spec), |range| spec.with_bbbv(range))
    }
}

/// The request with its level, if there is one.
pub fn leveled(spec: Spec, level: Option<Level>) -> Result<Spec, SpecError> {
    level.map_or(Ok(spec), |level| spec.with_level(level))
}

/// The deal of a game for which none was chosen.
pub fn usual_deal(rules: Rules) -> Deal {
    if rules == Rules::Basic { Spec::BASIC.deal() } else { Deal::NoGuess }
}
