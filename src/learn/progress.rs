//! What a player has learned.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Lesson, Puzzle};

/// The lessons that a player has passed and the puzzles solved. It prints as `3 of 17 lessons passed`.
///
/// A front end keeps its JSON, which every later release reads. It only ever grows, so that two windows cannot undo
/// each other: read what is stored, [`add`](Self::add) what a course has [earned](super::Course::earned), and store that.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By name, so that the lessons of a later release are kept too.
    passed: BTreeSet<String>,
    solved: BTreeSet<String>,
}

impl Progress {
    /// Whether the lesson has been passed.
    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.passed.contains(lesson.name())
    }

    /// The lesson to take next: the first that is not passed after the furthest that is, or else one that was left
    /// out. `None` once all are passed.
    pub fn next_lesson(&self) -> Option<Lesson> {
        let mut lessons = Lesson::all();
        let after_furthest = lessons.iter().rposition(|&lesson| self.has_passed(lesson)).map_or(0, |place| place + 1);
        lessons.rotate_left(after_furthest);
        lessons.into_iter().find(|&lesson| !self.has_passed(lesson))
    }

    /// Takes in all of `other`, and tells whether any of it was new.
    pub fn add(&mut self, other: &Self) -> bool {
        let is_new = !other.passed.is_subset(&self.passed) || !other.solved.is_subset(&self.solved);
        self.passed.extend(other.passed.iter().cloned());
        self.solved.extend(other.solved.iter().cloned());
        is_new
    }

    pub(super) fn has_solved(&self, key: &str) -> bool {
        self.solved.contains(key)
    }

    pub(super) fn pass(&mut self, lesson: Lesson) {
        self.passed.insert(lesson.name().to_owned());
    }

    pub(super) fn solve(&mut self, puzzle: &Puzzle) {
        self.solved.insert(puzzle.key.clone());
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lessons = Lesson::all();
        let passed = lessons.iter().filter(|&&lesson| self.has_passed(lesson)).count();
        write!(f, "{passed} of {} lessons passed", lessons.len())
    }
}
