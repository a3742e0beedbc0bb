//! Hints that give their reason, and drills.
