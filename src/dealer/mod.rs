//! From a request, a seed and the first cell to a layout.

mod certain;
mod chains;
mod daily;
mod draft;
mod field;
mod no_guess;
mod patterns;
mod player;
mod polish;
mod proof;
mod repair;
mod stall_walk;
mod stalls;
mod texture;
mod uniform;
mod walls;

pub use daily::Daily;
pub use stalls::Stalls;

use crate::board::Board;
use crate::grid::{Dimensions, Position};
use crate::layout::Layout;
use crate::rng::{Rng, Stream};
use crate::spec::{Deal, Difficulty, Level, Mines, Size, Spec};
use crate::words;

/// Goes up with each release in which a seed gives another board than before.
pub const DEALER_VERSION: u32 = 1;

/// Why no board can be dealt from a first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The first cell is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Position),
    /// The mines fit only when the game starts where fewer cells must stay empty.
    #[error("{mines} mines leave no room for an opening at {first}: start in a corner")]
    #[non_exhaustive]
    NoRoom {
        /// The cell that was tried.
        first: Position,
        /// The count of mines.
        mines: usize,
    },
    /// The search for a no-guess board ran out of its budget of work.
    #[error(
        "found no {}no-guess board of {dimensions} with {} that starts at {first}: ask for {}{}, or for the opening deal",
        level.map(|level| format!("{level}-level ")).unwrap_or_default(),
        words::count(*mines, "mine"),
        words::count(*servable, "mine"),
        if level.is_some() { " and no level" } else { "" }
    )]
    #[non_exhaustive]
    NoFairBoard {
        /// The board's size.
        dimensions: Dimensions,
        /// The count of mines.
        mines: usize,
        /// The cell that was tried.
        first: Position,
        /// The level that was asked for.
        level: Option<Level>,
        /// A count that can be dealt from there when no level is asked for.
        servable: usize,
    },
}

impl Spec {
    /// How many mines the board of this seed has, whatever its first cell.
    pub fn mine_count(&self, seed: u64) -> usize {
        match self.mines() {
            Mines::Count(count) => count,
            Mines::Chance(density) => uniform::trials(self, density, seed).mine_count(),
        }
    }

    /// A first cell for the board of this seed, drawn from those that leave room for its mines.
    pub fn drawn_start(&self, seed: u64) -> Position {
        let (dimensions, mines) = (self.dimensions(), self.mine_count(seed));
        let mut rng = Rng::new(seed, Stream::Start);
        loop {
            let first = dimensions.position(rng.below(dimensions.cells()));
            if mines <= self.room(first) {
                return first;
            }
        }
    }

    /// Deals the board of this seed for a game that opens `first` first. The
    /// result is the same on every platform. Its start is `first`, except in
    /// the raw deal, which has none.
    ///
    /// ```
    /// use minesweeper::{Deal, Position, Preset, Spec};
    ///
    /// let first = Position::new(3, 3);
    /// let layout = Spec::preset(Preset::Expert, Deal::Opening).layout(7, first)?;
    /// assert_eq!((layout.mine_count(), layout.number(first)), (99, 0));
    /// # Ok::<(), minesweeper::DealError>(())
    /// ```
    ///
    /// # Errors
    /// When `first` is off the board, or the deal's promise cannot be kept from there. A no-guess
    /// deal finds that out when a budget of work is spent: about a second, on boards up to 100x100.
    pub fn layout(&self, seed: u64, first: Position) -> Result<Layout, DealError> {
        if !self.dimensions().contains(first) {
            return Err(DealError::OffBoard(first));
        }
        if let (Deal::Raw, Mines::Chance(density)) = (self.deal(), self.mines()) {
            return Ok(uniform::trials(self, density, seed));
        }
        let mines = self.mine_count(seed);
        if mines > self.room(first) {
            return Err(DealError::NoRoom { first, mines });
        }
        let rng = &mut Rng::new(seed, Stream::Layout);
        let (grid, start) = match self.deal() {
            Deal::Raw => (uniform::scatter(self.dimensions(), mines, |_| false, rng), None),
            Deal::Safe => (uniform::scatter(self.dimensions(), mines, |at| at == first, rng), Some(first)),
            Deal::NoGuess => (no_guess::deal(self, mines, first, rng)?, Some(first)),
            Deal::Opening => {
                (uniform::scatter(self.dimensions(), mines, |at| at.distance(first) <= 1, rng), Some(first))
            }
        };
        Ok(Layout::from_grid(grid, start).expect("the deal keeps the first cell, or in the raw deal some cell, empty"))
    }
}

impl Board {
    /// A board under the standard rules on which each cell is a mine by its own trial.
    ///
    /// ```
    /// use minesweeper::{Board, Difficulty, Size};
    ///
    /// let board = Board::random(Difficulty::Easy, Size::Small, 1);
    /// assert_eq!(board.dimensions().cells(), 100);
    /// assert!(!board.is_over());
    /// ```
    #[doc(alias = "initGrid")]
    pub fn random(difficulty: Difficulty, size: Size, seed: u64) -> Self {
        let spec = Spec::graded(difficulty, size, Deal::Raw);
        Self::new(&uniform::trials(&spec, difficulty.into(), seed), spec.rules())
    }
}
