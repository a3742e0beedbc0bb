//! The fewest clicks that win a board. `docs/figures.md` describes the method.
//!
//! A game without a wasted click follows from the set of its chords, so only that set is searched for.

mod plan;

use serde::{Deserialize, Serialize};

use super::{Style, Units, Zini};
use crate::board::Move;
use crate::grid::{Grid, Position};
use crate::layout::Layout;

/// The fewest opens, flags and chords that win a board, for a player who knows the mines and may start anywhere.
///
/// ```
/// use minesweeper::{Board, Layout, Rules};
///
/// let layout: Layout = ".....\n.*...\n.....\n...*.".parse()?;
/// let perfect = layout.perfect_game();
/// assert!(perfect.is_exact() && perfect.clicks().len() < layout.bbbv());
///
/// let mut board = Board::new(&layout, Rules::Standard);
/// for &click in perfect.clicks() {
///     board.make_move(click)?;
/// }
/// assert!(board.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerfectGame {
    clicks: Vec<Move>,
    exact: bool,
}

impl PerfectGame {
    /// What to say wherever a perfect game is shown.
    pub const CAVEAT: &str = "The perfect player knows where the mines are: it never guesses or looks for a clue.";

    /// The clicks, in an order in which they can be played.
    pub fn clicks(&self) -> &[Move] {
        &self.clicks
    }

    /// Whether no shorter game exists. If not, the search ran out of work, and this is the best that it found.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Takes the cells in `order`, which has them all, as far as that costs no click.
    pub(super) fn along(order: &[Position], layout: &Layout, units: &Units) -> Self {
        let mut chords = Grid::filled(units.dimensions(), false);
        for at in Zini::play(units, Style::Greedy).chords {
            chords[at] = true;
        }
        Self { clicks: plan::clicks(layout, units, &chords, order), exact: false }
    }
}

impl Layout {
    /// The shortest game on this board. It begins at the [`start`](Self::start) if that is a 0, or costs no click.
    ///
    /// Expert takes a few milliseconds. On larger boards a budget of work ends the search within about
    /// two seconds, with a game that is no longer than [ZiNi's](Self::zini).
    #[doc(alias = "fewest_clicks")]
    pub fn perfect_game(&self) -> PerfectGame {
        let others = self.dimensions().positions().filter(|&at| Some(at) != self.start());
        let order: Vec<Position> = self.start().into_iter().chain(others).collect();
        PerfectGame::along(&order, self, &Units::of(self))
    }
}
