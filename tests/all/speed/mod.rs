//! The perfect game, the lost clicks, and the commands that tell them.

mod brute;
#[cfg(feature = "cli")]
mod commands;
mod lost;
mod perfect;

use minesweeper::{Dimensions, Layout, Position};

/// About `percent` of the cells are mines, but never the first.
fn seeded(width: usize, height: usize, percent: u64, seed: u64) -> Layout {
    let dimensions = Dimensions::new(width, height).unwrap();
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    let is_mine = |_: &Position| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % 100 < percent
    };
    Layout::new(dimensions, dimensions.positions().skip(1).filter(is_mine)).unwrap()
}
