//! What the player has learned, and the courses that the history calls for.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use minesweeper::history::recent_patterns;
use minesweeper::learn::{Course, Progress, Puzzle};
use minesweeper::{Pattern, PatternResult};

use crate::home;
use crate::store::Store;

/// The progress that is stored. A file that cannot be read is reported once there is something to add to it.
pub fn progress() -> Progress {
    home::learning_file().and_then(|path| read(&path).ok()).unwrap_or_default()
}

fn read(path: &Path) -> Result<Progress> {
    match fs::read(path) {
        Ok(bytes) => serde_json::from_slice(&bytes).context("it is damaged; delete it to start anew"),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
        Err(error) => Err(error.into()),
    }
}

/// Adds what a course earns to the stored progress.
#[derive(Default)]
pub struct ProgressSaver {
    seen: Progress,
}

impl ProgressSaver {
    /// Returns a sentence if something new could not be stored.
    pub fn save(&mut self, earned: &Progress) -> Option<String> {
        if !self.seen.add(earned) {
            return None;
        }
        let path = home::learning_file()?;
        let error = add_to_file(&path, earned).err()?;
        Some(format!("Your progress is not saved in {}: {error:#}.", path.display()))
    }
}

fn add_to_file(path: &Path, earned: &Progress) -> Result<()> {
    let mut progress = read(path)?;
    if progress.add(earned) {
        home::replace(path, serde_json::to_string(&progress)?)?;
    }
    Ok(())
}

/// The weakest patterns in the history; none if it cannot be read.
pub fn weakest(history: Option<&Store>) -> Vec<Pattern> {
    let games = history.and_then(|store| store.recent_games().ok()).unwrap_or_default();
    PatternResult::weakest(&recent_patterns(&games))
}

/// The mistakes of the latest games that are not solved yet.
pub fn mistakes(history: &Store) -> Result<Course> {
    let progress = progress();
    let mut puzzles = Vec::new();
    for number in Puzzle::games(&history.recent_games()?) {
        if let Some(record) = history.saved_game(number)?.and_then(|game| game.record) {
            puzzles.extend(Puzzle::unsolved(&record, &progress));
        }
        if puzzles.len() >= Puzzle::AT_ONCE {
            break;
        }
    }
    Course::puzzles(puzzles).context("your latest games have no mistake left to solve")
}
