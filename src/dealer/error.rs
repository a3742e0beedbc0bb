//! Why a request that was accepted gives no board after all.

use super::bbbv::Miss;
use crate::grid::{Dimensions, Position};
use crate::spec::{BbbvRange, Level, Spec};
use crate::words;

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
    /// The search for a board with so many stalls ran out of its budget of work.
    #[error(
        "found no board of {dimensions} with {} and {}: ask for {}",
        words::count(*mines, "mine"),
        words::count(*stalls, "stall"),
        words::count(*servable, "stall")
    )]
    #[non_exhaustive]
    TooFewStalls {
        /// The board's size.
        dimensions: Dimensions,
        /// The count of mines.
        mines: usize,
        /// The stalls that were asked for.
        stalls: usize,
        /// Fewer than the search reached.
        servable: usize,
    },
    /// The search for a board in the range of 3BV came no nearer.
    #[error(
        "a 3BV of {range} is out of reach on {dimensions} with {}: the nearest board had {nearest}, and a usual one has about {usual}",
        words::count(*mines, "mine")
    )]
    #[non_exhaustive]
    BbbvOutOfReach {
        /// The board's size.
        dimensions: Dimensions,
        /// The count of mines.
        mines: usize,
        /// What was asked for.
        range: BbbvRange,
        /// The 3BV of the board that came nearest.
        nearest: usize,
        /// That of boards for which no range is asked.
        usual: usize,
    },
}

impl DealError {
    pub(super) fn bbbv(spec: &Spec, mines: usize, range: BbbvRange, miss: Miss) -> Self {
        Self::BbbvOutOfReach { dimensions: spec.dimensions(), mines, range, nearest: miss.nearest, usual: miss.usual }
    }
}
