//! The best cell to open when none is safe.
#![allow(dead_code)]

mod advice;
mod toss_up;

pub use advice::{Advice, percent};
pub(super) use toss_up::{is_even, is_toss_up};

use super::knowledge::Knowledge;
use advice::Reason;

/// How hard the solver thinks about a guess. Its budgets count work, not time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Takes the safest cell.
    None,
    /// Looks a move ahead, and searches small endgames.
    #[default]
    Fast,
    /// Looks further ahead, and searches large endgames.
    Best,
}

#[derive(Clone, Default)]
pub(super) struct Guesser {}

impl Guesser {
    pub fn advise(&mut self, known: &mut Knowledge, _: Effort) -> Option<Advice> {
        let index = known.field.unknown_cells().min_by(|&a, &b| known.chance(a).total_cmp(&known.chance(b)))?;
        let (cell, risk) = (known.field.position(index), known.chance(index));
        Some(Advice { cell, risk, safest: (cell, risk), reason: Reason::Safest })
    }
}
