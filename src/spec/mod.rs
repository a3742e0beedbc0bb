//! A request for a board, checked once.

mod amounts;
mod bbbv;
mod grade;
mod limits;
mod names;

use std::fmt;

pub use amounts::{Density, Mines};
pub use bbbv::BbbvRange;
pub use grade::Grade;
pub(crate) use limits::{is_beyond_no_guess, is_strip, no_guess_limit};
pub(crate) use names::named;
pub use names::{Deal, Difficulty, Level, Preset, Rules, Size};

use crate::grid::{Dimensions, Position, SideError};
use crate::words;

/// A kind of board that can be dealt: its size, mines, rules and deal, and how hard it is.
///
/// ```
/// use minesweeper::{Deal, Difficulty, Mines, Rules, Size, Spec};
///
/// let spec = Spec::new(Size::Small.into(), Difficulty::Hard.into(), Rules::Standard, Deal::Safe)?;
/// assert_eq!(spec.to_string(), "10x10, 40% mines");
///
/// let full = Spec::new(Size::Small.into(), Mines::Count(100), Rules::Standard, Deal::Safe);
/// assert!(full.is_err());
/// # Ok::<(), minesweeper::SpecError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    dimensions: Dimensions,
    mines: Mines,
    rules: Rules,
    deal: Deal,
    level: Option<Level>,
    /// 0 if none were asked for.
    stalls: usize,
    bbbv: Option<BbbvRange>,
}

/// Why a request for a board, or a part of one, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// A side is outside the limits.
    #[error(transparent)]
    Side(#[from] SideError),
    /// The mines fit from no first cell.
    #[error("too many mines: {mines} on {dimensions}, where the {deal} deal has room for at most {most}")]
    #[non_exhaustive]
    TooManyMines {
        /// What was asked for.
        mines: Mines,
        /// The board's size.
        dimensions: Dimensions,
        /// The deal.
        deal: Deal,
        /// The largest count that fits.
        most: usize,
    },
    /// A no-guess board two cells wide was asked for with an odd count of mines.
    #[error(
        "on {0} an odd count of mines always leaves a guess between two cells: use an even count, or the opening deal"
    )]
    OddCount(Dimensions),
    /// The no-guess deal was asked for under the basic rules.
    #[error("the no-guess deal needs numbers, and the basic rules have none")]
    NeedsNumbers,
    /// A level was asked for with this deal.
    #[error("a level belongs to the no-guess deal, not to the {0} deal")]
    LevelNeedsNoGuess(Deal),
    /// A text or number names no value.
    #[error("{0}")]
    Unreadable(String),
    /// Stalls were asked for without a level that has any.
    #[error("stalls need a level that has them: patterns or deep")]
    StallsNeedLevel,
    /// More stalls were asked for than [`Spec::most_stalls`].
    #[error("too many stalls for {dimensions} with {mines} at the {level} level: {}", ask_for_stalls(*most))]
    #[non_exhaustive]
    TooManyStalls {
        /// The board's size.
        dimensions: Dimensions,
        /// Its mines.
        mines: Mines,
        /// The level.
        level: Level,
        /// The most that can be dealt.
        most: usize,
    },
    /// No board of this size has a 3BV in the range.
    #[error("no such board has a 3BV of {range}: it is at least 1 and at most {most}, and seldom near either")]
    #[non_exhaustive]
    NoSuchBbbv {
        /// What was asked for.
        range: BbbvRange,
        /// A bound that no board passes.
        most: usize,
    },
    /// Play without luck was asked for under the basic rules.
    #[error("play without luck needs numbers, and the basic rules have none")]
    NoLuckNeedsNumbers,
}

fn ask_for_stalls(most: usize) -> String {
    match most {
        0 => "this board has no room for any".to_owned(),
        _ => format!("ask for at most {most}"),
    }
}

impl SpecError {
    pub(crate) fn unreadable(text: &str, what: &str, expected: impl fmt::Display) -> Self {
        Self::Unreadable(format!("{} is not {what}: use {expected}", words::quote(text)))
    }
}

impl Spec {
    /// The basic rules' own board: 4 by 4 with 4 mines.
    pub const BASIC: Spec =
        Spec { rules: Rules::Basic, ..Self::standard(Dimensions::fixed(4, 4), Mines::Count(4), Deal::Safe) };

