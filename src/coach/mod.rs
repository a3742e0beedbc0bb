//! Explaining a position: proofs, hints and drills.

mod cases;
mod counting;
mod course;
mod deduction;
mod drill;
mod facts;
mod hint;
mod pattern;
mod proof;
mod search;
mod shapes;
mod stage;
mod sweep;
mod wording;

pub use course::Course;
pub use deduction::Deduction;
pub use drill::{Answer, Drill};
pub use hint::Hint;
pub use pattern::{Hardness, Pattern, UnknownPattern};
pub(crate) use proof::Proof;
pub use stage::{Mark, Stage, StageKind};

use crate::grid::Position;
use crate::solver::{Analysis, Certainty, Effort, Impossible, Solver};
use crate::view::{Tile, View};
use facts::Facts;
use search::Goal;

/// Says why a cell is safe or a mine, in the simplest way that the board allows: one number, then a pattern, then
/// a proof by cases, then counting the mines left. Keep it between moves, as it keeps a [`Solver`].
///
/// ```
/// use minesweeper::{Coach, Pattern, Position};
///
/// let steps = Coach::new().explain(&"mines: 2\n.....\n11211".parse()?)?;
///
/// assert_eq!(steps[0].pattern(), Pattern::OneTwoOne);
/// assert_eq!(steps[0].mined(), [Position::new(0, 1), Position::new(0, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coach {
    pub(crate) solver: Solver,
}

fn flags(view: &View) -> impl Iterator<Item = Position> {
    view.dimensions().positions().filter(|&at| view.tile(at) == Some(Tile::Flagged))
}

impl Coach {
    /// A coach that has seen no position yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The simplest chain of reasoning that ends in a safe cell; empty if there is none. Flags count as closed cells.
    ///
    /// # Errors
    /// When no layout fits the view.
    pub fn explain(&mut self, view: &View) -> Result<Vec<Deduction>, Impossible> {
        let analysis = self.solver.analyze(view)?;
        Ok(Proof::find(Facts::new(view, []), &analysis, Goal::AnySafe(None)).map(Proof::into_steps).unwrap_or_default())
    }

    /// As [`explain`](Self::explain), with every flag given as a known mine.
    ///
    /// # Errors
    /// When no layout with a mine under every flag fits the view.
    pub fn explain_trusting_flags(&mut self, view: &View) -> Result<Vec<Deduction>, Impossible> {
        let analysis = Solver::new().trust_flags(true).analyze(view)?;
        let proof = Proof::find(Facts::new(view, flags(view)), &analysis, Goal::AnySafe(None));
        Ok(proof.map(Proof::into_steps).unwrap_or_default())
    }

    /// A flag that is provably wrong; else the simplest safe cell; else the best guess. Among equals it takes what
    /// lies nearest to `near`. It does not prove again the mines that are flagged and certain. `None` when no cell
    /// is left to open. For a game in progress, [`Session::hint`](crate::Session::hint) calls this.
    ///
    /// # Errors
    /// When no layout fits the view.
    pub fn hint(&mut self, view: &View, near: Option<Position>) -> Result<Option<Hint>, Impossible> {
        let analysis = self.solver.analyze(view)?;
        let flags_on =
            |certainty| flags(view).filter(|&flag| analysis.certainty(flag) == Some(certainty)).collect::<Vec<_>>();
        let nearest =
            |cells: &[Position]| cells.iter().copied().min_by_key(|&cell| near.map(|near| near.distance(cell)));
        let wrong = nearest(&flags_on(Certainty::Safe));
        let given = Facts::new(view, flags_on(Certainty::Mined));
        let steps = Proof::find(given, &analysis, wrong.map_or(Goal::AnySafe(near), Goal::Cell)).map(Proof::into_steps);
        let steps = steps.unwrap_or_default();
        if let Some(cell) = steps.last().and_then(|last| wrong.or_else(|| nearest(last.safe()))) {
            return Ok(Some(Hint::proved(view, cell, steps)));
        }
        let advice = self.solver.best_move(view, Effort::Fast)?;
        Ok(advice.map(|advice| Hint::guess(view, &advice, analysis.is_exact())))
    }

    /// Each closed cell's chance of a mine: the solver's [`analyze`](Solver::analyze).
    ///
    /// # Errors
    /// When no layout fits the view.
    pub fn chances(&mut self, view: &View) -> Result<Analysis, Impossible> {
        self.solver.analyze(view)
    }
}
