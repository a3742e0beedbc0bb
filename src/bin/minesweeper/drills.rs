//! Which drills to set.

use minesweeper::history::recent_patterns;
use minesweeper::internal::Course;
use minesweeper::{Pattern, PatternResult};

use crate::store::Store;

/// Drills on the given patterns; without any, on the weakest in the history, if it can be read.
pub fn course(history: Option<&Store>, patterns: &[Pattern], seed: u64, count: Option<usize>) -> Course {
    let results = history.filter(|_| patterns.is_empty()).and_then(|store| store.recent_games().ok());
    let results = results.map(|games| recent_patterns(&games));
    Course::new(&results.map_or_else(|| patterns.to_vec(), |results| PatternResult::weakest(&results)), seed, count)
}
