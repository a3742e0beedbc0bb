//! The tests of the public library and of the real program.

mod deals;
mod engine;
mod formats;
mod model;
mod session;

#[cfg(feature = "cli")]
mod program;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn at(row: usize, column: usize) -> minesweeper::Position {
    minesweeper::Position::new(row, column)
}

const SMALL: &str = include_str!("../fixtures/small.txt");
