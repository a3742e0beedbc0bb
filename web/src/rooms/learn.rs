//! Lessons, drills and puzzles.
