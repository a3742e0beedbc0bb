//! The tests of the public library and of the real program.

mod analysis;
mod coach;
mod deals;
mod engine;
mod formats;
mod mid_end;
mod model;
mod no_guess;
mod no_luck;
mod replays;
mod screenshots;
mod session;
mod solver;
mod speed;

#[cfg(feature = "cli")]
mod history;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod released;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn at(row: usize, column: usize) -> minesweeper::Position {
    minesweeper::Position::new(row, column)
}

const SMALL: &str = include_str!("../fixtures/small.txt");

/// A file or folder of the test data that may lie beside the checkout. Without it, says what is skipped.
fn shared_data(name: &str) -> Option<std::path::PathBuf> {
    use std::io::Write;
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        // Not `eprintln!`, whose output the test runner hides.
        let notice = format!("skipped: the checks against ../shared/data/{name}, which is not there\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    path.exists().then_some(path)
}