    const fn standard(dimensions: Dimensions, mines: Mines, deal: Deal) -> Self {
        Self { dimensions, mines, rules: Rules::Standard, deal, level: None, stalls: 0, bbbv: None }
    }

    /// Checks a request.
    ///
    /// # Errors
    /// When the count, or the mean count at the density, fits from no first cell,
    /// and for the no-guess deal under the basic rules.
    pub fn new(dimensions: Dimensions, mines: Mines, rules: Rules, deal: Deal) -> Result<Self, SpecError> {
        if (rules, deal) == (Rules::Basic, Deal::NoGuess) {
            return Err(SpecError::NeedsNumbers);
        }
        let spec = Self { rules, ..Self::standard(dimensions, mines, deal) };
        let most = spec.room(Position::new(0, 0));
        if spec.mean_count() > most {
            return Err(SpecError::TooManyMines { mines, dimensions, deal, most });
        }
        if matches!(mines, Mines::Count(count) if !spec.has_parity(count)) {
            return Err(SpecError::OddCount(dimensions));
        }
        Ok(spec)
    }

    /// A well-known board under the standard rules.
    pub fn preset(preset: Preset, deal: Deal) -> Self {
        Self::standard(preset.dimensions(), Mines::Count(preset.mine_count()), deal)
    }

    /// One of the nine pairs of size and difficulty, under the standard rules.
    pub fn graded(difficulty: Difficulty, size: Size, deal: Deal) -> Self {
        Self::standard(size.into(), difficulty.into(), deal)
    }

    /// The same request, for boards whose hardest reasoning is `level`.
    ///
    /// ```
    /// use minesweeper::{Deal, Level, Preset, Spec};
    ///
    /// let spec = Spec::preset(Preset::Expert, Deal::NoGuess).with_level(Level::Deep)?;
    /// assert_eq!(spec.level(), Some(Level::Deep));
    /// assert!(Spec::preset(Preset::Expert, Deal::Safe).with_level(Level::Deep).is_err());
    /// # Ok::<(), minesweeper::SpecError>(())
    /// ```
    ///
    /// # Errors
    /// Unless the deal is no-guess, and when it has stalls that this level cannot have.
    pub fn with_level(self, level: Level) -> Result<Self, SpecError> {
        match self.deal {
            Deal::NoGuess => Self { level: Some(level), ..self }.with_stalls(self.stalls),
            other => Err(SpecError::LevelNeedsNoGuess(other)),
        }
    }

    /// The board's width and height.
    pub fn dimensions(&self) -> Dimensions {
        self.dimensions
    }

    /// The count or density asked for.
    pub fn mines(&self) -> Mines {
        self.mines
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The deal.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// The level, if one was asked for.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The count of mines; for a density the mean count, rounded down.
    pub fn mean_count(&self) -> usize {
        match self.mines {
            Mines::Count(count) => count,
            Mines::Chance(density) => density.of(self.dimensions.cells()),
        }
    }

    /// How many mines fit when `first` is opened first. No cell has more room than a corner.
    pub(crate) fn room(&self, first: Position) -> usize {
        let kept_empty = match self.deal {
            Deal::Raw | Deal::Safe => 1,
            Deal::NoGuess | Deal::Opening => 1 + self.dimensions.neighbours(first).count(),
        };
        self.dimensions.cells() - kept_empty
    }

    /// On a board two cells wide, no number tells the two cells of a line apart: both are mines, or neither is.
    fn has_parity(&self, count: usize) -> bool {
        let is_two_wide = self.dimensions.width().min(self.dimensions.height()) == 2;
        self.deal != Deal::NoGuess || !is_two_wide || count.is_multiple_of(2)
    }

    /// Whether a drawn count is kept: one that can be dealt from every first cell, unless even the mean cannot.
    /// The limit is never below the mean, so drawing again ends soon.
    pub(crate) fn keeps_drawn(&self, count: usize) -> bool {
        let centre = Position::new(self.dimensions.height() / 2, self.dimensions.width() / 2);
        let mean = self.mean_count();
        let anywhere = self.room(centre);
        let fits = if mean <= anywhere { anywhere } else { self.room(Position::new(0, 0)) };
        let is_served = self.deal != Deal::NoGuess || count <= mean.max(no_guess_limit(self.dimensions));
        count <= fits && is_served && self.has_room_for_stalls(count) && self.has_parity(count)
    }
}

/// The size and the mines: `30x16, 99 mines`.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.dimensions, self.mines)
    }
}
