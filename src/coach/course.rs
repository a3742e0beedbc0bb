//! Which drill comes next.

use std::fmt;

use super::{Answer, Drill, Pattern};

/// The right answers in a row that lead on to the next pattern.
const STREAK: usize = 2;

/// A run of drills, which stays with each pattern until it is answered rightly twice in a row, and after the last
/// starts again. It prints as the score.
#[derive(Clone, Debug)]
pub struct Course {
    patterns: Vec<Pattern>,
    seed: u64,
    limit: Option<usize>,
    /// The patterns passed so far.
    passed: usize,
    streak: usize,
    dealt: usize,
    answered: usize,
    right: usize,
}

impl Course {
    /// Without patterns it takes them all, from the first lesson. Drill i is dealt from `seed` + i.
    pub fn new(patterns: &[Pattern], seed: u64, limit: Option<usize>) -> Self {
        let patterns = if patterns.is_empty() { Pattern::ALL } else { patterns }.to_vec();
        Self { patterns, seed, limit, passed: 0, streak: 0, dealt: 0, answered: 0, right: 0 }
    }

    /// The pattern being practised.
    pub fn pattern(&self) -> Pattern {
        self.patterns[self.passed % self.patterns.len()]
    }

    /// A fresh drill; `None` once the limit is reached.
    pub fn next_drill(&mut self) -> Option<Drill> {
        if self.limit == Some(self.dealt) {
            return None;
        }
        if self.streak == STREAK {
            (self.passed, self.streak) = (self.passed + 1, 0);
        }
        self.dealt += 1;
        Some(Drill::new(self.pattern(), self.seed.wrapping_add(self.dealt as u64 - 1)))
    }

    /// Goes on with the pattern so many `places` later in [`Pattern::ALL`], and from there through them all.
    pub fn skip(&mut self, places: isize) {
        let now = Pattern::ALL.iter().position(|&pattern| pattern == self.pattern()).unwrap_or(0);
        self.passed = (now as isize + places).rem_euclid(Pattern::ALL.len() as isize) as usize;
        (self.patterns, self.streak) = (Pattern::ALL.to_vec(), 0);
    }

    /// Counts an answer.
    pub fn score(&mut self, answer: &Answer) {
        self.answered += 1;
        self.right += usize::from(answer.is_right());
        self.streak = if answer.is_right() { self.streak + 1 } else { 0 };
    }

    /// `Drill 3: Reduced 1-2`.
    pub fn heading(&self) -> String {
        format!("Drill {}: {}", self.dealt, self.pattern().title())
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} right", self.right, self.answered)
    }
}
