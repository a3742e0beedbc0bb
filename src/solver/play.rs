//! The solver plays a whole game. It learns a cell only by asking to open it.

use super::field::State;
use super::knowledge::Knowledge;
use super::{Effort, Solver};
use crate::grid::{Dimensions, Position};

impl Knowledge {
    /// Opens safe cells until a guess is due or the game is won. `None` if `open` contradicts itself.
    pub(super) fn open_safe_cells(&mut self, open: &mut impl FnMut(Position) -> Option<u8>) -> Option<()> {
        loop {
            while let Some(index) = self.field.safe.pop() {
                if self.field.cells[index as usize].is(State::Safe) {
                    self.open(index as usize, open)?;
                }
                if self.field.safe.is_empty() {
                    self.field.deduce_singles().ok()?;
                }
            }
            self.field.deduce().ok()?;
            if self.field.safe.is_empty() {
                self.update().ok()?;
            }
            if self.field.safe.is_empty() {
                return self.recount().ok();
            }
        }
    }

    /// `None` for a mine.
    pub(super) fn open(&mut self, index: usize, open: &mut impl FnMut(Position) -> Option<u8>) -> Option<()> {
        let number = open(self.field.position(index)).filter(|&number| number <= 8)?;
        self.field.open(index, Some(number));
        Some(())
    }
}

impl Solver {
    /// Plays a game from the cell `first`, and tells whether it won. `open` opens one cell, with
    /// no flood, and answers with its number, or with `None` for a mine.
    ///
    /// ```
    /// use minesweeper::{Deal, Effort, Position, Preset, Solver, Spec};
    ///
    /// let first = Position::new(3, 3);
    /// let layout = Spec::preset(Preset::Expert, Deal::NoGuess).layout(1, first)?;
    /// let open = |at| (!layout.is_mine(at)).then(|| layout.number(at));
    /// assert!(Solver::new().play(layout.dimensions(), layout.mine_count(), first, Effort::Fast, open));
    /// # Ok::<(), minesweeper::DealError>(())
    /// ```
    pub fn play(
        &mut self,
        dimensions: Dimensions,
        mines: usize,
        first: Position,
        effort: Effort,
        mut open: impl FnMut(Position) -> Option<u8>,
    ) -> bool {
        self.seen = None;
        let known = &mut self.knowledge;
        known.reset(dimensions, mines);
        let mut next = dimensions.contains(first).then(|| known.field.index(first));
        while next
            .and_then(|index| known.open(index, &mut open))
            .and_then(|()| known.open_safe_cells(&mut open))
            .is_some()
        {
            if known.field.unknown == 0 {
                return true;
            }
            next = self.guesser.choose(known, effort).map(|guess| guess.index);
        }
        false
    }
}
