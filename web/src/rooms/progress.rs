//! The history and its statistics.
