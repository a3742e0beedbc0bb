//! The coach, and chances as the page draws them.

use std::cell::RefCell;

use minesweeper::play::Chance;
use minesweeper::{Analysis, Coach};

thread_local! {
    /// It keeps its work from one move to the next.
    pub static COACH: RefCell<Coach> = RefCell::default();
}

/// A chance in steps of a hundredth. It is 0 or 1 only for certain.
pub fn chance(chance: Option<Chance>) -> Option<f32> {
    Some(f32::from(chance?.percent()) / 100.0)
}

/// Each cell's [`chance`] of a mine; 0 for an open cell.
pub fn chances_of(analysis: &Analysis) -> Vec<f32> {
    analysis.dimensions().positions().map(|at| chance(Chance::of(analysis, at)).unwrap_or(0.0)).collect()
}
